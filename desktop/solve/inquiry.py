"""Everything that the Solve page asks about one hand, in the order in which people want it."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from desktop.hands.puzzle import CHALLENGE_TARGETS, Puzzle
from solver.expression import Expression
from solver.solving import Nearest, Solver
from solver.watch import Stopped, Watch

_SECONDS_FOR_TARGETS = 4
_SECONDS_FOR_ONE_TARGET = 1


class Decision(NamedTuple):
    """The first solution found for a hand, or the news that it has none."""

    solution: Expression | None  # None: proved impossible


class TargetResult(NamedTuple):
    """Whether a hand can make one of the targets from 1 to 100."""

    target: int
    made: bool


class Listing(NamedTuple):
    """All of a hand's distinct solutions or, if it has none, the nearest value that it makes."""

    solutions: list[Expression]  # the simplest first
    nearest: Nearest | None


def inquire(puzzle: Puzzle, watch: Watch, send: Callable[[Decision | TargetResult | Expression], None]) -> Listing:
    """Search a hand fully. On the way, send the decision, then which targets can be made, then each solution."""
    solver, tiles = Solver(puzzle.rules, watch), puzzle.tiles
    try:
        first = solver.solve(tiles)
        send(Decision(first))
        with watch.limited(_SECONDS_FOR_TARGETS):
            for target in CHALLENGE_TARGETS:
                with suppress(Stopped), watch.limited(_SECONDS_FOR_ONE_TARGET):  # it then stays unknown
                    watch.check()
                    send(TargetResult(target, solver.solvable(tiles, Fraction(target))))
        watch.check()
        watch.report(0)
        return Listing(solver.all_solutions(tiles, send), None) if first else Listing([], solver.nearest(tiles))
    finally:
        solver.forget()
