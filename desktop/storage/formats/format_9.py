"""Format 9: what the rating needs, and the hands that were solved on each day, now that they follow the deck."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE attempts ADD height REAL",
    "CREATE INDEX attempts_by_rules ON attempts (player, rules)",
    "DELETE FROM preferences WHERE name = 'ladder'",  # the rating takes its place, and starts from the attempts
    "ALTER TABLE days ADD hand_played TEXT",
    # The decks of three cards have albums now. Their reader passes over answers that do not belong.
    """INSERT OR IGNORE INTO album SELECT player, numbers, answer FROM attempts
        WHERE verdict = 'correct' AND hints = 0 AND answer != '' AND player IN (SELECT id FROM players)
            AND numbers LIKE '% % % = %' AND numbers NOT LIKE '% % % % = %' ORDER BY id""",
)


def migrate(connection: Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
