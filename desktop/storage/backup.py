"""Everything in one file: the store in a zip archive, whose checksum tells any damage."""

import shutil
import struct
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from io import BytesIO
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from desktop.storage.connections import connect, in_memory, transaction
from desktop.storage.file import FILE_NAME, snapshot
from desktop.storage.formats import format_of, latest_format, migrate
from desktop.storage.safety_copies import DAILY, prune_copies
from desktop.storage.troubles import SQLITE_ERRORS, Unusable, is_sound
from desktop.text.app_refusal import AppRefusal
from desktop.work.files import write_whole

_MAX_MEGABYTES = 2000  # unpacked; SQLite takes little more into memory
_TIGHTEST_PACKING = 100  # to one. Real records pack about ten to one
_QUICK_TO_UNPACK = 50 * 10**6  # bytes, however tightly they are packed
_LOCK_TIMEOUT = 2.0  # seconds for the daily backup to wait while the window writes

# The start of every SQLite file: its signature, its page size and, further on, how many of its pages are unused.
_HEADER = struct.Struct(">16sH18xI")
_SIGNATURE = b"SQLite format 3\0"


class Backup(NamedTuple):
    """The bytes of a checked store of the latest format, and how many players, classes and sheets it holds."""

    data: bytes
    players: int
    classes: int
    sheets: int

    def open(self) -> Connection:
        return in_memory(self.data)


def write_backup(store: bytes, path: Path) -> None:
    """Write the bytes of a store to a zip archive at this path."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(FILE_NAME, store)
    write_whole(path, packed.getvalue())


def write_daily_backup(folder: Path) -> None:
    """Back up the store in this folder, unless today has its backup already. It may run on any thread.

    A store that is empty, damaged or out of reach is passed over, so that it cannot push out a good backup.
    """
    path = DAILY.path(folder, date.today().isoformat())
    if path.exists():
        return
    try:
        copy, is_whole = snapshot(folder / FILE_NAME, _LOCK_TIMEOUT)
    except Unusable:
        return
    with closing(copy):
        if is_whole and any(_count(copy, table) for table in ("attempts", "classes", "sheets")):
            write_backup(copy.serialize(), path)
            prune_copies(folder, DAILY)


def read_backup(path: Path) -> Backup:
    """Unpack a backup, check it, and bring it to the latest format. Refuses anything else."""
    with unpacked(path) as store:
        if format_of(store) > latest_format():
            raise AppRefusal("backup-newer")
        if format_of(store) < 1 or not is_sound(store):
            raise AppRefusal("not-a-backup")
        with transaction(store):
            migrate(store)
        store.execute("VACUUM")  # earlier releases left deleted names in the file's unused space
        return Backup(store.serialize(), *(_count(store, table) for table in ("players", "classes", "sheets")))


@contextmanager
def unpacked(path: Path) -> Iterator[Connection]:
    """Open the store inside a backup as a temporary file, so that a false one cannot fill the memory."""
    try:
        with TemporaryDirectory() as folder:
            file = Path(folder, FILE_NAME)
            with ZipFile(path) as archive:
                _check_before_unpacking(archive, archive.getinfo(FILE_NAME))
                with archive.open(FILE_NAME) as packed, file.open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
            with closing(connect(file)) as store:
                yield store
    except (BadZipFile, KeyError, EOFError, RuntimeError, struct.error, zlib.error, *SQLITE_ERRORS) as error:
        raise AppRefusal("not-a-backup") from error
    except OSError as error:
        raise AppRefusal("file-unreadable", path=str(path), reason=error.strerror or error) from error


def _check_before_unpacking(archive: ZipFile, member: ZipInfo) -> None:
    """Refuse an archive member whose size or first bytes show that it is not a store."""
    if member.file_size > _MAX_MEGABYTES * 10**6:
        raise AppRefusal("file-too-large", limit=_MAX_MEGABYTES)
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be unpacked a little at a time
        raise AppRefusal("not-a-backup")
    with archive.open(member) as packed:
        signature, page_size, unused_pages = _HEADER.unpack(packed.read(_HEADER.size))
    in_use = member.file_size - unused_pages * page_size
    largest_likely = member.compress_size * _TIGHTEST_PACKING + _QUICK_TO_UNPACK
    if signature != _SIGNATURE or not 0 < in_use <= largest_likely:
        raise AppRefusal("not-a-backup")


def _count(store: Connection, table: str) -> int:
    rows: int = store.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return rows
