"""Giving the memory of a finished search back to the system."""

import gc
import sys

LARGE_HEAP = 1_000_000  # blocks. A full collection of more would freeze the window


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
