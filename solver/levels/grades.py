"""Levels, and the grade of a hand."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum
from math import exp

from solver.expression import Expression


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


LEVELS = tuple(Level)
LEVEL_SHARES = (0.35, 0.68, 0.9)  # of all solvable hands, the share that is below medium, hard and expert
_TOP_OF_A_LEVEL = 0.999

CutOffs = tuple[float, ...]  # the difficulties at which medium, hard and expert begin; a small deck has fewer


@dataclass(frozen=True)
class Grade:
    difficulty: float
    height: float  # its place among the deck's levels: from 0 to 1 is easy, from 1 to 2 medium, and so on
    needs_fraction: bool
    solution: Expression | None = None  # the one that it was graded by, if it was by one alone

    @property
    def level(self) -> Level:
        return LEVELS[int(self.height)]


def height_of(difficulty: float, cut_offs: CutOffs) -> float:
    """Place a difficulty among the levels that begin at these cut-offs, so that decks of any scale can be compared.

    >>> [round(height_of(difficulty, (10, 12, 14)), 1) for difficulty in (6, 9, 10, 11, 14, 18)]
    [0.1, 0.6, 1.0, 1.5, 3.0, 3.9]
    """
    if not cut_offs:
        return 0.5
    level = bisect_right(cut_offs, difficulty)
    # The first and last levels are open at one end, which a hand approaches as it lies further from the cut-off.
    usual_width = (cut_offs[-1] - cut_offs[0]) / max(len(cut_offs) - 1, 1) or 1
    if level == 0:
        within = exp((difficulty - cut_offs[0]) / usual_width)
    elif level == len(cut_offs):
        within = 1 - exp((cut_offs[-1] - difficulty) / usual_width)
    else:
        within = (difficulty - cut_offs[level - 1]) / (cut_offs[level] - cut_offs[level - 1])
    return level + min(within, _TOP_OF_A_LEVEL)
