"""Keeping the system's sound and speech libraries from writing to the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_STANDARD_ERROR = 2

_lock = Lock()
_copies: list[int] = []  # of the real standard error: one for each caller that has it muted


@contextmanager
def standard_error_muted() -> Iterator[None]:
    """Discard standard error for a while, on Linux, where libraries print dozens of lines if they find no device.

    Several threads may do so at once. It comes back when the last has finished.
    """
    if sys.platform != "linux":
        yield
        return
    with _lock:
        _copies.append(os.dup(_copies[0] if _copies else _STANDARD_ERROR))
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, _STANDARD_ERROR)
        os.close(nowhere)
    try:
        yield
    finally:
        with _lock:
            usual = _copies.pop()
            if not _copies:
                os.dup2(usual, _STANDARD_ERROR)
            os.close(usual)
