"""Piles of cards, and a bounded memory of what is known about each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import prod

from solver.operators import Operator
from solver.operators.ratios import Ratio

Cards = tuple[Ratio, ...]  # sorted, unless they may not move

MAX_REMEMBERED = 1_500_000  # values, at about 200 bytes each
_PILE_COST = 4  # in values
_SPLIT_AT_ONCE = 4  # cards
_LARGEST_LISTED = 8  # a larger pile has too many splits to keep a list of


class Pile:
    """Some of a hand's cards, with what the search has learnt about them."""

    __slots__ = ("asked", "cards", "joins", "needs", "reach", "settled", "sorted_needs", "splits", "table")

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        # Under + − × ÷, |top| + bottom of a result is at most the product of the same for its operands.
        self.reach = prod([abs(top) + bottom for top, bottom in cards])
        self.forget()

    def forget(self) -> None:
        self.table: set[Ratio] | None = None  # every value that it can make
        self.settled: dict[Ratio, bool] = {}  # failing that, whether it makes each value asked of it
        self.needs: dict[Ratio, set[Ratio]] = {}  # by goal, what other cards must make to join it
        self.sorted_needs: dict[Ratio, list[Ratio]] = {}  # the same, the likeliest first
        self.joins: dict[Ratio, list[Join]] = {}  # by goal, if the pile is small
        self.splits: list[Split] | None = None
        self.asked = 0  # goals, while it had no table


# These are plain tuples, since a search makes very many and a named one takes ten times as long to make.
Split = tuple[Pile, Pile]  # the small side, and the large
Part = tuple[Pile, Ratio]  # some cards, and a value that they make
Join = tuple[Operator, Part, Part]  # a last step: an operator with its left part and its right


class Piles(dict[Cards, Pile]):
    """The one Pile of any cards, made when first looked up, so that what is learnt is learnt once."""

    def __init__(self) -> None:
        self._with_memory: set[Pile] = set()
        self._remembered = 0

    def __missing__(self, cards: Cards) -> Pile:
        pile = Pile(cards)
        self.remember(pile, _PILE_COST)
        self[cards] = pile
        return pile

    def remember(self, pile: Pile, count: int) -> None:
        """Count this many more values as stored for the pile, first forgetting everything if memory is full."""
        if self._remembered + count > MAX_REMEMBERED:
            self.forget()
        self._remembered += count
        self._with_memory.add(pile)

    def forget(self) -> None:
        # Pile by pile, because one great release would hold up every other thread.
        while self._with_memory:
            self._with_memory.pop().forget()
        while self:
            self.popitem()
        self._remembered = 0

    def splits(self, pile: Pile) -> Iterable[Split]:
        """Give each split of the pile in two, the most lopsided first."""
        if pile.splits is not None:
            return pile.splits
        size = len(pile.cards)
        is_first_goal = size > _SPLIT_AT_ONCE and not pile.settled  # which is often met by the first split
        if size > _LARGEST_LISTED or is_first_goal:
            return self._make_splits(pile.cards)
        splits = list(self._make_splits(pile.cards))
        self.remember(pile, len(splits))
        pile.splits = splits
        return splits

    def _make_splits(self, cards: Cards) -> Iterator[Split]:
        for size in range(1, len(cards) // 2 + 1):
            for small, large in _choices_with_rest(cards, size):
                if size < len(large) or small <= large:  # equal halves come up twice
                    yield self[small], self[large]


def _choices_with_rest(cards: Cards, size: int) -> Iterable[tuple[Cards, Cards]]:
    """Give each different choice of this many of the cards, with the cards that it leaves."""
    if len(cards) > _LARGEST_LISTED:
        return ((some, tuple((Counter(cards) - Counter(some)).elements())) for some in choices(cards, size))
    rests = reversed(list(combinations(cards, len(cards) - size)))  # the last leaves out what the first takes
    return dict(zip(combinations(cards, size), rests, strict=True)).items()


def choices(cards: Cards, size: int) -> Iterable[Cards]:
    """Give each different choice of this many of the cards."""
    if len(cards) <= _LARGEST_LISTED:
        return dict.fromkeys(combinations(cards, size))
    return _lazy_choices(list(Counter(cards).items()), size, len(cards))


def _lazy_choices(counts: list[tuple[Ratio, int]], size: int, available: int) -> Iterator[Cards]:
    if size == 0:
        yield ()
    elif size <= available:
        card, count = counts[0]
        for taken in range(min(count, size), -1, -1):
            for rest in _lazy_choices(counts[1:], size - taken, available - count):
                yield (card,) * taken + rest


def different_joins(joins: Iterable[Join]) -> Iterator[Join]:
    """Yield the joins without repeats, counting a + b and b + a as one."""
    seen = set()
    for join in joins:
        operator, (left_pile, left_value), (right_pile, right_value) = join
        left, right = (left_pile.cards, left_value), (right_pile.cards, right_value)
        if operator.commutative and left > right:
            left, right = right, left
        identity = operator.symbol, left, right
        if identity not in seen:
            seen.add(identity)
            yield join


def are_alike(one: Part, other: Part) -> bool:
    """Tell whether two parts have the same cards and value. Equal piles may be two objects once a search forgets."""
    (pile, value), (other_pile, other_value) = one, other
    return value == other_value and pile.cards == other_pile.cards
