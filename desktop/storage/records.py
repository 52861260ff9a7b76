"""What players did: their attempts, and the marks on their sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, SKIPPED, Attempt
from desktop.storage.book import rebuild_entry, update_book
from desktop.storage.database import Change, Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of, puzzle_columns, read_puzzle

UNMARKED = "unmarked"  # a verdict that takes an earlier mark back, and is not itself kept

_OF_THE_SET = "WHERE sheet = ? AND sheet_set = ? AND player = ?"
_OF_THE_HAND = "WHERE player = ? AND numbers = ?"


class SheetSet(NamedTuple):
    """One set of a kept sheet."""

    code: str
    number: int  # from 0


class Mark(NamedTuple):
    """A teacher's tick or cross for one question, with the pupil's answer if it was entered."""

    right: bool
    answer: str = ""
    attempted: bool = True


class Records(Repository):
    def record(self, player: Player, *attempts: Attempt) -> None:
        """Save the attempts and bring the mistake book up to date, as one change."""

        def change(connection: Connection) -> None:
            for attempt in attempts:
                _add(connection, player, attempt)
                update_book(connection, player, attempt)

        self._database.write(change)

    def mark(
        self, player: Player, code: str, sets: Mapping[int, Sequence[Attempt]], also: Change | None = None
    ) -> None:
        """Save a player's marks on some sets of a sheet, one attempt for each question, in place of any earlier marks.

        `also` is a further change, made in the same transaction.
        """

        def change(connection: Connection) -> None:
            for number, attempts in sets.items():
                for question, attempt in enumerate(attempts):
                    _replace_mark(connection, player, SheetSet(code, number), question, attempt)
            if also:
                also(connection)

        self._database.write(change)

    def marks(self, player: Player, sheet: SheetSet) -> dict[int, Mark]:
        """Give a player's saved marks on a set, by question."""
        query = f"SELECT question, verdict, CAST(answer AS TEXT) FROM attempts {_OF_THE_SET} ORDER BY id"
        rows = self._database.read(query, *sheet, player.id)
        return {
            question: Mark(verdict == CORRECT, answer or "", verdict != SKIPPED) for question, verdict, answer in rows
        }

    def marked_puzzle(self, player_id: int, sheet: SheetSet, question: int) -> Puzzle | None:
        """Give the puzzle of a question that was marked for this player, or None."""
        query = f"SELECT json, hand, level FROM attempts JOIN rules ON rules = rules.id {_OF_THE_SET} AND question = ?"
        return self._database.read_first(read_puzzle, query, (*sheet, player_id, question))

    def last_wrong_answer(self, player: Player, puzzle: Puzzle) -> str:
        query = f"SELECT CAST(answer AS TEXT) FROM attempts {_OF_THE_HAND} AND verdict != ? AND answer != ''"
        values = player.id, numbers_of(puzzle), CORRECT
        return self._database.read_first(str, f"{query} ORDER BY id DESC LIMIT 1", values) or ""

    def has_made_attempts(self, player: Player, attempts: int) -> bool:
        """Whether the player has made at least this many attempts."""
        query = "SELECT 1 FROM attempts WHERE player = ? LIMIT 1 OFFSET ?"
        return bool(self._database.read(query, player.id, attempts - 1))


def _replace_mark(connection: Connection, player: Player, sheet: SheetSet, question: int, attempt: Attempt) -> None:
    """Save one question's mark in place of the earlier one. Only a changed mark reaches the mistake book."""
    its_rows, values = f"FROM attempts {_OF_THE_SET} AND question = ?", (*sheet, player.id, question)
    earlier = connection.execute(f"SELECT verdict, id {its_rows} ORDER BY id DESC", values).fetchall()
    earlier_verdict, earlier_row = earlier[0] if earlier else (None, None)
    kept = earlier_row if earlier_verdict == attempt.verdict else None
    connection.execute(f"DELETE {its_rows} AND id IS NOT ?", (*values, kept))
    if earlier_row and not kept:
        rebuild_entry(connection, player, attempt.puzzle)
    if kept:
        connection.execute("UPDATE attempts SET answer = ? WHERE id = ?", (attempt.answer, kept))
    elif attempt.verdict != UNMARKED:
        _add(connection, player, replace(attempt, did_the_sums=True), (*sheet, question))
        if attempt.verdict != SKIPPED:
            update_book(connection, player, attempt)


def _add(connection: Connection, player: Player, attempt: Attempt, place: Sequence[object] = (None,) * 3) -> None:
    """Insert an attempt. `place` is the sheet, set and question of one that was marked."""
    when = attempt.time.isoformat(timespec="seconds"), attempt.time.toordinal()
    what = *puzzle_columns(connection, attempt.puzzle), attempt.puzzle.height
    how = attempt.answer, str(attempt.verdict), attempt.seconds, attempt.hints, attempt.did_the_sums
    where = attempt.first, attempt.round, attempt.mode, *place
    worth = numbers_of(attempt.puzzle), attempt.slips, attempt.chosen, _is_known(connection, player, attempt)
    connection.execute(
        """INSERT INTO attempts (
            player, time, day, rules, hand, level, height, answer, verdict, seconds, hints, did_the_sums,
            first, round, mode, sheet, sheet_set, question, numbers, slips, chosen, known
        ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (player.id, *when, *what, *how, *where, *worth),
    )


def _is_known(connection: Connection, player: Player, attempt: Attempt) -> bool:
    """Whether the player solved this hand, or was helped with it, in another round that day."""
    query = f"SELECT 1 FROM attempts {_OF_THE_HAND} AND day = ? AND round != ? AND (verdict = ? OR hints > 0)"
    values = player.id, numbers_of(attempt.puzzle), attempt.time.toordinal(), attempt.round, CORRECT
    return connection.execute(query, values).fetchone() is not None
