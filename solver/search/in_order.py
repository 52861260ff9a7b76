"""The search where cards may not move. A pile is then a run of neighbours, and is split only by cutting it once."""

from collections.abc import Iterator, Sequence

from solver.operators import Operator
from solver.operators.ratios import Ratio, Ratios
from solver.search.bounds import Bounds
from solver.search.engine import Search
from solver.search.piles import Cards, Join, Pile, Piles, Split, different_joins
from solver.watch import Watch


class _Runs(Piles):
    def _make_splits(self, cards: Cards) -> Iterator[Split]:
        for size in range(1, len(cards) // 2 + 1):
            cuts = (cards[-size:], cards[:-size]), (cards[:size], cards[size:])
            for small, large in cuts[:1] if 2 * size == len(cards) or cuts[0] == cuts[1] else cuts:
                yield self[small], self[large]


class OrderedSearch(Search):
    """It searches as usual, and keeps only the steps whose operands stand in the order of their cards."""

    keeps_order = True

    def __init__(self, operators: Sequence[Operator], bounds: Bounds, watch: Watch) -> None:
        super().__init__(operators, bounds, watch)
        self.piles = _Runs()

    def _has_join(self, pile: Pile, goal: Ratio, report: bool) -> bool:
        return any(self._find_joins(pile, goal, report))

    def _look_up_joins(self, pile: Pile, goal: Ratio) -> list[Join]:
        return list(different_joins(self._find_joins(pile, goal, report=False)))

    def _find_joins(self, pile: Pile, goal: Ratio, report: bool) -> Iterator[Join]:
        for operator, left, right in super()._find_joins(pile, goal, report):
            (left_pile, _), (right_pile, _) = left, right
            if _are_in_order(pile, left_pile, right_pile):
                yield operator, left, right
            elif operator.commutative:
                yield operator, right, left

    def _results(self, pile: Pile, split: Split, of_small: Ratios, of_large: Ratios) -> list[Ratio]:
        small, large = split
        results: list[Ratio] = []
        for operator in self.binary:
            if _are_in_order(pile, small, large):
                results += operator.combine(of_small, of_large)
            if _are_in_order(pile, large, small):
                results += operator.combine(of_large, of_small)
        return results


def _are_in_order(pile: Pile, first: Pile, second: Pile) -> bool:
    return first.cards + second.cards == pile.cards
