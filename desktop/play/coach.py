"""Hints and solutions for the hand in play, found in a worker, and what is said and shown about them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.hands.puzzle import Puzzle
from desktop.play.guidance import Guidance
from desktop.play.round import Round, Standing
from desktop.text import coaching
from desktop.text.coaching import Rung
from desktop.text.language import tr
from desktop.text.names import sentences, solution_count
from desktop.text.remark import Note, Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure, Lane
from solver.expression import Expression
from solver.hints import Liking, Plan, find_plan, idea_of
from solver.levels import easiest_first
from solver.notation import write_steps
from solver.search.sameness import core_of, essence
from solver.solving import Solver
from solver.watch import Stopped

_SECONDS_TO_FIND = 8
_SECONDS_TO_LIST = 1.5  # once one solution is known
_MOST_LISTED = 200


@dataclass(frozen=True)
class Notes:
    """What stands beside the cards."""

    title: Words
    lines: Sequence[Note]


class Solutions(NamedTuple):
    found: list[Expression]
    complete: bool


class Coach(QObject):
    spoke = Signal()

    def __init__(self, parent: QObject, built_solution: Callable[[Puzzle], Expression | None]) -> None:
        super().__init__(parent)
        self._built_solution = built_solution
        self.lane = Lane(self)
        self.forget()

    def forget(self) -> None:
        """A new hand: whatever is still to arrive for the old one is dropped."""
        self.lane.abandon()
        self.remark: Remark | None = None
        self.notes: Notes | None = None
        self.guidance: Guidance | None = None
        self.replay: Expression | None = None  # being played on the cards
        self.dead_end: Sequence[Standing] | None = None  # the last that the player was told of
        self._solutions: Solutions | None = None

    def speak(self, remark: Remark) -> None:
        self.remark = remark
        self.spoke.emit()

    def say(self, words: Words, tone: Tone = Tone.PLAIN, lasting: bool = False) -> None:
        self.speak(Remark(words, tone, lasting=lasting))

    def report(self, failure: Failure) -> None:
        self.say(lambda: explain(failure), Tone.BAD)

    def play_out(self, solution: Expression | None) -> None:
        """On the cards, step by step. None puts the player's own table back."""
        self.replay = solution
        self.spoke.emit()

    # Hints

    def hint(
        self, played: Round, standing: Sequence[Standing], liking: Liking, rung: Rung | None = None, lead: Words = str
    ) -> None:
        """This rung, or else the next. The plan stays the same for as long as it can."""
        tiles, rules = [each.tile for each in standing], played.puzzle.rules
        likings = [self.guidance.ends_like, liking] if self.guidance else [liking]

        def give(plan: Plan | None) -> None:
            if plan is None:
                self.dead_end = standing if any(tile.operator for tile in tiles) else None
                self.say(lambda: coaching.dead_end(tiles, rules), Tone.HINT)
            else:
                self._guide(Guidance(plan, standing, rung or self._next_rung(plan)), lead)

        def find() -> Plan | None:
            with self.lane.watch.limited(_SECONDS_TO_FIND):
                return find_plan(tiles, Solver(rules, self.lane.watch), played.found, likings)

        built = self._built_solution(played.puzzle)
        if built and not any(tile.operator for tile in tiles):
            give(Plan(idea_of(built), tuple(tiles), built))
        else:
            self.lane.start(find, give, self.report)

    def _next_rung(self, plan: Plan) -> Rung:
        earlier = self.guidance
        lowest = Rung.STEP if len(list(plan.remaining.steps())) <= 1 else Rung.IDEA
        if earlier is None:
            return lowest
        if earlier.plan.tiles == plan.tiles:
            return Rung(min(earlier.rung + 1, Rung.SOLUTION))
        knows_the_plan = earlier.rung >= Rung.PLAN and earlier.ends_like(plan)
        return Rung.STEP if knows_the_plan else max(lowest, Rung.PLAN)

    def _guide(self, guidance: Guidance, lead: Words) -> None:
        plan, rung = guidance.plan, guidance.rung
        is_news = self.guidance is None and any(tile.operator for tile in plan.tiles) and plan.sign is not None
        self.guidance = guidance
        if rung is Rung.SOLUTION and plan.sign:
            steps = [Note(step) for step in write_steps(plan.solution)]
            self.notes = Notes(lambda: tr("Step by step"), [*steps, Note(str(plan.solution), plan.solution)])
            self.replay = plan.solution
            self.say(lambda: tr("Watch the whole way. Then try it yourself."), Tone.HINT, lasting=True)
            return

        def words() -> str:
            return sentences(lead(), tr("Good so far.") if is_news else "", coaching.hint(rung, plan))

        self.say(words, Tone.HINT, lasting=True)

    # Right answers

    def praise(self, played: Round, answer: Expression, news: Words, invites_more: bool) -> None:
        self.guidance = None

        def words(more: Words = str) -> str:
            return sentences(coaching.praise(answer, is_first=len(played.answers) == 1), news() or more())

        def invite(solutions: Solutions) -> None:
            more = partial(coaching.invitation, len(played.answers), len(solutions.found), solutions.complete)
            self.say(partial(words, more), Tone.GOOD)

        self.lane.abandon()
        self.say(words, Tone.GOOD)
        if invites_more:
            self.with_solutions(played.puzzle, invite)

    def ask_for_another(self, answer: Expression) -> None:
        self.guidance = None
        self.notes = Notes(lambda: tr("Your first way"), [Note(str(answer), answer)])
        self.say(lambda: tr("That is right! Now find a different way."), Tone.GOOD, lasting=True)

    def show_sameness(self, answer: Expression, earlier: Expression) -> None:
        self.lane.abandon()
        if str(answer) != str(earlier):
            lines = [Note(str(earlier), earlier), Note(str(answer), answer), Note(f"→ {essence(answer)}")]
            self.notes = Notes(lambda: tr("The same way"), lines)
        self.say(lambda: coaching.sameness(answer, earlier), Tone.HINT)

    # Solutions

    def show_solutions(self, played: Round) -> None:
        def show(solutions: Solutions) -> None:
            found, complete = solutions
            if not found:
                self.say(lambda: coaching.no_solution(played.puzzle.rules), Tone.HINT)
                return
            own = played.found
            lines = [Note(f"{each}  ✓" if core_of(each) in own else str(each), each) for each in found[:_MOST_LISTED]]
            if len(found) > _MOST_LISTED:
                lines.append(Note("…"))
            self.notes = Notes(lambda: solution_count(len(found), complete), lines)
            self.say(lambda: tr("Click a solution to see it played on the cards."), Tone.HINT, lasting=True)

        self.with_solutions(played.puzzle, show)

    def with_solutions(self, puzzle: Puzzle, then: Callable[[Solutions], None]) -> None:
        def keep(solutions: Solutions) -> None:
            self._solutions = solutions
            then(solutions)

        if self._solutions:
            self.lane.abandon()
            then(self._solutions)
        else:
            self.lane.start(lambda: self._list(puzzle), keep, self.report)

    def _list(self, puzzle: Puzzle) -> Solutions:
        solver = Solver(puzzle.rules, self.lane.watch)
        with self.lane.watch.limited(_SECONDS_TO_FIND):
            first = self._built_solution(puzzle) or solver.solve(puzzle.tiles)
        if first is None:
            return Solutions([], complete=True)
        in_order = partial(easiest_first, tiles=puzzle.tiles, rules=puzzle.rules)
        found: list[Expression] = []
        try:
            with self.lane.watch.limited(_SECONDS_TO_LIST):
                return Solutions(in_order(solver.all_solutions(puzzle.tiles, found.append)), complete=True)
        except Stopped:
            return Solutions(in_order(found or [first]), complete=False)
        finally:
            solver.forget()
