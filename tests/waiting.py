"""Waiting for workers and timers."""

from PySide6.QtCore import QEventLoop, Qt, QTimer

from tests.loops import until_deadline

_LONGEST_PAUSE_MS = 20


def wait_until(condition):
    """Run the event loop until the condition holds.

    Most jobs end within a few milliseconds, so it looks often at first. Later it looks less often, because each look
    holds up the worker.
    """
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    for taken in until_deadline():
        if condition():
            return
        timer.start(min(1 + int(taken * 100), _LONGEST_PAUSE_MS))
        loop.exec()
