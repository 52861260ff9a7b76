"""Playing cards in order, joined digits, fractions, decimals and Countdown in the window."""

from fractions import Fraction

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.play.round import Round
from desktop.projector.screen import Projector
from solver.cards import hand_of
from solver.rules import PRESETS, Rules, aimed_at
from tests.child import follow_the_screen

COUNTDOWN = aimed_at(PRESETS["countdown"], Fraction(509))
FOUR_FOURS = aimed_at(PRESETS["four-fours"], Fraction(43))


def combining(start, cards, rules):
    app = start(cards, rules)
    app.click("Combine")
    return app


def steps(app):
    return [str(move.step) for move in app.game.round.moves]


def test_only_neighbours_are_combined_and_they_keep_their_order(start):
    app = combining(start, "5 5 4 5", PRESETS["in-order"])
    for refused in ((0, "×", 2), (2, "−", 1)):
        app.click_cards_and_keys(*refused)
        assert "must stay in their order" in app.remark
        assert not steps(app)
    app.click_cards_and_keys(2, "×", 1)
    assert steps(app) == ["5×4"]


def test_digits_are_joined_with_a_key_but_results_are_not(start):
    app = combining(start, "4 4 4 4", FOUR_FOURS)
    app.click_cards_and_keys(0, "÷", 1, "_", 2)
    assert "not results" in app.remark
    app.click_cards_and_keys(2, "_", 3, "−", 1)
    assert app.game.round.solved


def test_two_cards_clicked_into_a_written_answer_are_joined(start):
    app = start("4 4 4 4", FOUR_FOURS)
    app.click_cards_and_keys(0, 1, "−", 2, "÷", 3)
    assert app.editor.toPlainText() == "44−4÷4"
    app.click("Check")
    assert app.game.round.solved


@pytest.mark.parametrize(
    ("key", "cards", "typed", "last_step"),
    [
        ("fractions", "1 1/2 1/3 4", "4/1/2/1/3", "4÷(1/2)÷(1/3)"),
        ("fractions", "1 1/2 6 2", "1/2*6", "1/2×6"),
        ("fractions", "1 1/2 4 3", "1/4", "1÷4"),
        ("decimals", "0.5 0.2 8 3", "0.5*3*8", "0.5×3×8"),
    ],
)
def test_a_card_that_is_not_whole_is_typed_as_it_is_written(start, key, cards, typed, last_step):
    app = combining(start, cards, PRESETS[key])
    app.game.store.preferences.own_sums = "never"
    app.type(typed)
    assert steps(app)[-1] == last_step


def test_a_result_of_decimals_is_shown_as_a_decimal(start):
    app = combining(start, "0.5 0.2 8 3", PRESETS["decimals"])
    app.click_cards_and_keys(0, "×", 3)
    assert app.play.table.buttons[3].accessibleName() == "1.5, made by 0.5×3"


@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ("5 5 5 5", PRESETS["in-order"]),
        ("8 3 8 1", PRESETS["in-order"]),
        ("4 4 4 4", FOUR_FOURS),
        ("1/2 3 4 6", PRESETS["fractions"]),
        ("2.5 7 4 9", PRESETS["decimals"]),
    ],
)
def test_following_the_hints_solves_a_hand_of_each_game(start, cards, rules):
    app = combining(start, cards, rules)
    follow_the_screen(app)
    assert app.game.round.solved


def test_a_near_miss_in_countdown_is_no_slip_and_its_points_can_be_taken(start):
    app = start("100 5 6 4 1 25", COUNTDOWN)
    for answer, points in (("100*5", 5), ("100*5+6", 7), ("100*5+1", 7)):
        app.answer(answer)
        assert app.play.new_hand.text() == f"Take {points} points"
    assert "worth 5 points" in app.remark
    assert not app.game.round.slips


def test_a_set_of_countdown_ends_with_its_points(start):
    app = start()
    puzzle = Puzzle(hand_of(["100", "5", "6", "4", "1", "25"]), COUNTDOWN)
    app.window.workspace.hand_over("play", [puzzle] * 3)
    app.answer("100*5+6")
    app.click("Take 7 points")
    app.click("New hand")
    app.answer("100*5+6+4-1")
    app.click("Next")
    assert app.game.screen.title() == "You scored 17 points!"


def test_a_near_miss_that_is_combined_is_told_at_once_and_its_points_stay_on_show(start):
    app = start()
    app.game.store.change_play(rules=PRESETS["countdown"])
    app.click("Combine")
    app.wait_for(lambda: app.game.round and app.game.round.puzzle.rules.deck)
    app.game.begin(Round(Puzzle(hand_of(["100", "5", "6", "4", "1", "25"]), COUNTDOWN)))
    app.click_cards_and_keys(0, "×", 1)
    assert app.remark.startswith("That makes 500: only 9 away from 509! That is worth 5 points.")
    app.click("Take 5 points")
    assert app.game.mode.display().status == "5 points"


def test_a_typed_fraction_card_is_not_shown_as_a_division(start):
    app = start("3 4 9 1/3", PRESETS["fractions"])
    app.type("(9+3-4)/1/3")
    assert app.editor.toPlainText() == "(9+3−4)/1/3"


def test_two_digits_typed_together_are_joined(start):
    app = combining(start, "4 4 4 4", FOUR_FOURS)
    app.type("44")
    assert steps(app) == ["44"]


def test_cards_in_order_cannot_be_dropped_on_any_but_a_neighbour(start):
    app = combining(start, "8 3 8 1", PRESETS["in-order"])
    app.play.table.dropped.emit(3, 0)
    assert "must stay in their order" in app.remark
    app.play.table.dropped.emit(1, 0)
    app.click_cards_and_keys("−")
    assert steps(app) == ["8−3"]


def test_the_projector_states_a_rule_that_the_cards_do_not_show(start):
    app = start("5 5 5 5", PRESETS["in-order"])
    app.press_keys("F11")
    assert "keep the numbers in their order" in app.window.findChild(Projector).instruction.text()


def test_the_number_of_large_numbers_is_chosen_beside_the_presets(start):
    app = start()
    app.click(app.play.felt.rules)
    dialog = app.dialog
    assert not dialog.details.large.isVisible()
    app.click(dialog.presets.buttons["countdown"])
    app.choose(dialog.details.large, "3")
    assert dialog.presets.buttons["countdown"].isChecked()
    app.click("Use these rules")
    app.wait_for(lambda: app.game.round and app.game.round.puzzle.rules.deck)
    assert sum(card.value > 10 for card in app.game.round.puzzle.tiles) == 3


def test_hints_keep_equal_cards_in_order_when_some_are_left_out(start):
    app = combining(start, "5 9 3 5 5", Rules(in_order=True, any_cards=True))
    follow_the_screen(app)
    assert app.game.round.solved
