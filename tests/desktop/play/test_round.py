from dataclasses import replace

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.play.round import IllegalMove, Round
from solver import Rules
from solver.cards import hand_of
from solver.operators import ADD, DIVIDE, FACTORIAL, MULTIPLY, SUBTRACT
from solver.rules import CLASSIC, PRESETS


def begin(cards, rules=CLASSIC):
    return Round(Puzzle(hand_of(cards), rules))


def values(played):
    return [tile and tile.value for tile in played.position]


def test_a_merge_lands_on_the_second_tile_and_leaves_the_round_before_as_it_was():
    before = begin("1234")
    after = before.pick(0).choose(SUBTRACT).pick(2)
    assert values(before) == [1, 2, 3, 4]
    assert values(after) == [None, 2, -2, 4]
    assert after.picked == 2
    assert after.id == before.id


def test_undo_takes_back_the_sign_and_then_the_step():
    played = begin("1234").pick(0).choose(ADD).pick(1).pick(1).choose(MULTIPLY)
    assert played.undo().operator is None
    assert values(played.undo()) == [None, 3, 3, 4]
    assert values(played.undo().undo()) == values(played.start_again()) == [1, 2, 3, 4]


def test_picking_again_puts_a_tile_down_and_an_empty_place_does_nothing():
    played = begin("123").pick(0).choose(ADD).pick(1).pick(1).pick(1)
    assert played.pick(0) == played
    assert played.pick(2).pick(2) == played
    assert played.choose(ADD) == played


@pytest.mark.parametrize(
    ("cards", "rules", "objection"), [("30", CLASSIC, "undefined"), ("32", Rules(whole=True), "fraction-step")]
)
def test_an_illegal_move_names_its_objection(cards, rules, objection):
    with pytest.raises(IllegalMove, match=objection):
        begin(cards, rules).pick(0).choose(DIVIDE).pick(1)


def test_combining_is_not_over_while_a_factorial_could_mend_it():
    four = begin("13", Rules(operators="+!")).pick(0).choose(ADD).pick(1)
    assert four.is_combined_in_full is False
    assert four.pick(1).choose(FACTORIAL).is_combined_in_full is True


def test_where_cards_may_be_left_out_the_target_ends_it():
    assert begin("469", Rules(any_cards=True)).pick(0).choose(MULTIPLY).pick(1).combined.value == 24


def test_of_two_equal_cards_the_one_clicked_is_used():
    assert replace(begin("3388").click(3), text="8").draft.used == {3}


def test_a_card_dropped_on_a_larger_one_is_taken_from_it_where_negatives_are_not_allowed():
    dropped = Round(Puzzle(hand_of("358"), PRESETS["first-steps"])).drop(0, 1)
    assert str(dropped.choose(SUBTRACT).position[1]) == "5−3"
