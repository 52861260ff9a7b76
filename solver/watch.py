"""How a long search is stopped, and how it tells its progress."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solver.causes import StopCause


class Stopped(Exception):
    """The search ended without an outcome. `cause` is cancelled, time, memory or too-many-solutions."""

    def __init__(self, cause: StopCause) -> None:
        super().__init__(cause)
        self.cause = cause


class Watch:
    """The time limit, work count and progress of a search. Its caller may cancel it from another thread."""

    def __init__(self, timeout: float | None = None, report: Callable[[float], None] = lambda share: None) -> None:
        self.report = report
        self.work_done = 0  # in the units of solver.work
        self._work_limit = math.inf
        self.restart(timeout)

    def restart(self, timeout: float | None = None) -> None:
        """Clear any cancellation, and set a new time limit from now."""
        self.cancelled = False
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout

    @contextmanager
    def limited(self, seconds: float) -> Iterator[None]:
        """Limit the time of a `with` block, in which `check` then raises Stopped once that time is up."""
        outer = self._deadline
        self._deadline = min(outer, time.monotonic() + seconds)
        try:
            yield
        finally:
            self._deadline = outer

    @contextmanager
    def giving_up_after(self, seconds: float) -> Iterator[None]:
        """Leave a `with` block quietly if it runs out of this time or of memory. An outer stop is still raised."""
        try:
            with self.limited(seconds):
                yield
        except Stopped:
            self.check()

    @contextmanager
    def giving_up_after_work(self, amount: float) -> Iterator[None]:
        """Leave a `with` block quietly after this much counted work, which is the same on every computer."""
        outer = self._work_limit
        self._work_limit = min(outer, self.work_done + amount)
        try:
            yield
        except Stopped:
            self._work_limit = outer
            self.check()
        finally:
            self._work_limit = outer

    def cancel(self) -> None:
        self.cancelled = True

    def check(self, work: int = 0) -> None:
        """Count this much more work, and raise Stopped if the search is to end."""
        self.work_done += work
        if self.cancelled:
            raise Stopped("cancelled")
        if self.work_done > self._work_limit or time.monotonic() > self._deadline:
            raise Stopped("time")
