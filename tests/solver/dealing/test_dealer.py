import random
import re
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Refusal, Rules, check
from solver.cards import RED_SUITS, hand_of
from solver.dealing import Dealer
from solver.decks import hand_key
from solver.levels import Level
from solver.notation import Style, write
from solver.rules import CLASSIC, PRESETS, aimed_at
from solver.solving import Solver
from solver.work import SECOND
from tests import brute_force


def test_no_hand_repeats_until_its_level_is_used_up():
    rules = PRESETS["first-steps"]
    dealer = Dealer(Solver(rules), seed=1)
    count = sum(grade.level is Level.EASY for _, grade in dealer.graded(dealer.deck.shuffled(random.Random(1))))
    keys = [hand_key(dealer.deal(Level.EASY).hand, rules) for _ in range(count * 4)]
    assert len(set(keys[:count])) == len(set(keys[count : 2 * count])) == count
    assert all(keys[at] != keys[at + 1] for at in range(len(keys) - 1))


def test_hands_come_from_one_deck():
    dealer = Dealer(Solver(Rules(6, cards=6, highest=2)), seed=2)
    assert all(len(set(dealer.deal().hand)) == 6 for _ in range(6))


def test_impossible_hands_only_when_asked_for():
    dealer = Dealer(Solver(CLASSIC), seed=3)
    assert all(dealer.deal().grade for _ in range(30))
    deals = [dealer.deal(mix_in_impossible=True) for _ in range(30)]
    assert {dealer.solver.solvable(CLASSIC.tiles(deal.hand)) for deal in deals} == {True, False}


def test_rules_that_allow_no_hand_are_refused():
    with pytest.raises(Refusal, match="no-hands"):
        Dealer(Solver(Rules(100_000))).deal(Level.EASY)


def test_a_large_deck_with_no_solvable_hand_is_given_up(monkeypatch):
    monkeypatch.setattr("solver.dealing.dealer._WORK_BEFORE_BUILDING", 0.05 * SECOND)
    monkeypatch.setattr("solver.dealing.built._WORK_TO_SAMPLE", 0.05 * SECOND)
    with pytest.raises(Refusal, match="none-found"):
        Dealer(Solver(Rules(1000, "+", highest=99))).deal(Level.EASY)


def test_a_level_that_the_deck_lacks_is_refused():
    with pytest.raises(Refusal, match="no-hands-at-level"):
        Dealer(Solver(PRESETS["first-steps"])).deal(Level.EXPERT)


def test_impossible_hands_are_impossible_for_their_own_target():
    dealer = Dealer(Solver(PRESETS["adding"]), seed=4)
    for deal in (dealer.deal(mix_in_impossible=True) for _ in range(40)):
        made = brute_force.reachable([tile.value for tile in CLASSIC.tiles(deal.hand)], PRESETS["adding"])
        assert (deal.target in made) == (deal.grade is not None)


@st.composite
def decks(draw):
    low = draw(st.integers(-3, 12))
    return Rules(
        operators=draw(st.sampled_from(["+-", "+-*", "+-*/"])),
        any_cards=draw(st.booleans()),
        faces=draw(st.sampled_from(["11-13", "10"])),
        cards=draw(st.integers(3, 4)),
        highest=draw(st.sampled_from([6, 13, 20])),
        red_negative=draw(st.booleans()),
        targets=(low, low + draw(st.integers(0, 10))),
    )


@given(decks(), st.integers(0, 1000))
@settings(max_examples=15)
def test_a_dealt_hand_makes_its_dealt_target_and_red_is_negative(rules, seed):
    dealer = Dealer(Solver(rules), seed)
    for deal in (dealer.deal() for _ in range(5)):
        own = aimed_at(rules, deal.target)
        values = [tile.value for tile in rules.tiles(deal.hand)]
        assert rules.targets[0] <= deal.target <= rules.targets[1]
        assert deal.target in brute_force.reachable(values, own)
        assert all(check(write(deal.grade.solution, style), values, own).correct for style in Style)
        if rules.red_negative:
            assert [card.suit in RED_SUITS for card in deal.hand] == [value < 0 for value in values]
        assert (min(values) < 0) == rules.red_negative


def bracket_pairs(text):
    opened = []
    for at, character in enumerate(text):
        if character == "(":
            opened.append(at)
        elif character == ")":
            yield opened.pop(), at


@given(st.lists(st.integers(-13, 13).filter(bool), min_size=4, max_size=4))
def test_a_negative_number_is_bracketed_only_after_a_sign(numbers):
    for solution in Solver(CLASSIC).all_solutions(CLASSIC.tiles(hand_of(numbers))):
        text = write(solution, Style.PLAIN)
        assert not re.search(r"[-+*/]-", text)
        for start, end in bracket_pairs(text):
            if re.fullmatch(r"-\d+", text[start + 1 : end]):
                assert start > 0 and text[start - 1] in "+-*/", text


@pytest.mark.parametrize("preset, height", [("classic", 0.5), ("classic", 2.5), ("adding", 1.5), ("negatives", 3)])
def test_hands_dealt_near_a_height_vary_about_it(preset, height):
    dealer = Dealer(Solver(PRESETS[preset]), seed=24)
    deals = [dealer.deal_near(height) for _ in range(20)]
    assert mean(deal.grade.height for deal in deals) == pytest.approx(height, abs=0.3)
    assert len({deal.grade.height for deal in deals}) > 5


def test_beyond_a_small_decks_reach_its_hardest_hands_take_turns():
    rules = PRESETS["first-steps"]
    dealer = Dealer(Solver(rules), seed=24)
    deals = [dealer.deal_near(9) for _ in range(30)]
    hands = [sorted(card.name for card in deal.hand) for deal in deals]
    assert min(deal.grade.height for deal in deals) >= 1.5
    assert all(first != second for first, second in pairwise(hands))
