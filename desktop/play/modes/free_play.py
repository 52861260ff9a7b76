"""Dealt hands in sets of ten, with those of the mistake book among them."""

from collections import defaultdict
from functools import partial

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Display, Ending, Mode, Offer, Sequel, Table
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.settings import AUTOMATIC
from desktop.storage.store import Store
from desktop.text.language import tr
from solver.decks import Deck
from solver.levels import levels_offered
from solver.rules import Rules, deck_rules
from solver.solving import Solver
from solver.work import SECOND

HANDS_IN_A_SET = 10

_HANDS_BETWEEN_RETURNS = 2  # fresh hands, before another from the mistake book
_WORK_FOR_A_GLANCE = 0.02 * SECOND  # it is done on the GUI thread
_OFFERS = ~(Offer.PAUSE | Offer.FINISH | Offer.NO_SOLUTION)


class FreePlay(Mode):
    """The usual mode. Each player has a set of ten for each deck, which goes on when they come back to it."""

    name = "free"
    offers = _OFFERS

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._fresh_hands = 0
        self._sets: dict[tuple[int, Rules], list[PlayedHand]] = defaultdict(list)
        self._set: list[PlayedHand] = []  # the one being played
        store.preferences.changed.connect(self._offer_no_solution)

    @property
    def has_more(self) -> bool:
        return len(self._set) < HANDS_IN_A_SET

    def deal(self, table: Table) -> None:
        preferences = self.store.preferences
        self._set = self._sets[self.store.player.id, preferences.rules]
        self.offers = _OFFERS
        self._offer_no_solution()
        if self._fresh_hands >= _HANDS_BETWEEN_RETURNS and (due := self._due_mistake()):
            self._fresh_hands = 0
            table.begin(Round(due), lambda: tr("This one is back from your mistake book."))
        else:
            self._fresh_hands += 1
            table.supply.request(preferences.order, lambda puzzle: table.begin(Round(puzzle)), table.cannot_deal)

    def close(self, played: Round) -> None:
        self._set.append(played.as_played())
        preferences = self.store.preferences
        if preferences.level == AUTOMATIC:
            is_unaided = played.outcome is Outcome.FIRST_TIME
            preferences.ladder = preferences.ladder.after(is_unaided, len(levels_offered(preferences.rules)))

    def display(self) -> Display:
        return Display(hands=HANDS_IN_A_SET, outcomes=[each.outcome for each in self._set if each.outcome])

    def finish(self) -> Ending | None:
        if self.has_more:
            return None
        hands = self._set.copy()
        self._set.clear()
        return tally(hands, partial(ChosenHands, self.store), Sequel(lambda: tr("Again"), lambda: None))

    def _offer_no_solution(self) -> None:
        """Offer it once impossible hands are wanted. It stays for the hand on the table, which may be one."""
        if self.store.preferences.mix_in_impossible:
            self.offers |= Offer.NO_SOLUTION

    def _due_mistake(self) -> Puzzle | None:
        deck = Deck(self.store.preferences.rules)
        return next((puzzle for puzzle in self.store.books.due(self.store.player) if self._suits(puzzle, deck)), None)

    def _suits(self, puzzle: Puzzle, deck: Deck) -> bool:
        """Whether this hand could have been dealt. A child who plays three small cards must not be handed a king."""
        is_of_the_deck = deck_rules(puzzle.rules) == self.store.preferences.rules or deck.could_deal(
            puzzle.hand, puzzle.rules
        )
        return is_of_the_deck and (Offer.NO_SOLUTION in self.offers or _is_surely_solvable(puzzle))


def _is_surely_solvable(puzzle: Puzzle) -> bool:
    if puzzle.level or puzzle.impossible:
        return not puzzle.impossible
    solver = Solver(puzzle.rules)  # it was typed in, and never graded
    with solver.watch.giving_up_after_work(_WORK_FOR_A_GLANCE):
        return solver.solvable(puzzle.tiles)
    return False
