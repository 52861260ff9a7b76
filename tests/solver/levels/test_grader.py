import random
from collections import Counter
from itertools import combinations_with_replacement, islice

import pytest

from solver import Rules, check
from solver.cards import hand_of
from solver.dealing import Dealer
from solver.levels import LEVELS, Grader, Level, levels_offered
from solver.levels.cut_offs import ENOUGH_HANDS, preset_cut_offs, sampled_cut_offs
from solver.levels.fitted import is_fitted_game
from solver.levels.schoolwork import schoolwork
from solver.rules import CLASSIC, PRESETS
from solver.solving import Solver


def tiles(text):
    return CLASSIC.tiles(hand_of(text.split()))


def grades_of(rules, most=None):
    dealer = Dealer(Solver(rules))
    return list(islice(dealer.graded(dealer.deck.shuffled(random.Random(1), as_dealt=False)), most))


def test_one_solution_each_but_far_apart():
    grader = Grader(Solver(CLASSIC))
    assert grader.grade(tiles("1 1 4 6")).level is Level.EASY
    assert grader.grade(tiles("3 3 8 8")).level is Level.EXPERT
    assert grader.grade(tiles("1 1 1 1")) is None
    assert grader.grade(tiles("1 2 3 4 5 6")) is not None
    assert grader.grade(tiles("1 2 3 4 5 6 7")) is None


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_preset_has_enough_hands_at_each_level_that_it_offers(rules):
    grades = [grade for _, grade in grades_of(rules, most=320)]
    counts = Counter(grade.level for grade in grades)
    assert set(counts) == set(levels_offered(rules))
    assert min(counts.values()) >= ENOUGH_HANDS
    assert all(grade.level in (Level.HARD, Level.EXPERT) for grade in grades if grade.needs_fraction)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_kept_cut_offs_are_those_that_sampling_gives(rules):
    sampled = None if is_fitted_game(rules, rules.cards) else sampled_cut_offs(rules, Solver(rules))
    assert preset_cut_offs(rules) == sampled


def test_the_fitted_games_levels_are_as_released():
    grader = Grader(Solver(CLASSIC))
    grades = (grader.grade(CLASSIC.tiles(hand_of(hand))) for hand in combinations_with_replacement(range(1, 14), 4))
    counts = Counter(grade.level for grade in grades if grade)
    assert [counts[level] for level in LEVELS] == [477, 449, 299, 137]


@pytest.mark.parametrize("rules", [Rules(operators="+-"), PRESETS["adding"]])
def test_plain_sums_come_first(rules):
    by_sum = {True: set(), False: set()}
    for draw, grade in grades_of(rules):
        total = sum(tile.value for tile in rules.tiles(draw.hand))
        by_sum[total == (draw.target or rules.target)].add(grade.level)
    assert by_sum[True] <= {Level.EASY, Level.MEDIUM}
    assert Level.EASY not in by_sum[False]


def test_first_steps_calls_a_plain_sum_easy_and_keeps_to_whole_steps():
    rules = PRESETS["first-steps"]
    assert Grader(Solver(rules)).grade(tiles("7 8 9")).level is Level.EASY
    assert check("(7-1)/2*8", [7, 1, 2, 8], rules).correct
    assert check("8/(1/3)", [8, 1, 3], rules).cause == "fraction-step"


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        ("9+9+6", "3+2-1"),
        ("2+3+1", "9+8+7"),
        ("4*3*2", "4*4+8"),
        ("4*4+8", "(4+4)*3"),
        ("9+3-5", "3-5+9"),
        ("8/4*3", "3/4*8"),
        ("3*8", "3*8*1"),
    ],
)
def test_what_makes_more_work_for_a_child(easier, harder):
    def work(text):
        return schoolwork(check(text, [each for each in text if each.isdigit()]).expression)

    assert work(easier) < work(harder)


def test_a_hand_is_graded_for_its_own_target():
    grader = Grader(Solver(PRESETS["adding"]))
    levels = [grade and grade.level for grade in (grader.grade(tiles("7 5 3"), target) for target in (15, 9, 8))]
    assert levels[0] == Level.EASY
    assert levels[1] in LEVELS[1:]
    assert levels[2] is None
