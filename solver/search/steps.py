"""Which steps turn two given values into a goal."""

from collections.abc import Callable, Sequence
from functools import partial

from solver.operators import ADD, BASIC, DIVIDE, MULTIPLY, SUBTRACT, Operator
from solver.operators.ratios import Ratio

Steps = list[tuple[Operator, bool]]  # each operator that gives the goal, and whether the second value goes first


def step_finder(operators: Sequence[Operator]) -> Callable[[Ratio, Ratio, Ratio], Steps]:
    """Return a function of two values and a goal, which tries those of these operators that can be undone."""
    return _steps_of_the_four if tuple(operators) == BASIC else partial(_steps_of, operators)


def _steps_of(operators: Sequence[Operator], one: Ratio, other: Ratio, goal: Ratio) -> Steps:
    steps: Steps = []
    for operator in operators:
        if shortcuts := operator.shortcuts:
            if shortcuts.gives(one, other, goal):
                steps.append((operator, False))
            if not operator.commutative and shortcuts.gives(other, one, goal):
                steps.append((operator, True))
    return steps


def _steps_of_the_four(one: Ratio, other: Ratio, goal: Ratio) -> Steps:
    """Give what `_steps_of` gives for + − × ÷, in half the time."""
    (a, b), (c, d), (n, m) = one, other, goal
    first, second, wanted = a * d * m, c * b * m, n * b * d  # over their common denominator
    steps: Steps = []
    if first + second == wanted:
        steps.append((ADD, False))
    if first - second == wanted:
        steps.append((SUBTRACT, False))
    if second - first == wanted:
        steps.append((SUBTRACT, True))
    if a * c * m == wanted:
        steps.append((MULTIPLY, False))
    if c and first == n * b * c:
        steps.append((DIVIDE, False))
    if a and second == n * d * a:
        steps.append((DIVIDE, True))
    return steps
