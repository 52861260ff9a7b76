"""The last step of an answer, said first, as contests require: 8×3=24, 14−13=1, 1+7=8, 8×3=24."""

from collections.abc import Sequence

from solver.checking.sides import EquationSide, is_number, value_of
from solver.expression import Expression
from solver.reading.tokens import Tokens
from solver.rules import Rules

_LONGEST_STEP = 13  # tokens, as in (−8/3)÷(−1/9)


def announced_step(sides: Sequence[Tokens], rules: Rules) -> Tokens | None:
    """Return the step, if a statement is one step on two numbers and all its sides come to the target."""
    if len(sides) > 2 or any(len(side) > _LONGEST_STEP for side in sides):
        return None
    parsed = [EquationSide.of(side, rules) for side in sides]
    step = max(parsed, key=lambda side: side.count_of_numbers)
    is_one_step = len(step.node.operands) == 2 and all(map(is_number, step.node.operands))
    is_plain = is_one_step and all(side is step or side.count_of_numbers == 1 for side in parsed)
    return step.tokens if is_plain and all(value_of(side.node, rules) == rules.target for side in parsed) else None


def ends_with(result: Expression | None, step: Tokens, rules: Rules) -> bool:
    """Tell whether the result's last step has this step's operator and numbers, in either order."""
    node = EquationSide.of(step, rules).node
    if result is None or result.operator != node.operator:
        return False
    return {operand.value for operand in result.operands} == {value_of(operand, rules) for operand in node.operands}
