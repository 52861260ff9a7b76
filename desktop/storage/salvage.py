"""Taking what can still be read out of a damaged file."""

from collections.abc import Iterator
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any

from desktop.storage.connections import empty_store, transaction
from desktop.storage.formats import format_of, latest_format, migrate, table_names
from desktop.storage.troubles import SQLITE_ERRORS


def salvage(damaged: Connection) -> Connection:
    """Copy every readable row of a damaged store into a new one in memory, of the latest format."""
    likeliest = latest_format()
    with suppress(*SQLITE_ERRORS):
        damaged.execute("PRAGMA writable_schema = ON")  # so that one garbled table does not hide the others
        likeliest = _likeliest_format(damaged)
    sound = empty_store(likeliest)
    with transaction(sound):
        for table in table_names(sound):
            sound.execute(f"DELETE FROM {table}")
            for row in _readable_rows(damaged, table):
                with suppress(*SQLITE_ERRORS):
                    sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        # A history is worth more than the name that went with it.
        sound.execute("INSERT OR IGNORE INTO players SELECT player, '?' FROM attempts WHERE typeof(player) = 'integer'")
        migrate(sound)
    return sound


def _likeliest_format(damaged: Connection) -> int:
    """Find the format whose tables best match the store's. The number that it claims may itself be damaged."""
    found, claimed = table_names(damaged), format_of(damaged)
    found_columns = _columns(damaged)

    def unlikeness(candidate: int) -> tuple[int, int, bool]:
        with closing(empty_store(candidate)) as model:
            return len(found ^ table_names(model)), len(found_columns ^ _columns(model)), candidate != claimed

    return min(range(1, latest_format() + 1), key=unlikeness)


def _columns(store: Connection) -> set[tuple[str, int]]:
    """Give each column that can be read, as its table and its place. Some formats differ only by a column."""
    columns: set[tuple[str, int]] = set()
    for table in table_names(store):
        with suppress(*SQLITE_ERRORS):
            columns.update(store.execute("SELECT ?1, cid FROM pragma_table_info(?1)", [table]))
    return columns


def _readable_rows(damaged: Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Yield the rows of a table that can be read. A scan ends at a damaged page, so scan from both ends."""
    row_ids: set[int] = set()
    for direction in ("ASC", "DESC"):
        with suppress(*SQLITE_ERRORS):
            scan = damaged.execute(f"SELECT rowid FROM {table} NOT INDEXED ORDER BY rowid {direction}")
            row_ids.update(row_id for (row_id,) in scan)
    for row_id in sorted(row_ids):
        with suppress(*SQLITE_ERRORS):
            yield from damaged.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row_id,)).fetchall()
