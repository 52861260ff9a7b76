"""Reading and writing that always works, and never makes the window wait."""

from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.storage.connections import copy_database, empty_store, transaction
from desktop.storage.file import FILE_NAME, copy_without_locking, open_file, replace_damaged
from desktop.storage.salvage import salvage
from desktop.storage.troubles import UNREADABLE, Notice, Trouble, Unusable, catching_faults_and_damage
from desktop.text.app_refusal import AppCause, AppRefusal

Result = TypeVar("Result")
Change = Callable[[Connection], object]  # it may be made again later, so it must not read the clock or use chance

_LOCK_TIMEOUT = 0.1  # seconds to wait for a lock
_CLOSING_LOCK_TIMEOUT = 2.0  # once the window has gone
_RETRY_MS = 1000


class Database(QObject):
    """The store's SQLite file.

    While the file cannot be used, a copy in memory is used, and changes wait until they can be written.
    """

    notices_changed = Signal()
    obstacle_changed = Signal()
    repaired = Signal()  # after damage, so some rows may be gone

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder / FILE_NAME
        self.obstacle: Notice | None = None  # why nothing is being saved; None while the file is in use
        self.notices: list[Notice] = []  # of damage that was found
        self._past_notices: set[Notice] = set()  # none is given twice
        self._unsaved: list[Change] = []
        self._must_compact = False
        self._copy_is_whole = True  # whether the copy in memory began with all that the file holds
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.return_to_file)
        try:
            self._connection = self._open(_LOCK_TIMEOUT)
        except Unusable as unusable:
            self._use_copy_in_memory(unusable)

    @property
    def has_unsaved_changes(self) -> bool:
        return bool(self._unsaved) or self._must_compact

    def read(self, query: str, *values: object) -> list[Any]:
        return self._run(lambda connection: connection.execute(query, values).fetchall())

    def read_as(self, make: Callable[..., Result], query: str, values: Sequence[object] = ()) -> list[Result]:
        """Run a query and call `make` with each row's columns. A row that it cannot read is left out, with a notice."""
        results = []
        for row in self.read(query, *values):
            try:
                results.append(make(*row))
            except UNREADABLE:
                self.report_bad_row()
        return results

    def read_first(self, make: Callable[..., Result], query: str, values: Sequence[object]) -> Result | None:
        """Give the first result of `read_as`, or None if there is none."""
        return next(iter(self.read_as(make, query, values)), None)

    def write(self, change: Change) -> None:
        """Make a change, all of it or none, and commit it at once."""
        self.return_to_file()
        self._run(lambda connection: _commit(connection, [change]))
        if self.obstacle:
            self._unsaved.append(change)

    def execute(self, statement: str, *values: object) -> None:
        self.write(lambda connection: connection.execute(statement, values))

    def compact(self) -> None:
        """Rebuild the file, so that no trace of a deleted row is left in its unused space."""
        self._run(lambda connection: connection.execute("VACUUM"))
        self._must_compact = self.obstacle is not None

    def serialize(self) -> bytes:
        """Give the whole store as the bytes of a file, unsaved changes included. Refuses if part is out of reach."""
        self.return_to_file()
        data = self._run(lambda connection: connection.serialize())
        if self.obstacle and not self._copy_is_whole:
            is_newer = self.obstacle.trouble is Trouble.NEWER
            raise AppRefusal("cannot-back-up-newer" if is_newer else "cannot-back-up", path=self.path)
        return data

    def require_file(self) -> None:
        """Raise a refusal to restore, unless changes are reaching the file."""
        self.return_to_file()
        if self.obstacle:
            raise self._refusal_to_restore(self.obstacle.trouble)

    def replace_with(self, other: Connection) -> None:
        """Put another database's contents in the file: all of them or, with a refusal, none."""
        self.require_file()
        try:
            copy_database(other, self._connection)
        except Unusable as unusable:
            raise self._refusal_to_restore(unusable.trouble) from unusable

    def return_to_file(self, lock_timeout: float = 0.0) -> None:
        """Go back to the file and write the changes that waited, if its trouble has cleared."""
        if not (self.obstacle and self.obstacle.trouble.may_clear):
            return
        try:
            file = self._open(lock_timeout)
        except Unusable as unusable:
            self._note_obstacle(unusable)
            return
        file.execute(f"PRAGMA busy_timeout = {_LOCK_TIMEOUT * 1000:.0f}")
        self._connection.close()
        self._connection = file
        self.obstacle = None
        self.obstacle_changed.emit()

    def close(self) -> None:
        if self.has_unsaved_changes:
            self.return_to_file(_CLOSING_LOCK_TIMEOUT)
        self._retry.stop()
        self._connection.close()

    def report_bad_row(self) -> None:
        """Give notice that a stored value could not be read."""
        self._notify(Notice(Trouble.BAD_ROWS, self.path))

    def dismiss_notices(self) -> None:
        self.notices.clear()
        self.notices_changed.emit()

    def _refusal_to_restore(self, trouble: Trouble) -> AppRefusal:
        causes: dict[Trouble, AppCause] = {Trouble.LOCKED: "store-locked", Trouble.NEWER: "store-newer"}
        return AppRefusal(causes.get(trouble, "cannot-restore"), path=self.path)

    def _run(self, action: Callable[[Connection], Result]) -> Result:
        """Run an action on the connection. If the file is damaged or out of reach, recover and try again."""
        # Each turn takes one remedy: repair the file, use a copy in memory, repair that copy.
        for _ in range(3):
            try:
                with catching_faults_and_damage(self._connection):
                    return action(self._connection)
            except Unusable as unusable:
                self._recover(unusable)
                if unusable.trouble is Trouble.DAMAGED or not self._copy_is_whole:
                    self.repaired.emit()
        return action(self._connection)

    def _recover(self, unusable: Unusable) -> None:
        """Replace the failed connection with the repaired file, or else with a copy in memory."""
        if self.obstacle:
            self._connection = salvage(self._connection)
            self._connection.execute("PRAGMA foreign_keys = ON")
            self._copy_is_whole = False
            return
        self._connection.close()
        try:
            self._connection = self._repair_and_open(unusable, _LOCK_TIMEOUT)
        except Unusable as lasting:
            self._use_copy_in_memory(lasting)

    def _open(self, lock_timeout: float) -> Connection:
        """Open the file, repairing it if it is damaged. Raises `Unusable`."""
        try:
            return self._open_and_write_unsaved(lock_timeout)
        except Unusable as unusable:
            return self._repair_and_open(unusable, lock_timeout)

    def _repair_and_open(self, unusable: Unusable, lock_timeout: float) -> Connection:
        """Repair a damaged file, and open it. Any other trouble is raised again."""
        if unusable.trouble is not Trouble.DAMAGED:
            raise unusable
        self._notify(Notice(Trouble.DAMAGED, replace_damaged(self.path)))
        return self._open_and_write_unsaved(lock_timeout)

    def _open_and_write_unsaved(self, lock_timeout: float) -> Connection:
        file = open_file(self.path, lock_timeout)
        try:
            if self.obstacle:
                with catching_faults_and_damage(file):
                    self._write_unsaved(file)
        except Exception:
            file.close()
            raise
        return file

    def _write_unsaved(self, file: Connection) -> None:
        """Commit the unsaved changes. Even with none, this shows whether a writer still holds the lock."""
        players = self._connection.execute("SELECT id, name FROM players").fetchall()

        def add_players(connection: Connection) -> None:  # the copy may have had some that the file lacks
            connection.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", players)

        _commit(file, [add_players, *self._unsaved])
        self._unsaved.clear()
        if self._must_compact:
            file.execute("VACUUM")
            self._must_compact = False

    def _use_copy_in_memory(self, unusable: Unusable) -> None:
        try:
            self._connection, self._copy_is_whole = copy_without_locking(self.path)
        except Unusable as lasting:
            unusable = lasting
            self._connection, self._copy_is_whole = empty_store(), False
        self._note_obstacle(unusable)

    def _note_obstacle(self, unusable: Unusable) -> None:
        """Record why the file cannot be used, and try it again soon if the trouble may clear."""
        if not self.obstacle or self.obstacle.trouble is not unusable.trouble:
            self.obstacle = Notice(unusable.trouble, self.path, unusable.reason)
            self.obstacle_changed.emit()
        if unusable.trouble.may_clear and not self._retry.isActive():
            self._retry.start()

    def _notify(self, notice: Notice) -> None:
        """Add a notice for the user, unless it has been given before."""
        if notice not in self._past_notices:
            self._past_notices.add(notice)
            self.notices.append(notice)
            self.notices_changed.emit()


class Repository:
    """The base of each class that reads and writes one kind of saved thing, such as players or sheets."""

    def __init__(self, database: Database) -> None:
        self._database = database


def _commit(connection: Connection, changes: Sequence[Change]) -> None:
    with transaction(connection):
        for change in changes:
            change(connection)
