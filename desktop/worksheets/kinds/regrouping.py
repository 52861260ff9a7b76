"""Other ways to write a solution, for a kind of question that cannot use it as the solver wrote it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product

from solver.expression import Expression, step
from solver.operators import BASIC
from solver.rules import Rules


def regroupings(solution: Expression, rules: Rules) -> Iterator[Expression]:
    """Yield the solution with two steps in a row done in another way: 7 − (3 − 2) for 7 − 3 + 2.

    The earliest steps are changed first. The rules may forbid some of the results.
    """
    for at, operand in enumerate(solution.operands):
        for other in regroupings(operand, rules):
            yield replace(solution, operands=(*solution.operands[:at], other, *solution.operands[at + 1 :]))
    signs = [each for each in rules.operators if each in BASIC]
    for inner, outer in permutations(solution.operands, 2):
        for first, second, third in permutations((*inner.operands, outer)) if len(inner.operands) == 2 else ():
            for inner_sign, outer_sign in product(signs, repeat=2):
                if pair := step(inner_sign, second, third):
                    ways = step(outer_sign, first, pair), step(outer_sign, pair, first)
                    yield from (way for way in ways if way and way.value == solution.value)
