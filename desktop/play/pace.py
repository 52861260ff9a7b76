"""A stopwatch, and the Automatic level."""

import time
from typing import NamedTuple

from solver.levels import LEVELS, Level

_TO_CLIMB, _TO_DROP = 4, -3


class Stopwatch:
    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = time.monotonic()

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else time.monotonic() - self._since)

    def run(self, running: bool) -> None:
        self._banked, self._since = self.seconds, time.monotonic() if running else None


class Ladder(NamedTuple):
    """Four hands solved unaided move a player up; two missed in a row move them down."""

    rung: int = 0
    momentum: int = 0

    @property
    def level(self) -> Level:
        return LEVELS[self.rung]

    def after(self, unaided: bool) -> "Ladder":
        momentum = self.momentum + 1 if unaided else min(self.momentum, 0) - 2
        if momentum >= _TO_CLIMB:
            return Ladder(min(self.rung + 1, len(LEVELS) - 1))
        return Ladder(max(self.rung - 1, 0)) if momentum <= _TO_DROP else Ladder(self.rung, momentum)
