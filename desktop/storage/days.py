"""Which of each day's hands a player has solved."""

from datetime import date

from desktop.hands.outcome import Outcome
from desktop.storage.contests import PlayedHand
from desktop.storage.database import Repository
from desktop.storage.plain import dump, load
from desktop.storage.players import Player

_YEARS = range(1970, 9000)  # any other can only be damage


class Days(Repository):
    def add(self, player: Player, day: date, place: int, played: PlayedHand) -> None:
        """Record how one of a day's hands was solved. Playing it again does not change how it first went."""
        row = player.id, day.toordinal(), place, played.outcome, dump(played)
        self._database.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?, ?, ?)", *row)

    def solved(self, player: Player) -> dict[date, dict[int, Outcome]]:
        """Give the outcomes of the solved hands by day, then by place in the day, in the order of solving."""
        found: dict[date, dict[int, Outcome]] = {}
        query = "SELECT day, place, outcome FROM days WHERE player = ? ORDER BY rowid"
        for day, place, outcome in self._database.read_as(_entry, query, [player.id]):
            found.setdefault(day, {})[place] = outcome
        return found

    def hands(self, player: Player, day: date) -> dict[int, PlayedHand]:
        """Give the hands that were solved for one day, by place. Those solved before format 9 were not kept."""
        query = "SELECT place, hand_played FROM days WHERE player = ? AND day = ? AND hand_played NOT NULL"
        values = player.id, day.toordinal()
        return dict(self._database.read_as(lambda place, text: (place, load(PlayedHand, text)), query, values))


def read_day(day: int) -> date:
    """Read a stored day's ordinal. Raises ValueError if its year is implausible."""
    found = date.fromordinal(day)
    if found.year not in _YEARS:
        raise ValueError(found)
    return found


def _entry(day: int, place: int, outcome: str) -> tuple[date, int, Outcome]:
    return date.fromordinal(day), int(place), Outcome(outcome)
