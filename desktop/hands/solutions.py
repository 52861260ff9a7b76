"""The one way to ask for a hand's solutions, within limits."""

from collections.abc import Callable, Collection, Iterable
from itertools import chain
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject

from desktop.hands.puzzle import Puzzle
from desktop.work.jobs import Failure, Lane
from solver.expression import Expression
from solver.hints import TILES_TRIED_ALOUD, Liking, Plan, Try, follow_routine, idea_of, judge_try
from solver.levels import easiest_first
from solver.operators import BASIC
from solver.search.sameness import Core, core_of
from solver.solving import Solver, Tiles
from solver.work import SECOND

Found = TypeVar("Found")

_SECONDS_TO_SEARCH = 10  # after which the search is stopped, and that is said
_WORK_TO_LIST = 1.5 * SECOND  # after which those found so far will do


class Solutions(NamedTuple):
    found: list[Expression]  # no two the same, the easiest first
    is_complete: bool


class Tries(NamedTuple):
    routine: list[Try]  # up to the first that works; none if the target cannot be made
    judged: Try | None  # the player's own, with its plan if it can work


def has_quick_tries(puzzle: Puzzle) -> bool:
    """Whether any try at this hand can be judged at once, so that its search can be shown."""
    return len(puzzle.tiles) <= TILES_TRIED_ALOUD and set(puzzle.rules.operators) <= set(BASIC)


def list_solutions(
    tiles: Tiles, solver: Solver, known: Expression | None = None, most: int | None = None, work: float = _WORK_TO_LIST
) -> Solutions:
    """List all the solutions or, if there are `most` or the work runs out, some. A solvable hand gets at least one."""
    found: dict[Core, Expression] = {}

    def add(solution: Expression) -> None:
        found.setdefault(core_of(solution), solution)

    with solver.watch.giving_up_after_work(work):
        if most is None:
            listed = solver.all_solutions(tiles, None if solver.lists_at_once(tiles) else add)
            return Solutions(easiest_first(listed, tiles, solver.rules), is_complete=True)
        solvers = filter(None, (solver.basic, solver))  # solutions with + − × ÷ alone come soonest
        solutions = chain.from_iterable(each.solutions(tiles) for each in solvers)
        while len(found) < most and (solution := next(solutions, None)):
            add(solution)
    if known := known or solver.solve(tiles):
        found[core_of(known)] = known
    return Solutions(easiest_first(found.values(), tiles, solver.rules), is_complete=not found)


class SolutionFinder(QObject):
    """Finds solutions for the screen, in a worker. Whatever it reveals, it notes as seen.

    `known` is a solution that is at hand already, which matters under rules that are too slow to search.
    """

    def __init__(
        self, parent: QObject, note_seen: Callable[[Puzzle], None], on_failure: Callable[[Failure], None]
    ) -> None:
        super().__init__(parent)
        self.lane = Lane(self)
        self._note_seen, self._on_failure = note_seen, on_failure
        self._last_listed: dict[Puzzle, Solutions] = {}

    def count(self, puzzle: Puzzle, then: Callable[[int, bool], None], known: Expression | None = None) -> None:
        """Tell how many solutions were found, and whether those are all. That gives none of them away."""
        self._list(puzzle, lambda solutions: then(len(solutions.found), solutions.is_complete), known)

    def reveal_all(self, puzzle: Puzzle, show: Callable[[Solutions], None], known: Expression | None = None) -> None:
        """List the hand's solutions, note them as seen, and pass them to `show`."""
        self._list(puzzle, self._noting(puzzle, show), known)

    def reveal_plan(self, puzzle: Puzzle, show: Callable[[Plan | None], None], known: Expression | None = None) -> None:
        """Show the way that the routine finds, or the `known` one; None if there is none."""
        self.reveal_tries(puzzle, lambda found: show(found.routine[-1].plan if found.routine else None), known=known)

    def reveal_tries(
        self,
        puzzle: Puzzle,
        show: Callable[[Tries], None],
        tiles: Tiles = (),
        try_: Try | None = None,
        known: Expression | None = None,
        found: Collection[Core] = (),
        likings: Iterable[Liking] = (),
    ) -> None:
        """Follow the routine from these tiles or from the cards, and judge the player's try if one is given.

        From the cards, a `known` solution is the routine's only try. See `follow_routine` for `found` and `likings`.
        """
        tiles, show = tuple(tiles or puzzle.tiles), self._noting(puzzle, show)
        is_at_the_start = not any(tile.operator for tile in tiles)
        at_hand = [Try.of(Plan(idea_of(known), tiles, known))] if known and is_at_the_start else []

        def search(solver: Solver) -> Tries:
            judged = judge_try(try_, solver.aimed_at(try_.target)) if try_ else None
            return Tries(at_hand or follow_routine(tiles, solver, found, likings), judged)

        if at_hand and try_ is None:
            self.lane.abandon()
            show(Tries(at_hand, None))
        else:
            self._search(puzzle, search, show)

    def _noting(self, puzzle: Puzzle, show: Callable[[Found], None]) -> Callable[[Found], None]:
        """Wrap `show` so that it first notes the hand's solution as seen."""

        def note_and_show(found: Found) -> None:
            self._note_seen(puzzle)
            show(found)

        return note_and_show

    def _list(self, puzzle: Puzzle, then: Callable[[Solutions], None], known: Expression | None) -> None:
        def keep(solutions: Solutions) -> None:
            self._last_listed = {puzzle: solutions}
            then(solutions)

        if puzzle in self._last_listed:
            self.lane.abandon()
            then(self._last_listed[puzzle])
        else:
            self._search(puzzle, lambda solver: list_solutions(puzzle.tiles, solver, known), keep)

    def _search(self, puzzle: Puzzle, ask: Callable[[Solver], Found], then: Callable[[Found], None]) -> None:
        def work() -> Found:
            solver = Solver(puzzle.rules, self.lane.watch)
            try:
                with solver.watch.limited(_SECONDS_TO_SEARCH):
                    return ask(solver)
            finally:
                solver.forget()

        self.lane.start(work, then, self._on_failure)
