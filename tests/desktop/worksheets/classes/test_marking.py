"""Marking a pile of sheets, with no window."""

import pytest

from desktop.storage.records import Mark
from desktop.worksheets.classes.marking import Marking, sign_of
from desktop.worksheets.request import Section
from tests.desktop.worksheets.classes.classroom import Classroom


@pytest.fixture
def marking(classroom):
    return classroom.mark(classroom.print_named(count=4))


def signs(marking, row=0):
    """A letter for each question: r for right, w for wrong, and - for not attempted."""
    return "".join(map(sign_of, marking.marks[row]))


def names(marking):
    return [script.player.name for script in marking.copies]


def wrong_answer_to(puzzle):
    return "-".join(map(str, puzzle.tiles))


def test_nobody_has_a_score_until_they_are_marked(marking, classroom):
    assert marking.marks == [None] * 4
    assert marking.score(0) is None
    marking.confirm(1)
    assert classroom.scores == [None, 4, None, None]


def test_a_mark_turns_to_wrong_to_not_attempted_and_back(marking):
    for expected in ("rwrr", "r-rr", "rrrr"):
        marking.turn(0, 1)
        assert signs(marking) == expected


def test_confirming_keeps_the_marks_that_were_made(marking):
    marking.turn(0, 1)
    marking.confirm(0)
    assert signs(marking) == "rwrr"


def test_stopping_leaves_the_rest_not_attempted_but_for_those_marked_wrong(marking):
    marking.turn(0, 2)
    marking.stop_at(0, 1)
    assert signs(marking) == "r-w-"
    assert marking.score(0) == 1


def test_changes_are_undone_in_turn_and_in_the_store_too(marking, classroom):
    marking.turn(2, 0)
    marking.confirm(1)
    marking.clear(2)
    assert classroom.scores == [None, 4, None, None]
    assert marking.undo() == 2
    assert classroom.scores == [None, 4, 3, None]
    assert marking.undo() == 1
    assert marking.undo() == 2
    assert marking.undo() is None
    assert classroom.scores == [None] * 4


def test_marks_reopen_as_they_were(marking, store):
    marking.judge(0, 1, "1+1")
    marking.stop_at(1, 2)
    assert Marking(store, marking.sheet).marks == marking.marks


def test_only_what_is_marked_wrong_is_in_a_pupils_mistake_book(classroom, store):
    marking = classroom.mark(classroom.print_named(), [0, 1], [3, 3])
    ann, bo, *_ = classroom.pupils
    assert store.books.size(ann.player).hands == 2
    assert store.books.size(bo.player).hands == 0
    marking.turn(0, 0)
    marking.turn(0, 0)
    assert store.books.size(ann.player).hands == 1


def test_a_typed_answer_finds_its_question_among_the_pupils_own(classroom):
    sheet = classroom.print_named("different")
    marking = classroom.mark(sheet)
    assert marking.place_of(1, wrong_answer_to(sheet.puzzles(1)[4])) == 4
    assert marking.place_of(1, "99*99") is None


def test_a_typed_answer_is_judged_and_kept_with_its_mark(marking):
    wrong, right = wrong_answer_to(marking.sheet.puzzles(0)[2]), marking.questions(0)[2].solutions[0].plain
    assert not marking.judge(0, 2, wrong).is_right
    assert marking.marks[0][2] == Mark(False, wrong)
    assert marking.judge(0, 2, right).is_right
    assert marking.marks[0][2] == Mark(True, right)


def test_each_question_scores_the_marks_of_its_section(classroom):
    sheet = classroom.print_named(sections=(Section(3, points=2), Section(2, points=5)))
    marking = classroom.mark(sheet, [0, 4])
    assert sheet.highest_score == 16
    assert marking.score(0, range(3)) == 4
    assert marking.score(0, range(3, 5)) == 5
    assert classroom.scores[0] == 9


def test_one_who_left_is_not_marked(classroom, store):
    sheet = classroom.print_named("different")
    store.delete_players([classroom.pupils[1].player])
    marking = classroom.mark(sheet)
    assert names(marking) == ["Ann", "Cy", "Dee"]
    assert marking.questions(1) == sheet.sets[2]


def test_an_absent_pupil_is_neither_waiting_nor_scored(marking, classroom, store):
    marking.turn(1, 0)
    marking.turn_absence(1)
    marking.confirm(1)
    results = classroom.results
    (given,), bo = results.given, results.pupils[1]
    assert results.was_absent(bo, given)
    assert bo not in results.unmarked(given)
    assert results.pupil_average(bo) is None
    assert store.books.size(bo.player).hands == 0
    assert Marking(store, marking.sheet).copies[1].is_absent
    marking.undo()
    assert classroom.scores[1] == 3


def test_a_mark_for_one_who_sat_it_later_ends_her_absence(marking, classroom):
    marking.turn_absence(0)
    marking.turn(0, 0)
    assert not marking.copies[0].is_absent
    assert classroom.scores[0] == 3


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("7", [0]),
        ("０７", [0]),
        ("17", [1]),
        ("01", [2]),
        ("ann", [0]),
        ("an", [0, 1]),
        ("王小明", [2]),
        ("x", []),
        (" ", []),
    ],
)
def test_a_pupil_is_found_by_number_or_name(store, qapp, typed, found):
    classroom = Classroom(store, pupils=())
    for name, number in (("Ann", "007"), ("Anna", "17"), ("王 小明", "2301")):
        classroom.enrol(name, number)
    assert Marking(store, classroom.print_named()).find(typed) == found


def test_papers_a_and_b_without_names_are_one_assignment(classroom, store):
    sheet = classroom.print_unnamed("letter", sets=2, count=4)
    marking = Marking(store, sheet, 1, classroom.school_class.id)
    assert list(map(marking.paper_of, range(4))) == [0, 1, 0, 1]
    for row in range(4):
        marking.confirm(row)
    (given,) = classroom.results.given
    assert classroom.results.unmarked(given) == []


@pytest.mark.parametrize("is_named", [True, False])
def test_marks_move_with_a_pupil_to_the_paper_that_she_really_had(classroom, store, is_named):
    sheet = classroom.print_named(sets=2, count=4) if is_named else classroom.print_unnamed("letter", sets=2, count=4)
    marking = Marking(store, sheet, 0, classroom.school_class.id)
    marking.turn(0, 2)
    marking.change_paper(0, 1)
    again = Marking(store, sheet, 0, classroom.school_class.id)
    assert again.paper_of(0) == 1
    assert signs(again) == "rrwr"
    assert [each.puzzle.hand for each in store.books.entries(classroom.pupils[0].player)] == [sheet.sets[1][2].hand]


def test_a_sheet_without_names_becomes_a_classs_with_its_first_mark(classroom, store):
    sheet = classroom.print_unnamed(sets=2)
    marking = Marking(store, sheet, 1, classroom.school_class.id)
    assert marking.is_for_a_class
    assert marking.questions(3) == sheet.sets[1]
    assert not classroom.results.given
    marking.turn(0, 0)
    assert classroom.scores == [11, None, None, None]


def test_a_sheet_that_is_marked_for_the_players_is_in_no_classs_results(classroom, store):
    marking = Marking(store, classroom.print_unnamed())
    marking.turn(0, 0)
    assert not marking.is_for_a_class
    assert store.books.size(store.player).hands == 1
    assert not classroom.results.given
