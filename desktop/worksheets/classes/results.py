"""A class's results: scores by sheet, ideas by pupil, and the hands that were missed most."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.assignments import NOT_ATTEMPTED, RIGHT, WRONG, AssignedSheet, Assignment, Handout, PupilResult
from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.records import SheetSet
from desktop.storage.store import Store
from desktop.text.ideas import idea_name
from desktop.text.names import draw_text
from desktop.worksheets.paper.phrases import key_label
from desktop.worksheets.worksheet import Worksheet
from solver.decks import Draw
from solver.hints import Idea

MOST_MISSED = 12  # a page of them

FEWEST_TO_JUDGE = 10  # questions of an idea; fewer can go wrong by luck
SECURE, SHAKY = 0.8, 0.55  # shares right

_MISSED_FOR_AN_IDEA = 3  # hands to go over


class Share(NamedTuple):
    """How many questions were right, of those attempted."""

    right: int = 0
    attempted: int = 0

    @property
    def fraction(self) -> float | None:
        return self.right / self.attempted if self.attempted else None


class MissedHand(NamedTuple):
    """A hand that pupils got wrong, and how often."""

    puzzle: Puzzle
    wrong: int
    attempted: int
    sheet: SheetSet  # where it was last missed
    place: int


class Results:
    """A class's results on some or all of the sheets that it was given, the oldest first."""

    def __init__(
        self,
        store: Store,
        school_class: SchoolClass,
        pupils: Sequence[Pupil],
        given: Sequence[AssignedSheet],
        handouts: Iterable[Handout],
    ) -> None:
        self._store = store
        self.school_class, self.pupils, self.given = school_class, pupils, given
        self._handouts: dict[Assignment, dict[int, Handout]] = {each.assignment: {} for each in given}
        for handout in handouts:
            if handout.assignment in self._handouts:
                self._handouts[handout.assignment][handout.player_id] = handout

    def on(self, given: AssignedSheet) -> "Results":
        """Narrow the results to one sheet."""
        return Results(self._store, self.school_class, self.pupils, [given], self._handouts[given.assignment].values())

    def of(self, pupil: Pupil) -> "Results":
        """Narrow the results to one pupil."""
        own = [handout for each in self.given if (handout := self.handout(pupil, each))]
        return Results(self._store, self.school_class, [pupil], self.given, own)

    def handout(self, pupil: Pupil, given: AssignedSheet) -> Handout | None:
        """Give the pupil's handout of this sheet, or None if the pupil was not given it."""
        return self._handouts[given.assignment].get(pupil.player.id)

    def title(self, given: AssignedSheet) -> str:
        """Give a sheet's title without the class's name, which the list of printed sheets adds."""
        return given.title.removesuffix(f" · {self.school_class.name}")

    def score(self, pupil: Pupil, given: AssignedSheet) -> int | None:
        handout = self.handout(pupil, given)
        return handout.pupil_result.score if handout and handout.pupil_result else None

    def scores(self, pupil: Pupil) -> list[tuple[AssignedSheet, int]]:
        """List the sheets on which the pupil has been marked, each with the score."""
        return [(each, score) for each in self.given if (score := self.score(pupil, each)) is not None]

    def pupil_average(self, pupil: Pupil) -> float | None:
        """Give the pupil's mean score, from 0 to 1. Each marked sheet counts the same."""
        return _mean([score / each.total for each, score in self.scores(pupil)])

    def sheet_average(self, given: AssignedSheet) -> float | None:
        """Give the class's mean score on this sheet, from 0 to 1."""
        handouts = self._handouts[given.assignment].values()
        return _mean([each.pupil_result.score / given.total for each in handouts if each.pupil_result])

    def unmarked(self, given: AssignedSheet) -> list[Pupil]:
        """List the pupils who were given this sheet, were not absent, and are not yet marked."""
        handouts = ((pupil, self.handout(pupil, given)) for pupil in self.pupils)
        return [pupil for pupil, handout in handouts if handout and not (handout.pupil_result or handout.is_absent)]

    def was_absent(self, pupil: Pupil, given: AssignedSheet) -> bool:
        handout = self.handout(pupil, given)
        return handout is not None and handout.is_absent

    def missed_by(self, pupil: Pupil) -> Iterator[tuple[SheetSet, int]]:
        """Yield the set and place of each question that a pupil missed: latest sheet first, wrong before left blank."""
        for given in reversed(self.given):
            if (handout := self.handout(pupil, given)) and handout.pupil_result:
                sheet, marks = SheetSet(given.assignment.code, handout.set_number), handout.pupil_result.marks
                yield from (
                    (sheet, at) for miss in (WRONG, NOT_ATTEMPTED) for at, mark in enumerate(marks) if mark == miss
                )

    def share(self, pupil: Pupil, idea: Idea) -> Share:
        """Count the pupil's right and attempted questions on this idea."""
        counts = self._idea_counts.get(pupil.player.id, Counter())
        return Share(counts[idea, RIGHT], counts[idea, RIGHT] + counts[idea, WRONG])

    def weakest_idea(self, pupil: Pupil) -> Idea | None:
        """Find the idea that the pupil gets right least often. None if too little is known, or all are secure."""
        shares = {idea: self.share(pupil, idea) for idea in Idea}
        known = {idea: share for idea, share in shares.items() if share.attempted >= FEWEST_TO_JUDGE}
        weak = [idea for idea, share in known.items() if share.right < SECURE * share.attempted]
        return min(weak, key=lambda idea: shares[idea].fraction or 0, default=None)

    @cached_property
    def has_shared_hands(self) -> bool:
        """Whether the usual hand has been marked for several pupils, so that misses are worth counting by hand."""
        hands = [hand for each in self._pupil_results for hand in each.numbers.split(",")]
        return len(hands) >= 2 * len(set(hands))

    @cached_property
    def missed_ideas(self) -> dict[Idea, Share]:
        """The whole class's share of each idea that was missed, the worst first."""
        counts = sum(self._idea_counts.values(), Counter[tuple[str, str]]())
        shares = {idea: Share(counts[idea, RIGHT], counts[idea, RIGHT] + counts[idea, WRONG]) for idea in Idea}
        missed = (idea for idea in Idea if counts[idea, WRONG])
        return {idea: shares[idea] for idea in sorted(missed, key=lambda idea: shares[idea].fraction or 0)}

    @cached_property
    def most_missed(self) -> list[MissedHand]:
        """The hands that were most often wrong, the worst first. If few were shared, some of each missed idea."""
        counts: Counter[tuple[str, str]] = Counter()
        latest: dict[str, tuple[Handout, int]] = {}
        ideas: dict[str, str] = {}
        for handout in self._marked_handouts:
            assert handout.pupil_result, "it has been marked"
            hands, marks = handout.pupil_result.numbers.split(","), handout.pupil_result.marks
            counts.update(zip(hands, marks, strict=False))
            ideas.update(zip(hands, handout.pupil_result.ideas.split(","), strict=False))
            latest.update((hands[at], (handout, at)) for at, mark in enumerate(marks[: len(hands)]) if mark == WRONG)
        worst = sorted(latest, key=lambda hand: (-counts[hand, WRONG], counts[hand, RIGHT]))
        if not self.has_shared_hands:
            of_each_idea = ([hand for hand in worst if ideas.get(hand) == idea] for idea in (*self.missed_ideas, ""))
            worst = [hand for hands in of_each_idea for hand in hands[:_MISSED_FOR_AN_IDEA]]
        missed = []
        for hand in worst[:MOST_MISSED]:
            handout, place = latest[hand]
            sheet = SheetSet(handout.assignment.code, handout.set_number)
            if puzzle := self._store.records.marked_puzzle(handout.player_id, sheet, place):
                wrong = counts[hand, WRONG]
                missed.append(MissedHand(puzzle, wrong, wrong + counts[hand, RIGHT], sheet, place))
        return missed

    def number_of(self, missed: MissedHand) -> str:
        """Give a question's number, after its paper if pupils had different ones: "Paper B (3)".

        Only the latest sheet is read for its papers' names, since that is slow. Without one, a number is left out.
        So it is where each pupil had a sheet of her own.
        """
        (code, set_number), number = missed.sheet, f"({missed.place + 1})"
        handouts = (each for given, by in self._handouts.items() if given.code == code for each in by.values())
        if len({each.pupil_result.numbers for each in handouts if each.pupil_result}) == 1:
            return number
        sheet = self._latest_marked_sheet if code == self._marked_handouts[-1].assignment.code else None
        return f"{key_label(sheet, set_number)} {number}" if sheet and sheet.has_shared_sets else ""

    @cached_property
    def _latest_marked_sheet(self) -> Worksheet | None:
        return self._store.sheets.load(self._marked_handouts[-1].assignment.code, Worksheet.from_json)

    @cached_property
    def _marked_handouts(self) -> list[Handout]:
        return [each for by_pupil in self._handouts.values() for each in by_pupil.values() if each.pupil_result]

    @property
    def _pupil_results(self) -> list[PupilResult]:
        return [each.pupil_result for each in self._marked_handouts if each.pupil_result]

    @cached_property
    def _idea_counts(self) -> dict[int, Counter[tuple[str, str]]]:
        """The number of questions, by player and then by idea and mark."""
        counts: dict[int, Counter[tuple[str, str]]] = {pupil.player.id: Counter() for pupil in self.pupils}
        for _, player_id, _, pupil_result, _ in self._marked_handouts:
            if pupil_result and player_id in counts:
                counts[player_id].update(zip(pupil_result.ideas.split(","), pupil_result.marks, strict=False))
        return counts


