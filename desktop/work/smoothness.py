"""Keeping the window smooth while workers run."""

import gc
import sys
import time

from desktop.work.memory import LARGE_HEAP

# Windows waits in whole milliseconds and rounds down, so with less a waiting thread would spin.
_SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0005
_REST = 10.0  # seconds between two full collections


class _Smoothness:
    """While any job runs, threads take shorter turns, and garbage is collected by the clock, on the GUI thread.

    Left to itself, the collector would walk a search's tables again and again, and might delete a widget in a worker.
    """

    def __init__(self) -> None:
        self._jobs = 0
        self._usual_interval = sys.getswitchinterval()
        self._was_collecting = gc.isenabled()
        self._next_full_collection = 0.0

    def begin(self) -> None:
        """Note that a job has started. The first shortens the threads' turns and stops automatic collection."""
        if not self._jobs:
            self._usual_interval = sys.getswitchinterval()
            self._was_collecting = gc.isenabled()
            self._next_full_collection = time.monotonic() + _REST
            sys.setswitchinterval(_SWITCH_INTERVAL)
            gc.disable()
        self._jobs += 1

    def end(self) -> None:
        """Note that a job has ended. The last restores the interpreter's settings."""
        self._jobs -= 1
        if not self._jobs:
            sys.setswitchinterval(self._usual_interval)
            if self._was_collecting:
                gc.enable()

    def collect(self) -> None:
        """Collect garbage: new objects at every call, and old ones only now and then. Call it often."""
        is_due = time.monotonic() >= self._next_full_collection
        if is_due:
            self._next_full_collection = time.monotonic() + _REST
        gc.collect(generation=2 if is_due and sys.getallocatedblocks() < LARGE_HEAP else 1)


smoothness = _Smoothness()
