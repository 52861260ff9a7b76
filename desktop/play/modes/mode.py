"""What a way to play must say for itself. `Game` runs any mode, and names none."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import ClassVar, NamedTuple, Protocol

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Supply
from desktop.play.coach import Coach
from desktop.play.round import Round
from desktop.play.timekeeper import Stopwatch
from desktop.storage.contests import PlayedHand
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.remark import NO_WORDS, Remark, Words
from desktop.work.jobs import Failure


class Offer(Flag):
    """What the player may do, besides answering and skipping."""

    RULES = auto()
    LEVEL = auto()
    OTHER_MODES = auto()
    HINTS = auto()
    SOLUTIONS = auto()
    NO_SOLUTION = auto()  # say that a hand cannot be done
    LINGER = auto()  # a solved hand stays on the table until the next is asked for
    MORE_WAYS = auto()  # and another solution is invited
    NEWS = auto()  # of bests, levels and the mistake book
    RUNNING_VALUE = auto()
    OWN_SUMS = auto()  # give each step's result while combining, if the player has chosen to
    PAUSE = auto()  # which also happens by itself when the player looks away
    FINISH = auto()


class TimeLeft(NamedTuple):
    seconds: int
    is_short: bool


class Display(NamedTuple):
    """What the table says of a mode just now. An empty text leaves the usual one."""

    title: str = ""  # in place of the rules
    instruction: str = ""
    status: str = ""
    shows_hand_clock: bool = True  # if the player wants one
    time_left: TimeLeft | None = None
    hands: int = 0  # so many dots show how far the mode has come
    outcomes: Sequence[Outcome] = ()  # of the hands that are done
    skip_label: str = ""
    cost_of_leaving: str = ""  # if leaving is worth a question


class Collection(Enum):
    """A screen of what a player has collected."""

    CALENDAR = auto()
    ALBUM = auto()


class Sequel(NamedTuple):
    """A button of an ending. It leads to a mode, to a screen or, given None, to the usual mode."""

    label: Words
    leads_to: Callable[[], "Mode | Collection | None"]


@dataclass(frozen=True)
class Ending:
    """How a mode went, and what may follow."""

    title: Words
    detail: Words = NO_WORDS
    stars: int = 0
    hands: Sequence[PlayedHand] = ()
    scores: Sequence[tuple[Words, int]] = ()  # of each side of a game for two, with its name
    sequels: Sequence[Sequel] = ()
    is_a_triumph: bool = False


Screen = Ending | Collection  # takes the place of the table until it is dismissed


class GameTable(Protocol):
    """What a mode may do to the game."""

    supply: Supply
    coach: Coach

    def begin(self, played: Round, greeting: Words | None = None) -> None:
        """Lay a round on the table."""

    def resume(self, played: Round, remark: Remark) -> None:
        """Go on with the same cards, and say why."""

    def record_miss(self, played: Round) -> Round:
        """Record that the round was not answered, and give it as it then is."""

    def give_up(self, played: Round) -> None:
        """Record the round as a miss, and deal the next."""

    def put_back(self, played: Round) -> None:
        """Deal the next round. This one is to come again, so it is a miss only if the mode ends before it is solved."""

    def finish(self) -> None:
        """End the mode, and show how it went."""

    def cannot_deal(self, failure: Failure) -> None:
        """End the mode, and say why."""


class Mode(ABC):
    """A way to play. Only `deal` must be written. The game records each answer, under the mode's name."""

    name: ClassVar[str]
    uses_the_deck: ClassVar[bool] = True  # else the deck is left out of the rules on show, and no best is set
    hides_from_projector: ClassVar[bool] = False
    count_in: ClassVar[int] = 0  # seconds for which the first hand lies face down
    offers: Offer
    answering = ""  # the name of the one way of answering that it allows

    def __init__(self, store: Store) -> None:
        self.store = store
        self.stopwatch = Stopwatch()  # the game runs it while the cards can be seen

    @property
    def player(self) -> Player | None:
        """The player whose record an answer goes to."""
        return self.store.player

    @property
    def viewers(self) -> Sequence[Player]:
        """Everyone who sees what is shown on the table."""
        return [self.store.player]

    @property
    def has_more(self) -> bool:
        """Whether there is another round to deal."""
        return True

    @property
    def upcoming(self) -> Sequence[Puzzle]:
        """The hands that a projector shows after this one, before it deals its own."""
        return ()

    @abstractmethod
    def deal(self, table: GameTable) -> None:
        """Begin the next round, now or once the supply has it."""

    def skip(self, table: GameTable, played: Round) -> None:
        """Answer the player's wish for another hand."""
        table.give_up(played)

    def slipped(self, table: GameTable, played: Round, verdict: Words) -> None:
        """Act on a wrong answer, which has been recorded and refused."""

    def tick(self, table: GameTable, played: Round) -> None:
        """Act on the passing of time. It is called several times a second while the cards can be seen."""

    def pause(self, table: GameTable, is_paused: bool) -> None:
        """Act on the game being paused or resumed. It may be told the same twice running."""

    def close(self, played: Round) -> Words | None:
        """Take note of a round that is over: won, given up or left. Give any words to add to the praise for a win."""
        return None

    def display(self) -> Display:
        return Display()

    def finish(self) -> Screen | None:
        """Give the screen that follows the mode, which is being left at its end or before."""
        return None