def results_of(store: Store, school_class: SchoolClass) -> Results:
    given, handouts = store.assignments.given_to(school_class.id), store.assignments.handouts(school_class.id)
    return Results(store, school_class, store.classes.pupils(school_class.id), given, handouts)


def missed_lines(results: Results) -> list[tuple[str, int, int]]:
    """List the most missed hands, or ideas if few hands were shared, with how often each was wrong and attempted."""
    if not results.has_shared_hands:
        return [(idea_name(idea), tried - right, tried) for idea, (right, tried) in results.missed_ideas.items()]
    return [(_missed_name(results, each), each.wrong, each.attempted) for each in results.most_missed]


def _missed_name(results: Results, missed: MissedHand) -> str:
    """Name a missed question by its number and hand and, among several sheets, by its sheet's day."""
    puzzle, (code, _) = missed.puzzle, missed.sheet
    hand = draw_text(Draw(puzzle.hand, puzzle.dealt_target), puzzle.rules)
    name = f"{results.number_of(missed)}  {hand}".lstrip()
    day = next(each.time for each in results.given if each.assignment.code == code)
    return f"{day:%m-%d} · {name}" if len(results.given) > 1 else name


def _mean(shares: Sequence[float]) -> float | None:
    return sum(shares) / len(shares) if shares else None
