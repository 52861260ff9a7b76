"""The worksheets that were printed or saved, by their codes."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import now
from desktop.storage.database import Repository
from desktop.storage.puzzles import numbers_of
from desktop.storage.troubles import UNREADABLE

Sheet = TypeVar("Sheet")


class Contents(NamedTuple):
    """A summary of a sheet for the list: its number of sets, the questions in each, and its first hand."""

    sets: int
    size: int  # of each
    first_hand: str


@dataclass(frozen=True)
class KeptSheet:
    code: str
    time: datetime
    title: str  # in the list; it may have been changed since it was printed
    contents: Contents | None


class Sheets(Repository):
    def keep(self, code: str, title: str, sheet_json: str, sets: Sequence[Sequence[Puzzle]]) -> None:
        """Save a sheet under its code. One that is saved again keeps its first date and its title in the list."""
        time = now().isoformat(timespec="seconds")
        numbers = "\n".join(dict.fromkeys(map(numbers_of, dict.fromkeys(chain(*sets)))))
        contents = code, len(sets), len(sets[0]), " ".join(map(str, sets[0][0].tiles)), numbers

        def change(connection: Connection) -> None:
            # A pupil may have been deleted while the sheet was being printed.
            sheet = code, time, title, _without_deleted_names(connection, sheet_json)
            again = "ON CONFLICT (code) DO UPDATE SET json = excluded.json"
            connection.execute(f"INSERT INTO sheets VALUES (?, ?, ?, ?) {again}", sheet)
            connection.execute("INSERT OR REPLACE INTO sheet_contents VALUES (?, ?, ?, ?, ?)", contents)

        self._database.write(change)

    def rename(self, code: str, title: str) -> None:
        self._database.execute("UPDATE sheets SET title = ? WHERE code = ?", title, code)

    def delete(self, code: str) -> None:
        """Delete a sheet with its scores. What players did on it stays in their records, apart from it."""

        def change(connection: Connection) -> None:
            no_place = "(sheet, sheet_set, question) = (NULL, NULL, NULL)"
            connection.execute(f"UPDATE attempts SET {no_place} WHERE sheet = ?", [code])
            connection.execute("DELETE FROM sheets WHERE code = ?", [code])

        self._database.write(change)

    def all(self) -> list[KeptSheet]:
        """List the kept sheets, the newest first."""
        query = """SELECT code, time, title, sets, size, first_hand
            FROM sheets LEFT JOIN sheet_contents USING (code) ORDER BY sheets.rowid DESC"""
        return self._database.read_as(_kept_sheet, query)

    def find(self, code: str) -> KeptSheet | None:
        return next((kept for kept in self.all() if kept.code == code), None)

    def printed_numbers(self) -> frozenset[str]:
        """Give `numbers_of` every hand on every kept sheet."""
        return frozenset(chain(*self._database.read_as(str.splitlines, "SELECT numbers FROM sheet_contents")))

    def numbers_given(self, class_id: int | None = None) -> frozenset[str]:
        """Give `numbers_of` every hand that this class, or any class, has been given."""
        query = """SELECT numbers FROM sheet_contents
            WHERE code IN (SELECT sheet FROM assignments WHERE class = coalesce(?, class))"""
        return frozenset(chain(*self._database.read_as(str.splitlines, query, [class_id])))

    def with_the_hands_of(self, code: str) -> list[str]:
        """List the codes of the sheets that have just the hands of this one, which is among them."""
        query = """SELECT other.code, CAST(other.numbers AS TEXT), CAST(own.numbers AS TEXT)
            FROM sheet_contents AS own, sheet_contents AS other
            WHERE own.code = ? AND other.size = own.size AND length(other.numbers) = length(own.numbers)"""
        rows = self._database.read(query, code)
        return [other for other, theirs, ours in rows if set(theirs.splitlines()) == set(ours.splitlines())]

    def load(self, code: str, from_json: Callable[[str, str], Sheet]) -> Sheet | None:
        """Read a kept sheet by calling `from_json` with its JSON and code. Give None if it is missing or damaged."""
        return self._database.read_first(from_json, "SELECT json, code FROM sheets WHERE code = ?", [code])

    def load_outline(self, code: str, from_json: Callable[[str, str], Sheet]) -> Sheet | None:
        """Read a sheet as `load` does, but quickly: with no names, and only its first question of each kind."""
        query = """SELECT json_set(json_remove(json, '$.roll'), '$.sets', json_array(json((
                SELECT json_group_array(json(value)) FROM (
                    SELECT value, min(key) AS place FROM json_each(sheets.json, '$.sets[0]')
                    GROUP BY CASE type WHEN 'object' THEN json_extract(value, '$.kind') END ORDER BY place)
                WHERE json_valid(value))))), code
            FROM sheets WHERE code = ? AND json_valid(json)"""
        return self._database.read_first(from_json, query, [code])


def remove_deleted_names(connection: Connection) -> None:
    """Blank the name and number of each deleted pupil on every kept sheet."""
    query = """SELECT code, json FROM sheets WHERE json_valid(json) AND EXISTS (
        SELECT 1 FROM json_each(sheets.json, '$.roll.recipients')
        WHERE json_extract(value, '$[2]') NOT IN (SELECT id FROM players UNION SELECT 0))"""
    for code, sheet_json in connection.execute(query).fetchall():
        with suppress(*UNREADABLE):
            blanked = _without_deleted_names(connection, sheet_json)
            connection.execute("UPDATE sheets SET json = ? WHERE code = ?", (blanked, code))


def _without_deleted_names(connection: Connection, sheet_json: str) -> str:
    """Give a sheet's JSON with a blank for each pupil who is no longer a player."""
    players = {player_id for (player_id,) in connection.execute("SELECT id FROM players")}
    sheet = json.loads(sheet_json)
    for recipient in sheet["roll"]["recipients"] if "roll" in sheet else ():
        if recipient[2] not in players:
            recipient[:3] = "", "", 0  # the name, the number and the player's id
    return json.dumps(sheet)


def _kept_sheet(code: object, time: str, title: object, sets: int | None, size: int, first_hand: object) -> KeptSheet:
    contents = None if sets is None else Contents(int(sets), int(size), str(first_hand))
    return KeptSheet(str(code), datetime.fromisoformat(time), str(title), contents)
