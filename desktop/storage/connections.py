"""Connections to SQLite, set up alike."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop.storage.formats import migrate
from desktop.storage.troubles import Trouble, Unusable, catching_disk_faults

_PAGES_AT_A_TIME = 1000  # about 4 MB


def connect(place: Path | str, lock_timeout: float = 0.0) -> sqlite3.Connection:
    """Open a connection that commits each statement at once, and waits `lock_timeout` seconds for a lock."""
    connection = sqlite3.connect(place, timeout=lock_timeout, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")  # one bad byte must not fail a whole query
    return connection


def in_memory(data: bytes = b"") -> sqlite3.Connection:
    """Open a database in memory: a copy of the file with these bytes, or else an empty one."""
    connection = connect(":memory:")
    if data:
        connection.deserialize(data)
    return connection


def empty_store(of_format: int | None = None) -> sqlite3.Connection:
    """Make a new store in memory, of this format or else the latest."""
    connection = in_memory()
    migrate(connection, to=of_format)
    return connection


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Replace the target's contents with the source's, as one change. Raises `Unusable`.

    It lets go of the source every few milliseconds, so that whoever writes to that is not kept waiting.
    """

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # it would try for ever
            raise Unusable(Trouble.LOCKED)

    with catching_disk_faults():
        source.backup(target, pages=_PAGES_AT_A_TIME, progress=give_up_if_locked)


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool = True) -> Iterator[None]:
    """Run the block as one transaction. A write takes its whole lock first, so that no work is done in vain."""
    with connection:
        connection.execute("BEGIN EXCLUSIVE" if writing else "BEGIN")
        yield
