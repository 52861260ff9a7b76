from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import Operator, Rules
from solver.operators import BASIC, BUILT_IN, ratios
from tests import brute_force

NUMBERS = st.sampled_from([-3, -1, 0, 0, 1, 1, 2, 2, 3, 4, 4, 6, 8, 9, Fraction(1, 2), Fraction(-2, 3)])


@given(st.sampled_from("+-*/^"), st.sets(NUMBERS, min_size=1), st.sets(NUMBERS, min_size=1))
def test_set_forms_agree_with_the_plain_form(symbol, lefts, rights):
    operator, plain = BUILT_IN[symbol], brute_force.BINARY[symbol]
    few, many = ({Fraction(value).as_integer_ratio() for value in side} for side in (lefts, rights))

    def results(firsts, seconds):
        found = (plain(Fraction(*a), Fraction(*b)) for a in firsts for b in seconds)
        return {value.as_integer_ratio() for value in found if value is not None}

    assert set(operator.combine(few, many)) == results(few, many)
    assert set(operator.combine_both_ways(few, many)) == results(few, many) | results(many, few)
    for goal in (results(few, many) | results(many, few)) - {ratios.ZERO, ratios.ONE, (-1, 1)}:
        suited = {b for b in many if goal in results(few, [b]) | results([b], few)}
        assert set(operator.shortcuts.undo(few, goal)) & many == suited


def test_an_own_function_may_be_undefined_but_not_inexact():
    assert solver.solve([0, 24], Rules(operators=[Operator("%", lambda a, b: a % b)])) is None
    with pytest.raises(TypeError, match="float"):
        solver.solve([4, 6], Rules(operators=[Operator("%", lambda a, b: float(a * b))]))


NOT_ZERO = st.fractions(-50, 50, max_denominator=12).filter(bool).map(Fraction.as_integer_ratio)


@given(NOT_ZERO, st.lists(NOT_ZERO, min_size=2, max_size=6))
def test_all_four_at_once_give_what_each_gives_in_turn_and_undo_them_too(value, others):
    at_once = ratios.all_four(value, others)
    assert at_once == [result for each in BASIC for result in each.combine_both_ways([value], others)]
    assert sorted(at_once) == sorted(need for each in BASIC for need in each.shortcuts.undo(others, value))
