"""A solution as the positions that the cards go through."""

from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from solver.expression import Expression
from solver.hints import merges_of
from solver.notation import write_equation, write_steps


class Frame(NamedTuple):
    """One moment of a solution on the cards: the tile at each place, the places lit, and a caption."""

    position: tuple[Expression | None, ...]
    lit: tuple[int, ...] = ()
    caption: str = ""


def frames_of(puzzle: Puzzle, solution: Expression) -> list[Frame]:
    """List a solution's frames: the cards as dealt, then each step with its tiles lit, then the result."""
    position: tuple[Expression | None, ...] = puzzle.tiles
    frames = [Frame(position)]
    for step, places in merges_of(solution, puzzle.tiles):
        frames.append(Frame(position, places, write_steps(step)[-1]))
        emptied = [None if place in places else tile for place, tile in enumerate(position)]
        emptied[places[-1]] = step
        position = tuple(emptied)
    return [*frames, Frame(position, caption=write_equation(solution))]
