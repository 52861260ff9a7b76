"""The store's file: where it is, opening and migrating it, and copies of it."""

import os
import zlib
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QStandardPaths

from desktop.storage.connections import connect, copy_database, in_memory, transaction
from desktop.storage.formats import format_of, has_its_tables, latest_format, migrate
from desktop.storage.safety_copies import BEFORE_MIGRATING, DAMAGED, CopyKind, prune_copies
from desktop.storage.salvage import salvage
from desktop.storage.troubles import Trouble, Unusable, catching_disk_faults, catching_faults_and_damage, is_sound
from desktop.text.app_refusal import AppRefusal
from desktop.work.files import write_whole

FILE_NAME = "make24.sqlite"


def home_folder() -> Path:
    """Give the data folder: MAKE24_HOME if it is set, or else Make24 in the system's place for such data."""
    if chosen := os.environ.get("MAKE24_HOME"):
        return Path(chosen).expanduser()
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "Make24"


def open_file(path: Path, lock_timeout: float) -> Connection:
    """Open the store's file, creating or migrating it if need be. Raises `Unusable`."""
    with catching_disk_faults():
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = connect(path, lock_timeout)
    try:
        _bring_up_to_date(connection, copy_in=path.parent)
    except Unusable:
        connection.close()
        raise
    return connection


def copy_without_locking(path: Path) -> tuple[Connection, bool]:
    """Copy the file into memory without waiting for any lock, and say whether the copy is whole.

    Raises `Unusable` if the format is out of reach.
    """
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        data = b""
    except OSError:
        return _migrated_or_salvaged(in_memory())[0], False
    return _migrated_or_salvaged(in_memory(data))


def snapshot(path: Path, lock_timeout: float) -> tuple[Connection, bool]:
    """Copy the file into memory under SQLite's locks, and say whether the copy is whole. Raises `Unusable`."""
    copy = in_memory()
    # Not opened read-only, because then SQLite could not undo a write that a crash left half done.
    with catching_disk_faults():
        file = connect(path, lock_timeout)
    with closing(file), catching_faults_and_damage(file):
        copy_database(file, copy)
    copy, is_whole = _migrated_or_salvaged(copy)
    return (copy, is_whole) if is_sound(copy) else (_salvaged(copy), False)


def replace_damaged(path: Path) -> Path:
    """Replace a damaged file with what can be read of it, and give the path of a copy of the damaged one.

    Raises `Unusable`.
    """
    with catching_disk_faults():
        data = path.read_bytes()
    aside = _keep_copy(path.parent, DAMAGED, data)
    with closing(in_memory(data)) as damaged, closing(_salvaged(damaged)) as sound:
        _write(path, sound.serialize())
    return aside


def _migrated_or_salvaged(copy: Connection) -> tuple[Connection, bool]:
    """Bring a copy in memory to the latest format, or salvage it if damaged. Say also whether it is whole."""
    try:
        _bring_up_to_date(copy)
    except Unusable as unusable:
        if unusable.trouble in (Trouble.NEWER, Trouble.NOT_MIGRATED):
            raise
        return _salvaged(copy), False
    return copy, True


def _salvaged(damaged: Connection) -> Connection:
    """Salvage a damaged store, and raise any failure as `Unusable`."""
    try:
        return salvage(damaged)
    except Exception as bug:
        raise Unusable(Trouble.NOT_MIGRATED, bug) from bug


def _bring_up_to_date(connection: Connection, copy_in: Path | None = None) -> None:
    """Check a store's format and migrate it, first saving a safety copy in the folder `copy_in` if one is given."""
    try:
        with catching_faults_and_damage(connection):
            with transaction(connection, writing=False):
                found = _checked_format(connection)
            if found < latest_format():
                _migrate(connection, found, copy_in)
            connection.execute("PRAGMA foreign_keys = ON")  # only now, so that an orphaned row fails no migration
    except Unusable:
        raise
    except Exception as bug:
        raise Unusable(Trouble.NOT_MIGRATED, bug) from bug


def _checked_format(connection: Connection) -> int:
    """Give a store's format. Raises `Unusable` if it is too new, or the tables do not match it."""
    found = format_of(connection)
    if found > latest_format():
        raise Unusable(Trouble.NEWER)
    if not has_its_tables(connection):
        raise Unusable(Trouble.DAMAGED)
    return found


def _migrate(connection: Connection, found: int, copy_in: Path | None) -> None:
    with transaction(connection):
        if found:
            if not is_sound(connection):
                raise Unusable(Trouble.DAMAGED)
            if copy_in:
                _keep_copy(copy_in, BEFORE_MIGRATING, connection.serialize(), f"{found}-")
        migrate(connection)
    if found and copy_in:
        connection.execute("VACUUM")  # earlier releases left deleted names in the file's unused space


def _keep_copy(folder: Path, kind: CopyKind, data: bytes, label: str = "") -> Path:
    """Save a safety copy. It is named after its contents, so that trying again does not make another."""
    copy = kind.path(folder, f"{label}{zlib.crc32(data):08x}")
    _write(copy, data)
    prune_copies(folder, kind)
    return copy


def _write(path: Path, data: bytes) -> None:
    """Write a file whole, and raise any failure as `Unusable`."""
    try:
        write_whole(path, data)
    except AppRefusal as refusal:
        raise Unusable(Trouble.FULL if refusal.cause == "disk-full" else Trouble.UNWRITABLE) from refusal
