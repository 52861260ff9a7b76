"""Today's hands: the same three for everyone on a date."""

import hashlib
import random
from dataclasses import replace
from datetime import date
from functools import partial

from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Collection, Display, Mode, Offer, Screen, Sequel, Table
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone
from solver.dealing import Dealer
from solver.decks import Draw
from solver.levels import Level
from solver.rules import CLASSIC
from solver.solving import Solver
from solver.watch import Watch

LEVELS_OF_A_DAY = (Level.EASY, Level.MEDIUM, Level.HARD)


def hands_of(day: date, watch: Watch) -> list[Puzzle]:
    """Deal a date's three hands, none needing a fraction. A hash orders the deck, so every computer agrees."""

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
    offers = (
        Offer.HINTS | Offer.LINGER | Offer.MORE_WAYS | Offer.NEWS | Offer.RUNNING_VALUE | Offer.OWN_SUMS | Offer.FINISH
    )
    uses_the_deck = False

    def __init__(self, store: Store, day: date) -> None:
        super().__init__(store)
        self._day = day
        solved = store.days.solved(store.player).get(day, {})
        self._earlier = solved if len(solved) < len(LEVELS_OF_A_DAY) else {}  # a day that is done starts afresh
        self._waiting = [place for place in range(len(LEVELS_OF_A_DAY)) if place not in self._earlier]
        self._rounds: list[Round] = []  # empty until they have been dealt
        self._played: list[PlayedHand] = []

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def deal(self, table: Table) -> None:
        def take(puzzles: list[Puzzle]) -> None:
            self._rounds = [Round(puzzle) for puzzle in puzzles]
            self._played = [PlayedHand(puzzles[place], outcome) for place, outcome in self._earlier.items()]
            self.deal(table)

        if self._rounds:
            table.begin(self._rounds[self._waiting[0]])
        else:
            table.supply.request_job(partial(hands_of, self._day), take, table.cannot_deal)

    def skip(self, table: Table, played: Round) -> None:
        """Let the hand come back after the others."""
        if len(self._waiting) == 1:
            advice = Remark(lambda: tr("This is the last one. Try a hint, or finish and come back later."), Tone.HINT)
            table.resume(played, advice)
            return
        place = self._waiting.pop(0)
        self._rounds[place] = played
        self._waiting.append(place)
        table.put_back(played)

    def close(self, played: Round) -> None:
        if played.solved:
            self.store.days.add(self.store.player, self._day, self._waiting.pop(0), played.as_played())
            self._played.append(played.as_played())

    def display(self) -> Display:
        outcomes = [each.outcome for each in self._played if each.outcome]
        return Display(tr("Today's hands"), hands=len(LEVELS_OF_A_DAY), outcomes=outcomes, skip_label=tr("Skip"))

    def finish(self) -> Screen:
        if self.has_more:
            return Collection.CALENDAR
        calendar = Sequel(lambda: tr("See the calendar"), lambda: Collection.CALENDAR)
        return replace(tally(self._played, partial(ChosenHands, self.store), calendar), is_a_triumph=True)
