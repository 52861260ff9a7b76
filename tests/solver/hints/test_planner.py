from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from solver import Rules, check, define
from solver.cards import hand_of
from solver.hints import Idea, find_plan, ideas_of
from solver.rules import CLASSIC, PRESETS, aimed_at
from solver.solving import Solver
from tests.loops import at_most


def hands(highest):
    return [CLASSIC.tiles(hand_of(cards)) for cards in combinations_with_replacement(range(1, highest + 1), 4)]


def plan_for(cards, rules=CLASSIC):
    return find_plan(rules.tiles(hand_of(cards.split())), Solver(rules))


def test_so_many_classic_hands_have_each_idea():
    solver = Solver(CLASSIC)
    found = [ideas_of(tiles, solver) for tiles in hands(10)]
    counts = Counter(idea for ideas in found for idea in ideas)
    del counts[Idea.NEAR]
    assert counts == {"sum": 57, "factors": 402, "spare-cards": 95, "divide-down": 113, "fraction": 10}
    assert found.count([Idea.NEAR]) == 111
    assert sum(map(bool, found)) == 566


def test_following_a_hint_to_the_letter_succeeds_on_every_hand():
    solver, solved = Solver(CLASSIC), 0
    for cards in hands(13):
        plan = find_plan(cards, solver)
        if plan is None:
            assert not solver.solvable(cards)
            continue
        assert sorted(place for group in plan.groups for place in group.places) == [0, 1, 2, 3]
        assert all(solver.solvable([cards[place] for place in places], goal) for places, goal in plan.groups)
        for _ in at_most(len(cards)):  # the hint is asked for afresh after each step
            if not (merge := plan.next_merge):
                break
            rest = [tile for place, tile in enumerate(plan.tiles) if place not in merge.places]
            plan = find_plan([*rest, merge.step], solver)
        solved += check(str(plan.solution), [card.value for card in cards]).correct
    assert solved == 1362


@pytest.mark.parametrize(
    ("cards", "rules", "idea", "goals"),
    [
        ("3 6 8 10", CLASSIC, "factors", [3, 8]),
        ("6 6 6 6", CLASSIC, "sum", [18, 6]),
        ("5 5 9 8", CLASSIC, "near", [25, 1]),
        ("1 2 7 7", CLASSIC, "divide-down", [48, 2]),
        ("3 3 8 8", CLASSIC, "fraction", [8, Fraction(1, 3)]),
        ("4 10 1", Rules(36), "factors", [4, 9]),
        ("4 5", Rules(operators=[define("a★b = a×b+a")]), None, [4, 5]),
    ],
)
def test_the_plan_is_the_one_a_child_would_follow(cards, rules, idea, goals):
    plan = plan_for(cards, rules)
    assert plan.idea == idea
    assert [group.goal for group in plan.groups] == goals


def test_a_plan_leaves_out_tiles_that_may_be_left_out():
    plan = plan_for("100 7 2 9 9 50", aimed_at(PRESETS["countdown"], 700))
    assert [group.places for group in plan.groups] == [(1,), (0,)]
