"""A hand with the rules that it is played under: what pages pass to each other, and the store keeps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from solver.cards import Hand
from solver.expression import Expression
from solver.levels import Level
from solver.rules import Rules

CHALLENGE_TARGETS = range(1, 101)  # those of the hundred square, and of a challenge sheet


@dataclass(frozen=True)
class Puzzle:
    hand: Hand
    rules: Rules
    level: Level | None = None  # None if it is impossible, or was not graded
    impossible: bool = False  # known to be so
    height: float | None = field(default=None, compare=False)  # of its grade; known only where it was just dealt

    @property
    def tiles(self) -> tuple[Expression, ...]:
        return self.rules.tiles(self.hand)

    @property
    def dealt_target(self) -> Fraction | None:
        """The target, if it is a card of its own."""
        return self.rules.target if self.rules.targets else None


def have_own_targets(puzzles: Sequence[Puzzle]) -> bool:
    """Whether these hands cannot be set out under one target."""
    return any(puzzle.rules.targets or puzzle.rules.target != puzzles[0].rules.target for puzzle in puzzles)
