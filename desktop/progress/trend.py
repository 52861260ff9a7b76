"""Whether a player is improving. Only like is compared with like, and a handful of hands shows nothing."""

from collections.abc import Sequence
from enum import Enum, auto
from math import sqrt
from statistics import fmean, median, mode
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.storage.history import PastRound, Setup
from solver.levels import LEVELS

FEWEST_ROUNDS = 20  # in two halves

_MOST_ROUNDS = 80
_FEWEST_TIMES = 8  # in each half
_CLEAR_OF_CHANCE = 1.64  # standard errors: luck alone gives such a rise one time in twenty
_A_LEVEL_UP = 0.5  # on average
_COPING = 0.5  # right first time


class Direction(Enum):
    TOO_EARLY = auto()
    MOVED_UP = auto()
    MORE_RIGHT = auto()
    QUICKER = auto()
    STEADY = auto()
    FEWER_RIGHT = auto()


class Trend(NamedTuple):
    """Which way a player's results are going, with the earlier and later figures that show it."""

    direction: Direction
    setup: Setup | None = None  # the usual one of late
    before: float = 0  # the share right first time or, if it is quicker, seconds
    now: float = 0


def trend_of(recent: Sequence[PastRound]) -> Trend:
    """Compare a player's later rounds with their earlier ones, to judge whether they are improving.

    The rounds come the latest first. Those of the course and the mistake book were not dealt by chance, and are left
    out.
    """
    dealt = [each for each in recent if not each.chosen]
    if not dealt:
        return Trend(Direction.TOO_EARLY)
    setup = mode(each.setup for each in dealt[: FEWEST_ROUNDS // 2])
    same_rules = [each for each in dealt if each.setup.rules == setup.rules]
    if _has_moved_up(same_rules):
        return Trend(Direction.MOVED_UP, setup, now=first_time_share(_halves(same_rules)[0]))
    alike = [each for each in same_rules if each.setup == setup]
    if len(alike) < FEWEST_ROUNDS:
        return Trend(Direction.TOO_EARLY, setup)
    later, earlier = _halves(alike)
    before, now = first_time_share(earlier), first_time_share(later)
    if _is_clear_change(before, now, len(later)):
        return Trend(Direction.MORE_RIGHT if now > before else Direction.FEWER_RIGHT, setup, before, now)
    slow, quick = _times(earlier), _times(later)
    if _is_clearly_quicker(slow, quick):
        return Trend(Direction.QUICKER, setup, median(slow), median(quick))
    return Trend(Direction.STEADY, setup, before, now)


def first_time_share(rounds: Sequence[PastRound]) -> float:
    """Give the share of these rounds that were right first time."""
    return fmean(each.outcome is Outcome.FIRST_TIME for each in rounds)


def _halves(rounds: Sequence[PastRound]) -> tuple[Sequence[PastRound], Sequence[PastRound]]:
    """Split the latest rounds into two equal halves: the later, then the earlier."""
    half = min(len(rounds), _MOST_ROUNDS) // 2
    return rounds[:half], rounds[half : 2 * half]


def _has_moved_up(rounds: Sequence[PastRound]) -> bool:
    """Tell whether the later hands are of a higher level, with enough of them still right first time."""
    graded = [each for each in rounds if each.puzzle.level]
    if len(graded) < FEWEST_ROUNDS:
        return False
    later, earlier = _halves(graded)
    return _mean_level(later) - _mean_level(earlier) >= _A_LEVEL_UP and first_time_share(later) >= _COPING


def _mean_level(rounds: Sequence[PastRound]) -> float:
    return fmean(LEVELS.index(each.puzzle.level) for each in rounds if each.puzzle.level)


def _is_clear_change(before: float, now: float, rounds_each: int) -> bool:
    """Tell whether two shares differ by more than chance would explain."""
    share = (before + now) / 2
    return abs(now - before) > _CLEAR_OF_CHANCE * sqrt(2 * share * (1 - share) / rounds_each)


def _times(rounds: Sequence[PastRound]) -> list[float]:
    return [each.seconds for each in rounds if each.seconds is not None]


def _is_clearly_quicker(before: Sequence[float], now: Sequence[float]) -> bool:
    """Tell whether the later times are shorter by more than chance would explain, by Mann and Whitney's test."""
    if min(len(before), len(now)) < _FEWEST_TIMES:
        return False
    pairs = len(before) * len(now)
    quicker = sum(later < earlier for later in now for earlier in before)
    return quicker - pairs / 2 > _CLEAR_OF_CHANCE * sqrt(pairs * (len(before) + len(now) + 1) / 12)
