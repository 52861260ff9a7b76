"""An arithmetic expression, as an immutable tree with its exact value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol, TypeVar

from solver.decimals import DecimalValue
from solver.notation import write
from solver.operators import JOIN, Operator, Precedence

_DIGITS = frozenset(range(10))


@dataclass(frozen=True, slots=True)
class Expression:
    """A card's value, or a step: an operator applied to one or two expressions."""

    value: Fraction
    operator: Operator | None = None
    operands: tuple["Expression", ...] = ()
    decimal: str = field(default="", compare=False)  # how a card given as a decimal was written

    def __str__(self) -> str:
        return write(self)

    def __repr__(self) -> str:
        return f"<Expression {self}>"

    @property
    def precedence(self) -> Precedence:
        return self.operator.precedence if self.operator else Precedence.ATOM

    @property
    def is_digits(self) -> bool:
        """Whether it is a card of one digit, or several of those joined."""
        return self.operator is JOIN or (self.operator is None and self.value in _DIGITS)

    @property
    def makes_a_fraction(self) -> bool:
        """Whether its last step makes a fraction out of whole numbers."""
        return (
            self.value.denominator > 1
            and bool(self.operands)
            and all(each.value.denominator == 1 for each in self.operands)
        )

    def steps(self) -> Iterator["Expression"]:
        """Yield each step in the order of working, this one last."""
        for operand in self.operands:
            yield from operand.steps()
        if self.operator:
            yield self

    def cards(self) -> Iterator["Expression"]:
        """Yield the cards that it uses, from left to right."""
        for operand in self.operands:
            yield from operand.cards()
        if not self.operator:
            yield self


def step(operator: Operator, *operands: Expression) -> Expression | None:
    """Apply the operator to the operands. Return None where it is undefined."""
    value = operator.apply(*[operand.value for operand in operands])
    return None if value is None else Expression(value, operator, operands)


class _Valued(Protocol):
    @property
    def value(self) -> Fraction: ...


_V = TypeVar("_V", bound=_Valued)


def take_first(value: Fraction, unused: list[_V]) -> _V | None:
    """Remove and return the first item that has this value, or return None if there is none."""
    for at, each in enumerate(unused):
        if each.value == value:
            return unused.pop(at)
    return None


def places_of_cards(expression: Expression, tiles: Sequence[Expression]) -> list[int]:
    """Find a different tile of equal value for each card of the expression, and list their places from left to right.

    The tiles keep their order if they can. If not, digits that are joined choose first, since a result may not
    stand in for one.
    """
    cards = list(_cards_and_joining(expression, is_joined=False))
    waiting = iter(enumerate(tiles))
    in_order = [
        next((place for place, tile in waiting if tile.value == card.value and (tile.is_digits or not is_joined)), -1)
        for card, is_joined in cards
    ]
    if -1 not in in_order:
        return in_order
    free, places = list(range(len(tiles))), {}
    for at, (card, is_joined) in sorted(enumerate(cards), key=lambda numbered: not numbered[1][1]):
        equal = [place for place in free if tiles[place].value == card.value]
        if not equal:
            raise ValueError(f"no tile is left for {card}")
        places[at] = next((place for place in equal if is_joined and tiles[place].is_digits), equal[0])
        free.remove(places[at])
    return [places[at] for at in range(len(cards))]


def _cards_and_joining(expression: Expression, is_joined: bool) -> Iterator[tuple[Expression, bool]]:
    if expression.operator is None:
        yield expression, is_joined
    for operand in expression.operands:
        yield from _cards_and_joining(operand, expression.operator is JOIN)


def graft(expression: Expression, tiles: Sequence[Expression]) -> Expression:
    """Replace each card of the expression by a tile of equal value, using no tile twice."""
    return with_cards(expression, (tiles[place] for place in places_of_cards(expression, tiles)))


def with_cards(expression: Expression, tiles: Iterable[Expression]) -> Expression:
    """Replace the expression's cards by these tiles of the same values, from left to right."""
    unused = iter(tiles)

    def rebuilt(node: Expression) -> Expression:
        if node.operator is None:
            return next(unused)
        operands = tuple(map(rebuilt, node.operands))
        is_decimal = any(isinstance(each.value, DecimalValue) for each in operands)
        return Expression(DecimalValue(node.value) if is_decimal else node.value, node.operator, operands)

    return rebuilt(expression)
