"""Which card or earlier result a written number stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from solver.expression import Expression, take_first
from solver.joining import joined
from solver.operators.ratios import Ratio

Mismatch = Literal["not-a-card", "joined-cards", "card-used-up"]


class Source:
    """What a written number may stand for: a card, or an earlier result."""

    def __init__(self, value: Fraction, tile: Expression | None, place: int | None = None) -> None:
        self.value = value  # for a result, the value that the player wrote, true or not
        self.ratio = value.as_integer_ratio()  # many times quicker to compare
        self.tile = tile  # None if it is undefined or was not worked out
        self.place = place  # a card's place in the hand


@dataclass
class Pool:
    """The cards and earlier results that an answer has not used yet."""

    hand: Sequence[Expression]  # every card, used or not
    dealt: Sequence[Ratio]  # their values
    cards: list[Source]
    results: list[Source]  # the latest last

    @classmethod
    def of(cls, hand: Sequence[Expression]) -> "Pool":
        cards = [Source(card.value, card, place) for place, card in enumerate(hand)]
        return cls(hand, [card.ratio for card in cards], cards, results=[])

    def copy(self) -> "Pool":
        return Pool(self.hand, self.dealt, self.cards.copy(), self.results.copy())

    def __iter__(self) -> Iterator[Source]:
        return iter(self.cards + self.results)

    def __len__(self) -> int:
        return len(self.cards) + len(self.results)

    @property
    def used_places(self) -> frozenset[int]:
        """The places in the hand of the cards used so far."""
        return frozenset(range(len(self.hand))) - {card.place for card in self.cards}

    @property
    def has_fraction(self) -> bool:
        return any(source.value.denominator != 1 for source in self)

    def add_result(self, value: Fraction, tile: Expression | None = None) -> None:
        self.results.append(Source(value, tile))

    def has(self, value: Fraction) -> bool:
        return value.as_integer_ratio() in [source.ratio for source in self]

    def has_as_fraction(self, value: Fraction) -> bool:
        """Tell whether a written fraction can stand for something unused: 6/2 for a result of 3, but not a card."""
        if value.denominator > 1:
            return self.has(value)
        return value.as_integer_ratio() in [result.ratio for result in self.results]

    def take(self, value: Fraction) -> Source | None:
        """Use up what this number stands for: an earlier result rather than a card, and of equals the first."""
        ratio = value.as_integer_ratio()
        for sources in (self.results, self.cards):
            for at, source in enumerate(sources):
                if source.ratio == ratio:
                    return sources.pop(at)
        return None

    def take_digits(self, value: Fraction) -> Expression | None:
        """Use up the cards that are this number's digits, and give them joined. None if they are not all there."""
        cards, digits = self.cards.copy(), []
        for digit in str(value):
            card = take_first(Fraction(digit), cards) if digit.isdigit() else None
            if card is None or card.tile is None:
                return None
            digits.append(card.tile)
        self.cards = cards
        return joined(digits)

    def count_in_hand(self, value: Fraction) -> int:
        return self.dealt.count(value.as_integer_ratio())

    def mismatch(self, value: Fraction) -> Mismatch:
        """Return why there is no card or result for this number."""
        if self.count_in_hand(value) > 0:
            return "card-used-up"
        return "joined-cards" if self._has_digits_of(value) else "not-a-card"

    def could_complete(self, typed: str) -> bool:
        """Tell whether more typing could make this number stand for something: the 1 of 10."""
        # A fraction can be written in too many forms to tell from its start.
        return self.has_fraction or any(str(abs(source.value)).startswith(typed) for source in self)

    def _has_digits_of(self, value: Fraction) -> bool:
        """Tell whether two unused cards side by side would look like the number: 1 and 2 for 12."""
        if value.denominator != 1 or not 10 <= value.numerator < 100:
            return False
        digits = [(digit, 1) for digit in divmod(value.numerator, 10)]
        unused = [card.ratio for card in self.cards]
        return all(unused.count(digit) >= digits.count(digit) for digit in digits)
