"""Loops that fail the test instead of going on for ever."""

import time


def at_most(turns):
    """Count the turns of a loop, and fail if it has not been left after so many."""
    yield from range(turns)
    raise AssertionError(f"the loop had not ended after {turns} turns")


def until_deadline(seconds=60):
    """Give the seconds that a loop has taken so far, and fail if it has not been left in time."""
    started = time.monotonic()
    while (taken := time.monotonic() - started) < seconds:
        yield taken
    raise AssertionError(f"the loop had not ended after {seconds} seconds")
