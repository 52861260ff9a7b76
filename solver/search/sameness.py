"""When two solutions are the same: they have the same core.

A core ignores signs, the order within a chain of + and − or of × and ÷, and whatever does nothing: a term worth 0,
a factor worth 1, and two of equal value that cancel. A form is a core whose outermost chain may still grow, so
nothing in that chain has been cancelled yet. Both are plain tuples, which hash and sort quickly.
"""

from fractions import Fraction
from typing import NamedTuple

from solver.expression import Expression, step
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operator
from solver.operators.ratios import ONE, ZERO, Ratio


class Core(NamedTuple):
    """What is left of a solution without its order, its signs and whatever does nothing."""

    size: Ratio  # its value without the sign
    symbol: str  # "+" for a sum, "*" for a product, "" for a card, else its operator's
    above: tuple["Core", ...] = ()  # added terms, factors above the line, or operands
    below: tuple["Core", ...] = ()
    signs: tuple[bool, ...] = ()  # whether a card, or each operand, is negative


Form = Core
Operand = tuple[Form, Ratio]  # a form, and its value with the sign
_Members = tuple[Core, ...]
Sides = tuple[_Members, _Members]  # above and below

CHAINS = {"+": "+", "-": "+", "*": "*", "/": "*"}  # by an operator's symbol

_NEUTRAL = {"+": ZERO, "*": ONE}
_OPERATORS = {"+": (ADD, SUBTRACT), "*": (MULTIPLY, DIVIDE)}


def core_of(expression: Expression) -> Core:
    """Return the expression's core, which is equal for two solutions that count as the same."""
    form, _ = _form_and_value(expression)
    return close(form)


def core_expression(expression: Expression) -> Expression:
    """Rewrite the expression as its core, to be shown: 4×6 for 6×4+7−7."""
    operators = {each.operator.symbol: each.operator for each in expression.steps() if each.operator}

    def shown(core: Core) -> Expression:
        size = Fraction(*core.size)
        if core.symbol not in _OPERATORS:
            return Expression(size, operators.get(core.symbol), tuple(map(shown, core.above)))
        forwards, backwards = _OPERATORS[core.symbol]
        result, *others = map(shown, core.above or (card_form(_NEUTRAL[core.symbol]),))
        for operator, members in ((forwards, others), (backwards, list(map(shown, core.below)))):
            for member in members:
                result = step(operator, result, member) or result
        return result

    return shown(core_of(expression))


def _form_and_value(expression: Expression) -> Operand:
    value = expression.value.as_integer_ratio()
    if expression.operator is None:
        return card_form(value), value
    return step_form(expression.operator, value, *map(_form_and_value, expression.operands)), value


def card_form(value: Ratio) -> Form:
    top, bottom = value
    return Core((abs(top), bottom), "", signs=(top < 0,))


def step_form(operator: Operator, value: Ratio, *operands: Operand) -> Form:
    """Return the form of a step, from the forms of its operands."""
    if len(operands) == 2 and (chain := CHAINS.get(operator.symbol)):
        (left, left_value), (right, right_value) = operands
        turns_left, turns_right = turned(operator, value, left_value, right_value)
        return chain_form(chain, value, sides_of(chain, left), turns_left, sides_of(chain, right), turns_right)
    if len(operands) == 1:
        [(inner, inner_value)] = operands
        if inner_value == value:  # √1 or 2!
            return inner
    signed_cores = [(close(form), operand_top < 0) for form, (operand_top, _) in operands]
    if operator.commutative:
        signed_cores.sort()
    cores, signs = zip(*signed_cores, strict=True)
    return Core((abs(value[0]), value[1]), operator.symbol, cores, (), signs)


def turned(operator: Operator, total: Ratio, left: Ratio, right: Ratio) -> tuple[bool, bool]:
    """Tell whether each operand goes below in its chain: a divisor does, as does a term against the total's sign."""
    if operator is ADD:
        return (left[0] < 0) != (total[0] < 0), (right[0] < 0) != (total[0] < 0)
    if operator is SUBTRACT:
        return (left[0] < 0) != (total[0] < 0), (right[0] >= 0) != (total[0] < 0)
    return False, operator is DIVIDE


def chain_form(chain: str, value: Ratio, left: Sides, turns_left: bool, right: Sides, turns_right: bool) -> Form:
    """Return the form of a sum or product of two operands, swapping above and below for one that turns."""
    left_above, left_below = left[::-1] if turns_left else left
    right_above, right_below = right[::-1] if turns_right else right
    size = value if value[0] >= 0 else (-value[0], value[1])
    return Core(size, chain, _merged(left_above, right_above), _merged(left_below, right_below))


def _merged(some: _Members, others: _Members) -> _Members:
    return tuple(sorted(some + others)) if some and others else some or others


def sides_of(chain: str, form: Form) -> Sides:
    """Return the terms or factors that the form brings to a sum or a product, above and below."""
    if form.symbol != chain:
        if form.size == _NEUTRAL[chain]:
            return (), ()
        form = close(form)
    if form.symbol == chain:  # perhaps only since it was closed: (a+b)×1
        return form.above, form.below
    return (form,), ()


def close(form: Form) -> Core:
    """Turn a form whose chain is complete into a core, by cancelling equal members above and below."""
    if form.symbol not in _NEUTRAL:
        return form
    above, below = form.above, form.below
    for member in form.below:
        for rival in reversed(above):
            if rival.size == member.size:
                above = _without(above, rival)
                below = _without(below, member)
                break
    if not below and len(above) < 2:
        return above[0] if above else card_form(_NEUTRAL[form.symbol])
    if form.size == ZERO and form.symbol == "+" and below > above:  # a − b and b − a, when both are 0
        above, below = below, above
    is_unchanged = above is form.above
    return form if is_unchanged else Core(form.size, form.symbol, above, below)


def _without(members: _Members, member: Core) -> _Members:
    at = members.index(member)
    return members[:at] + members[at + 1 :]
