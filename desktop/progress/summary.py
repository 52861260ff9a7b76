"""A player's totals and typical times: overall, and by day, week and level."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median
from typing import TypeVar

from desktop.hands.outcome import Outcome
from desktop.storage.history import DayCount, History, Timing
from solver.levels import LEVELS, Level

Key = TypeVar("Key")

DAYS, WEEKS = 10, 8
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Figures:
    """How a group of rounds ended, and how long one typically took."""

    outcomes: Counter[Outcome]
    typical_seconds: float | None  # the median

    @property
    def played(self) -> int:
        return self.outcomes.total()

    @property
    def solved(self) -> int:
        return self.played - self.outcomes[Outcome.NOT_SOLVED]

    @property
    def first_time_share(self) -> float | None:
        return self.outcomes[Outcome.FIRST_TIME] / self.played if self.played else None


@dataclass(frozen=True)
class Summary:
    overall: Figures
    days_in_a_row: int
    by_day: dict[date, Figures]
    by_week: dict[date, Figures]  # by its Monday
    by_level: dict[Level, Figures]
    most_in_a_day: int
    longest_run: int


def summarise(history: History, today: date) -> Summary:
    """Add up a history. The days and weeks charted end with the last on which anything was played."""
    solved_on: Counter[date] = Counter()
    for tally in history.day_counts:
        solved_on[tally.day] += sum(tally.outcomes.values()) - tally.outcomes[Outcome.NOT_SOLVED]
    runs = _days_in_a_row(solved_on)
    last = min(today, max(solved_on, default=today))
    days = [last - back * _DAY for back in reversed(range(DAYS))]
    mondays = [_monday_of(last) - timedelta(weeks=back) for back in reversed(range(WEEKS))]
    return Summary(
        overall=_add_up(history.day_counts, history.timings),
        days_in_a_row=runs.get(today) or runs.get(today - _DAY, 0),  # today may be still to come
        by_day=_figures_by(history, days, lambda each: each.day),
        by_week=_figures_by(history, mondays, lambda each: _monday_of(each.day)),
        by_level=_figures_by(history, LEVELS, lambda each: each.level),
        most_in_a_day=max(solved_on.values(), default=0),
        longest_run=max(runs.values(), default=0),
    )


def _monday_of(day: date) -> date:
    return day - day.weekday() * _DAY


def _figures_by(
    history: History, keys: Iterable[Key], key_of: Callable[[DayCount | Timing], object]
) -> dict[Key, Figures]:
    """Work out the figures for each key, from the records for which `key_of` gives that key."""
    tallies, timings = defaultdict(list), defaultdict(list)
    for tally in history.day_counts:
        tallies[key_of(tally)].append(tally)
    for timing in history.timings:
        timings[key_of(timing)].append(timing)
    return {key: _add_up(tallies[key], timings[key]) for key in keys}


def _add_up(tallies: list[DayCount], timings: list[Timing]) -> Figures:
    """Total the outcomes, and take the median of the times."""
    times = [timing.seconds for timing in timings]
    outcomes = Counter({outcome: sum(tally.outcomes[outcome] for tally in tallies) for outcome in Outcome})
    return Figures(outcomes, median(times) if times else None)


def _days_in_a_row(days: Iterable[date]) -> dict[date, int]:
    """Count, for each of these days, how many in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs
