"""Format 5: what each kept sheet holds, so that neither its list nor a new deal need read the sheets themselves."""

import json
from contextlib import suppress
from sqlite3 import Connection

from desktop.storage.formats.format_3 import UNREADABLE, numbers_of

_STATEMENTS = (
    """CREATE TABLE sheet_contents (
        code TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
        sets INTEGER NOT NULL, size INTEGER NOT NULL, first_hand TEXT NOT NULL, numbers TEXT NOT NULL)""",
)


def migrate(connection: Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
    for code, text in connection.execute("SELECT code, json FROM sheets WHERE code NOT NULL").fetchall():
        with suppress(*UNREADABLE):
            _describe(connection, code, text)


def _describe(connection: Connection, code: str, text: str) -> None:
    """Add the row of `sheet_contents` for the sheet with this code and JSON."""
    sheet = json.loads(text)
    rules, sets = json.loads(sheet["rules"]), sheet["sets"]
    hands = []
    for question in (question for questions in sets for question in questions):
        own_rules = {**rules, "target": question["target"]} if question.get("target") else rules
        hands.append(numbers_of(question["hand"], json.dumps(own_rules)) or "")
    first_hand = " ".join(card[:-1] for card in sets[0][0]["hand"].split())
    row = code, len(sets), len(sets[0]), first_hand, "\n".join(dict.fromkeys(hands))
    connection.execute("INSERT OR IGNORE INTO sheet_contents VALUES (?, ?, ?, ?, ?)", row)
