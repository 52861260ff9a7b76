"""A player's attempts, added up by the database so that a long history opens at once.

An attempt is left out if the player had solved its hand, or been helped with it, earlier that day.
"""

from datetime import date
from typing import NamedTuple

from desktop.hands.outcome import Outcome, outcome_of
from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, is_slip
from desktop.storage.contests import MOST_SECONDS, ContestScore, read_score
from desktop.storage.database import Database
from desktop.storage.days import read_day
from desktop.storage.plain import rules_from_json
from desktop.storage.players import Player
from desktop.storage.puzzles import read_level, read_puzzle
from solver.levels import Level
from solver.rules import Rules, deck_rules

_RECENT_TIMES = 5000
_RECENT_ATTEMPTS = 400


class DayCount(NamedTuple):
    """How many rounds ended in each way on one day."""

    day: date
    outcomes: dict[Outcome, int]


class Setup(NamedTuple):
    """The rules and level of a round. Only rounds with the same setup can be compared."""

    rules: Rules
    level: Level | None


class PastRound(NamedTuple):
    puzzle: Puzzle
    outcome: Outcome
    answer: str  # the right one, if it was given
    wrong_answers: tuple[str, ...]


class History(NamedTuple):
    day_counts: list[DayCount]
    timings: list[float]  # in seconds, of the latest hands that were dealt by chance and solved without help
    recent: list[PastRound]  # the latest first
    fastest: dict[Setup, float]  # right first time
    best_contests: dict[Setup, ContestScore]


def history_of(database: Database, player: Player) -> History:
    day_counts = database.read_as(
        _day_count,
        """SELECT day, sum(first IS 1), sum(verdict IS ?1), sum(verdict IS ?1 AND hints IS 0),
            sum(verdict IS ?1 AND hints IS 0 AND slips IS 0)
        FROM attempts WHERE player = ?2 AND known = 0 GROUP BY day""",
        [CORRECT, player.id],
    )
    timings = database.read_as(
        _seconds,
        """SELECT seconds FROM attempts
        WHERE player = ? AND known = 0 AND verdict = ? AND hints = 0 AND chosen = 0 AND seconds IS NOT NULL
        ORDER BY day DESC LIMIT ?""",
        [player.id, CORRECT, _RECENT_TIMES],
    )
    recent = _recent_rounds(database, player)
    return History(day_counts, timings, recent, fastest_times(database, player), best_contests(database, player))


def _recent_rounds(database: Database, player: Player) -> list[PastRound]:
    """Group the player's latest attempts into rounds, the newest first."""
    attempts = database.read_as(
        _attempt_as_round,
        """SELECT round, json, hand, level, verdict, answer, hints, slips
        FROM attempts NOT INDEXED LEFT JOIN rules ON rules = rules.id
        WHERE player = ? AND known = 0 ORDER BY attempts.id DESC LIMIT ?""",
        [player.id, _RECENT_ATTEMPTS],
    )
    rounds: dict[int, PastRound] = {}
    for round_id, attempt in attempts:
        last = rounds.get(round_id, attempt._replace(wrong_answers=()))
        rounds[round_id] = last._replace(wrong_answers=last.wrong_answers + attempt.wrong_answers)
    return list(rounds.values())


def _attempt_as_round(
    round_id: int,
    rules_json: str,
    hand: str,
    level: str | None,
    verdict: str,
    answer: str,
    hints: int,
    slips: int,
) -> tuple[int, PastRound]:
    """Read an attempt's row as a round of that one attempt, and give it with the round's id."""
    return round_id, PastRound(
        read_puzzle(rules_json, hand, level),
        outcome_of(verdict == CORRECT, hints, slips),
        str.strip(answer) if verdict == CORRECT else "",
        (str.strip(answer),) if answer and is_slip(verdict) else (),
    )


def fastest_times(database: Database, player: Player) -> dict[Setup, float]:
    """Give the player's shortest time for each setup, among hands dealt by chance and right first time."""
    times = database.read_as(
        lambda rules_json, level, seconds: (_setup(rules_json, level), _seconds(seconds)),
        """SELECT json, level, best FROM (
            SELECT rules, level, min(seconds) AS best FROM attempts
            WHERE player = ? AND verdict = 'correct' AND hints = 0 AND slips = 0 AND chosen = 0 AND known = 0
            GROUP BY rules, level
        ) JOIN rules ON rules = rules.id WHERE best NOT NULL ORDER BY best DESC""",
        [player.id],
    )
    return dict(times)  # of the targets of one deck, the best comes last


def best_contests(database: Database, player: Player) -> dict[Setup, ContestScore]:
    """Give the player's best contest score for each setup: the most hands solved, then the shortest time."""
    scores = database.read_as(
        lambda rules_json, level, *score: (_setup(rules_json, level), read_score(*score)),
        """SELECT coalesce(json, '{}'), level, solved, hands, seconds FROM timed_rounds
        LEFT JOIN rules ON rules = rules.id WHERE player = ? AND solved ORDER BY solved, seconds DESC""",
        [player.id],
    )
    return dict(scores)


def has_solved_on(database: Database, player: Player, day: date) -> bool:
    query = "SELECT 1 FROM attempts WHERE player = ? AND known = 0 AND day = ? AND verdict = ? LIMIT 1"
    return bool(database.read(query, player.id, day.toordinal(), CORRECT))


def days_played(database: Database, player: Player) -> set[date]:
    return set(
        database.read_as(read_day, "SELECT DISTINCT day FROM attempts WHERE player = ? AND known = 0", [player.id])
    )


def _setup(rules_json: str, level: str | None) -> Setup:
    return Setup(deck_rules(rules_from_json(rules_json)), read_level(level))


def _day_count(day: int, played: int, solved: int, unhelped: int, first_time: int) -> DayCount:
    not_solved = max(0, played - solved)  # a round may have begun the day before
    counts = first_time, unhelped - first_time, solved - unhelped, not_solved
    return DayCount(read_day(day), dict(zip(Outcome, counts, strict=True)))


def _seconds(seconds: float) -> float:
    """Give a stored duration back. Raises ValueError if it is implausible."""
    if not 0 <= seconds <= MOST_SECONDS:
        raise ValueError(seconds)
    return seconds
