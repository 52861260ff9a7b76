"""Cards in order, joined digits, fractions, decimals and Countdown's points."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest

from solver.cards import hand_of
from solver.checking import Reason, check
from solver.checking.verdicts import points_for
from solver.decks import Deck
from solver.expression import step
from solver.hints import Idea, Side, follow_routine, ideas_of, judge_try
from solver.notation import write_steps
from solver.operators import BASIC
from solver.refusal import Refusal
from solver.rules import PRESETS, Rules, aimed_at
from solver.solving import Solver
from tests.brute_force import reachable

IN_ORDER, JOINED = Rules(in_order=True), Rules(join_digits=True)
GAMES = {
    "in order": (IN_ORDER, 4),
    "in order, whole": (replace(IN_ORDER, whole=True, max_step=40), 5),
    "in order, any cards": (replace(IN_ORDER, any_cards=True), 4),
    "in order, every operator": (replace(IN_ORDER, operators="+-*/^√!"), 3),
    "joined": (JOINED, 4),
    "joined, any cards": (replace(JOINED, any_cards=True, whole=True), 3),
    "joined, every operator": (replace(JOINED, operators="+-*/^√!"), 3),
    "joined in order": (replace(JOINED, in_order=True), 4),
}


def tiles_of(cards, rules):
    return rules.tiles(hand_of(cards.split()))


def verdict_on(answer, cards, rules):
    return check(answer, tiles_of(cards, rules), rules)


def assert_agrees_with_brute_force(names, rules, chance):
    tiles, solver = tiles_of(" ".join(names), rules), Solver(rules)
    values = reachable(names, rules)
    small = sorted(value for value in values if abs(value) < 1000 and value.denominator < 1000)
    for target in [*chance.sample(small, min(6, len(small))), *map(Fraction, chance.sample(range(-10, 100), 6))]:
        solution = solver.aimed_at(target).solve(tiles)
        assert (solution is not None) == (target in values), (names, target)
        if solution:
            for written in (str(solution), ", ".join(write_steps(solution)) or str(solution)):
                assert check(written, tiles, aimed_at(rules, target)).correct, (names, written)


@pytest.mark.parametrize(("rules", "cards"), GAMES.values(), ids=GAMES)
def test_each_rule_agrees_with_brute_force_and_the_checker_takes_what_is_found(rules, cards):
    chance = random.Random(1)
    for _ in range(12):
        assert_agrees_with_brute_force([str(chance.randint(0, 11)) for _ in range(cards)], rules, chance)


@pytest.mark.parametrize("key", ["fractions", "decimals"])
def test_a_deck_of_parts_deals_one_or_two_and_agrees_with_brute_force(key):
    rules, chance = PRESETS[key], random.Random(2)
    for draw in islice(Deck(rules).shuffled(chance), 20):
        assert sum(tile.value.denominator > 1 for tile in rules.tiles(draw.hand)) in (1, 2)
        assert_agrees_with_brute_force([card.name for card in draw.hand], rules, chance)


def test_every_listed_solution_keeps_the_order():
    tiles = tiles_of("8 4 3 1", IN_ORDER)
    solutions = Solver(IN_ORDER).all_solutions(tiles)
    assert solutions
    assert all([card.value for card in each.cards()] == [8, 4, 3, 1] for each in solutions)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("(1+2+3)×4", None),
        ("1+2=3, 3+3=6, 6×4=24", None),
        ("4×(1+2+3)", Reason.RULE),
        ("(2+1+3)×4", Reason.RULE),
        ("1+3=4, 4+2=6, 6×4=24", Reason.RULE),
    ],
)
def test_an_answer_must_keep_the_order(answer, reason):
    assert verdict_on(answer, "1 2 3 4", IN_ORDER).reason == reason


@pytest.mark.parametrize(
    ("answer", "cards", "is_right"),
    [
        ("12+3×4", "1 2 3 4", True),
        ("24×(0+1)", "0 1 2 4", True),
        ("06×4×1", "0 6 4 1", False),
        ("1+1=2, 24×1", "1 1 4 1", False),
        ("120÷5×1", "12 0 5 1", False),
    ],
)
def test_only_cards_of_one_digit_may_be_joined(answer, cards, is_right):
    assert verdict_on(answer, cards, JOINED).correct == is_right


def test_a_fraction_among_the_cards_is_not_the_hands_idea():
    rules = PRESETS["fractions"]
    tiles = tiles_of("1/2 3 4 6", rules)
    assert Idea.FRACTION not in ideas_of(tiles, Solver(rules))


def test_results_are_written_in_the_decks_own_form():
    for cards, key, line in (("0.5 3 8 2", "decimals", "0.5 × 3 = 1.5"), ("1/2 3 8 2", "fractions", "= 3/2")):
        verdict = verdict_on(f"({cards.split()[0]})×3×8×2", cards, PRESETS[key])
        assert write_steps(verdict.expression)[0].endswith(line)


@pytest.mark.parametrize("large", range(5))
def test_countdown_deals_as_many_large_numbers_as_were_chosen(large):
    rules = replace(PRESETS["countdown"], large=large)
    assert Rules.from_json(rules.to_json()) == rules
    draws = islice(Deck(rules).shuffled(random.Random(3)), 30)
    assert {sum(tile.value > 10 for tile in rules.tiles(draw.hand)) for draw in draws} == {large}


@pytest.mark.parametrize("rules", [{"large": 1}, {"deck": "countdown", "large": 5}, {"deck": "countdown", "large": -1}])
def test_large_numbers_are_refused_where_there_are_none(rules):
    with pytest.raises(Refusal, match="large-count"):
        Rules(**rules)


@pytest.mark.parametrize(
    ("answer", "points"),
    [("100×5", 10), ("100×5+1+4", 7), ("100×5−6", 5), ("100×5+6+4", 5), ("100×5+6+4+1", 0), ("100×5+3", 0)],
)
def test_countdown_scores_a_near_miss(answer, points):
    rules = aimed_at(PRESETS["countdown"], Fraction(500))
    assert points_for(verdict_on(answer, "100 5 6 4 1 25", rules), rules) == points


def test_no_other_game_has_points():
    assert points_for(verdict_on("1×2×3×4", "1 2 3 4", Rules()), Rules()) is None


@pytest.mark.parametrize("key", ["in-order", "four-fours", "fractions", "decimals"])
def test_the_try_that_the_routine_ends_on_is_judged_to_work_from_every_position_on_its_way(key):
    rules, chance = PRESETS[key], random.Random(4)
    for draw in islice(Deck(rules).shuffled(chance), 60):
        solver, tiles = Solver(aimed_at(rules, draw.target)), rules.tiles(draw.hand)
        while len(tiles) > 1 and (tries := follow_routine(tiles, solver)):
            working = tries[-1]
            assert check(str(working.plan.solution), rules.tiles(draw.hand), solver.rules).correct
            if working.sign in BASIC and not working.is_by_adding:
                sides = working.sides if working.rest else tuple(Side(side.places, None) for side in working.sides)
                is_asked = working.rest or [len(side.places) for side in sides] == [2, 2]
                assert not is_asked or judge_try(replace(working, sides=sides, plan=None), solver).plan
            made, places = working.next_merge
            result = step(made.operator, *(tiles[at] for at in places))
            tiles = tuple(
                result if at == places[-1] else tile for at, tile in enumerate(tiles) if at not in places[:-1]
            )
            assert solver.solvable(tiles)
