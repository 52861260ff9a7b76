"""The hands whose solutions or hints each player has seen today. Solving one of those is solving it with help."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import now
from desktop.storage.database import Repository
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.settings import Preferences

_ANYTHING, _A_SOLUTION = "looked_up", "solutions_seen"  # the preferences that hold them
_MOST_REMEMBERED = 2000


class _SeenOnOneDay(NamedTuple):
    day: int = 0
    numbers: tuple[str, ...] = ()


class SeenHands(Repository):
    def add(self, player: Player, puzzles: Sequence[Puzzle], is_a_hint: bool = False) -> None:
        """Remember that the player has seen a solution of these hands today, or only a hint."""
        preferences = Preferences(self._database, player)
        for name in [_ANYTHING] if is_a_hint else [_ANYTHING, _A_SOLUTION]:
            numbers = tuple(dict.fromkeys([*_seen_today(preferences, name), *map(numbers_of, puzzles)]))
            preferences.put(name, _SeenOnOneDay(now().toordinal(), numbers[-_MOST_REMEMBERED:]))

    def holds(self, player: Player, puzzle: Puzzle) -> bool:
        """Whether the player has seen a solution or a hint for this hand today."""
        return numbers_of(puzzle) in _seen_today(Preferences(self._database, player), _ANYTHING)

    def solutions(self, player: Player) -> frozenset[str]:
        """Give the hands of which the player has seen a whole solution today, as `numbers_of` writes them."""
        return frozenset(_seen_today(Preferences(self._database, player), _A_SOLUTION))


def _seen_today(preferences: Preferences, name: str) -> tuple[str, ...]:
    day, numbers = preferences.get(name, _SeenOnOneDay())
    return numbers if day == now().toordinal() else ()
