import random
from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from solver import Rules, check
from solver.cards import hand_of
from solver.hints import follow_routine
from solver.rules import CLASSIC
from solver.solving import Solver
from tests.brute_force import BINARY, reachable

SAMPLES = {
    "classic": (CLASSIC, 4, range(1, 14)),
    "to 36": (Rules(36), 4, range(1, 14)),
    "to 0": (Rules(0), 3, range(10)),
    "to a fraction": (Rules("5/2"), 3, range(1, 10)),
    "whole": (Rules(7, whole=True), 4, range(10)),
    "adding": (Rules(12, "+-", whole=True), 4, range(1, 10)),
    "no plus": (Rules(12, "-/"), 4, range(1, 11)),
    "two cards": (Rules(6), 2, range(1, 7)),
    "five cards": (Rules(12, "+*"), 5, range(1, 4)),
    "negative": (CLASSIC, 4, range(-10, 11)),
    "any cards": (Rules(any_cards=True), 4, range(1, 11)),
    "powers": (Rules(8, "+-*/^"), 3, range(1, 6)),
}


def tries_for(cards, rules=CLASSIC):
    return follow_routine(rules.tiles(hand_of(cards)), Solver(rules))


def asked(try_):
    first, second = (str(side.goal) for side in try_.sides)
    return first + try_.sign.symbol + second


def can_work(try_, rules):
    made = []
    for side in try_.sides:
        values = reachable([tile.value for tile in try_.tiles_of(side)], replace(rules, any_cards=False))
        made.append(values if side.goal is None else values & {side.goal})
    return any(BINARY[try_.sign.symbol](*pair) == rules.target for pair in product(*made))


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("4 7 3 7", "3*8 4*6 7+17"),
        ("10 2 10 7", "2*12 10+14 7+17 2+22 34-10"),
        ("9 5 7 1", "1*24 9+15 7+17 5+19 1+23 33-9 31-7 29-5 25-1 4*6"),
    ],
)
def test_the_tries_multiply_then_add_then_take_away_then_pair_the_cards(cards, expected):
    assert [asked(each) for each in tries_for(cards.split())] == expected.split()


def test_a_fraction_is_tried_only_after_dividing():
    *_, dividing, fraction = (asked(each) for each in tries_for([3, 3, 7, 7]) if each.kept)
    assert (dividing, fraction) == ("168/7", "7*24/7")


def test_without_plus_a_side_may_be_negative():
    working = tries_for([5, 1, 7, 10], Rules(12, "-/"))[-1]
    assert all(step.value.denominator == 1 for step in working.plan.solution.steps())


@pytest.mark.parametrize(("rules", "size", "values"), SAMPLES.values(), ids=SAMPLES)
def test_every_verdict_agrees_with_a_brute_force(rules, size, values):
    chance, solved = random.Random(1), 0
    for _ in range(25):
        cards = [str(value) for value in chance.choices(values, k=size)]
        tries = tries_for(cards, rules)
        assert bool(tries) == (rules.target in reachable(cards, rules)), cards
        for failure in (each for each in tries[:-1] if not each.is_by_adding):
            assert failure.plan is None, cards
            assert failure.has_harder_way == can_work(failure, rules), cards
        if tries:
            solved += 1
            assert check(str(tries[-1].plan.solution), cards, rules).correct, cards
    assert solved


def test_most_classic_hands_need_few_tries():
    solver = Solver(CLASSIC)
    hands = (CLASSIC.tiles(hand_of(cards)) for cards in combinations_with_replacement(range(1, 11), 4))
    lengths = [len(tries) for tiles in hands if (tries := follow_routine(tiles, solver))]
    assert len(lengths) == 566
    assert [round(100 * sum(length <= most for length in lengths) / 566) for most in (1, 3, 5)] == [58, 82, 89]
