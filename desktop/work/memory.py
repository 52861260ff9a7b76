"""Giving the memory of a finished search back to the system."""

import gc
import sys

LARGE_HEAP = 1_000_000  # blocks. A full collection of more would freeze the window
_WORK_BETWEEN_RELEASES = 0.5  # seconds of processor time; less leaves too little memory behind to be worth releasing

_work_since_release = 0.0


def is_release_due(job_seconds: float) -> bool:
    """Count a finished job's processor time, and tell whether the jobs since the last release add up to enough."""
    global _work_since_release
    _work_since_release += job_seconds
    is_due = _work_since_release > _WORK_BETWEEN_RELEASES
    if is_due:
        _work_since_release = 0.0
    return is_due


def release_freed_memory() -> None:
    """Return to the system what a long job has freed. Call it on the GUI thread, since it collects garbage.

    Python keeps a megabyte for as long as one object in it lives. After a search most such objects are only in the
    interpreter's own caches: that of attribute names, and the spare tuples, which a full collection frees.
    """
    if sys.getallocatedblocks() < LARGE_HEAP:
        (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()  # the first is new in Python 3.13
        gc.collect()
    if sys.platform == "linux":
        import ctypes  # not at start-up

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # only glibc has it
            trim(0)
