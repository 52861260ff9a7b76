import random

import pytest

from desktop.course.contents import next_stage, stages
from desktop.course.exercises import deal_pool, spread_over
from desktop.storage.puzzles import numbers_of
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.request import Content
from solver.hints import plan_cost
from solver.levels import LEVELS
from solver.watch import Watch


@pytest.mark.parametrize("stage", stages().values(), ids=stages())
def test_a_stage_has_enough_hands_of_its_own_that_rise(stage):
    exercises = spread_over(deal_pool(stage, Watch(), seed=1), stage.hands, random.Random(1))
    hands = {numbers_of(each.puzzle) for each in exercises} - {numbers_of(stage.example.puzzle)}
    costs = [plan_cost(each.plan) for each in exercises]
    assert 6 <= len(hands) == stage.hands <= 8
    assert costs == sorted(costs)
    assert len(stage.example.sentences) == 3
    assert all(stage.focus.suits(each.plan) for each in exercises)
    (questions,) = Composer(stage.rules, Watch()).compose(Content(stage.rules, 8, LEVELS, stage=stage.key))
    assert len(questions) == 8


def test_the_next_stage_follows_the_furthest_and_then_fills_the_gaps():
    assert next_stage({}).key == "first-clicks"
    assert next_stage({"keep-3": 1}).key == "keep-4-or-6"
    assert next_stage({"first-clicks": 3, "negatives": 1}).key == "take-away"
    assert next_stage(dict.fromkeys(stages(), 1)) is None
