"""A class's results, with no window."""

import pytest

from desktop.text.language import speaking
from desktop.text.names import abridged_list
from desktop.worksheets.classes.results import MOST_MISSED, Share, missed_lines
from solver.hints import Idea

ONE_IDEA, ANOTHER_IDEA, *_ = Idea


@pytest.fixture
def results(classroom):
    """Ann, Bo and Dee score 3, 2 and 4 of four, and then Ann alone scores 5 of ten."""
    classroom.mark(classroom.print_named(count=4, seed=1), [0], [0, 1], None, [])
    classroom.mark(classroom.print_named(count=10, seed=2), range(5))
    return classroom.results


def test_the_sheets_are_listed_oldest_first(results):
    assert [each.total for each in results.given] == [4, 10]


def test_each_sheet_counts_the_same_in_a_pupils_average(results):
    assert list(map(results.pupil_average, results.pupils)) == [0.625, 0.5, None, 1]


def test_those_not_yet_marked_are_named_and_left_out_of_a_sheets_average(results):
    first = results.given[0]
    assert [each.player.name for each in results.unmarked(first)] == ["Cy"]
    assert results.sheet_average(first) == 0.75


def test_the_results_on_one_sheet_have_nothing_of_another(results):
    narrowed = results.on(results.given[0])
    assert narrowed.pupil_average(results.pupils[0]) == 0.75
    assert [each.place for each in narrowed.most_missed] == [0, 1]


def test_the_results_of_one_pupil_have_nothing_of_another(results):
    ann, bo, *_ = results.pupils
    narrowed = results.of(bo)
    assert narrowed.pupils == [bo]
    assert narrowed.score(ann, results.given[0]) is None
    assert narrowed.sheet_average(results.given[0]) == 0.5


def test_one_who_joined_later_is_not_waiting_to_be_marked(classroom):
    classroom.mark(classroom.print_named(), [], [], [], [])
    classroom.enrol("Eve")
    results = classroom.results
    assert results.handout(results.pupils[4], results.given[0]) is None
    assert results.unmarked(results.given[0]) == []


def test_the_most_missed_come_first_and_a_blank_is_no_miss(classroom):
    sheet = classroom.print_named()
    classroom.mark(sheet, [2], [2, 10], None, [4, 4])
    missed = classroom.results.most_missed
    assert [(each.place, each.wrong, each.attempted) for each in missed] == [(2, 2, 3), (10, 1, 3)]
    assert [each.puzzle.hand for each in missed] == [sheet.sets[0][2].hand, sheet.sets[0][10].hand]


def test_no_more_than_a_page_of_missed_hands_is_listed(classroom):
    classroom.mark(classroom.print_named(count=MOST_MISSED + 1), range(MOST_MISSED + 1), [])
    assert len(classroom.results.most_missed) == MOST_MISSED


def test_an_ideas_share_leaves_out_what_was_not_attempted(classroom):
    classroom.mark(classroom.print_named(count=4, idea=ONE_IDEA), [0, 1, 1])
    ann, bo, *_ = classroom.pupils
    assert classroom.results.share(ann, ONE_IDEA) == Share(right=2, attempted=3)
    assert classroom.results.share(bo, ONE_IDEA).fraction is None


def test_the_weakest_idea_is_the_one_with_the_smallest_share_right(classroom):
    classroom.mark(classroom.print_named(count=10, idea=ONE_IDEA), range(3), range(5), [0])
    classroom.mark(classroom.print_named(count=10, idea=ANOTHER_IDEA), range(5), range(3), [0])
    assert list(map(classroom.results.weakest_idea, classroom.pupils)) == [ANOTHER_IDEA, ONE_IDEA, None, None]


def test_five_questions_are_too_few_to_name_a_weakest_idea(classroom):
    classroom.mark(classroom.print_named(count=5, idea=ONE_IDEA), range(5))
    assert classroom.results.weakest_idea(classroom.pupils[0]) is None


def test_misses_on_different_sheets_are_counted_by_idea(classroom):
    classroom.mark(classroom.print_named("different", count=4, idea=ANOTHER_IDEA), [0], [1, 2], [3], [0])
    assert missed_lines(classroom.results) == [("Factor pairs", 5, 16)]
    assert len(classroom.results.most_missed) == 3


def test_a_missed_hand_has_its_questions_number_and_among_several_sheets_its_day(classroom):
    classroom.mark(classroom.print_named(), [2], [2])
    assert missed_lines(classroom.results)[0][0].startswith("(3)  ")
    classroom.print_named(seed=1, count=4)
    assert missed_lines(classroom.results)[0][0].startswith(f"{classroom.results.given[0].time:%m-%d} · (3)  ")


def test_a_shortened_list_of_names_counts_them_all():
    with speaking("zh"):
        assert abridged_list(["王小明"] * 13, room=10) == "王小明、王小明等 13 人"


def test_a_missed_hand_of_one_pupils_own_sheet_is_listed_without_her_name(classroom):
    for seed in range(2):
        classroom.mark(classroom.print_named(seed=seed), [], [], [], [])
    classroom.mark(classroom.print_named("different", count=2), [0], [])
    ((name, _, _),) = missed_lines(classroom.results)
    assert "Ann" not in name
    assert "(" not in name
