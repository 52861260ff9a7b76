"""The formats of the store's file, and the way from each to the next.

A migration that was released never changes, so none may call code that could.
"""

from contextlib import closing
from sqlite3 import Connection, connect

from desktop.storage.formats import (
    format_1,
    format_2,
    format_3,
    format_4,
    format_5,
    format_6,
    format_7,
    format_8,
    format_9,
    format_10,
)

MIGRATIONS = [
    format_1.migrate,
    format_2.migrate,
    format_3.migrate,
    format_4.migrate,
    format_5.migrate,
    format_6.migrate,
    format_7.migrate,
    format_8.migrate,
    format_9.migrate,
    format_10.migrate,
]


def latest_format() -> int:
    return len(MIGRATIONS)


def format_of(connection: Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return found


def migrate(connection: Connection, to: int | None = None) -> None:
    """Bring the tables to this format, or to the latest. The caller holds the transaction."""
    wanted = latest_format() if to is None else to
    for migration in MIGRATIONS[format_of(connection) : wanted]:
        migration(connection)
    connection.execute(f"PRAGMA user_version = {wanted}")


def table_names(connection: Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return {name for (name,) in rows}


def has_its_tables(connection: Connection) -> bool:
    """Whether a store's tables are those of the format that it claims."""
    claimed = format_of(connection)
    if claimed < 1:
        return claimed == 0 and not table_names(connection)
    with closing(connect(":memory:")) as model:
        migrate(model, to=claimed)
        return all(_schema(connection, table) == _schema(model, table) for table in table_names(model))


def _schema(connection: Connection, table: str) -> list[object]:
    columns = connection.execute(f"PRAGMA table_info({table})")
    references = connection.execute(f"PRAGMA foreign_key_list({table})")
    return [*columns, *references]
