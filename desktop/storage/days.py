"""Which of each day's hands a player has solved."""

from datetime import date

from desktop.hands.outcome import Outcome
from desktop.storage.database import Repository
from desktop.storage.players import Player


class Days(Repository):
    def add(self, player: Player, day: date, place: int, outcome: Outcome) -> None:
        """Record how one of a day's hands was solved. Playing it again does not change how it first went."""
        row = player.id, day.toordinal(), place, outcome
        self._database.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?, ?)", *row)

    def solved(self, player: Player) -> dict[date, dict[int, Outcome]]:
        """Give the outcomes of the solved hands by day, then by place in the day, in the order of solving."""
        found: dict[date, dict[int, Outcome]] = {}
        query = "SELECT day, place, outcome FROM days WHERE player = ? ORDER BY rowid"
        for day, place, outcome in self._database.read_as(_entry, query, [player.id]):
            found.setdefault(day, {})[place] = outcome
        return found


def _entry(day: int, place: int, outcome: str) -> tuple[date, int, Outcome]:
    return date.fromordinal(day), int(place), Outcome(outcome)
