"""What a player's ratings in one deck show: where they stand, and how that has changed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from math import exp

from desktop.hands.rating import Rating
from solver.levels import Level, levels_offered
from solver.rules import Rules

FEWEST_HANDS = 20  # a rating that rests on fewer is only a guess

_LOOK_BACK = timedelta(days=28)
_HANDS_AVERAGED = 30  # a day's rating counts for less by a factor of e after so many more hands
_CHANGE, _LARGE_CHANGE = 0.5, 0.8  # in levels
_HANDS_TO_SETTLE = 50  # until then a rating moves in long steps
_CLEARLY_BEYOND = 0.25  # in levels, below the deck's easiest hands or above its hardest
_FAR = 1.0  # in levels, from the middle of a level


class Fit(Enum):
    """How well a deck suits a player."""

    UNKNOWN = auto()
    TOO_HARD = auto()
    SUITS = auto()
    TOO_EASY = auto()


class Change(Enum):
    UP = auto()
    STEADY = auto()
    DOWN = auto()


@dataclass(frozen=True)
class Growth:
    """A player's ratings in one deck."""

    rules: Rules
    days: Sequence[tuple[date, Rating]]  # at the end of each day played, the earliest first

    @property
    def hands(self) -> int:
        return self.days[-1][1].hands if self.days else 0

    @property
    def level(self) -> Level | None:
        """The level that the player has reached, or None until there are enough hands to tell."""
        return self._rating.level(self.rules) if self.hands >= FEWEST_HANDS else None

    @property
    def fit(self) -> Fit:
        if self.hands < FEWEST_HANDS:
            return Fit.UNKNOWN
        if self._rating.height <= -_CLEARLY_BEYOND:
            return Fit.TOO_HARD
        return Fit.TOO_EASY if self._rating.height >= self._top + _CLEARLY_BEYOND else Fit.SUITS

    @property
    def earlier(self) -> tuple[date, Rating] | None:
        """The day to compare with: about a month before the last, or else the first with enough hands to tell."""
        known = [(day, rating) for day, rating in self.days[:-1] if rating.hands >= FEWEST_HANDS]
        old_enough = [(day, rating) for day, rating in known if day <= self.days[-1][0] - _LOOK_BACK]
        day = old_enough[-1] if old_enough else next(iter(known), None)
        return day if day and self.hands - day[1].hands >= FEWEST_HANDS else None

    def change_since(self, earlier: Rating) -> Change | None:
        """Tell which way the rating has gone, or give None if it has moved by what may well be luck.

        It takes a larger change to report a fall, or a rise from a rating that had not yet settled.
        """
        rise = self._rating.height - earlier.height
        if abs(rise) < _CHANGE:
            return Change.STEADY
        if rise >= (_CHANGE if earlier.hands >= _HANDS_TO_SETTLE else _LARGE_CHANGE):
            return Change.UP
        return Change.DOWN if rise <= -_LARGE_CHANGE else None

    def is_far_from(self, level: Level) -> bool:
        """Tell whether the deck has hands that suit the player much better than those of this level."""
        offered = levels_offered(self.rules)
        middle = (offered.index(level) if level in offered else self._top - 1) + 0.5
        return self.hands >= FEWEST_HANDS and abs(min(max(self._rating.height, 0), self._top) - middle) >= _FAR

    @property
    def _rating(self) -> Rating:
        return self.days[-1][1]

    @property
    def _top(self) -> int:
        """The height of the deck's hardest hands."""
        return len(levels_offered(self.rules))


def smoothed(days: Iterable[tuple[date, Rating]]) -> list[tuple[date, Rating]]:
    """Average each day's rating with those before it.

    A rating answers to every hand, so that Automatic is quick to follow the player. Luck alone often moves it by half
    a level, which a parent should not be told is a change. The first guesses are left out of the average.
    """
    result = []
    total = weight = 0.0
    hands_before = 0
    for day, rating in _in_order_of_play(days):
        if rating.hands < FEWEST_HANDS:
            result.append((day, rating))
        else:
            kept = exp((hands_before - rating.hands) / _HANDS_AVERAGED)
            total, weight = kept * total + (1 - kept) * rating.height, kept * weight + 1 - kept
            result.append((day, rating._replace(height=total / weight)))
        hands_before = rating.hands
    return result


def _in_order_of_play(days: Iterable[tuple[date, Rating]]) -> list[tuple[date, Rating]]:
    """Leave out any day that is dated after one which was played later, as happens when a clock is put back."""
    latest_first: list[tuple[date, Rating]] = []
    for day, rating in sorted(days, key=lambda each: each[1].hands, reverse=True):
        if not latest_first or day < latest_first[-1][0]:
            latest_first.append((day, rating))
    return latest_first[::-1]
