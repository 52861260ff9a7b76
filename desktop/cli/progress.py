"""A line on a terminal, while the command keeps a person waiting."""

import sys
import time

from desktop.text.language import tr
from desktop.text.names import clock
from solver.watch import Watch

_QUIET_AT_FIRST, _BETWEEN_LINES = 1.0, 0.2  # seconds
_WIDTH = 40


class Progress:
    """Its watch reports to it. Each piece of work is a context, which leaves nothing behind on the terminal."""

    def __init__(self) -> None:
        self.watch = Watch(report=self.report)
        self._is_wanted = sys.stderr.isatty()
        self._is_on_show = False
        self.__enter__()

    def __enter__(self) -> "Progress":
        self._started = time.monotonic()
        self._next_line = self._started + _QUIET_AT_FIRST
        return self

    def report(self, share: float) -> None:
        if self._is_wanted and (now := time.monotonic()) > self._next_line:
            self._next_line, self._is_on_show = now + _BETWEEN_LINES, True
            so_far = f"{share:.0%}" if share >= 0.01 else clock(now - self._started)
            print(f"\r{tr('Working…')} {so_far}  ", end="", file=sys.stderr, flush=True)

    def __exit__(self, *failure: object) -> None:
        if self._is_on_show:
            self._is_on_show = False
            print("\r" + " " * _WIDTH + "\r", end="", file=sys.stderr, flush=True)
