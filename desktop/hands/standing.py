"""What is on the table, as hints see it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from solver.expression import Expression


class Standing(NamedTuple):
    """A tile, and the places of the cards that it is made of. It lies at the last of them."""

    tile: Expression
    places: tuple[int, ...]

    @property
    def value(self) -> Fraction:
        return self.tile.value


def as_dealt(cards: Sequence[Expression]) -> list[Standing]:
    """Give the table before any step has been taken."""
    return [Standing(card, (place,)) for place, card in enumerate(cards)]
