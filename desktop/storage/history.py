"""A player's attempts, added up by the database so that a long history opens at once."""

from datetime import date
from typing import NamedTuple

from desktop.storage.database import Database
from desktop.storage.records import CORRECT, Player
from solver.levels import Level

_RECENT_TIMES = 5000


class Tally(NamedTuple):
    """One day at one level."""

    day: date
    level: Level | None
    played: int
    solved: int
    unaided: int
    fastest: float | None  # unaided


class Timing(NamedTuple):
    day: date
    level: Level | None
    seconds: float


class TimedRound(NamedTuple):
    solved: int
    hands: int
    seconds: float


class History(NamedTuple):
    tallies: list[Tally]
    timings: list[Timing]  # of the latest hands solved against the clock
    best_round: TimedRound | None


def history_of(database: Database, player: Player) -> History:
    tallies = database.read(
        """SELECT day, level, sum(first), sum(verdict = ?1), sum(verdict = ?1 AND hints = 0),
            min(CASE WHEN verdict = ?1 AND hints = 0 THEN seconds END)
        FROM attempts WHERE player = ?2 GROUP BY day, level""",
        *(CORRECT, player.id),
    )
    timings = database.read(
        """SELECT day, level, seconds FROM attempts WHERE player = ? AND verdict = ? AND seconds IS NOT NULL
        ORDER BY day DESC LIMIT ?""",
        *(player.id, CORRECT, _RECENT_TIMES),
    )
    rounds = database.read(
        """SELECT solved, hands, seconds FROM timed_rounds WHERE player = ? AND solved
        ORDER BY solved DESC, seconds LIMIT 1""",
        player.id,
    )
    levels: dict[str | None, Level | None] = {None: None, **{level.value: level for level in Level}}
    return History(
        [Tally(date.fromordinal(day), levels[level], *counts) for day, level, *counts in tallies],
        [Timing(date.fromordinal(day), levels[level], seconds) for day, level, seconds in timings],
        TimedRound(*rounds[0]) if rounds else None,
    )
