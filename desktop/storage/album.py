"""The answers that fill each player's album."""

from desktop.hands.puzzle import Puzzle
from desktop.storage.database import Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of


class Albums(Repository):
    def add(self, player: Player, puzzle: Puzzle, answer: str) -> None:
        """Put a right answer in the player's album, unless it is there already."""
        self._database.execute("INSERT OR IGNORE INTO album VALUES (?, ?, ?)", player.id, numbers_of(puzzle), answer)

    def answers(self, player: Player) -> dict[str, list[str]]:
        """Give the player's answers by `numbers_of` their hand. Two of them may be the same solution."""
        query = "SELECT CAST(numbers AS TEXT), CAST(answer AS TEXT) FROM album WHERE player = ? AND answer NOT NULL"
        found: dict[str, list[str]] = {}
        for numbers, answer in self._database.read(query, player.id):
            found.setdefault(numbers, []).append(answer)
        return found
