"""The scale for every other game: how much a child must do in the plainest solution.

The weights are a judgement, not a measurement. Kinds of operation count most, then brackets, negatives and size.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import log10

from solver.expression import Expression
from solver.notation import needs_brackets
from solver.operators import ADD, DIVIDE, JOIN, MULTIPLY, SUBTRACT, Precedence
from solver.solving import Solver, Tiles

_KINDS = {ADD: 1.0, SUBTRACT: 2.0, MULTIPLY: 2.5, DIVIDE: 3.5, JOIN: 2.5}  # each counts once, however often it is used
_OTHER_KIND = 5.0
_STEP = 1.0
_BRACKET = 0.7
_NEGATIVE = 0.7  # for each card or step below 0
_FRACTION = 5.0  # made from whole numbers
# For each step of a hand that has fractions or decimals among its cards:
_PART_IN, _PART_OUT = 0.8, 2.0  # for each operand that is not whole, and for such a result
_UNLIKE_PARTS = 1.5  # added or taken away, such as halves and thirds
_DIVIDING_BY_A_PART = 1.5
_DIGIT_OF_A_SUM = 0.4  # for each digit that a step works on
_DIGIT_OF_A_PRODUCT = 0.8

_LISTED_IN_FULL = 4  # cards
_CANDIDATES = {5: 8, 6: 3}  # by the size of a larger hand, how many of its solutions are compared
_FEWER_KINDS = ((ADD,), (ADD, SUBTRACT), (ADD, SUBTRACT, MULTIPLY))


def schoolwork(solution: Expression) -> float:
    """Score how much work a solution is for a child. Lower is easier."""
    steps = list(solution.steps())
    operators = {step.operator for step in steps if step.operator}
    if SUBTRACT in operators:  # taking away is learnt after adding, so 7−1−1 is no easier than 7+1−1
        operators.add(ADD)
    kinds = sum(_KINDS.get(operator, _OTHER_KIND) for operator in operators)
    negatives = sum(each.value < 0 for each in (*steps, *solution.cards()))
    total = kinds + _NEGATIVE * negatives + sum(map(_step_work, steps))
    if any(step.makes_a_fraction for step in steps):
        total += _FRACTION
    if any(card.value.denominator > 1 for card in solution.cards()):
        total += sum(map(_work_with_parts, steps))
    return round(total, 6)  # so that the order of adding cannot part two equal hands


def _step_work(step: Expression) -> float:
    work = _STEP
    digit = _DIGIT_OF_A_SUM if step.precedence is Precedence.SUM else _DIGIT_OF_A_PRODUCT
    for place, operand in enumerate(step.operands):
        work += digit * log10(abs(operand.value.numerator) + 1)
        if step.operator and needs_brackets(operand.precedence, step.operator, place):
            work += _BRACKET
    return work


def _work_with_parts(step: Expression) -> float:
    bottoms = [operand.value.denominator for operand in step.operands]
    work = _PART_IN * sum(bottom > 1 for bottom in bottoms) + _PART_OUT * (step.value.denominator > 1)
    if step.precedence is Precedence.SUM and min(bottoms) > 1 and bottoms[0] != bottoms[1]:
        work += _UNLIKE_PARTS
    return work + _DIVIDING_BY_A_PART * (step.operator is DIVIDE and bottoms[1] > 1)


def plainest_solution(tiles: Tiles, solver: Solver) -> Expression | None:
    """Find the solution with the least schoolwork, of a few if the hand is large. None if there is none."""
    for each in _solvers_to_try(tiles, solver):
        if not each.solvable(tiles):
            continue
        if not each.only_basic:  # other operators are a last resort for people, and slow to search in full
            return each.solve(tiles)
        may_leave_cards_out = each.rules.any_cards and len(tiles) > _LISTED_IN_FULL
        solutions = each.solutions(each.fewest_cards(tiles) if may_leave_cards_out else tiles)
        return min(islice(solutions, _CANDIDATES.get(len(tiles))), key=schoolwork)
    return None


def _solvers_to_try(tiles: Tiles, solver: Solver) -> Iterator[Solver]:
    """Yield solvers with more and more operators, since a large hand has too many solutions to compare."""
    rules = solver.rules
    if len(tiles) > _LISTED_IN_FULL and not rules.any_cards:
        for kinds in _FEWER_KINDS:
            if set(kinds) < set(rules.operators):
                yield solver.under(replace(rules, operators=kinds))
    if solver.basic:
        yield solver.basic
    yield solver
