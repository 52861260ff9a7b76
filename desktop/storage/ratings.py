"""Each player's rating in each deck. It is not saved, but worked out from the attempts."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from desktop.hands.rating import Rating, middle_of
from desktop.storage.attempt import CORRECT, SKIPPED
from desktop.storage.database import Repository
from desktop.storage.days import read_day
from desktop.storage.plain import rules_from_json
from desktop.storage.players import Player
from solver.checking import Reason
from solver.levels import LEVELS, Level, levels_offered
from solver.rules import Rules, deck_rules

_ROUNDS_FOR_A_RATING = 200  # earlier ones have no effect left
_ROUNDS_FOR_A_HISTORY = 5000
_SECONDS_OF_A_GLANCE = 5  # a hand that is skipped sooner was not tried

# The attempt that decides whether a round was solved on her own: its first that is no typing error. Only hands that
# were dealt to her with no clock or opponent count. Attempts from format 1 have no mode.
_DECIDING_ATTEMPTS = f"""SELECT round, day, level, height, verdict = '{CORRECT}' AND hints = 0
    FROM attempts INDEXED BY attempts_by_rules
    WHERE player = ? AND rules IN ({{rules}}) AND coalesce(mode, 'free') IN ('free', 'today') AND known = 0
        AND level != 'impossible' AND slips = 0 AND verdict != '{Reason.SYNTAX}'
        AND NOT (verdict = '{SKIPPED}' AND hints = 0 AND coalesce(seconds, 0) < {_SECONDS_OF_A_GLANCE})
    ORDER BY id DESC LIMIT ?"""


class Ratings(Repository):
    def of(self, player: Player, rules: Rules) -> Rating:
        ratings = [rating for _, rating in self._after_each_round(player, rules, _ROUNDS_FOR_A_RATING)]
        return ratings[-1] if ratings else Rating()

    def history(self, player: Player, rules: Rules) -> list[tuple[date, Rating]]:
        """List the rating at the end of each day on which the deck was played, the earliest first."""
        return sorted(dict(self._after_each_round(player, rules, _ROUNDS_FOR_A_HISTORY)).items())

    def _after_each_round(self, player: Player, rules: Rules, most: int) -> Iterator[tuple[date, Rating]]:
        """Go through the player's latest rounds in the deck, and yield the day and the rating after each."""
        deck = deck_rules(rules)
        known_rules = self._database.read_as(lambda row, text: (row, _deck_of(text)), "SELECT id, json FROM rules", [])
        query = _DECIDING_ATTEMPTS.format(rules=", ".join(str(row) for row, its in known_rules if its == deck))
        rounds = dict(reversed(self._database.read_as(_round, query, [player.id, most])))
        rating, levels = Rating(), len(levels_offered(deck))
        for day, height, on_her_own in rounds.values():
            rating = rating.after(height, on_her_own, levels)
            yield day, rating


@lru_cache(maxsize=4096)
def _deck_of(rules_json: str) -> Rules:
    return deck_rules(rules_from_json(rules_json))


def _round(
    round_id: int, day: int, level: str, height: float | None, on_her_own: int
) -> tuple[int, tuple[date, float, bool]]:
    if height is None:
        height = middle_of(Level(level))
    if not 0 <= height <= len(LEVELS):
        raise ValueError(height)
    return round_id, (read_day(day), height, bool(on_her_own))
