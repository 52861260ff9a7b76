"""Dealing in a worker, one hand ahead."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer

from desktop.hands.puzzle import Puzzle
from desktop.work.jobs import Failure, Lane
from solver.dealing import Dealer
from solver.decks import Draw
from solver.expression import Expression
from solver.levels import Grade, Level
from solver.refusal import Refusal
from solver.rules import Rules, aimed_at
from solver.solving import Solver
from solver.watch import Watch

Dealt = TypeVar("Dealt")
OnFailure = Callable[[Failure], None]

_PAUSE_MS = 450  # before dealing ahead, which would make the cards stutter as they turn over
_SMALL_MOVE = 0.3  # of a rating, in levels


class Order(NamedTuple):
    """Which hands are wanted."""

    rules: Rules
    level: Level | None
    mix_in_impossible: bool = False
    any_level_will_do: bool = False  # if the rules have no hands at that one
    height: float | None = None  # if given, hands are chosen by this, and may be of a neighbouring level

    def is_met_by(self, earlier: "Order | None") -> bool:
        """Whether a hand that was dealt ahead for an earlier order will do. A rating moves a little with every hand."""
        if earlier is None or earlier.height is None or self.height is None:
            return earlier == self
        is_of_a_kind = (earlier.rules, earlier.mix_in_impossible) == (self.rules, self.mix_in_impossible)
        return is_of_a_kind and abs(earlier.height - self.height) <= _SMALL_MOVE


class _Requester(NamedTuple):
    on_dealt: Callable[[Puzzle], None]
    on_failure: OnFailure


class Supply(QObject):
    """The source of dealt hands. It deals in a worker, and keeps the next hand ready."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lane = Lane(self)
        self._dealer: Dealer | None = None
        self._order: Order | None = None  # what is ready, or being dealt
        self._next_order: Order | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._next_order and self._deal_ahead(self._next_order))
        self._ready: Puzzle | None = None
        self._requester: _Requester | None = None

    def request(self, order: Order, on_dealt: Callable[[Puzzle], None], on_failure: OnFailure) -> None:
        self._requester = _Requester(on_dealt, on_failure)
        if not order.is_met_by(self._order):
            self._deal_ahead(order)
        elif self._ready:
            self._deliver(self._ready)

    def withdraw(self) -> None:
        """Cancel the request for a hand."""
        self._requester = None
        if self._order is None:
            self.lane.abandon()

    def request_many(
        self, orders: Sequence[Order], on_dealt: Callable[[list[Puzzle]], None], on_failure: OnFailure
    ) -> None:
        """Deal a hand for each order. The orders share their rules."""
        dealer = self._dealer_for(orders[0].rules)
        self.request_job(lambda watch: [deal_order(dealer, order) for order in orders], on_dealt, on_failure)

    def request_job(
        self, deal: Callable[[Watch], Dealt], on_dealt: Callable[[Dealt], None], on_failure: OnFailure
    ) -> None:
        """Run `deal` in the worker, for a mode that chooses its hands in its own way."""
        self._requester = self._order = self._ready = self._next_order = None
        self.lane.start(lambda: deal(self.lane.watch), on_dealt, on_failure)

    def built_solution(self, puzzle: Puzzle) -> Expression | None:
        """Return the solution that the hand was built from, if any. Hands are built under rules too slow to search."""
        dealer = self._dealer
        if dealer is None or dealer.built is None or aimed_at(dealer.solver.rules, puzzle.dealt_target) != puzzle.rules:
            return None
        grade = dealer.built.grade(Draw(puzzle.hand, puzzle.dealt_target))
        return grade.solution if grade else None

    def _dealer_for(self, rules: Rules) -> Dealer:
        """Return the dealer for these rules. It is reused, so that no hand soon comes again."""
        if self._dealer is None or self._dealer.solver.rules != rules:
            self._dealer = Dealer(Solver(rules, self.lane.watch))
        return self._dealer

    def _deal_ahead(self, order: Order) -> None:
        dealer = self._dealer_for(order.rules)
        self._order, self._next_order = order, None
        self._ready = None
        self.lane.start(lambda: deal_order(dealer, order), self._deliver, self._fail)

    def _deliver(self, puzzle: Puzzle) -> None:
        requester, order = self._requester, self._order
        if requester is None or order is None:
            self._ready = puzzle
            return
        self._requester = self._ready = None
        self._order, self._next_order = None, order
        self._pause.start()
        requester.on_dealt(puzzle)

    def _fail(self, failure: Failure) -> None:
        requester = self._requester
        self._requester = self._order = None
        if requester:
            requester.on_failure(failure)


def deal_order(dealer: Dealer, order: Order) -> Puzzle:
    """Deal one hand as ordered."""
    try:
        if order.height is None:
            deal = dealer.deal(order.level, order.mix_in_impossible)
        else:
            deal = dealer.deal_near(order.height, order.mix_in_impossible)
    except Refusal:
        if not order.any_level_will_do:
            raise
        deal = dealer.deal(None, order.mix_in_impossible)
    return graded_puzzle(Draw(deal.hand, deal.target), order.rules, deal.grade)


def graded_puzzle(draw: Draw, deck: Rules, grade: Grade | None) -> Puzzle:
    """Make the puzzle of a draw from this deck. A draw with no grade is impossible."""
    rules = aimed_at(deck, draw.target)
    if grade is None:
        return Puzzle(draw.hand, rules, impossible=True)
    return Puzzle(draw.hand, rules, grade.level, height=round(grade.height, 3))
