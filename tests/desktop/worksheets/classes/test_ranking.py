"""A contest's ranks, prizes and pages, with no window."""

from datetime import date

import pytest

from desktop.worksheets.classes.awards import certificate_pages, winners_pages
from desktop.worksheets.classes.handing_out import give_to_class
from desktop.worksheets.classes.ranking import PrizeBands, classes_taking_part, ranking_of
from desktop.worksheets.classes.spreadsheet import ranking_tables
from desktop.worksheets.request import Section
from desktop.worksheets.shapes import Text
from tests.desktop.worksheets.classes.classroom import Classroom


@pytest.fixture
def rank(classroom, store):
    """Two classes sit two questions of 1 point and two of 2. Dee is absent, and Hal is not yet marked."""
    sheet = classroom.print_named(sets=2, sections=(Section(2, points=1), Section(2, points=2)))
    classroom.mark(sheet, [2], [0, 1], range(4)).turn_absence(3)
    other = Classroom(store, "3C", ("Eve", "Fay", "Gus", "Hal"))
    other.mark(give_to_class(store, sheet, other.school_class), [], [3], [0, 2, 3])
    classroom.print_named(seed=1, count=4)
    taking_part = classes_taking_part(store, sheet, classroom.results.given[0].assignment)
    return lambda bands, classes=slice(None): ranking_of(store, sheet, date(2026, 5, 4), taking_part[classes], bands)


def lines(ranking):
    return [(each.pupil.player.name, each.rank, each.prize) for each in ranking.entries]


def texts(page):
    return [each.text for each in page.shapes if isinstance(each, Text)]


def test_ties_are_broken_by_the_last_section_and_those_still_equal_share_a_prize(rank):
    assert lines(rank(PrizeBands((1, 1, 1), are_shares=False))) == [
        ("Eve", 1, 0),
        ("Bo", 2, 1),
        ("Ann", 3, 2),
        ("Fay", 3, 2),
        ("Gus", 5, None),
        ("Cy", 6, None),
        ("Dee", None, None),
        ("Hal", None, None),
    ]


def test_shares_are_of_those_ranked_and_no_score_wins_no_prize(rank):
    assert [each.prize for each in rank(PrizeBands((10, 40, 50))).ranked] == [0, 1, 1, 1, 2, None]


def test_only_the_classes_chosen_are_ranked(rank):
    assert lines(rank(PrizeBands(), slice(1)))[:3] == [("Bo", 1, 0), ("Ann", 2, 2), ("Cy", 3, None)]


def test_only_one_who_was_there_is_said_to_be_unmarked(rank):
    assert [each.pupil.player.name for each in rank(PrizeBands()).unmarked] == ["Hal"]


def test_the_workbook_has_ranks_papers_and_sections(rank):
    headings, _, bo, *_, dee, hal = ranking_tables(rank(PrizeBands((1, 1, 0), are_shares=False)))["Ranking"]
    assert headings[3:7] == ("Their paper", "Rank", "Prize", "Score (/6)")
    assert bo == ("", "Bo", "3B", "Paper B", 2, "Second prize", 4, 0, 4)
    assert [dee[-1], hal[-1]] == ["Absent", "Not marked"]


def test_each_winner_is_listed_and_has_a_certificate_that_names_no_one_else(rank):
    ranking = rank(PrizeBands((1, 1, 1), are_shares=False))
    (winners,) = winners_pages(ranking, "a4")
    names = {each.pupil.player.name for each in ranking.entries}
    assert [each for each in texts(winners) if each in names] == ["Eve", "Bo", "Ann", "Fay"]
    certificates = certificate_pages(ranking, "a4")
    assert [names.intersection(texts(page)) for page in certificates] == [{"Eve"}, {"Bo"}, {"Ann"}, {"Fay"}]
    assert {"Second prize", "4 May 2026", "Score: 4 of 6 · Rank: 2 of 6"} <= set(texts(certificates[1]))


def test_a_long_list_of_winners_loses_no_name_and_stays_on_its_pages(rank):
    ranking = rank(PrizeBands())
    many = ranking._replace(entries=[ranking.entries[0]._replace(prize=at // 30) for at in range(90)])
    pages = winners_pages(many, "letter")
    assert sum(texts(page).count("Eve") for page in pages) == 90
    assert max(each.box.bottom for page in pages for each in page.shapes if getattr(each, "text", "") == "Eve") < 254


@pytest.mark.parametrize(
    ("sizes", "ranked", "last_ranks"),
    [((10, 15, 25), 21, [2, 5, 11]), ((10, 15, 25), 4, [1, 1, 2]), ((0, 10, 40), 4, [0, 1, 2])],
)
def test_a_share_is_rounded_to_the_nearest_pupil_but_a_small_class_has_a_winner(sizes, ranked, last_ranks):
    assert PrizeBands(sizes).last_ranks(ranked) == last_ranks


@pytest.mark.parametrize(("sizes", "lost"), [((3, 1, 1), [1]), ((3, 2, 1), []), ((3, 0, 1), [2]), ((5, 1, 1), [])])
def test_a_prize_is_lost_to_ties_only_if_they_fill_all_its_places(rank, sizes, lost):
    assert rank(PrizeBands(sizes, are_shares=False)).prizes_lost_to_ties == lost


def test_a_certificate_says_that_a_rank_is_shared(rank):
    *_, ann, fay = certificate_pages(rank(PrizeBands((1, 1, 1), are_shares=False)), "a4")
    for page in (ann, fay):
        assert "Score: 4 of 6 · Rank: joint 3 of 6" in texts(page)


@pytest.mark.parametrize("pages_of", [winners_pages, certificate_pages])
def test_winners_with_one_name_are_told_apart_by_number(qapp, store, pages_of):
    classroom = Classroom(store, pupils=())
    classroom.enrol("Wei", "1")
    classroom.enrol("Wei", "6")
    sheet = classroom.print_named()
    classroom.mark(sheet, [], [0])
    taking_part = classes_taking_part(store, sheet, classroom.results.given[0].assignment)
    ranking = ranking_of(store, sheet, date(2026, 6, 1), taking_part, PrizeBands((50, 50, 0)))
    texts = [each.text for page in pages_of(ranking, "a4") for each in page.shapes if isinstance(each, Text)]
    assert [each for each in texts if "No." in each] == ["3B · No. 1", "3B · No. 6"]
