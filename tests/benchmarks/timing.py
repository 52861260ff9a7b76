"""What the benchmarks share."""

import gc
import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_LONGEST_RUN_SECONDS = 600


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def report(name, runs, unit="s", note=""):
    scale = 1000 if unit == "ms" else 1
    best, middle = (f"{scale * value:.3g}" for value in (min(runs), statistics.median(runs)))
    print(f"{name:<52} median {middle:>6} {unit:<2} best {best:>6} {unit:<2} {note}", flush=True)


def resident_mb(field="VmRSS"):
    """This process's memory now or, with VmHWM, at its peak. Linux only."""
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


@contextmanager
def real_window(prepare=lambda store: None):
    """The window on a store of its own. Without a display it is drawn offscreen."""
    from PySide6.QtWidgets import QApplication

    from desktop.storage.store import Store
    from desktop.window import Window

    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        prepare(store)
        window = Window(store)
        gc.freeze()  # as the program does
        window.show()
        run_until(lambda: window.game.round)
        yield window
        window.close_without_asking()


def run_until(condition, every_ms=1):
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer = QEventLoop(), QTimer(interval=every_ms, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: loop.quit() if condition() else None)
    timer.start()
    deadline = QTimer(interval=1000 * _LONGEST_RUN_SECONDS, singleShot=True)
    deadline.timeout.connect(lambda: loop.exit(1))
    deadline.start()
    is_late = loop.exec()
    timer.stop()
    deadline.stop()
    assert not is_late, f"it had not ended after {_LONGEST_RUN_SECONDS} seconds"
