from datetime import date

import pytest

from desktop.hands.daily import hands_of
from desktop.storage.puzzles import numbers_of
from solver import Rules
from solver.refusal import Refusal
from solver.rules import PRESETS, deck_rules
from solver.solving import Solver
from solver.watch import Watch

DAY = date(2027, 1, 1)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_each_deck_has_three_solvable_hands_for_a_date(rules):
    hands = hands_of(DAY, rules, Watch())
    assert [each.level for each in hands] == ["easy", "medium", "hard"]
    assert {deck_rules(each.rules) for each in hands} == {rules}
    assert all(Solver(each.rules).solvable(each.tiles) for each in hands)


def test_a_deck_with_dealt_targets_has_the_same_hands_each_time_and_others_tomorrow():
    def numbers(day):
        return [numbers_of(each) for each in hands_of(day, PRESETS["adding"], Watch())]

    assert numbers(DAY) == numbers(DAY)
    assert numbers(DAY) != numbers(date(2027, 1, 2))


def test_a_deck_of_one_hand_still_has_three():
    assert len(hands_of(DAY, Rules(3, "+", cards=3, highest=1), Watch())) == 3


def test_a_deck_with_no_solvable_hand_is_refused():
    with pytest.raises(Refusal):
        hands_of(DAY, Rules(1000, "+"), Watch())
