"""A contest's result: the pupils of some classes in order of merit, with their prizes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple

from desktop.storage.assignments import RIGHT, Assignment, Handout
from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.worksheets.classes.handing_out import with_the_same_questions
from desktop.worksheets.paper.phrases import set_label, sheet_title
from desktop.worksheets.worksheet import Worksheet

PRIZE_BANDS = "prize_bands"  # a setting
MOST_WINNERS = 999  # of one prize


class PrizeBands(NamedTuple):
    """How many pupils win a first, second and third prize: as counts, or as percentages of those who are ranked."""

    sizes: tuple[int, ...] = (10, 15, 25)
    are_shares: bool = True

    def validate(self) -> None:
        if len(self.sizes) != len(prize_names()) or not all(0 <= size <= MOST_WINNERS for size in self.sizes):
            raise ValueError(self)

    def last_ranks(self, ranked: int) -> list[int]:
        """Give the lowest rank that wins each prize. A share is rounded to the nearest pupil, but not down to none."""
        totals = list(accumulate(self.sizes))
        if not self.are_shares:
            return totals
        return [max(1, (total * ranked + 50) // 100) if total else 0 for total in totals]


class ClassTakingPart(NamedTuple):
    """One class's part in a contest."""

    school_class: SchoolClass
    sheet: Worksheet
    assignment: Assignment


class Contestant(NamedTuple):
    """One pupil in a contest."""

    pupil: Pupil
    school_class: SchoolClass
    paper: str  # such as "Paper A"
    marks: str  # as in `PupilResult`; empty if the pupil is absent or not yet marked
    sections: tuple[int, ...]  # the score in each
    is_absent: bool
    rank: int | None = None
    prize: int | None = None  # from 0

    @property
    def score(self) -> int:
        return sum(self.sections)

    @property
    def prize_name(self) -> str:
        return "" if self.prize is None else prize_names()[self.prize]


class Ranking(NamedTuple):
    sheet: Worksheet
    day: date
    entries: list[Contestant]  # in order of rank, and then those who have none
    bands: PrizeBands

    @property
    def title(self) -> str:
        return sheet_title(self.sheet)

    @property
    def ranked(self) -> list[Contestant]:
        return [each for each in self.entries if each.rank]

    @property
    def winners(self) -> list[Contestant]:
        return [each for each in self.entries if each.prize is not None]

    @property
    def unmarked(self) -> list[Contestant]:
        return [each for each in self.entries if not (each.rank or each.is_absent)]

    @property
    def prizes_lost_to_ties(self) -> list[int]:
        """The prizes that nobody wins, because pupils who tie for a higher one fill all their places."""
        ranked, lost = self.ranked, []
        for prize, (before, last) in enumerate(pairwise([0, *self.bands.last_ranks(len(ranked))])):
            in_its_places = ranked[before:last]
            if in_its_places and all(each.prize in range(prize) for each in in_its_places):
                lost.append(prize)
        return lost

    @property
    def has_sections(self) -> bool:
        return len(self.sheet.sets.sections) > 1

    @property
    def has_papers(self) -> bool:
        return any(each.paper for each in self.entries)

    @property
    def tie_break(self) -> str:
        if self.has_sections:
            return tr(
                "Of two equal scores, the one with more in the last section is ahead, then in the section before. "
                "Pupils who are still equal share a rank and a prize."
            )
        return tr("Pupils with equal scores share a rank and a prize.")


def prize_names() -> list[str]:
    return [tr("First prize"), tr("Second prize"), tr("Third prize")]


def classes_taking_part(store: Store, sheet: Worksheet, assignment: Assignment) -> list[ClassTakingPart]:
    """List this assignment, and one of each other class that had the same questions, in the order of the classes."""
    found = {}
    for same in with_the_same_questions(store, sheet):
        for each in store.assignments.of_sheet(same.code):
            if each.shared_set == assignment.shared_set or len(sheet.different_sets) == 1:
                found[each.class_id] = same, each
    found[assignment.class_id] = sheet, assignment
    return [ClassTakingPart(each, *found[each.id]) for each in store.classes.all() if each.id in found]


def ranking_of(
    store: Store, sheet: Worksheet, day: date, taking_part: Iterable[ClassTakingPart], bands: PrizeBands
) -> Ranking:
    return Ranking(sheet, day, _in_order_of_merit(list(_entries_of(store, taking_part)), bands), bands)


def _entries_of(store: Store, taking_part: Iterable[ClassTakingPart]) -> Iterator[Contestant]:
    """Yield each pupil who was given the paper, not yet ranked."""
    for one_class in taking_part:
        handouts = {each.player_id: each for each in store.assignments.handouts_of(one_class.assignment)}
        for pupil in store.classes.pupils(one_class.school_class.id):
            if (handout := handouts.get(pupil.player.id)) and handout.set_number in range(len(one_class.sheet.sets)):
                yield _entry(pupil, one_class, handout)


def _in_order_of_merit(entries: Sequence[Contestant], bands: PrizeBands) -> list[Contestant]:
    """Rank the pupils who are marked, as `Ranking.tie_break` says, and award the prizes. A score of 0 wins none."""

    def demerit(entry: Contestant) -> list[int]:
        return [-score for score in (entry.score, *reversed(entry.sections))]

    marked = sorted((each for each in entries if each.marks), key=demerit)
    last_ranks, ranked = bands.last_ranks(len(marked)), []
    for entry in marked:
        rank = bisect_left(marked, demerit(entry), key=demerit) + 1
        prize = next((at for at, last in enumerate(last_ranks) if rank <= last and entry.score), None)
        ranked.append(entry._replace(rank=rank, prize=prize))
    return [*ranked, *(each for each in entries if not each.marks)]


def _entry(pupil: Pupil, one_class: ClassTakingPart, handout: Handout) -> Contestant:
    sheet, marks = one_class.sheet, handout.pupil_result.marks if handout.pupil_result else ""
    questions = sheet.sets[handout.set_number]
    sections = tuple(
        sum(sheet.score_for(questions[at]) for at in places if marks[at : at + 1] == RIGHT)
        for places in sheet.sets.sections
    )
    return Contestant(
        pupil, one_class.school_class, set_label(sheet, handout.set_number), marks, sections, handout.is_absent
    )
