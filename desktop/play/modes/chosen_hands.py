"""A list of hands that was chosen elsewhere: a printed sheet, the mistake book, or one hand from Solve."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from desktop.hands.puzzle import Puzzle
from desktop.play.modes.mode import Ending, Mode, Offer, Seat
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.store import Store
from desktop.text.language import tr
from solver.expression import Expression


class ChosenHands(Mode):
    name = "chosen"
    offers = ~(Offer.LEVEL | Offer.PAUSE)
    uses_the_deck = False

    def __init__(self, store: Store, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(store)
        self._waiting = deque(puzzles)
        self._hands = len(puzzles)
        self._played: list[PlayedHand] = []

    def deal(self, seat: Seat) -> None:
        seat.begin(Round(self._waiting.popleft()))

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    @property
    def upcoming(self) -> Sequence[Puzzle]:
        return self._waiting

    def won(self, played: Round, answer: Expression | None) -> None:
        self._played.append(played.as_played())

    def gave_up(self, played: Round) -> None:
        self._played.append(played.as_played())

    def skipped(self, played: Round) -> None:
        super().skipped(played)
        self._played.append(played.as_played())

    def finish(self, on_table: Round | None) -> Ending | None:
        """One hand alone needs no summing up."""
        if self._hands == 1 or len(self._played) < self._hands:
            return None
        return tally(self._played, partial(ChosenHands, self.store))

    def status(self, hand_clock: str) -> list[str]:
        to_come = tr("{count} more to come").format(count=len(self._waiting)) if self._waiting else ""
        return [to_come, hand_clock]
