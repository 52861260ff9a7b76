"""What the window is given to save things with."""

from pathlib import Path

from desktop.storage.database import Database
from desktop.storage.records import Attempt, Player, Records
from desktop.storage.settings import Settings


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.settings = Settings(self.database)
        self.records = Records(self.database)
        self._player = self._saved_player()

    @property
    def player(self) -> Player:
        """Who is playing in this window."""
        return self._player

    def switch_to(self, player: Player) -> None:
        self._player = player
        self.settings.player = player.id

    def record(self, *attempts: Attempt) -> None:
        self.records.record(self._player, *attempts)

    def _saved_player(self) -> Player:
        players = self.records.players()
        return next((player for player in players if player.id == self.settings.player), players[0])
