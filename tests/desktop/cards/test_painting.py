from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from itertools import product
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from desktop.cards.painting import CARD_ASPECT, CardPainter, Face

pytestmark = pytest.mark.usefixtures("qapp")

DECK = [Face(rank, suit, str(rank)) for suit in "♠♥♣♦" for rank in range(1, 14)]
LONGEST = "-123456789012/987654321098"
MARGIN = 4
Point = tuple[int, int]


def picture(face: Face | None, *, width: int = 100, ink_saving: bool = False) -> QImage:
    """A card on a white ground, with a margin around it."""
    height = round(width * CARD_ASPECT)
    image = QImage(width + 2 * MARGIN, height + 2 * MARGIN, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        CardPainter().paint(painter, QRectF(MARGIN, MARGIN, width, height), face, ink_saving=ink_saving)
    return image


def pixels(image: QImage) -> bytes:
    return bytes(image.constBits())


def dark_points(image: QImage) -> set[Point]:
    in_bytes = image.convertToFormat(QImage.Format.Format_RGBX8888)
    greens = pixels(in_bytes)[1::4]
    width = image.width()
    return {(at % width, at // width) for at, green in enumerate(greens) if green < 110}


def count_blots(points: set[Point]) -> int:
    """How many separate patches the points make."""
    unseen, count = set(points), 0
    while unseen:
        count += 1
        edge = {unseen.pop()}
        while edge:
            edge = {(x + dx, y + dy) for x, y in edge for dx, dy in product((-1, 0, 1), repeat=2)} & unseen
            unseen -= edge
    return count


@pytest.mark.parametrize("ink_saving", [False, True])
def test_no_two_cards_look_alike(ink_saving: bool) -> None:
    numbers = [Face(None, "♠", value) for value in [*"0123456789", "25", "2.5", "2/5", "-2/5", "-25", LONGEST]]
    faces = [*DECK, *numbers, None]
    assert len({pixels(picture(face, ink_saving=ink_saving)) for face in faces}) == len(faces)


@pytest.mark.parametrize(("rank", "suit"), list(product(range(2, 11), "♠♥♣♦")))
def test_pips_can_be_counted_and_touch_nothing(rank: int, suit: str) -> None:
    digits = 2 * len(str(rank))
    assert count_blots(dark_points(picture(Face(rank, suit, str(rank)), width=150))) == rank + digits


@pytest.mark.parametrize("rank", range(1, 14))
def test_only_letter_cards_show_their_value(rank: int) -> None:
    has_badge = picture(Face(rank, "♥", "10")) != picture(Face(rank, "♥", "1"))
    assert has_badge == (rank in (1, 11, 12, 13))


@pytest.mark.parametrize("value", ["0", "-3", "0.25", "999999999999", LONGEST, "", "x", "1/"])
def test_any_text_stays_inside_the_card(value: str) -> None:
    image = picture(Face(None, "♠", value))
    assert all(MARGIN + 4 < x < image.width() - MARGIN - 4 for x, _ in dark_points(image))


@pytest.mark.parametrize("face", [Face(10, "♣", "10"), Face(12, "♥", "12"), Face(None, "♦", "97"), None])
def test_ink_saving_is_colourless_and_mostly_white(face: Face | None) -> None:
    image = picture(face, ink_saving=True)
    assert image.allGray()
    assert len(dark_points(image)) < 0.2 * image.width() * image.height()


def test_the_painter_is_left_as_it_was() -> None:
    image = QImage(50, 70, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.rotate(10)
        before = painter.transform(), painter.pen(), painter.brush(), painter.renderHints()
        CardPainter().paint(painter, QRectF(image.rect()), Face(13, "♠", "13"))
        assert (painter.transform(), painter.pen(), painter.brush(), painter.renderHints()) == before


def test_a_worker_thread_paints_the_same_card() -> None:
    with ThreadPoolExecutor() as workers:
        assert workers.submit(picture, DECK[-1]).result() == picture(DECK[-1])


@pytest.mark.parametrize("ink_saving", [False, True])
def test_a_pdf_of_cards_is_small_and_has_no_pictures_or_fonts(tmp_path: Path, ink_saving: bool) -> None:
    path, cards = tmp_path / "deck.pdf", CardPainter()
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        for place, face in enumerate([*DECK, None]):
            rect = QRectF(place % 8 * 1000, place // 8 * 1400, 900, 900 * CARD_ASPECT)
            cards.paint(painter, rect, face, ink_saving=ink_saving)
    assert not PdfReader(path).pages[0].images
    assert b"/FontDescriptor" not in path.read_bytes()
    assert path.stat().st_size < 1000 * len(DECK)


def test_the_icon_loads() -> None:
    assert QSvgRenderer((files("resources") / "icon.svg").read_bytes()).isValid()
