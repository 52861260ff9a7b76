"""The plainest spelling of a solution: no fraction, negative step or bracket that it could do without."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solver.expression import Expression, step
from solver.notation import binds_less
from solver.operators import ADD, BASIC, DIVIDE, MULTIPLY, SUBTRACT, Operator, Precedence
from solver.operators.ratios import Ratio
from solver.rules import Rules

# Each flaw outweighs any number of those after it.
_FRACTION = 10**8
_NEGATIVE = 10**6
_STEP = 10**4
_BRACKET = 10**2
_INVERSE = 1


class Chain(NamedTuple):
    """Two operators whose steps can be taken in any order."""

    forwards: Operator
    backwards: Operator


_SUM = Chain(ADD, SUBTRACT)
CHAIN_OF = {Precedence.SUM: _SUM, Precedence.PRODUCT: Chain(MULTIPLY, DIVIDE)}


def step_clutter(operator: Operator, value: Ratio) -> int:
    """Score how far one step is from plain, apart from its brackets and operands."""
    top, bottom = value
    total = _STEP
    if bottom != 1:
        total += _FRACTION
    if top < 0:
        total += _NEGATIVE
    if operator is SUBTRACT or operator is DIVIDE:
        total += _INVERSE
    return total


@cache
def bracket_clutters(outer: Precedence) -> tuple[dict[Precedence, int], ...]:
    """Return the clutter of brackets round such a step's first operand and its second, by their precedence."""
    return tuple(
        {inner: _BRACKET if binds_less(inner, outer, place) else 0 for inner in Precedence} for place in (0, 1)
    )


def clutter(expression: Expression) -> int:
    """Score an expression's fractions, negatives, steps and brackets. Lower is plainer."""
    operator = expression.operator
    if operator is None:
        return 0
    total = step_clutter(operator, expression.value.as_integer_ratio())
    for operand, brackets in zip(expression.operands, bracket_clutters(operator.precedence), strict=False):
        total += clutter(operand) + brackets[operand.precedence]
    return total


def tidy(expression: Expression, rules: Rules) -> Expression:
    """Reorder a solution where that makes it plainer and the rules allow it."""
    if rules.in_order:
        return _regrouped_leftwards(expression, rules)
    best = _drop_brackets(expression, rules)
    if not _has_flaw(best):
        return best
    reordered = _reorder(expression, may_negate=False)
    if reordered.value == expression.value and clutter(reordered) < clutter(best) and rules.allows(reordered):
        return reordered
    return best


def _regrouped_leftwards(expression: Expression, rules: Rules) -> Expression:
    """Rewrite each a + (b − c) as a + b − c, and likewise products, where the rules allow it. No card moves."""
    operands = tuple(_regrouped_leftwards(operand, rules) for operand in expression.operands)
    operator = expression.operator
    if operator and operator in (ADD, MULTIPLY) and operands[1].operator in CHAIN_OF[operator.precedence]:
        left, right = operands
        start = step(operator, left, right.operands[0])
        if start and not rules.objection(start):
            return Expression(expression.value, right.operator, (_regrouped_leftwards(start, rules), right.operands[1]))
    return Expression(expression.value, operator, operands) if operator else expression


def _has_flaw(expression: Expression) -> bool:
    """Tell whether it has something that reordering might mend: a fraction, a negative, a bracket within a chain."""
    top, bottom = expression.value.as_integer_ratio()
    if top < 0 or bottom > 1:
        return True
    operands = expression.operands
    return bool(operands) and (operands[-1].precedence == expression.precedence or any(map(_has_flaw, operands)))


def _reorder(expression: Expression, may_negate: bool) -> Expression:
    """Put additions before subtractions and × before ÷ throughout. With `may_negate`, make a negative sum positive."""
    operator = expression.operator
    if operator is None:
        return expression
    if operator in BASIC:
        return _reorder_chain(expression, CHAIN_OF[operator.precedence], may_negate)
    operands = tuple(_reorder(operand, may_negate=False) for operand in expression.operands)
    same_values = all(new.value == old.value for new, old in zip(operands, expression.operands, strict=True))
    return Expression(expression.value, operator, operands) if same_values else expression


