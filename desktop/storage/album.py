"""The answers that fill each player's albums, and how they are laid out."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.database import Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.settings import Preferences


class ChosenSpot(NamedTuple):
    """A hand that was collected by choosing its gap, and where in the album that gap was."""

    numbers: str
    spot: int


@dataclass(frozen=True)
class AlbumLayout:
    """What is kept, besides the answers, of a player's album of one deck."""

    seen: int = 0  # how many hands it held when it was last opened
    chosen: tuple[ChosenSpot, ...] = ()


def layout_of(preferences: Preferences, deck: str) -> AlbumLayout:
    return preferences.get(_layout_name(deck), AlbumLayout())


def note_opened(preferences: Preferences, deck: str, collected: int) -> None:
    """Record that the player has seen the album with so many hands in it."""
    preferences.put(_layout_name(deck), replace(layout_of(preferences, deck), seen=collected))


def keep_spot(preferences: Preferences, deck: str, puzzle: Puzzle, spot: int) -> None:
    """Record that a hand was collected at this spot, so that it stays there."""
    layout = layout_of(preferences, deck)
    chosen = *layout.chosen, ChosenSpot(numbers_of(puzzle), spot)
    preferences.put(_layout_name(deck), replace(layout, chosen=chosen))


def _layout_name(deck: str) -> str:
    return f"album_layout {deck}"


class Albums(Repository):
    def add(self, player: Player, puzzle: Puzzle, answer: str) -> None:
        """Put a right answer in the player's album, unless it is there already."""
        self._database.execute("INSERT OR IGNORE INTO album VALUES (?, ?, ?)", player.id, numbers_of(puzzle), answer)

    def size(self, player: Player) -> int:
        """Count the different hands in all the player's albums."""
        return int(self._database.read("SELECT count(DISTINCT numbers) FROM album WHERE player = ?", player.id)[0][0])

    def answers(self, player: Player) -> dict[str, list[str]]:
        """Give the player's answers by `numbers_of` their hand, oldest first. Two may be the same solution."""
        query = """SELECT CAST(numbers AS TEXT), CAST(answer AS TEXT) FROM album
            WHERE player = ? AND answer NOT NULL ORDER BY rowid"""
        found: dict[str, list[str]] = {}
        for numbers, answer in self._database.read(query, player.id):
            found.setdefault(numbers, []).append(answer)
        return found
