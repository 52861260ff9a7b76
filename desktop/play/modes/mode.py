"""What a way to play must say for itself. `Game` runs any mode, and names none."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from typing import ClassVar, NamedTuple, Protocol

from desktop.course.stage import StageResult
from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Supply
from desktop.play.round import Round
from desktop.storage.attempt import SKIPPED
from desktop.storage.contests import PlayedHand
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Words
from desktop.work.jobs import Failure
from solver.expression import Expression
from solver.hints import Plan


class Offer(Flag):
    """What the player may do, besides answering and skipping."""

    RULES = auto()
    LEVEL = auto()
    OTHER_MODES = auto()
    HINTS = auto()
    SOLUTIONS = auto()
    NO_SOLUTION = auto()
    LINGER = auto()  # a solved hand stays on the table until the next is asked for
    MORE_WAYS = auto()  # and another solution is invited
    NEWS = auto()  # of bests, levels and the mistake book
    RUNNING_VALUE = auto()
    PAUSE = auto()  # which also happens by itself when the player looks away
    FINISH = auto()


class Turn(Enum):
    OPEN = auto()  # an answer may be given
    WAITING = auto()  # for someone to claim the hand
    OVER = auto()  # the hand was lost, and stays on the table until the next is asked for


class Marks(NamedTuple):
    """How far through its hands a mode is."""

    outcomes: Sequence[Outcome] = ()
    hands: int = 0


class TimeLeft(NamedTuple):
    seconds: int
    is_short: bool


class Buzzer(NamedTuple):
    """One side of a game for two."""

    name: str
    score: int
    goal: int
    note: str
    is_ready: bool  # to be pressed
    has_the_hand: bool
    filled: float = 0.0  # how much of its wait has gone by


class Sequel(NamedTuple):
    label: Words
    mode: Callable[[], "Mode"]


@dataclass(frozen=True)
class Ending:
    """How a mode went, and what may follow."""

    title: Words
    detail: Words = str
    stars: int = 0
    hands: Sequence[PlayedHand] = ()
    scoreline: Callable[[], Sequence[Buzzer]] = tuple
    sequels: Sequence[Sequel] = ()
    is_a_triumph: bool = False


class Showcase(Enum):
    """What a player has collected."""

    CALENDAR = auto()
    ALBUM = auto()


Screen = Ending | Showcase  # takes the place of the table until it is dismissed
Result = Screen | StageResult


class Seat(Protocol):
    """Where a mode puts its hands."""

    @property
    def supply(self) -> Supply: ...

    def begin(self, played: Round, greeting: Words | None = None) -> None: ...

    def resume(self, played: Round, remark: Remark) -> None:
        """Go on with the same cards."""

    def cannot_deal(self, failure: Failure) -> None: ...


class Mode(ABC):
    """Only `deal` must be written. The game has each answer recorded, under the mode's name."""

    name: ClassVar[str]
    offers: ClassVar[Offer]
    uses_the_deck: ClassVar[bool] = True  # else the deck is left out of the rules on show, and no best is set
    answering = ""  # the name of the one way of answering that it allows
    ways_wanted = 1  # different solutions, to win a hand
    points = False  # at each click of a guided hand
    count_in = 0  # seconds for which its first hand lies face down
    marks_at_the_end = False  # each answer is handed in unjudged
    turn = Turn.OPEN

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def player(self) -> Player | None:
        """Whose record an answer goes to."""
        return self.store.player

    # Which hand

    @abstractmethod
    def deal(self, seat: Seat) -> None:
        """Begin the next round, now or once the supply has it."""

    @property
    def has_more(self) -> bool:
        return True

    @property
    def upcoming(self) -> Sequence[Puzzle] | None:
        """What a projector may show after this hand, before it deals its own. None keeps even this one back."""
        return ()

    # What it asks of a hand

    def likes(self, plan: Plan) -> bool:
        """Hints keep to such plans where they can."""
        return True

    def objection(self, played: Round, answer: str, expression: Expression) -> Words | None:
        """Why an answer that is right does not yet win."""
        return None

    # What a win, a miss and a skip do

    def record(self, played: Round, verdict: str, answer: str = "") -> None:
        if self.player and not played.guided:
            attempt = replace(played.attempt(self.name, verdict, answer), chosen=not self.uses_the_deck)
            self.store.records.record(self.player, attempt)

    def won(self, played: Round, answer: Expression | None) -> None:
        """The answer is None for a hand that was rightly called impossible."""

    def gave_up(self, played: Round) -> None:
        """The solutions were asked for, or a wrong answer was handed in."""

    def slipped(self, seat: Seat, played: Round, verdict: Words) -> None:
        """A wrong answer has been refused."""

    def keeps_on_table(self, seat: Seat, played: Round) -> bool:
        """It may answer a skip in some other way than by dealing."""
        return False

    def skipped(self, played: Round) -> None:
        self.record(played, SKIPPED)

    def left(self, played: Round) -> None:
        """The mode is being left with this hand begun."""
        self.record(played, SKIPPED)

    def after_slip(self, played: Round) -> str:
        """What to add to the verdict."""
        return ""

    def after_win(self) -> str:
        """What to add to the praise."""
        return ""

    def buzz(self, seat: Seat, played: Round, side: int) -> None:
        """One of its buzzers was pressed."""

    # Time

    def run_clock(self, running: bool) -> None:
        """It runs while the player can see the cards."""

    def tick(self, seat: Seat, played: Round) -> None:
        """Called several times a second, while the clock runs."""

    @property
    def time_left(self) -> TimeLeft | None:
        return None

    @property
    def is_out_of_time(self) -> bool:
        return False

    # What is shown

    def title(self) -> str:
        """In place of the rules."""
        return ""

    def task(self) -> str:
        """In place of the usual instruction."""
        return ""

    def status(self, hand_clock: str) -> list[str]:
        """The parts of the status line. `hand_clock` is empty unless the player wants one."""
        return [hand_clock]

    def marks(self) -> Marks:
        return Marks()

    def buzzers(self) -> Sequence[Buzzer]:
        return ()

    def cost_of_leaving(self) -> str:
        """If it is worth a question."""
        return ""

    def skip_label(self) -> str:
        return tr("New hand")

    def finish(self, on_table: Round | None) -> Result | None:
        """The mode is being left, at its end or before."""
        return None

    def is_a_triumph(self, result: Result | None) -> bool:
        return isinstance(result, Ending) and result.is_a_triumph
