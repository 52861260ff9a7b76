"""Pages as a typographer would judge them."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFontMetricsF

from desktop.ui.fonts import font
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.paper.header_footer import question_heading
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.request import Content, Look
from desktop.worksheets.shapes import Ink, Picture, Printout, Rectangle, Text
from desktop.worksheets.text_width import em, ems
from desktop.worksheets.worksheet import Worksheet
from solver.levels import LEVELS
from solver.rules import PRESETS
from solver.watch import Watch

KINDS = "solve", "signs", "brackets", "missing", "join"


@cache
def composer(preset):
    return Composer(PRESETS[preset], Watch())


def sheet_of(preset, kind, count, **look):
    content = Content(PRESETS[preset], count, LEVELS, kind=kind)
    return Worksheet(content.rules, Look(**look), composer(preset).compose(content))


def printed_sizes(pages, path):
    """Count the letters of a real PDF by their type size."""
    save_pdf(pages, path, "", Watch())
    sizes = Counter()

    def count(text, matrix, text_matrix, font, size):
        sizes[round(size * abs(matrix[0] * text_matrix[0]), 2)] += len("".join(text.split()))

    for page in PdfReader(path).pages:
        page.extract_text(visitor_text=count)
    return +sizes


def only(page, is_wanted):
    """Copy the page with only the texts that are wanted."""
    texts = [each for each in page.shapes if isinstance(each, Text) and is_wanted(each)]
    return type(page)(page.paper, False, page.sets, page.printout, lambda: texts)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("count", "look"), [(5, {}), (40, {"paper": "letter"}), (24, {"per_page": 24})])
def test_negative_numbers_and_all_else_are_printed_in_one_size(qapp, tmp_path, kind, count, look):
    sheet = sheet_of("negatives", kind, count, cards=False, **look)
    body = question_heading(sheet, 0)[1]
    pages = [
        only(page, lambda text: text.ink is Ink.BLACK and text.box.y > body.y)
        for page in lay_out_pages(sheet, Printout.QUESTIONS)
    ]
    (size,) = printed_sizes(pages, tmp_path / "a.pdf")
    assert size >= (18 if count == 5 else 9.9)


@pytest.mark.parametrize("look", [{}, {"cut_out": True}])
def test_the_solutions_are_printed_in_one_size(qapp, tmp_path, look):
    pages = lay_out_pages(sheet_of("negatives", "solve", 40, **look), Printout.KEY)
    solutions = [only(page, lambda text: text.text.endswith("= 24")) for page in pages]
    assert len(printed_sizes(solutions, tmp_path / "a.pdf")) == 1


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("count", [5, 12, 14, 36])
@pytest.mark.parametrize(("preset", "paper"), [("classic", "a4"), ("adding", "letter"), ("negatives", "letter")])
def test_the_questions_fill_every_page(kind, count, preset, paper):
    sheet = sheet_of(preset, kind, count, paper=paper)
    body, pages = question_heading(sheet, 0)[1], lay_out_pages(sheet, Printout.QUESTIONS)
    for page in pages:
        assert max(spot.bottom for spot in page.spots.values()) == pytest.approx(body.bottom)
    counts = [len(page.spots) for page in pages]
    assert max(counts) - min(counts) <= 3
    assert len({round(each.box.width, 6) for page in pages for each in page.shapes if isinstance(each, Picture)}) <= 1


def test_a_blank_has_room_on_both_sides():
    (page,) = lay_out_pages(sheet_of("negatives", "signs", 12), Printout.QUESTIONS)
    pairs = [pair for pair in pairwise(page.shapes) if all(isinstance(each, Text | Rectangle) for each in pair)]
    beside = [(a, b) for a, b in pairs if {type(a), type(b)} == {Text, Rectangle} and a.ink is b.ink is Ink.BLACK]
    assert len(beside) == 12 * 6
    for left, right in beside:
        size = (left if isinstance(left, Text) else right).size
        assert right.box.x - left.box.right >= 0.29 * em(size)


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("text", ["1234567890", "(−13)", "[8÷(3−8÷3)]×1 = 24", "2.5 + 1/2,  √9^3!"])
def test_no_text_is_wider_than_it_is_measured(qapp, text, bold):
    assert QFontMetricsF(font(1000, bold)).horizontalAdvance(text) <= 1000 * ems(text, bold)


@pytest.mark.parametrize("kind", KINDS)
def test_a_key_is_in_larger_type_only_while_that_takes_no_more_pages(qapp, tmp_path, kind):
    short, long = (lay_out_pages(sheet_of("classic", kind, count), Printout.KEY) for count in (12, 64))
    assert len(short) == len(long) == 1
    (short_size, _), (long_size, _) = (
        printed_sizes(pages, tmp_path / "key.pdf").most_common(1)[0] for pages in (short, long)
    )
    assert short_size > 1.3 * long_size
