"""Format 9: what the rating needs, and the hands that were solved on each day, now that they follow the deck."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE attempts ADD height REAL",
    "CREATE INDEX attempts_by_rules ON attempts (player, rules)",
    "DELETE FROM preferences WHERE name = 'ladder'",  # the rating takes its place, and starts from the attempts
    "ALTER TABLE days ADD hand_played TEXT",
)


def migrate(connection: Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
