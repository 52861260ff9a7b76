"""Dealt hands in sets of ten, with those of the mistake book among them."""

from collections import defaultdict
from functools import partial

from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Order
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Display, Ending, GameTable, Mode, Offer, Sequel
from desktop.play.modes.tally import points_of, tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.store import Store
from desktop.text.language import tr
from solver.decks import Deck
from solver.levels import LEVELS, Grader, Level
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
        self._returned: Round | None = None  # the latest from the mistake book, which is not one of the ten
        self._sets: dict[tuple[int, Rules], list[PlayedHand]] = defaultdict(list)
        self._set: list[PlayedHand] = []  # the one being played
        store.preferences.changed.connect(self._offer_no_solution)

    @property
    def has_more(self) -> bool:
        return len(self._set) < HANDS_IN_A_SET

    def deal(self, table: GameTable) -> None:
        preferences = self.store.preferences
        self._set = self._sets[self.store.player.id, preferences.rules]
        self.offers = _OFFERS
        self._offer_no_solution()
        order = self.store.order
        if self._fresh_hands >= _HANDS_BETWEEN_RETURNS and (due := self._due_mistake(order)):
            self._fresh_hands = 0
            self._returned = Round(due)
            table.begin(
                self._returned, lambda: tr("This one is back from your mistake book. It cannot cost you a star.")
            )
        else:
            self._fresh_hands += 1
            table.supply.request(order, lambda puzzle: table.begin(Round(puzzle)), table.cannot_deal)

    def close(self, played: Round) -> None:
        if not (self._returned and self._returned.id == played.id):
            self._set.append(played.as_played())

    def display(self) -> Display:
        score = tr("{points} points").format(points=points) if (points := points_of(self._set)) else ""
        outcomes = [each.outcome for each in self._set if each.outcome]
        return Display(status=score, hands=HANDS_IN_A_SET, outcomes=outcomes)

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

    def _due_mistake(self, order: Order) -> Puzzle | None:
        """Find a hand that is due, could have been dealt from this deck, and is not above the level in play."""
        deck, hardest = Deck(order.rules), LEVELS.index(order.level or LEVELS[-1])
        for puzzle in self.store.books.due(self.store.player):
            if deck_rules(puzzle.rules) != order.rules and not deck.could_deal(puzzle.hand, puzzle.rules):
                continue
            if puzzle.impossible:
                if order.mix_in_impossible:
                    return puzzle
            elif (level := _level_in(order.rules, puzzle)) and LEVELS.index(level) <= hardest:
                return puzzle
        return None


def _level_in(deck: Rules, puzzle: Puzzle) -> Level | None:
    """Give a hand's level in this deck, or None if it has no solution or cannot be graded at a glance."""
    if puzzle.level and deck_rules(puzzle.rules) == deck:
        return puzzle.level
    solver = Solver(deck)  # it was typed in, or comes from the course or another deck
    with solver.watch.giving_up_after_work(_WORK_FOR_A_GLANCE):
        grade = Grader(solver).grade(puzzle.tiles, puzzle.rules.target)
        return grade.level if grade else None
    return None
