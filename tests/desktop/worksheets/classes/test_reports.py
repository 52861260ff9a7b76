"""The page on one pupil that goes home."""

import pytest

from desktop.worksheets.classes.report import report_pages
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import MARGIN, Line, Text
from desktop.worksheets.worksheet import Worksheet
from solver.hints import Idea


def pages_of(classroom, paper="a4"):
    return report_pages(
        classroom.pupils, classroom.results, lambda code: classroom.store.sheets.load(code, Worksheet.from_json), paper
    )


def text_of(page):
    return "\n".join(each.text for each in page.shapes if isinstance(each, Text))


def test_five_questions_lead_to_no_conclusion(classroom):
    classroom.mark(classroom.print_named(count=5, idea=Idea.FACTORS), range(4))
    text = text_of(pages_of(classroom)[0])
    assert "too few to go by" in text
    assert "Average" not in text
    assert "to practise next" not in text


def test_enough_questions_name_the_way_to_practise(classroom):
    classroom.mark(classroom.print_named(count=12, idea=Idea.FACTORS), range(4))
    assert "The way to practise next is “Factor pairs”." in text_of(pages_of(classroom)[0])


def test_the_hands_to_try_begin_with_her_misses_and_have_their_answers(classroom):
    sheet = classroom.print_named()
    classroom.mark(sheet, [3], [])
    with_a_miss, with_none, *_ = map(text_of, pages_of(classroom))
    assert f"(1)  {sheet.sets[0][3].solutions[0].printed} = 24" in with_a_miss
    assert with_none.count("= 24") == with_none.count("→ 24") == 6


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("sheets", [1, 8])
def test_the_lines_for_a_comment_run_to_the_foot_of_the_page(classroom, paper, sheets):
    for seed in range(sheets):
        classroom.mark(classroom.print_named(seed=seed), [seed])
    shapes, foot = pages_of(classroom, paper)[0].shapes, PAPER_SIZES[paper][1] - MARGIN
    *_, before_last, last = sorted(each.y for each in shapes if isinstance(each, Line))
    assert foot - 20 < last < foot - 14
    assert 7 < last - before_last < 14
    assert max(each.box.bottom for each in shapes if isinstance(each, Text)) <= foot


def test_only_namesakes_have_their_numbers_printed(classroom):
    for name, number in (("Wei", "5"), ("Wei", "6"), ("Eve", "7")):
        classroom.enrol(name, number)
    classroom.mark(classroom.print_named(), *[[]] * 7)
    *_, first, second, eve = (text_of(page).split("\n") for page in pages_of(classroom))
    assert "3B · No. 5" in first
    assert "3B · No. 6" in second
    assert "3B" in eve
