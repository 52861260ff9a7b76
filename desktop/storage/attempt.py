"""One answer to a hand, or one way of giving it up."""

import random
from dataclasses import dataclass, field
from datetime import datetime

from desktop.hands.outcome import Outcome, outcome_of
from desktop.hands.puzzle import Puzzle
from solver.checking import Reason

CORRECT = "correct"
SKIPPED = "skipped"
SHOWN = "shown"
MARKED_WRONG = "marked-wrong"
SAID_IMPOSSIBLE = "said-impossible"

MARKED = "marked"  # the mode of an attempt that was made on paper


def is_slip(verdict: str) -> bool:
    """Whether the verdict is that of a wrong answer. An answer that could not be parsed does not count."""
    return verdict not in (CORRECT, SKIPPED, SHOWN, Reason.SYNTAX)


def new_round_id() -> int:
    """Give a number that ties together the attempts of one round."""
    return random.SystemRandom().getrandbits(63)


def now() -> datetime:
    return datetime.now().astimezone()


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    verdict: str  # a checker's Reason, or one of those above
    answer: str = ""
    seconds: float | None = None
    hints: int = 0
    first: bool = True  # whether it is the first of its round; hands played are counted by these
    time: datetime = field(default_factory=now)
    round: int = field(default_factory=new_round_id)
    mode: str | None = None
    slips: int = 0  # earlier in its round
    chosen: bool = False  # the hand was not dealt by chance, so it sets no best and no typical time
    did_the_sums: bool | None = None  # False if the computer did the arithmetic, None if it is not known who did

    @property
    def outcome(self) -> Outcome:
        """How its round ended, if this attempt is the round's last."""
        return outcome_of(self.verdict == CORRECT, self.hints, self.slips)
