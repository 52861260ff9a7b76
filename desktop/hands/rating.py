"""A player's rating in one deck, by which the Automatic level chooses hands.

It is an Elo rating whose step shrinks as evidence grows (Pelánek, 2016). Only the player's side is learnt, since each
hand's height is known.
"""

from math import exp, log
from typing import NamedTuple

from solver.levels import LEVELS, Level, levels_offered
from solver.rules import Rules

SUCCESS_WANTED = 0.75

_LOG_ODDS_PER_LEVEL = 1.2  # by how much one level harder is taken to cut the odds of success
_FIRST_STEP, _LEAST_STEP = 1.6, 0.35  # in levels, for a result that was wholly unexpected
_HANDS_TO_HALVE_THE_STEP = 10
_REACH_BEYOND_THE_DECK = 0.75  # in levels; a rating that went further would take long to come back


class Rating(NamedTuple):
    """The height of the hands that a player solves on her own three times in four."""

    height: float = 0.3  # a new player starts with easy hands
    hands: int = 0  # how many rounds it rests on
    peak: float = 0.3  # the greatest height that it has had

    def level(self, rules: Rules) -> Level:
        """Give the deck's level that is nearest to this height."""
        return level_at(self.height, rules)

    def chance(self, hand_height: float) -> float:
        """Give the chance that the player solves a hand of this height on her own."""
        log_odds = log(SUCCESS_WANTED / (1 - SUCCESS_WANTED)) + _LOG_ODDS_PER_LEVEL * (self.height - hand_height)
        return 1 / (1 + exp(-log_odds))

    def after(self, hand_height: float, on_her_own: bool, levels: int) -> "Rating":
        """Return the rating after one more round, in a deck of so many levels."""
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + self.hands / _HANDS_TO_HALVE_THE_STEP))
        height = self.height + step * (on_her_own - self.chance(hand_height))
        height = min(max(height, -_REACH_BEYOND_THE_DECK), levels + _REACH_BEYOND_THE_DECK)
        return Rating(height, self.hands + 1, max(self.peak, height))


def level_at(height: float, rules: Rules) -> Level:
    levels = levels_offered(rules)
    return levels[min(max(int(height), 0), len(levels) - 1)]


def middle_of(level: Level) -> float:
    """Give the height that is assumed for a hand of which only the level is known."""
    return LEVELS.index(level) + 0.5
