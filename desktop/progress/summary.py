"""What a history comes to."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from desktop.storage.history import History, Tally, TimedRound, Timing
from solver.levels import LEVELS, Level

WEEKS = 8
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Figures:
    solved: int
    unaided_share: float | None  # of the hands played
    typical_seconds: float | None  # the median


@dataclass(frozen=True)
class Summary:
    overall: Figures
    days_in_a_row: int
    by_week: dict[date, Figures]  # by its Monday
    by_level: dict[Level, Figures]
    fastest: dict[Level, float]
    most_in_a_day: int
    longest_run: int
    best_round: TimedRound | None


def summarise(history: History, today: date) -> Summary:
    solved_on: Counter[date] = Counter()
    fastest: dict[Level, float] = {}
    for tally in history.tallies:
        solved_on[tally.day] += tally.solved
        if tally.level and tally.fastest is not None:
            fastest[tally.level] = min(tally.fastest, fastest.get(tally.level, tally.fastest))
    runs = _runs(solved_on)
    last = min(today, max(solved_on, default=today))
    mondays = [last - timedelta(days=last.weekday(), weeks=back) for back in reversed(range(WEEKS))]
    return Summary(
        overall=_figures(history, lambda each: True),
        days_in_a_row=runs.get(today) or runs.get(today - _DAY, 0),  # today may be still to come
        by_week={monday: _figures(history, _in_week(monday)) for monday in mondays},
        by_level={level: _figures(history, _at_level(level)) for level in LEVELS},
        fastest=fastest,
        most_in_a_day=max(solved_on.values(), default=0),
        longest_run=max(runs.values(), default=0),
        best_round=history.best_round,
    )


_Test = Callable[[Tally | Timing], bool]


def _in_week(monday: date) -> _Test:
    sunday = monday + 6 * _DAY
    return lambda each: monday <= each.day <= sunday


def _at_level(level: Level) -> _Test:
    return lambda each: each.level is level


def _figures(history: History, counts: _Test) -> Figures:
    tallies = [tally for tally in history.tallies if counts(tally)]
    times = [timing.seconds for timing in history.timings if counts(timing)]
    played, unaided = sum(tally.played for tally in tallies), sum(tally.unaided for tally in tallies)
    share = min(1, unaided / played) if played else None
    return Figures(sum(tally.solved for tally in tallies), share, median(times) if times else None)


def _runs(days: Iterable[date]) -> dict[date, int]:
    """For each day, how many in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs
