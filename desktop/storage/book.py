"""Each player's mistake book: the hands that they missed, and when each comes back."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, MARKED, SKIPPED, Attempt, now
from desktop.storage.database import Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of, puzzle_columns, puzzle_key, read_puzzle
from desktop.storage.troubles import UNREADABLE
from solver.checking import Reason

RETURN_AFTER = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 14)))

# A hand that was missed on a day still to come, by a clock that was ahead, is due now.
_BOOK = """(SELECT json, hand, level, CASE WHEN missed_day > ?2 THEN ?3 ELSE due END AS due
    FROM mistakes LEFT JOIN rules ON rules = rules.id WHERE player = ?1)"""
_ONE_ENTRY = "WHERE player = ? AND rules_key = ? AND hand_key = ?"


@dataclass(frozen=True)
class BookEntry:
    puzzle: Puzzle
    due: datetime


class BookSize(NamedTuple):
    """How many hands a mistake book holds, and how many of them are due by the end of today."""

    hands: int
    for_today: int


class Books(Repository):
    def entries(self, player: Player) -> list[BookEntry]:
        """List the hands in a player's book, the soonest due first."""
        return self._database.read_as(_entry, f"SELECT * FROM {_BOOK} ORDER BY due", _book_values(player))

    def due(self, player: Player) -> list[Puzzle]:
        """List the hands whose time to come back has come."""
        query = f"SELECT * FROM {_BOOK} WHERE due <= ?3 ORDER BY due"
        return [entry.puzzle for entry in self._database.read_as(_entry, query, _book_values(player))]

    def holds(self, player: Player, puzzle: Puzzle) -> bool:
        return bool(self._database.read(f"SELECT 1 FROM mistakes {_ONE_ENTRY}", player.id, *puzzle_key(puzzle)))

    def size(self, player: Player) -> BookSize:
        query = f"SELECT count(*), count(CASE WHEN due < ?4 THEN 1 END) FROM {_BOOK}"
        return BookSize(*self._database.read(query, *_book_values(player), _end_of_day(now()).timestamp())[0])


def _book_values(player: Player) -> tuple[int, int, float]:
    """Give the parameters of `_BOOK`: the player's id, today's ordinal and the present timestamp."""
    return player.id, now().toordinal(), now().timestamp()


def _entry(rules_json: str, hand: str, level: str | None, due: float) -> BookEntry:
    return BookEntry(read_puzzle(rules_json, hand, level), datetime.fromtimestamp(due).astimezone())


def update_book(connection: Connection, player: Player, attempt: Attempt) -> None:
    """Apply an attempt to the mistake book: a miss adds the hand, and a first-time win on a later day removes it."""
    if attempt.outcome is Outcome.FIRST_TIME:
        # On the day of a miss the answer may only be remembered, so the hand stays until the next.
        values = player.id, *puzzle_key(attempt.puzzle), attempt.time.toordinal()
        connection.execute(f"DELETE FROM mistakes {_ONE_ENTRY} AND missed_day != ?", values)
        _postpone_until_tomorrow(connection, player, attempt)
    elif attempt.verdict != Reason.SYNTAX:  # a typing error is not a missed hand
        _note_miss(connection, player, attempt)


def rebuild_entry(connection: Connection, player: Player, puzzle: Puzzle) -> None:
    """Work out a hand's entry again from the attempts that are left, after one has been deleted.

    A question that was not attempted is no mistake.
    """
    connection.execute(f"DELETE FROM mistakes {_ONE_ENTRY}", (player.id, *puzzle_key(puzzle)))
    rows = connection.execute(
        """SELECT json, hand, level, verdict, hints, slips, first, time FROM attempts JOIN rules ON rules = rules.id
        WHERE player = ? AND numbers = ? AND NOT (mode IS ? AND verdict = ?) ORDER BY attempts.id""",
        (player.id, numbers_of(puzzle), MARKED, SKIPPED),
    )
    for rules_json, hand, level, verdict, hints, slips, first, when in rows.fetchall():
        with suppress(*UNREADABLE):
            played, when = read_puzzle(rules_json, hand, level), datetime.fromisoformat(when)
            if puzzle_key(played) == puzzle_key(puzzle):
                attempt = Attempt(played, verdict, hints=hints, slips=slips, first=first, time=when)
                update_book(connection, player, attempt)


def _postpone_until_tomorrow(connection: Connection, player: Player, attempt: Attempt) -> None:
    values = _end_of_day(attempt.time).timestamp(), player.id, *puzzle_key(attempt.puzzle)
    connection.execute(f"UPDATE mistakes SET due = max(due, ?) {_ONE_ENTRY}", values)


def _note_miss(connection: Connection, player: Player, attempt: Attempt) -> None:
    """Put a missed hand in the book. One that was due already waits longer before it comes back again."""
    key, day = (player.id, *puzzle_key(attempt.puzzle)), attempt.time.toordinal()
    known = connection.execute(
        f"""SELECT max(0, CAST(returns AS INTEGER)), CAST(due AS REAL) > ? AND missed_day <= ?
        FROM mistakes {_ONE_ENTRY}""",
        (attempt.time.timestamp(), day, *key),
    ).fetchone()
    earlier_returns, is_waiting = known or (-1, False)
    if is_waiting:
        connection.execute(f"UPDATE mistakes SET missed_day = ? {_ONE_ENTRY}", (day, *key))
        if attempt.verdict == CORRECT and attempt.first:
            _postpone_until_tomorrow(connection, player, attempt)
        return
    returns = min(earlier_returns + 1, len(RETURN_AFTER) - 1)
    due = attempt.time + RETURN_AFTER[returns]
    connection.execute(
        "INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*key, *puzzle_columns(connection, attempt.puzzle), returns, due.timestamp(), day),
    )


def _end_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.date() + timedelta(days=1), time(), moment.tzinfo)
