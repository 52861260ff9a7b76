"""The Automatic level."""

from typing import NamedTuple

from solver.levels import LEVELS, Level

_WINS_TO_CLIMB = 4
_MISSES_TO_DROP = 2


class Ladder(NamedTuple):
    """Where a player stands on the Automatic level. Four unaided wins in a row move them up; two misses, down."""

    height: int = 0  # 0 is the easiest level
    streak: int = 0  # wins in a row or, below 0, misses

    @property
    def level(self) -> Level:
        return LEVELS[self.height]

    def after(self, unaided: bool, levels: int = len(LEVELS)) -> "Ladder":
        """Return where the player stands after one more hand. `levels` is how many the deck has."""
        top = levels - 1
        height = min(self.height, top)
        streak = max(self.streak, 0) + 1 if unaided else min(self.streak, 0) - 1
        if streak >= _WINS_TO_CLIMB:
            return Ladder(min(height + 1, top))
        if streak <= -_MISSES_TO_DROP:
            return Ladder(max(height - 1, 0))
        return Ladder(height, streak)

    def validate(self) -> None:
        if self.height not in range(len(LEVELS)):
            raise ValueError(self)
