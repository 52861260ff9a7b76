"""The players, and their names."""

from dataclasses import dataclass

from desktop.storage.database import Repository
from desktop.storage.ids import next_id

_BAD_BYTE = "\ufffd"
_PLAYERS = "SELECT id, coalesce(CAST(name AS TEXT), '') FROM players"


@dataclass(frozen=True)
class Player:
    id: int
    name: str  # empty for the default player, whose name follows the language


class Players(Repository):
    def all(self) -> list[Player]:
        """List the players who are not pupils, the earliest first. If there is none, add the default player.

        A damaged name is shown as far as it can be read.
        """
        rows = self._database.read(f"{_PLAYERS} WHERE id NOT IN (SELECT player FROM pupils) ORDER BY id")
        players = [Player(*row) for row in rows]
        if any(_BAD_BYTE in player.name for player in players):
            self._database.report_bad_row()
        return players or [self.add("")]

    def find(self, player_id: int) -> Player | None:
        return self._database.read_first(Player, f"{_PLAYERS} WHERE id = ?", [player_id])

    def add(self, name: str) -> Player:
        player = Player(next_id(self._database, "players"), name)
        self.keep(player)
        return player

    def keep(self, player: Player) -> None:
        """Save the player, unless they are saved already."""
        self._database.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", player.id, player.name)

    def rename(self, player: Player, name: str) -> Player:
        self._database.execute("UPDATE players SET name = ? WHERE id = ?", name, player.id)
        return Player(player.id, name)
