"""The hands whose solutions or hints each player has seen today. Solving one of those is solving it with help."""

from collections.abc import Iterable
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import now
from desktop.storage.database import Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.settings import Preferences

_PREFERENCE = "looked_up"
_MOST_REMEMBERED = 2000


class _SeenOnOneDay(NamedTuple):
    day: int = 0
    numbers: tuple[str, ...] = ()


class SeenHands(Repository):
    def add(self, player: Player, puzzles: Iterable[Puzzle]) -> None:
        """Remember that the player has seen a solution or a hint for these hands today."""
        preferences = Preferences(self._database, player)
        numbers = tuple(dict.fromkeys([*_seen_today(preferences), *map(numbers_of, puzzles)]))
        preferences.put(_PREFERENCE, _SeenOnOneDay(now().toordinal(), numbers[-_MOST_REMEMBERED:]))

    def holds(self, player: Player, puzzle: Puzzle) -> bool:
        """Whether the player has seen a solution or a hint for this hand today."""
        return numbers_of(puzzle) in _seen_today(Preferences(self._database, player))


def _seen_today(preferences: Preferences) -> tuple[str, ...]:
    day, numbers = preferences.get(_PREFERENCE, _SeenOnOneDay())
    return numbers if day == now().toordinal() else ()
