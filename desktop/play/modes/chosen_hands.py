"""A list of hands that was chosen elsewhere: a printed sheet, the mistake book, or one hand from Solve."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from desktop.hands.puzzle import Puzzle
from desktop.play.modes.mode import Display, Ending, GameTable, Mode, Offer, Sequel
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import NO_WORDS, Words


class ChosenHands(Mode):
    name = "chosen"
    uses_the_deck = False

    def __init__(self, store: Store, puzzles: Sequence[Puzzle], title: Words = NO_WORDS) -> None:
        super().__init__(store)
        self._title = title
        self.offers = ~(Offer.LEVEL | Offer.PAUSE)
        if all(puzzle.level for puzzle in puzzles) and not store.preferences.mix_in_impossible:
            self.offers &= ~Offer.NO_SOLUTION  # only a solvable hand has a level
        self._waiting = deque(puzzles)
        self._hands = len(puzzles)
        self._played: list[PlayedHand] = []

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    @property
    def upcoming(self) -> Sequence[Puzzle]:
        return self._waiting

    def deal(self, table: GameTable) -> None:
        table.begin(Round(self._waiting.popleft()))

    def close(self, played: Round) -> None:
        self._played.append(played.as_played())

    def display(self) -> Display:
        to_come = tr("{count} more to come").format(count=len(self._waiting)) if self._waiting else ""
        return Display(self._title(), status=to_come)

    def finish(self) -> Ending | None:
        if self._hands == 1 or len(self._played) < self._hands:  # one hand alone needs no summing up
            return None
        return tally(self._played, partial(ChosenHands, self.store), Sequel(lambda: tr("Go on playing"), lambda: None))


def from_the_mistake_book(store: Store, puzzles: Sequence[Puzzle]) -> ChosenHands:
    return ChosenHands(store, puzzles, lambda: tr("Mistake book"))
