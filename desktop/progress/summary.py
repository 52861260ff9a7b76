"""A player's totals and bests, and how their rounds ended by day and by week."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from desktop.hands.outcome import Outcome
from desktop.storage.history import DayCount, History

DAYS, WEEKS = 10, 8
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Figures:
    """How a group of rounds ended."""

    outcomes: Counter[Outcome]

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
    typical_seconds: float | None  # the median
    days_in_a_row: int
    by_day: dict[date, Figures]
    by_week: dict[date, Figures]  # by its Monday
    most_in_a_day: int
    longest_run: int


def summarise(history: History, today: date) -> Summary:
    """Add up a history. The days and weeks charted end with the last on which anything was played."""
    solved_on = {tally.day: _add_up([tally]).solved for tally in history.day_counts}
    runs = _days_in_a_row(solved_on)
    last = min(today, max(solved_on, default=today))
    days = [last - back * _DAY for back in reversed(range(DAYS))]
    mondays = [_monday_of(last) - timedelta(weeks=back) for back in reversed(range(WEEKS))]
    return Summary(
        overall=_add_up(history.day_counts),
        typical_seconds=median(history.timings) if history.timings else None,
        days_in_a_row=runs.get(today) or runs.get(today - _DAY, 0),  # today may be still to come
        by_day=_figures_by(history.day_counts, days, lambda day: day),
        by_week=_figures_by(history.day_counts, mondays, _monday_of),
        most_in_a_day=max(solved_on.values(), default=0),
        longest_run=max(runs.values(), default=0),
    )


def _monday_of(day: date) -> date:
    return day - day.weekday() * _DAY


def _figures_by(
    tallies: Iterable[DayCount], starts: Iterable[date], start_of: Callable[[date], date]
) -> dict[date, Figures]:
    """Add up each period that begins on one of `starts`. `start_of` gives the first day of any day's period."""
    by_start = defaultdict(list)
    for tally in tallies:
        by_start[start_of(tally.day)].append(tally)
    return {start: _add_up(by_start[start]) for start in starts}


def _add_up(tallies: list[DayCount]) -> Figures:
    return Figures(Counter({outcome: sum(tally.outcomes[outcome] for tally in tallies) for outcome in Outcome}))


def _days_in_a_row(days: Iterable[date]) -> dict[date, int]:
    """Count, for each of these days, how many in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs
