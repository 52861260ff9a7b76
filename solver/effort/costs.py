"""The effort of a solution and the difficulty of a hand, as weighted sums of their features.

Each way of solving has a cost: the sum of its features' weights. A hand is as easy as its ways are cheap and many:
its difficulty is −log Σ exp(−cost), plus the weights of the hand's own features.

Like steps come up in hand after hand, so each is weighed once, by its sketch and those of its operands.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solver.effort.features import NAMES, Features, Sketch, ending_features, hand_features, step_features, working_side
from solver.effort.weights import WEIGHTS
from solver.expression import Expression
from solver.operators import Operator, Precedence
from solver.operators.ratios import Ratio

# People were timed on three steps of + − × ÷. Any other operator, and each further step, costs extra.
_MEASURED_STEPS = 3
_UNMEASURED_COST = 4.0
_ENDS_IDLY = "ends by doing nothing"
_REMEMBERED = 20_000

Step = tuple[Sketch, Sketch, Sketch]  # with its operands
Weighed = tuple[Sketch, float, Step | None]  # the cost of its steps, and the last of them that does something


class _Weight(NamedTuple):
    sketch: Sketch
    cost: float
    working_side: int | None  # the operand that it passes on, if it does nothing
    step: Step | None  # None if it has one operand


def effort(solution: Expression) -> float:
    """Estimate how hard a solution is for a person to find. It is rounded, so that equal efforts compare equal."""
    if solution.operator is None:
        return -_UNMEASURED_COST * _MEASURED_STEPS
    value = solution.value.as_integer_ratio()
    return round(weigh_last_step(solution.operator, value, *_weigh_operands(solution, abs(value[0]))), 9)


def difficulty(cards: Sequence[int], target: int, efforts: Sequence[float]) -> float:
    """Estimate how hard a hand is, from its cards and the efforts of its solutions, of which there must be one."""
    least = min(efforts)
    plenty = sum([math.exp(least - each) for each in efforts])  # relative to the least, so as not to overflow
    return least - math.log(plenty) + _weighted_sum(hand_features(cards, target))


def solution_features(solution: Expression) -> Features:
    """Count a solution's features, for fitting. Weighted, they add up to its effort if it has three basic steps."""
    target = abs(solution.value.numerator)
    features: Counter[str] = Counter()
    for step in solution.steps():
        own, left, right = (_weigh_expression(each, target)[0] for each in (step, *step.operands))
        features.update(step_features(own, left, right, None if step is solution else target))
    if ending := _weigh_expression(solution, target)[2]:
        features.update({**ending_features(*ending), _ENDS_IDLY: working_side(own.symbol, left, right) is not None})
    return dict(features)


def weigh_card(value: Ratio) -> Weighed:
    """Return what a later step needs to know of a card, which itself costs nothing."""
    return _sketch(value, "", Precedence.ATOM, True), 0.0, None


def weigh_step(target: int, operator: Operator, value: Ratio, left: Weighed, right: Weighed) -> Weighed:
    """Add the cost of a step that is not the last to its operands'. A single operand is given as both."""
    (left_sketch, left_cost, left_ending), (right_sketch, right_cost, right_ending) = left, right
    sketch, cost, side, step = _weight(operator.symbol, operator.precedence, value, left_sketch, right_sketch, target)
    operands_cost = left_cost + right_cost if step else left_cost
    ending = step if side is None else (left_ending, right_ending)[side]
    return sketch, cost + operands_cost, ending


def weigh_last_step(operator: Operator, value: Ratio, left: Weighed, right: Weighed) -> float:
    """Return the effort of a whole solution, from its last step and that step's weighed operands."""
    (left_sketch, left_cost, left_ending), (right_sketch, right_cost, right_ending) = left, right
    _, cost, side, step = _weight(operator.symbol, operator.precedence, value, left_sketch, right_sketch, None)
    cost += left_cost + right_cost if step else left_cost
    ending = step if side is None else (left_ending, right_ending)[side]
    if ending:
        cost += _ending_cost(ending, side is not None)
    return cost - _UNMEASURED_COST * _MEASURED_STEPS


def _weigh_expression(expression: Expression, target: int) -> Weighed:
    value = expression.value.as_integer_ratio()
    if expression.operator is None:
        return weigh_card(value)
    return weigh_step(target, expression.operator, value, *_weigh_operands(expression, target))


def _weigh_operands(step: Expression, target: int) -> tuple[Weighed, Weighed]:
    """Weigh a step's left operand and its right. A single operand is given as both."""
    left = _weigh_expression(step.operands[0], target)
    return left, _weigh_expression(step.operands[1], target) if len(step.operands) > 1 else left


_sketch = lru_cache(maxsize=_REMEMBERED)(Sketch)


@lru_cache(maxsize=_REMEMBERED)
def _weight(
    symbol: str, precedence: Precedence, value: Ratio, left: Sketch, right: Sketch, target: int | None
) -> _Weight:
    """Return the sketch and cost of one step, without its operands' costs."""
    side = working_side(symbol, left, right)
    sketch = _sketch(value, symbol, precedence, side is not None and (left, right)[side].is_a_card_in_effect)
    cost = _weighted_sum(step_features(sketch, left, right, target)) + _UNMEASURED_COST * (1 if symbol in NAMES else 2)
    return _Weight(sketch, cost, side, (sketch, left, right) if precedence < Precedence.PREFIX else None)


@lru_cache(maxsize=_REMEMBERED)
def _ending_cost(ending: Step, is_followed: bool) -> float:
    """Return the cost of the last step that does something. It `is_followed` if one that does nothing comes after."""
    return _weighted_sum({**ending_features(*ending), _ENDS_IDLY: is_followed})


def _weighted_sum(features: Features) -> float:
    return sum([WEIGHTS[name] * amount for name, amount in features.items() if amount])
