"""An arithmetic expression, as an immutable tree with its exact value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol, TypeVar

from solver.notation import write
from solver.operators import Operator, Precedence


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


def graft(expression: Expression, tiles: Iterable[Expression]) -> Expression:
    """Replace each card of the expression by a tile of equal value, using no tile twice."""
    return _graft(expression, list(tiles))


def _graft(expression: Expression, unused: list[Expression]) -> Expression:
    if expression.operator:
        operands = tuple(_graft(operand, unused) for operand in expression.operands)
        return Expression(expression.value, expression.operator, operands)
    tile = take_first(expression.value, unused)
    if tile is None:
        raise ValueError(f"no tile is left for {expression}")
    return tile
