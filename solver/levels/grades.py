"""Levels, and the grade of a hand."""

from dataclasses import dataclass
from enum import StrEnum

from solver.expression import Expression


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


LEVELS = tuple(Level)
LEVEL_SHARES = (0.35, 0.68, 0.9)  # of all solvable hands, the share that is below medium, hard and expert

CutOffs = tuple[float, ...]  # the difficulties at which medium, hard and expert begin; a small deck has fewer


@dataclass(frozen=True)
class Grade:
    difficulty: float
    level: Level
    needs_fraction: bool
    solution: Expression | None = None  # the one that it was graded by, if it was by one alone
