"""One window to a data folder. A second start leaves a request for the first window, and ends."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from desktop.hands.puzzle import Puzzle
from desktop.storage.plain import dump, load
from desktop.storage.troubles import UNREADABLE
from desktop.text.app_refusal import AppRefusal
from desktop.work.files import write_whole

_ANSWER_TIMEOUT = 15.0  # seconds for the first window to finish starting, or closing
_RETRY_SECONDS = 0.05
_ANY_PROCESS = -1  # ASFW_ANY


@dataclass(frozen=True)
class _SecondStart:
    puzzle: Puzzle | None = None  # to play
    backup: str = ""  # the absolute path of one to offer to restore


class WindowLock(QObject):
    """The lock that lets only one window use a data folder, and passes later starts on to that window."""

    started_again = Signal(object)  # with a puzzle to play, or None
    backup_opened = Signal(Path)  # follows `started_again`, if that start was given a backup

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        self._folder = data_folder / "open-window"
        self._lock = QLockFile(str(self._folder / "lock"))
        # Qt then tries to remove any lock that it finds, whichever process or computer the file names.
        # The system refuses that for as long as the lock's holder is alive.
        self._lock.setStaleLockTime(1)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._answer_requests)

    def take_or_hand_over(self, puzzle: Puzzle | None, backup: Path | None = None) -> bool:
        """Take the lock, and give True; or pass this start on to the window that has it, and give False."""
        if self._take():
            return True
        if sys.platform == "win32":  # only the program that was just started may let another come to the front
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        request = self._folder / f"{os.getpid()}.json"
        write_whole(request, dump(_SecondStart(puzzle, str(backup or ""))).encode())
        deadline = time.monotonic() + _ANSWER_TIMEOUT
        while request.exists():  # the window deletes it
            if self._take():  # that window was closing
                return True
            if time.monotonic() > deadline:
                request.unlink(missing_ok=True)
                raise AppRefusal("window-not-answering")
            time.sleep(_RETRY_SECONDS)
        return False

    def release(self) -> None:
        self._lock.unlock()

    def _take(self) -> bool:
        """Try for the lock. Where none can be made nothing can be saved either, so the window opens without."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.tryLock(0):
            return self._lock.error() != QLockFile.LockError.LockFailedError or not os.access(self._folder, os.W_OK)
        self._watcher.addPath(str(self._folder))
        self._answer_requests()  # nobody is listening yet, so this drops those that a crash left
        return True

    def _answer_requests(self) -> None:
        """Delete each request that a second start has left, and signal what it asks for."""
        for request in self._folder.glob("*.json"):
            start = _SecondStart()
            with suppress(*UNREADABLE):  # it may come from another release
                start = load(_SecondStart, request.read_text("utf-8"))
            with suppress(OSError):
                request.unlink()
            self.started_again.emit(start.puzzle)
            if start.backup:
                self.backup_opened.emit(Path(start.backup))
