"""Turning a syntax tree into an expression on the cards. A leading minus is reordered away: −1+25 is 25−1."""

from fractions import Fraction
from typing import NamedTuple

from solver.checking.working import Working
from solver.expression import Expression, step
from solver.operators import ADD, DIVIDE, MULTIPLY, NEGATE, SUBTRACT, Operator
from solver.reading.parsing import Mistake, Node
from solver.reading.tokens import Span


class _Signed(NamedTuple):
    expression: Expression | None
    minus: bool = False  # a minus sign still stands before it


class Resolver:
    """Works out syntax trees, taking what they use from a working's pool and noting their mistakes there."""

    def __init__(self, working: Working) -> None:
        self._working = working
        self._has_mismatch = False  # a number stood for no card or result

    def resolve(self, node: Node) -> Expression | None:
        """Return the tree as an expression on the cards, or None if it is undefined."""
        return self._apply_minus(self._signed(node), node.span)

    def _signed(self, node: Node) -> _Signed:
        """Work out a tree, keeping any leading minus apart so that a later step may absorb it."""
        operator, span = node.operator, node.span
        if operator is None:
            return _Signed(self._take(self._working.rules.value_of(node.text), span, node.typed))
        if operator is NEGATE:
            return self._negated(node)
        operands = list(map(self._signed, node.operands))
        if len(operands) == 2 and (moved := self._move_minus(operator, span, *operands)):
            return moved
        settled = [self._apply_minus(operand, span) for operand in operands]
        return _Signed(self._step(operator, span, *settled))

    def _move_minus(self, operator: Operator, span: Span, left: _Signed, right: _Signed) -> _Signed | None:
        """Take the step with its operands' minus signs dropped or moved outside it, where algebra allows."""
        a, b = left.expression, right.expression
        if (operator is MULTIPLY or operator is DIVIDE) and left.minus != right.minus:  # −a × b is −(a × b)
            return _Signed(self._step(operator, span, a, b), minus=True)
        if operator is ADD and left.minus and right.minus:  # −a + −b is −(a + b)
            return _Signed(self._step(ADD, span, a, b), minus=True)
        if operator is ADD and left.minus:  # −a + b is b − a
            return _Signed(self._step(SUBTRACT, span, b, a))
        if operator is ADD and right.minus:  # a + −b is a − b
            return _Signed(self._step(SUBTRACT, span, a, b))
        if operator is SUBTRACT and left.minus and not right.minus:  # −a − b is −(a + b)
            return _Signed(self._step(ADD, span, a, b), minus=True)
        return None

    def _negated(self, node: Node) -> _Signed:
        """Work out −x: as a negative card or result if there is one, and otherwise as x with a minus kept apart."""
        inner = node.operands[0]
        if inner.operator is None:
            negative = -self._working.rules.value_of(inner.text)
            if self._working.pool.has(negative):
                return _Signed(self._take(negative, node.span, inner.typed))
        self._working.reordered = True
        operand = self._apply_minus(self._signed(inner), node.span)
        return _Signed(operand, minus=True)

    def _apply_minus(self, signed: _Signed, span: Span) -> Expression | None:
        """Work a minus that was kept apart into its expression, by turning a difference round if possible."""
        expression, minus = signed
        if not minus or expression is None:
            return expression
        return _turned_round(expression) or self._step(NEGATE, span, expression)

    def _step(self, operator: Operator, span: Span, *operands: Expression | None) -> Expression | None:
        """Apply an operator and record the step. If it is undefined, note the mistake and return None."""
        defined = [operand for operand in operands if operand]
        if len(defined) < len(operands):
            return None
        result = step(operator, *defined)
        if result is None:
            operation = Expression(Fraction(0), operator, tuple(defined))
            self._working.note(Mistake("undefined", span, operation=operation))
            return None
        if self._has_mismatch:  # only the value matters now, and a tree of hundreds of numbers is slow to turn round
            return Expression(result.value)
        self._working.steps.append((result, span))
        return result

    def _take(self, value: Fraction, span: Span, typed: str) -> Expression | None:
        """Use up the tile that a number stands for. If there is none, note that and go on from the written value."""
        source = self._working.pool.take(value)
        if source is None and self._working.rules.join_digits and (number := self._working.pool.take_digits(value)):
            self._working.steps += [(each, span) for each in number.steps()]
            return number
        if source is None:
            self._note_mismatch(value, span, typed)
            return Expression(value)
        self._working.uses_a_result |= source.place is None
        was_untrue = source.tile is not None and source.tile.value != value
        return Expression(value) if was_untrue else source.tile

    def _note_mismatch(self, value: Fraction, span: Span, typed: str) -> None:
        pool = self._working.pool
        count = pool.count_in_hand(value)
        shown = value if count > 0 else typed  # what is no card is quoted as typed
        sign = {"has_negative": True} if value > 0 and pool.count_in_hand(-value) else {}
        cause = pool.mismatch(value)
        if cause == "joined-cards" and typed.isalpha():  # a Q is 12, but is not a 1 beside a 2
            cause = "not-a-card"
        self._working.note(Mistake(cause, span, value=shown, count=count, text=typed, **sign))
        self._has_mismatch = True


def _turned_round(expression: Expression) -> Expression | None:
    """Negate the expression by writing one of its differences the other way round; None if it has none."""
    operator = expression.operator
    if operator is SUBTRACT:
        left, right = expression.operands
        return Expression(-expression.value, operator, (right, left))
    if operator is MULTIPLY or operator is DIVIDE:
        left, right = expression.operands
        if turned := _turned_round(left):
            return Expression(-expression.value, operator, (turned, right))
        if turned := _turned_round(right):
            return Expression(-expression.value, operator, (left, turned))
    return None
