"""Format 3: attempts that record slips and known hands, contests that record their rules, and the course's stars.

A value that cannot be read leaves its new columns at their defaults.
"""

import json
from contextlib import suppress
from datetime import date
from fractions import Fraction
from sqlite3 import Connection
from typing import Any

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, OSError)
_RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}
_WAITS = (600, *(days * 86_400 for days in (1, 3, 7, 14)))  # seconds, by how often a hand has come back
_NO_SLIPS = ("correct", "syntax", "skipped", "shown")

_STATEMENTS = (
    "ALTER TABLE attempts ADD numbers TEXT",
    "ALTER TABLE attempts ADD slips INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE attempts ADD chosen INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE attempts ADD known INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE mistakes ADD missed_day INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE timed_rounds ADD rules INTEGER REFERENCES rules",
    "ALTER TABLE timed_rounds ADD level TEXT",
    """CREATE TABLE stars (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, stage TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage))""",
    "DROP INDEX IF EXISTS attempts_by_day",
    "UPDATE attempts SET chosen = 1 WHERE mode = 'chosen'",
)
_INDEXES = (
    """CREATE INDEX attempts_by_day
        ON attempts (player, known, day, level, verdict, hints, slips, first, chosen, seconds)""",
    "CREATE INDEX attempts_by_hand ON attempts (player, numbers, day)",
    """CREATE INDEX attempts_for_bests ON attempts (player, rules, level, seconds)
        WHERE verdict = 'correct' AND hints = 0 AND slips = 0 AND chosen = 0 AND known = 0""",
)


def migrate(connection: Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
    _review_attempts(connection)
    _date_the_misses(connection)
    _find_contests_rules(connection)
    for statement in _INDEXES:
        connection.execute(statement)


def _review_attempts(connection: Connection) -> None:
    """Count each round's slips, and find the hands that their player had seen solved earlier that day."""
    rows = connection.execute(
        """SELECT attempts.id, player, day, round, hand, json, verdict, hints
        FROM attempts LEFT JOIN rules ON rules = rules.id ORDER BY attempts.id"""
    ).fetchall()
    slips: dict[Any, int] = {}
    first_seen_in: dict[Any, Any] = {}
    changes = []
    for row, player, day, round_id, hand, rules_json, verdict, hints in rows:
        numbers = numbers_of(hand, rules_json)
        is_known = first_seen_in.get((player, day, numbers), round_id) != round_id
        changes.append((numbers, slips.get(round_id, 0), is_known, row))
        if verdict not in _NO_SLIPS:
            slips[round_id] = slips.get(round_id, 0) + 1
        if numbers and (verdict == "correct" or hints):
            first_seen_in.setdefault((player, day, numbers), round_id)
    connection.executemany("UPDATE attempts SET numbers = ?, slips = ?, known = ? WHERE id = ?", changes)


def numbers_of(hand: Any, rules_json: Any) -> str | None:
    """Write a stored hand's sorted values and target, as in "3 3 8 8 = 24". Give None if they cannot be read."""
    try:
        rules = json.loads(rules_json)
        faces = rules.get("faces", "11-13")
        worth = _RANKS if faces == "11-13" else {**dict.fromkeys("JQK", int(faces)), "A": 1}
        values = sorted(Fraction(worth.get(card[:-1], card[:-1])) for card in hand.split())
        return f"{' '.join(map(str, values))} = {rules.get('target', '24')}"
    except UNREADABLE:
        return None


def _date_the_misses(connection: Connection) -> None:
    """Work out the day on which each hand in a book was missed, from when it is due."""
    for row, returns, due in connection.execute("SELECT rowid, returns, due FROM mistakes").fetchall():
        with suppress(*UNREADABLE):
            missed = date.fromtimestamp(due - _WAITS[returns])
            connection.execute("UPDATE mistakes SET missed_day = ? WHERE rowid = ?", (missed.toordinal(), row))


def _find_contests_rules(connection: Connection) -> None:
    """Give each contest the rules and level of the last hand that its player answered before it ended."""
    connection.execute(
        """UPDATE timed_rounds SET (rules, level) = (
            SELECT rules, level FROM attempts
            WHERE attempts.player = timed_rounds.player AND attempts.time <= timed_rounds.time
                AND attempts.seconds NOT NULL AND attempts.rules IN (SELECT id FROM rules)
            ORDER BY id DESC LIMIT 1)"""
    )
