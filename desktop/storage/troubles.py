"""What can go wrong with the store, and how a fault of the disk is told from damage and from a bug."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from desktop.storage.formats import has_its_tables

# SQLite quotes a damaged file in its messages, which Python then fails to decode.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)
# What reading a damaged value may raise.
UNREADABLE = (ValueError, TypeError, LookupError, ArithmeticError, OSError)


class Trouble(Enum):
    LOCKED = auto()
    FULL = auto()
    UNWRITABLE = auto()
    DAMAGED = auto()
    BAD_ROWS = auto()
    NEWER = auto()  # the file is from a newer release
    NOT_MIGRATED = auto()

    @property
    def may_clear(self) -> bool:
        """Whether the trouble may pass by itself, so that the file is worth trying again."""
        return self in (Trouble.LOCKED, Trouble.FULL, Trouble.UNWRITABLE)


@dataclass(frozen=True)
class Notice:
    """A trouble with the store to tell the user of, and the file that it concerns."""

    trouble: Trouble
    path: Path
    reason: str = ""


class Unusable(Exception):
    """The file cannot be used, for now or for good."""

    def __init__(self, trouble: Trouble, reason: object = "") -> None:
        super().__init__(trouble, reason)
        self.trouble = trouble
        self.reason = str(reason)


_OUTSIDE_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.UNWRITABLE,
    sqlite3.SQLITE_READONLY: Trouble.UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: Trouble.UNWRITABLE,
    sqlite3.SQLITE_PERM: Trouble.UNWRITABLE,
}


@contextmanager
def catching_disk_faults() -> Iterator[None]:
    """Raise a lock, a full disk or a file that cannot be written as `Unusable`. Other errors pass unchanged."""
    try:
        yield
    except OSError as error:
        raise Unusable(Trouble.FULL if error.errno == errno.ENOSPC else Trouble.UNWRITABLE, error) from error
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if trouble := _OUTSIDE_TROUBLES.get(primary_code):
            raise Unusable(trouble, error) from error
        raise


@contextmanager
def catching_faults_and_damage(connection: sqlite3.Connection) -> Iterator[None]:
    """Raise disk faults and damage as `Unusable`. An error on a file that proves sound is a bug, and passes."""
    try:
        with catching_disk_faults():
            yield
    except SQLITE_ERRORS as error:
        if is_sound(connection):
            raise
        raise Unusable(Trouble.DAMAGED, error) from error


def is_sound(connection: sqlite3.Connection) -> bool:
    """Whether a store passes SQLite's integrity check and has the right tables. This reads the whole file."""
    try:
        with catching_disk_faults():
            faults = connection.execute("PRAGMA integrity_check(1)").fetchall()
            return faults == [("ok",)] and has_its_tables(connection)
    except SQLITE_ERRORS:
        return False
