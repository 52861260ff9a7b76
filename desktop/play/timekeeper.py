"""The game's clocks. They run only while the player can see the cards."""

import time
from math import ceil


class Stopwatch:
    """Counts seconds while it is told to run. It starts stopped."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.has_run = False
        self._counted = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0 if self._since is None else time.monotonic() - self._since)

    def run(self, running: bool) -> None:
        self._counted = self.seconds
        self._since = time.monotonic() if running else None
        self.has_run |= running


class Timekeeper:
    """Starts and stops three stopwatches: the hand's, the mode's, and that of the count before a start."""

    def __init__(self) -> None:
        self.is_paused = False
        self.count = 0  # 3, 2, 1 before a start
        self.hand = Stopwatch()
        self._mode, self._counting = Stopwatch(), Stopwatch()
        self._is_in_sight = self._has_a_hand = self._is_solved = False

    def start_mode(self, stopwatch: Stopwatch, count: int) -> None:
        """Stop the last mode's stopwatch, and keep this one."""
        self._has_a_hand = self.is_paused = False
        self._run()
        self._mode, self._counting, self.count = stopwatch, Stopwatch(), count

    def start_hand(self, seconds: float | None) -> None:
        """Time a hand that has had so many seconds already. None is for an empty table."""
        self.hand, self._has_a_hand, self._is_solved = Stopwatch(seconds or 0), seconds is not None, False
        self._run()

    def stop_hand(self) -> None:
        self._is_solved = True
        self._run()

    def set_in_sight(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self._run()

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._run()

    def count_down(self, start: int) -> bool:
        """Bring the count up to date, and say whether it has changed."""
        before, self.count = self.count, max(0, ceil(start - self._counting.seconds))
        self._run()
        return self.count != before

    def _run(self) -> None:
        is_watched = self._is_in_sight and self._has_a_hand and not self.is_paused
        self._counting.run(is_watched)
        self._mode.run(is_watched and not self.count)
        self.hand.run(is_watched and not self.count and not self._is_solved)
