"""A teacher's classes. Each pupil is a player, and so has a record and a mistake book."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from desktop.storage.database import Repository
from desktop.storage.ids import next_id
from desktop.storage.players import Player
from solver.levels import Level

MAX_PUPILS = 100  # in a class


class ListedPupil(NamedTuple):
    """A pupil as read from a class list, not yet saved."""

    name: str
    number: str = ""  # text, so that 007 stays as it is
    group: str = ""


@dataclass(frozen=True)
class Pupil:
    player: Player
    number: str = ""
    group: str = ""

    @property
    def label(self) -> str:
        return f"{self.number}  {self.player.name}".strip()


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str


class Classes(Repository):
    def all(self) -> list[SchoolClass]:
        return self._database.read_as(SchoolClass, "SELECT id, CAST(name AS TEXT) FROM classes ORDER BY id")

    def find(self, class_id: int) -> SchoolClass | None:
        return next((each for each in self.all() if each.id == class_id), None)

    def pupils(self, class_id: int) -> list[Pupil]:
        """List a class's pupils in the order in which they were enrolled."""
        query = """SELECT id, name, number, group_name FROM pupils JOIN players ON player = id
            WHERE class = ? ORDER BY id"""
        return self._database.read_as(_pupil, query, [class_id])

    def new(self, name: str) -> SchoolClass:
        """Give a class that is not saved until pupils are enrolled in it."""
        return SchoolClass(next_id(self._database, "classes"), name)

    def enrol(self, school_class: SchoolClass, listed: Sequence[ListedPupil]) -> None:
        """Add pupils to the end of a class's list. The class is made if it is new."""
        numbered = list(enumerate(listed, next_id(self._database, "players")))

        def change(connection: Connection) -> None:
            connection.execute("INSERT OR IGNORE INTO classes VALUES (?, ?)", (school_class.id, school_class.name))
            for player_id, (name, number, group) in numbered:
                connection.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", (player_id, name))
                row = player_id, school_class.id, number, group
                connection.execute("INSERT INTO pupils VALUES (?, ?, ?, ?)", row)

        self._database.write(change)

    def amend(self, *pupils: Pupil) -> None:
        """Save changes to these pupils' names, numbers and groups."""

        def change(connection: Connection) -> None:
            for pupil in pupils:
                player = pupil.player
                connection.execute("UPDATE players SET name = ? WHERE id = ?", (player.name, player.id))
                details = pupil.number, pupil.group, player.id
                connection.execute("UPDATE pupils SET number = ?, group_name = ? WHERE player = ?", details)

        self._database.write(change)

    def rename(self, class_id: int, name: str) -> None:
        self._database.execute("UPDATE classes SET name = ? WHERE id = ?", name, class_id)

    def group_levels(self, class_id: int) -> dict[str, tuple[Level, ...]]:
        """Give the levels of each of a class's groups, leaving out groups that have none."""
        query = "SELECT group_name, levels FROM group_levels WHERE class = ? AND levels != ''"
        return dict(self._database.read_as(_group, query, [class_id]))

    def set_group_levels(self, class_id: int, group: str, levels: Sequence[Level]) -> None:
        statement = "INSERT OR REPLACE INTO group_levels VALUES (?, ?, ?)"
        self._database.execute(statement, class_id, group, " ".join(levels))


def _pupil(player: int, name: object, number: object, group: object) -> Pupil:
    return Pupil(Player(player, str(name)), str(number), str(group))


def _group(name: object, levels: str) -> tuple[str, tuple[Level, ...]]:
    return str(name), tuple(map(Level, str.split(levels, " ")))
