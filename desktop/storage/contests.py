"""Each player's timed rounds, hand by hand."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.storage.database import Repository
from desktop.storage.plain import dump, load, rules_from_json
from desktop.storage.players import Player
from desktop.storage.puzzles import read_level, rules_row
from desktop.storage.settings import ContestSize
from solver.levels import Level
from solver.rules import Rules

_MOST_LISTED = 50
MOST_SECONDS = 10_000_000  # more can only be damage


class ContestScore(NamedTuple):
    solved: int  # right first time
    hands: int
    seconds: float

    def validate(self) -> None:
        if not (0 <= self.solved <= self.hands and 0 <= self.seconds <= MOST_SECONDS):
            raise ValueError(self)


@dataclass(frozen=True)
class PlayedHand:
    puzzle: Puzzle
    outcome: Outcome | None = None  # None if it was not reached
    seconds: float | None = None
    answer: str = ""
    solution: str = ""


class PastContest(NamedTuple):
    """A finished contest: how it was set up, its score, and how each hand went."""

    time: datetime
    rules: Rules
    level: Level | None
    score: ContestScore
    hands: tuple[PlayedHand, ...]  # none before format 4
    minutes: int
    marks_at_the_end: bool


class Contests(Repository):
    def add(self, player: Player, contest: PastContest) -> None:
        time, rules, level, score, hands, *terms = contest
        values = player.id, time.isoformat(timespec="seconds"), score.hands, score.solved, score.seconds

        def change(connection: Connection) -> None:
            game = rules_row(connection, rules), level, dump(hands)
            connection.execute(
                "INSERT INTO timed_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*values, *game, *terms)
            )

        self._database.write(change)

    def latest(self, player: Player) -> list[PastContest]:
        """List the player's most recent contests, the newest first."""
        return self._database.read_as(
            _contest,
            """SELECT time, coalesce(json, '{}'), level, solved, hands, seconds, coalesce(hands_played, '[]'),
                coalesce(minutes, hands), marks_at_the_end
            FROM timed_rounds LEFT JOIN rules ON rules = rules.id WHERE player = ?
            ORDER BY timed_rounds.rowid DESC LIMIT ?""",
            [player.id, _MOST_LISTED],
        )


def read_score(solved: int, hands: int, seconds: float) -> ContestScore:
    """Make a score of stored values. Raises ValueError if they are impossible."""
    score = ContestScore(solved, hands, seconds)
    score.validate()
    return score


def _contest(
    time: str,
    rules: str,
    level: str | None,
    solved: int,
    hands: int,
    seconds: float,
    played: str,
    minutes: int,
    at_the_end: int,
) -> PastContest:
    setup = rules_from_json(rules), read_level(level)
    score = read_score(solved, hands, seconds)
    ContestSize(hands, minutes).validate()
    hands_played = load(tuple[PlayedHand, ...], played)
    return PastContest(datetime.fromisoformat(time), *setup, score, hands_played, minutes, bool(at_the_end))
