"""The search for a solution, and then its steps, as the positions that the cards go through."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.text.tries import FAILURES_TOLD, question, untold_failures, verdict
from solver.expression import Expression
from solver.hints import Plan, Side, Try, idea_of, merges_of
from solver.notation import write_equation, write_steps


class Phase(IntEnum):
    """The parts of a replay, in order."""

    DEALT = 0
    FAILING_TRIES = 1
    WORKING_TRY = 2
    STEPS = 3


class Frame(NamedTuple):
    """One moment on the cards: the tile at each place, the places lit, a caption, and the tries so far."""

    position: tuple[Expression | None, ...]
    lit: tuple[int, ...] = ()
    caption: str = ""
    try_: Try | None = None  # drawn in trays; its sides hold places on the table
    has_failed: bool = False  # of that try
    failed: tuple[Try, ...] = ()  # all that are crossed out so far
    phase: Phase = Phase.DEALT


def frames_of(puzzle: Puzzle, solution: Expression, tries: Sequence[Try] = ()) -> list[Frame]:
    """List the frames: the cards as dealt, any tries, each step with its tiles lit, and then the result.

    `tries` are those that fail, and then one that ends as the solution does.
    """
    dealt = Frame(puzzle.tiles)
    working = Try.of(Plan(idea_of(solution), puzzle.tiles, solution))
    # A try that was given up as too hard may be the very one that this solution follows.
    failed = tuple(each for each in tries[:-1] if each.is_by_adding or not each.asks_the_same_as(working))
    frames = [dealt, *_failing_tries(dealt._replace(phase=Phase.FAILING_TRIES), failed)]
    if tries and tries[-1].plan and len(list(solution.steps())) > 1:
        told = replace(working, is_by_adding=tries[-1].is_by_adding and tries[-1].plan.solution == solution)
        asking = [question(told)] if told.rest and not told.is_by_adding else []
        shown = dealt._replace(try_=working, failed=failed, phase=Phase.WORKING_TRY)
        frames += [shown._replace(caption=caption) for caption in (*asking, verdict(told))]
    return [*frames, *_steps(dealt._replace(failed=failed, phase=Phase.STEPS), solution, working)]


def _failing_tries(start: Frame, failed: tuple[Try, ...]) -> Iterator[Frame]:
    """Yield the first few tries, each asked and then crossed out, and one frame for all the others."""
    for at, each in enumerate(failed[:FAILURES_TOLD]):
        asked = replace(each, sides=(Side(each.sides[0].places, None),)) if each.is_by_adding else each
        yield start._replace(caption=question(each), try_=asked, failed=failed[:at])
        yield start._replace(caption=verdict(each), try_=each, has_failed=True, failed=failed[: at + 1])
    if untold := failed[FAILURES_TOLD:]:
        yield start._replace(caption=untold_failures(untold), failed=failed)


def _steps(start: Frame, solution: Expression, working: Try) -> Iterator[Frame]:
    position = start.position
    for step, places in merges_of(solution, working.tiles):
        yield start._replace(position=position, lit=places, caption=write_steps(step)[-1], try_=working)
        emptied = [None if place in places else tile for place, tile in enumerate(position)]
        emptied[places[-1]] = step
        position = tuple(emptied)
    yield start._replace(position=position, caption=write_equation(solution))
