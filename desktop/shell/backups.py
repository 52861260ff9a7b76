"""Saving everything to one file, restoring it, and looking after the safety copies."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from desktop.shell.copy_dialogs import DeletedNamesDialog, RestoreDialog
from desktop.storage.attempt import now
from desktop.storage.backup import Backup, read_backup, write_backup, write_daily_backup
from desktop.storage.deleted_names import copies_naming
from desktop.storage.players import Player
from desktop.storage.safety_copies import (
    BACKUP_ENDING,
    BEFORE_RESTORING,
    DAILY,
    SafetyCopy,
    prune_copies,
    remove_copies,
    safety_copies,
)
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import saved_as, sentences
from desktop.text.remark import Words
from desktop.text.verdicts import explain
from desktop.ui.dialogs import ask_for_file, ask_to_confirm, tell
from desktop.work.jobs import Failure, Lane
from desktop.work.saving import Saver
from solver.refusal import Refusal

_LOOK_AGAIN_MS = 300_000
_OFFER_AGAIN_MS = 200


class Backups(QObject):
    """The window's commands for backing up and restoring, and the daily backup."""

    def __init__(self, window: QWidget, store: Store) -> None:
        super().__init__(window)
        self._window, self._store = window, store
        self._folder = store.database.path.parent
        self._saver = Saver(self)
        self._saver.ended.connect(lambda remark: self._tell(remark.words()))
        self._copies_lane = Lane(self)  # one for making and searching them, so that a search misses none
        self._deleted: list[Player] = []  # whose names are being searched for
        self._next_backup = QTimer(self, singleShot=True, interval=_LOOK_AGAIN_MS)
        self._next_backup.timeout.connect(self.back_up_daily)
        self._to_offer: Path | None = None  # a backup that was opened from outside, until the window is free
        self._asking_about: Path | None = None

    def back_up_daily(self) -> None:
        """Make today's backup if there is none, and look again later. One that fails is tried again then."""
        # A file that lacks some changes may still hold a name that has been deleted.
        if not (self._copies_lane.busy or self._store.database.has_unsaved_changes):
            self._copies_lane.start(partial(write_daily_backup, self._folder), lambda _: None, lambda _: None)
        self._next_backup.start()

    def ask_to_save(self) -> None:
        try:
            data = self._store.database.serialize()
        except Refusal as refusal:
            self._show_failure(refusal)
        else:
            name = f"Make 24 {now():%Y-%m-%d}{BACKUP_ENDING}"
            ask_for_file(self._window, _file_filter(), partial(self._save, data), name)

    def ask_to_restore(self) -> None:
        ask_for_other_file = partial(ask_for_file, self._window, _file_filter(), self._read)
        if copies := safety_copies(self._folder, DAILY, BEFORE_RESTORING):
            RestoreDialog(self._window, copies, self._read, ask_for_other_file)
        else:
            ask_for_other_file()

    def offer_to_restore(self, path: Path) -> None:
        """Ask whether to restore a backup that was opened from outside. Opening it twice asks once."""
        self._to_offer = path
        self._offer_when_free()

    def offer_to_remove_copies(self, deleted: list[Player]) -> None:
        """Search the safety copies for these deleted players, and offer to remove any that hold them."""
        self._deleted += [player for player in deleted if player.name]
        if self._deleted:
            search = partial(copies_naming, self._folder, list(self._deleted))
            self._copies_lane.start(search, self._show_copies, self._show_failure)

    def open_folder(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._folder))):
            tell(self._window, tr("The data folder"), str(self._folder))

    def _show_copies(self, copies: list[SafetyCopy]) -> None:
        names, self._deleted = [player.name for player in self._deleted], []
        if copies:
            DeletedNamesDialog(self._window, names, copies).accepted.connect(partial(self._remove, copies))

    def _remove(self, copies: list[SafetyCopy]) -> None:
        if left := remove_copies(copies):
            paths = (str(copy.path) for copy in left)
            self._tell("\n".join([tr("These could not be removed. Another program may be using them."), *paths]))
        self.back_up_daily()  # today's may have been among them

    def _save(self, data: bytes, path: Path) -> None:
        def write() -> Words:
            write_backup(data, path)
            return partial(saved_as, path)

        self._saver.save(write)

    def _offer_when_free(self) -> None:
        """Wait for any open dialog, whose records a restore would replace, and for a backup that is being saved."""
        if self._to_offer in (None, self._asking_about):
            self._to_offer = None
        elif QApplication.activeModalWidget() or self._saver.lane.busy:
            QTimer.singleShot(_OFFER_AGAIN_MS, self, self._offer_when_free)
        elif path := self._to_offer:
            self._to_offer = None
            self._read(path)

    def _read(self, path: Path) -> None:
        """Read a backup on a worker thread, then ask whether to restore it."""
        self._saver.lane.start(partial(read_backup, path), partial(self._confirm, path), self._show_failure)

    def _confirm(self, path: Path, backup: Backup) -> None:
        """Say what a backup holds, and restore it if the user agrees."""
        if backup.classes:
            contents = tr("The backup holds players and pupils: {players}; classes: {classes}; sheets: {sheets}.")
        else:
            contents = tr("The backup holds the records of {players} players.", backup.players)
        effect = tr("It will replace everything on this computer. A copy of what is here now will be kept.")
        warning = sentences(contents.format(**backup._asdict()), effect)
        restore = partial(self._restore, backup)
        question = ask_to_confirm(self._window, tr("Restore this backup?"), warning, tr("Restore"), restore)
        self._asking_about = path
        question.finished.connect(self._done_asking)

    def _done_asking(self) -> None:
        self._asking_about = None

    def _restore(self, backup: Backup) -> None:
        """Keep a copy of the store, and replace it. The window waits, so that nothing is recorded in between."""
        database = self._store.database
        copy = BEFORE_RESTORING.path(self._folder, f"{now():%Y-%m-%d-%H%M%S-%f}")
        try:
            database.require_file()
            write_backup(database.serialize(), copy)
            with closing(backup.open()) as source:
                self._store.restore(source)
        except Refusal as refusal:
            with suppress(OSError):
                copy.unlink()
            self._show_failure(refusal)
        else:
            prune_copies(self._folder, BEFORE_RESTORING)
            self._tell(tr("Restored. To undo this, choose Restore a backup again, and pick “Before restoring”."))

    def _show_failure(self, failure: Failure) -> None:
        self._tell(explain(failure))

    def _tell(self, news: str) -> None:
        tell(self._window, tr("Backup"), news)


def _file_filter() -> str:
    return tr("Make 24 backups") + f" (*{BACKUP_ENDING})"
