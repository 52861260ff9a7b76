import random
from functools import cache
from itertools import combinations

import pytest

from desktop.course.contents import stages
from desktop.course.exercises import deal_pool, spread_over
from desktop.storage.puzzles import numbers_of
from solver.hints import follow_routine, plan_cost
from solver.solving import Solver
from solver.watch import Watch
from tests.brute_force import reachable

WITH_AN_IDEA = [key for key, stage in stages().items() if stage.focus.idea]


@cache
def pool_of(key):
    return deal_pool(stages()[key], Watch(), seed=1)


def tries_for(exercise, *likings):
    return follow_routine(exercise.puzzle.tiles, Solver(exercise.puzzle.rules), likings=likings)


def can_begin_with_ten(puzzle):
    """For each two cards that make ten, whether a solution begins by adding them."""
    values = [tile.value for tile in puzzle.tiles]
    pairs = (pair for pair in combinations(range(len(values)), 2) if sum(values[at] for at in pair) == 10)
    rests = ([value for at, value in enumerate(values) if at not in pair] for pair in pairs)
    return {puzzle.rules.target in reachable([10, *rest], puzzle.rules) for rest in rests}


@pytest.mark.parametrize("key", stages())
def test_a_stage_has_enough_hands_of_its_own_that_rise(key):
    stage = stages()[key]
    exercises = spread_over(pool_of(key), stage.hands, random.Random(1))
    hands = {numbers_of(each.puzzle) for each in exercises} - {numbers_of(stage.example.puzzle)}
    hardness = [(each.ten_is_a_dead_end, plan_cost(each.plan)) for each in exercises]
    assert 5 <= len(hands) == stage.hands <= 8
    assert hardness == sorted(hardness)
    assert all(stage.focus.suits(each.plan) for each in exercises)


@pytest.mark.parametrize("key", WITH_AN_IDEA)
def test_the_plan_the_routine_and_the_hints_all_arrive_at_the_stages_way(key):
    stage = stages()[key]
    for each in pool_of(key):
        assert stage.credits(each.plan.solution, each.puzzle)
        assert stage.credits(tries_for(each)[-1].plan.solution, each.puzzle)
        assert stage.credits(tries_for(each, stage.focus.suits)[-1].plan.solution, each.puzzle)


def test_every_hand_for_giving_up_has_a_try_that_fails():
    assert min(len(tries_for(each)) for each in pool_of("give-up-a-try")) >= 2


def test_every_hand_for_fractions_multiplies_a_card_by_a_fraction():
    for each in pool_of("fractions"):
        card, rest = sorted(each.plan.solution.operands, key=lambda side: side.operator is not None)
        assert card.operator is None
        assert rest.value.denominator > 1


@pytest.mark.parametrize("seed", range(3))
def test_making_ten_first_works_and_later_is_a_dead_end(seed):
    exercises = spread_over(pool_of("to-twenty"), 6, random.Random(seed))
    assert [each.plan.next_merge.step.value for each in exercises[:3]] == [10] * 3
    assert [can_begin_with_ten(each.puzzle) for each in exercises[3:]] == [{False}] * 3
