from fractions import Fraction
from itertools import product

from solver.operators import BASIC
from solver.search.steps import step_finder

VALUES = [Fraction(text) for text in ("0", "1", "-1", "2", "-2", "4", "1/2", "-1/2", "3/2", "2/3")]


def test_the_steps_found_for_the_four_operators_are_those_that_give_the_goal():
    find = step_finder(BASIC)
    for one, other, goal in product(VALUES, repeat=3):
        expected = [
            (operator, is_turned)
            for operator in BASIC
            for is_turned in ([False] if operator.commutative else [False, True])
            if operator.apply(*([other, one] if is_turned else [one, other])) == goal
        ]
        assert find(*(value.as_integer_ratio() for value in (one, other, goal))) == expected