def _reorder_chain(expression: Expression, chain: Chain, may_negate: bool) -> Expression:
    """Rebuild one chain with what is added or multiplied first, and what is subtracted or divided by last."""
    above: list[Expression] = []
    below: list[Expression] = []
    for member, inverted in _members(expression, chain):
        plainer = _reorder(member, may_negate=True)
        if chain is _SUM and plainer.value != member.value:  # a negated term changes sides
            inverted = not inverted
        side = below if inverted else above
        side.append(plainer)
    if chain is _SUM and may_negate and expression.value < 0:
        above, below = below, above
    return _build_chain(chain, above, below) or expression


def _members(expression: Expression, chain: Chain, inverted: bool = False) -> Iterator[tuple[Expression, bool]]:
    """Yield each term or factor of a chain, and whether it is subtracted or divided by."""
    if expression.operator is not chain.forwards and expression.operator is not chain.backwards:
        yield expression, inverted
        return
    left, right = expression.operands
    right_inverted = not inverted if expression.operator is chain.backwards else inverted
    yield from _members(left, chain, inverted)
    yield from _members(right, chain, right_inverted)


def _build_chain(chain: Chain, above: list[Expression], below: list[Expression]) -> Expression | None:
    """Build a + b − c − d, or a × b ÷ c ÷ d. Return None if `above` is empty or a step is undefined."""
    if not above:
        return None
    result, *rest = above
    for operator, members in ((chain.forwards, rest), (chain.backwards, below)):
        for member in members:
            longer = step(operator, result, member)
            if longer is None:
                return None
            result = longer
    return result


def _drop_brackets(expression: Expression, rules: Rules) -> Expression:
    """Rewrite the expression without the brackets that it can lose while no step breaks the rules."""
    operator = expression.operator
    if operator is None:
        return expression
    operands = [_drop_brackets(operand, rules) for operand in expression.operands]
    if len(operands) == 1:
        return Expression(expression.value, operator, tuple(operands))
    left, right = operands
    if operator is MULTIPLY and right.precedence == Precedence.SUM and left.value == 1:
        left, right = right, left
    is_unchanged = left is expression.operands[0] and right is expression.operands[1]
    tidied = expression if is_unchanged else Expression(expression.value, operator, (left, right))
    return _idle_factor_moved_in(tidied, rules) or _right_chain_opened(tidied, rules) or tidied


def _idle_factor_moved_in(expression: Expression, rules: Rules) -> Expression | None:
    """Rewrite (a + b) × 1 as a × 1 + b. Return None if that does not apply or is no plainer."""
    operator = expression.operator
    total, one = expression.operands
    scales_a_sum = (operator is MULTIPLY or operator is DIVIDE) and total.precedence == Precedence.SUM
    if not (scales_a_sum and one.value == 1):
        return None
    first, second = total.operands
    idle = Expression(first.value, operator, (first, one))
    added_clutter = clutter(idle) - clutter(first) - clutter(one)
    if rules.objection(idle) or added_clutter >= _NEGATIVE:
        return None
    return Expression(total.value, total.operator, (_drop_brackets(idle, rules), second))


def _right_chain_opened(expression: Expression, rules: Rules) -> Expression | None:
    """Rewrite a + (b − c) as b − c + a, or as a + b − c if a is a sum; likewise products. None if it cannot."""
    operator = expression.operator
    if operator is not ADD and operator is not MULTIPLY:
        return None
    left, right = expression.operands
    if right.precedence != operator.precedence or right.operator not in CHAIN_OF[operator.precedence]:
        return None
    if left.precedence != operator.precedence:
        return Expression(expression.value, operator, (right, left))
    middle, last = right.operands
    start = step(operator, left, middle)
    if start is None or rules.objection(start):
        return None
    return Expression(expression.value, right.operator, (_drop_brackets(start, rules), last))
