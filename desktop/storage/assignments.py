"""The sheets that a class was given: who had which set, and how it was marked.

Each pupil's marks are also attempts. They are kept here in short as well, so that a year's results open at once.
"""

from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from desktop.storage.database import Repository

NO_SHARED_SET = -1  # in place of the set that a whole class had: each pupil had a set of their own
RIGHT, WRONG, NOT_ATTEMPTED = "r", "w", "-"

_HANDOUTS = "SELECT class, sheet, part, player, sheet_set, absent, score, marks, ideas, numbers FROM handouts"
_OF_THE_ASSIGNMENT = "class = ? AND sheet = ? AND part = ?"


class Assignment(NamedTuple):
    """A sheet that a class was given."""

    class_id: int
    code: str
    shared_set: int  # NO_SHARED_SET, or the set that the whole class had


class AssignedSheet(NamedTuple):
    """An assignment with the title, date and highest score that the results show for it."""

    assignment: Assignment
    title: str
    time: datetime
    total: int  # the highest score


class PupilResult(NamedTuple):
    """One pupil's score and marks on one assignment. Each text has an entry for each question."""

    score: int
    marks: str  # RIGHT, WRONG or NOT_ATTEMPTED
    ideas: str  # the idea that each question practises, parted by commas
    numbers: str  # `numbers_of` each question's hand, parted by commas


class Handout(NamedTuple):
    """The set of an assignment that one pupil had, and their result on it."""

    assignment: Assignment
    player_id: int
    set_number: int
    pupil_result: PupilResult | None  # None until it is marked
    is_absent: bool = False


class Assignments(Repository):
    def hand_out(self, assignment: Assignment, label: str, total: int, sets: Iterable[tuple[int, int]]) -> None:
        """Save an assignment and who has which set. `sets` pairs player ids with sets. Earlier marks stay."""
        rows = [(set_number, *assignment, player) for player, set_number in sets]

        def change(connection: Connection) -> None:
            class_id, code, part = assignment
            connection.execute(
                """INSERT OR IGNORE INTO assignments
                    SELECT id, code, ?, ?, ? FROM classes, sheets WHERE id = ? AND code = ?""",
                (part, label, total, class_id, code),
            )
            connection.executemany(
                f"""INSERT OR IGNORE INTO handouts (class, sheet, part, player, sheet_set)
                    SELECT class, sheet, part, id, ? FROM assignments, players WHERE {_OF_THE_ASSIGNMENT} AND id = ?""",
                rows,
            )

        self._database.write(change)

    def given_to(self, class_id: int) -> list[AssignedSheet]:
        """List a class's assignments, the oldest first."""
        query = """SELECT class, sheet, part, title, label, time, total FROM assignments JOIN sheets ON sheet = code
            WHERE class = ? ORDER BY sheets.rowid, part"""
        return self._database.read_as(_assigned_sheet, query, [class_id])

    def handouts(self, class_id: int) -> list[Handout]:
        return self._database.read_as(_handout, f"{_HANDOUTS} WHERE class = ?", [class_id])

    def handouts_of(self, assignment: Assignment) -> list[Handout]:
        return self._database.read_as(_handout, f"{_HANDOUTS} WHERE {_OF_THE_ASSIGNMENT}", assignment)

    def of_sheet(self, code: str) -> list[Assignment]:
        """List the assignments of the sheet with this code, the latest last."""
        query = "SELECT class, sheet, part FROM assignments WHERE sheet = ? ORDER BY rowid"
        return self._database.read_as(Assignment, query, [code])


def save_handout(connection: Connection, handout: Handout) -> None:
    """Save which set a pupil had, their result on it, and whether they were absent."""
    statement = f"""UPDATE handouts SET (sheet_set, absent, score, marks, ideas, numbers) = (?, ?, ?, ?, ?, ?)
        WHERE {_OF_THE_ASSIGNMENT} AND player = ?"""
    result = handout.pupil_result or (None,) * len(PupilResult._fields)
    connection.execute(
        statement, (handout.set_number, handout.is_absent, *result, *handout.assignment, handout.player_id)
    )


def _assigned_sheet(
    class_id: int, code: str, part: int, title: object, label: object, time: str, total: int
) -> AssignedSheet:
    name = " · ".join(str(each) for each in (title, label) if each)
    return AssignedSheet(Assignment(class_id, code, part), name, datetime.fromisoformat(time), max(1, int(total)))


def _handout(class_id: int, code: str, part: int, player: int, number: int, absent: int, *result: Any) -> Handout:
    score, marks, ideas, numbers = result
    pupil_result = None if marks is None else PupilResult(int(score), str(marks), str(ideas), str(numbers))
    return Handout(Assignment(class_id, code, part), player, int(number), pupil_result, bool(absent))
