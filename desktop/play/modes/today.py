"""Today's hands: the same three for everyone on a date."""

import hashlib
import random
from datetime import date

from desktop.hands.puzzle import Puzzle
from desktop.play.modes.mode import Marks, Mode, Offer, Result, Seat, Showcase
from desktop.play.round import Round
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone
from solver.dealing import Dealer
from solver.decks import Draw
from solver.expression import Expression
from solver.levels import Level
from solver.rules import CLASSIC
from solver.solving import Solver
from solver.watch import Watch

LEVELS_OF_A_DAY = (Level.EASY, Level.MEDIUM, Level.HARD)


def hands_of(day: date, watch: Watch) -> list[Puzzle]:
    """A hash orders the deck, so that no computer and no version of Python can differ. None needs a fraction."""

    def lot(draw: Draw) -> bytes:
        return hashlib.sha256(" ".join([day.isoformat(), *(card.name for card in draw.hand)]).encode()).digest()

    dealer = Dealer(Solver(CLASSIC, watch))
    chance = random.Random(day.toordinal())
    found: dict[Level, Puzzle] = {}
    for draw, grade in dealer.graded(sorted(dealer.deck.shuffled(chance), key=lot)):
        if not grade.needs_fraction and grade.level not in found:
            found[grade.level] = Puzzle(dealer.deck.lay_out(draw, chance).hand, CLASSIC, grade.level)
        if found.keys() >= set(LEVELS_OF_A_DAY):
            break
    return [found[level] for level in LEVELS_OF_A_DAY]


class Today(Mode):
    name = "today"
    offers = Offer.HINTS | Offer.LINGER | Offer.MORE_WAYS | Offer.NEWS | Offer.RUNNING_VALUE | Offer.FINISH
    uses_the_deck = False

    def __init__(self, store: Store, day: date) -> None:
        super().__init__(store)
        self._day = day
        solved = store.days.solved(store.player).get(day, {})
        places = range(len(LEVELS_OF_A_DAY))
        self._waiting = [place for place in places if place not in solved] or list(places)
        self._outcomes = list(solved.values()) if len(solved) < len(places) else []
        self._rounds: list[Round] = []

    def deal(self, seat: Seat) -> None:
        def take(puzzles: list[Puzzle]) -> None:
            self._rounds = [Round(puzzle) for puzzle in puzzles]
            self.deal(seat)

        if self._rounds:
            seat.begin(self._rounds[self._waiting[0]])
        else:
            seat.supply.request_job(lambda watch: hands_of(self._day, watch), take, seat.cannot_deal)

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def won(self, played: Round, answer: Expression | None) -> None:
        self.store.days.add(self.store.player, self._day, self._waiting.pop(0), played.outcome)
        self._outcomes.append(played.outcome)

    def keeps_on_table(self, seat: Seat, played: Round) -> bool:
        is_the_last = len(self._waiting) == 1
        if is_the_last:
            advice = Remark(lambda: tr("This is the last one. Try a hint, or finish and come back later."), Tone.HINT)
            seat.resume(played, advice)
        return is_the_last

    def skipped(self, played: Round) -> None:
        """It comes back after the others."""
        place = self._waiting.pop(0)
        self._rounds[place] = played
        self._waiting.append(place)

    def title(self) -> str:
        return tr("Today's hands")

    def marks(self) -> Marks:
        return Marks(self._outcomes, len(LEVELS_OF_A_DAY))

    def skip_label(self) -> str:
        return tr("Skip")

    def finish(self, on_table: Round | None) -> Showcase:
        for place in self._waiting[1:] if self._rounds else ():
            if self._rounds[place].attempts or self._rounds[place].hints:
                self.left(self._rounds[place])
        return Showcase.CALENDAR

    def is_a_triumph(self, result: Result | None) -> bool:
        return not self.has_more
