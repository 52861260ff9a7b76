"""A clock that counts down, afresh for each hand."""

from math import ceil

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel

from desktop.play.timekeeper import Stopwatch
from desktop.text.names import clock
from desktop.ui.parts import restyle, styled

LENGTHS = (0, 15, 30, 60, 120)  # seconds; 0 is none

_SHORT = 5
_TICK_MS = 100


class Countdown(QLabel):
    ran_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "clock")
        self.length = 0
        self._stopwatch = Stopwatch()
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self.hide()

    def lengthen(self) -> None:
        """Move to the next longer countdown. After the longest, switch it off."""
        self.length = LENGTHS[(LENGTHS.index(self.length) + 1) % len(LENGTHS)]
        self.restart()

    def restart(self) -> None:
        self._stopwatch = Stopwatch()
        self._stopwatch.run(True)
        self.setVisible(self.length > 0)
        self._ticker.start()
        self._tick()

    def stop(self) -> None:
        self._ticker.stop()

    def _tick(self) -> None:
        left = ceil(self.length - self._stopwatch.seconds)
        self.setText(clock(left))
        restyle(self, "short", left <= _SHORT)
        if left <= 0:
            self.stop()
            if self.length:
                self.ran_out.emit()
