"""Showing on a terminal how far slow work has got."""

import sys
import time

from desktop.text.language import tr
from desktop.text.names import clock
from solver.watch import Watch

_QUIET_AT_FIRST, _BETWEEN_LINES = 1.0, 0.2  # seconds
_WIDTH = 40


class ProgressLine:
    """A line on standard error that shows what `watch` reports. Leaving a `with` block erases it."""

    def __init__(self) -> None:
        self.watch = Watch(report=self.report)
        self._is_wanted = sys.stderr.isatty()
        self._is_on_show = False
        self.__enter__()

    def __enter__(self) -> "ProgressLine":
        self._started = time.monotonic()
        self._next_line = self._started + _QUIET_AT_FIRST
        return self

    def report(self, share: float) -> None:
        """Rewrite the line with the share done or, under 1%, the time taken. Quick work shows nothing."""
        if self._is_wanted and (now := time.monotonic()) > self._next_line:
            self._next_line, self._is_on_show = now + _BETWEEN_LINES, True
            so_far = f"{share:.0%}" if share >= 0.01 else clock(now - self._started)
            print(f"\r{tr('Working…')} {so_far}  ", end="", file=sys.stderr, flush=True)

    def __exit__(self, *failure: object) -> None:
        if self._is_on_show:
            self._is_on_show = False
            print("\r" + " " * _WIDTH + "\r", end="", file=sys.stderr, flush=True)
