"""Roots and factorials, which are applied to a value without taking a card."""

from collections.abc import Sequence
from fractions import Fraction

from solver.expression import Expression
from solver.operators import Operator
from solver.operators.ratios import Ratio
from solver.rules import MAX_STACK
from solver.search.bounds import Bounds

Stack = tuple[tuple[Operator, Ratio], ...]  # roots and factorials with their results, innermost first
Unstacked = tuple[Ratio, Stack]  # a value, and the stack that turns it into a goal


class Stacks:
    """Applies and undoes the roots and factorials that the rules allow."""

    def __init__(self, operators: Sequence[Operator], bounds: Bounds) -> None:
        self._bounds = bounds
        self._unary = [(operator, operator.unary_shortcuts) for operator in operators if operator.unary_shortcuts]

    def under(self, goal: Ratio) -> list[Unstacked]:
        """List the goal itself, then each value that roots and factorials turn into it, each with that stack."""
        found: list[Unstacked] = [(goal, ())]
        if not self._unary:
            return found
        deepest = found
        for _ in range(MAX_STACK):
            deepest = self._undo_one_more(deepest)
            found = found + deepest
        return found

    def _undo_one_more(self, outer: list[Unstacked]) -> list[Unstacked]:
        deeper = []
        for value, stack in outer:
            if not self._bounds.allow(value):
                continue
            for operator, shortcuts in self._unary:
                for inner in shortcuts.undo(value):
                    if inner != value:
                        deeper.append((inner, ((operator, value), *stack)))
        return deeper

    def on(self, values: list[Ratio]) -> list[Ratio]:
        """List the values, then what roots and factorials make of them."""
        if not self._unary:
            return values
        latest = values
        for _height in range(MAX_STACK):
            results: list[Ratio] = []
            for _, shortcuts in self._unary:
                results += [result for value in set(latest) if (result := shortcuts.apply(value))]
            latest = self._bounds.admit(results)
            values = values + latest
        return values


def stacked(expression: Expression, stack: Stack) -> Expression:
    """Apply a stack of roots and factorials to an expression."""
    for operator, result in stack:
        expression = Expression(Fraction(*result), operator, (expression,))
    return expression
