"""Format 8: who did the arithmetic of each attempt."""

from sqlite3 import Connection

_PLAYED_ON_SCREEN = """FROM players
    WHERE id IN (SELECT player FROM attempts WHERE seconds NOT NULL) OR id IN (SELECT player FROM stars)"""

_STATEMENTS = (
    "ALTER TABLE attempts ADD did_the_sums INTEGER",
    "UPDATE attempts SET did_the_sums = 1 WHERE mode = 'marked'",
    # New players do their own arithmetic. Those who are used to the computer doing it keep that outside the course.
    f"INSERT OR IGNORE INTO preferences SELECT id, 'show_value', 'true' {_PLAYED_ON_SCREEN}",
    f"""INSERT OR IGNORE INTO preferences SELECT id, 'own_sums', '"in-course"' {_PLAYED_ON_SCREEN}""",
)


def migrate(connection: Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
