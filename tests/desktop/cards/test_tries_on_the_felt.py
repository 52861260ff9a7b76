from fractions import Fraction

import pytest

from desktop.cards.caption import Caption
from desktop.cards.failed_tries import FailedTries
from desktop.cards.frames import Frame
from desktop.cards.replay import show_frame
from desktop.cards.table import CardTable
from desktop.cards.trays import trays_for
from desktop.hands.puzzle import Puzzle
from desktop.ui.fonts import font
from desktop.ui.parts import column, framed
from solver.cards import hand_of
from solver.hints import adding_all, keeping, tries_in_order
from solver.operators import MULTIPLY
from solver.rules import CLASSIC

PUZZLE = Puzzle(hand_of("3377"), CLASSIC)
TILES, TARGET = PUZZLE.tiles, Fraction(24)
TRIES = list(tries_in_order(TILES, CLASSIC))


@pytest.mark.parametrize(
    ("try_", "has_failed", "goals"),
    [
        (keeping(TILES, 0, MULTIPLY, TARGET), False, ["3", "8"]),
        (keeping(TILES, 2, MULTIPLY, TARGET), False, ["7", "3+3/7"]),
        (TRIES[-1], False, ["?", "?"]),
        (adding_all(TILES, TARGET), False, ["3+3+7+7 = 20"]),
        (adding_all(TILES, TARGET), True, ["3+3+7+7 = 20 ≠ 24"]),
    ],
)
def test_each_tray_says_what_it_must_make(try_, has_failed, goals):
    assert trays_for(try_, TILES, has_failed).goals == goals


def test_a_failed_try_has_a_cross_over_the_cards_that_were_not_kept(qtbot, store):
    table = CardTable(store.settings, playable=False)
    qtbot.addWidget(table)
    store.settings.animate = False
    table.resize(800, 300)
    table.show()
    pictures = []
    for has_failed in (False, True):
        show_frame(table, PUZZLE, Frame(TILES, try_=TRIES[0], has_failed=has_failed))
        pictures.append([table.grab(card.geometry()).toImage() for card in table.buttons])
    assert [before != after for before, after in zip(*pictures, strict=True)] == [False, True, True, True]


@pytest.fixture
def failed(qtbot):
    line = FailedTries()
    line.setFont(font(18))
    felt = framed(column(line))
    qtbot.addWidget(felt)
    felt.show()
    yield line


def test_failed_tries_are_hidden_until_there_is_one(failed):
    assert not failed.isVisible()
    failed.show_tries(TRIES[:1])
    assert failed.isVisible()
    assert failed.labels() == ["✗ 3 × 8"]
    assert failed.accessibleDescription() == "3 × 8"


@pytest.mark.parametrize(("width", "left_out"), [(2000, "and 13 more"), (220, "and 16 more")])
def test_failed_tries_that_do_not_fit_are_counted(failed, width, left_out):
    failed.show_tries(TRIES)
    failed.resize(width, 30)
    assert failed.labels()[-1] == left_out
    assert failed.parentWidget().minimumSizeHint().width() == 0


def test_a_long_caption_is_wrapped_and_takes_no_more_room(qtbot):
    caption = Caption("caption")
    qtbot.addWidget(caption)
    caption.setFont(font(28))
    least = caption.minimumSizeHint()
    caption.setText("Try two and two. Can 3 and 5 make one number, and 2 and 9 another, with × between them?")
    caption.resize(500, least.height())
    picture = caption.grab().toImage()
    ground = picture.pixel(0, 0)
    inked = [y for y in range(picture.height()) if any(picture.pixel(x, y) != ground for x in range(500))]
    assert caption.minimumSizeHint() == least
    assert inked[-1] - inked[0] > least.height() / 2
