"""Dealt hands in sets of ten, with those of the mistake book among them."""

from functools import partial

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Ending, Marks, Mode, Offer, Seat, Sequel
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.settings import AUTOMATIC
from desktop.storage.store import Store
from desktop.text.language import tr
from solver.decks import Deck
from solver.expression import Expression
from solver.levels import levels_offered
from solver.rules import deck_rules

HANDS_IN_A_SET = 10

_HANDS_BETWEEN_RETURNS = 2  # fresh hands, before another from the mistake book


class FreePlay(Mode):
    name = "free"
    offers = ~(Offer.PAUSE | Offer.FINISH)

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._fresh_hands = 0
        self._sets: dict[int, list[PlayedHand]] = {}  # by player

    def deal(self, seat: Seat) -> None:
        if self._fresh_hands >= _HANDS_BETWEEN_RETURNS and (due := self._due_mistake()):
            self._fresh_hands = 0
            seat.begin(Round(due), lambda: tr("This one is back from your mistake book."))
            return
        self._fresh_hands += 1
        order = self.store.preferences.order
        seat.supply.request(order, lambda puzzle: seat.begin(Round(puzzle)), seat.cannot_deal)

    @property
    def has_more(self) -> bool:
        return len(self._set) < HANDS_IN_A_SET

    def won(self, played: Round, answer: Expression | None) -> None:
        self._close(played)

    def gave_up(self, played: Round) -> None:
        self._close(played)

    def skipped(self, played: Round) -> None:
        super().skipped(played)
        self._close(played)

    def marks(self) -> Marks:
        return Marks([each.outcome for each in self._set if each.outcome], HANDS_IN_A_SET)

    def finish(self, on_table: Round | None) -> Ending | None:
        """A set that is not yet full goes on when its player comes back."""
        if self.has_more:
            return None
        hands = self._sets.pop(self.store.player.id)
        return tally(hands, partial(ChosenHands, self.store), Sequel(lambda: tr("Again"), lambda: self))

    @property
    def _set(self) -> list[PlayedHand]:
        return self._sets.setdefault(self.store.player.id, [])

    def _close(self, played: Round) -> None:
        self._set.append(played.as_played())
        self._climb(unaided=played.outcome is Outcome.FIRST_TIME)

    def _due_mistake(self) -> Puzzle | None:
        deck = Deck(self.store.preferences.rules)
        return next((puzzle for puzzle in self.store.books.due(self.store.player) if self._suits(puzzle, deck)), None)

    def _suits(self, puzzle: Puzzle, deck: Deck) -> bool:
        """A child who plays three small cards must not be handed a king."""
        preferences = self.store.preferences
        if puzzle.impossible and not preferences.mix_in_impossible:
            return False
        return deck_rules(puzzle.rules) == preferences.rules or deck.could_deal(puzzle.hand, puzzle.rules)

    def _climb(self, unaided: bool) -> None:
        preferences = self.store.preferences
        if preferences.level == AUTOMATIC:
            preferences.ladder = preferences.ladder.after(unaided, len(levels_offered(preferences.rules)))
