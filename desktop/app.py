"""Start-up, and the last resort for an unexpected error."""

import signal
import sys
import traceback
from contextlib import closing, suppress
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from desktop import __version__
from desktop.hands.puzzle import Puzzle
from desktop.platform_check import explain_failure_to_start
from desktop.single_window import WindowLock
from desktop.sounds.speaker import Speaker
from desktop.storage.file import home_folder
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.verdicts import explain
from desktop.ui.dialogs import tell
from desktop.ui.theme import apply_theme
from desktop.window import Window
from solver.refusal import Refusal

_LARGEST_LOG = 1_000_000


def run(puzzle: Puzzle | None = None, backup: Path | None = None) -> int:
    """Open the window, or raise the one that is open already, and give the exit code.

    The window plays the puzzle, or offers to restore the backup, if either is given.
    """
    qInstallMessageHandler(explain_failure_to_start)
    application = QApplication(["make24"])
    qInstallMessageHandler(None)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("make24")
    application.setWindowIcon(QIcon(str(files("resources") / "icon.svg")))
    lock = WindowLock(home_folder())
    try:
        if not lock.take_or_hand_over(puzzle, backup):
            return 0
    except Refusal as refusal:  # whoever double-clicked has no terminal to read it in
        apply_theme("")
        tell(None, tr("Make 24"), explain(refusal)).exec()
        raise
    try:
        return _run_window(application, lock, puzzle, backup)
    finally:
        lock.release()


def _run_window(application: QApplication, lock: WindowLock, puzzle: Puzzle | None, backup: Path | None) -> int:
    store = Store(home_folder())
    window = Window(store, puzzle)
    lock.started_again.connect(window.come_forward)
    lock.backup_opened.connect(window.offer_to_restore)
    window.workspace.sounded.connect(Speaker(window).play)
    sys.excepthook = ErrorReporter(window, home_folder() / "errors.log").report

    def end_at_once() -> None:
        window.close_without_asking()
        application.closeAllWindows()

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: QTimer.singleShot(0, end_at_once))
    application.aboutToQuit.connect(window.close_without_asking)
    window.show()
    if backup:
        window.offer_to_restore(backup)
    with closing(store.database):
        return application.exec()


class ErrorReporter:
    """Logs every unexpected error, shows one calm dialog at a time, and lets play go on."""

    def __init__(self, window: Window, log: Path) -> None:
        self._window, self._log = window, log
        self._telling = False

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Log an uncaught error, and tell the user unless a dialog is open already. It serves as `sys.excepthook`."""
        details = "".join(traceback.format_exception(kind, error, trace))
        where = tr("The details could not be saved.")
        with suppress(OSError):
            mode = "w" if self._log.exists() and self._log.stat().st_size > _LARGEST_LOG else "a"
            with self._log.open(mode, encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Make 24 {__version__}\n{details}\n")
            where = tr("The details are in {path}").format(path=self._log)
        if not self._telling:
            self._telling = True
            text = tr("It was not your fault, and you can go on playing.") + "\n\n" + where
            tell(self._window, tr("Something went wrong"), text).finished.connect(self._done_telling)

    def _done_telling(self) -> None:
        self._telling = False
