import random

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from desktop.hands.outcome import Outcome
from solver import Rules, check
from solver.rules import CLASSIC, PRESETS, aimed_at
from tests.child import (
    asks_for_a_number,
    classic_puzzles,
    follow_the_screen,
    number_for_the_box,
    put_in,
    question_on_show,
)
from tests.loops import at_most

WHICH_CARD = "Which card will you keep? Pick a card, and then a sign."


def lit(app):
    return [place for place, card in enumerate(app.play.table.buttons) if card.isVisible() and card.piece.lit]


def places_in_trays(app):
    trays = app.play.table.trays
    return [tray.places for tray in trays.groups] if trays else None


def crossed_out(app):
    return app.play.felt.failed_tries.accessibleDescription() if app.play.felt.failed_tries.isVisible() else ""


def press_hint_until_it_plays(app):
    for _ in at_most(40):
        if app.play.felt.replay.isVisible():
            break
        app.click("Hint")
    return app.play.felt.notes.text.splitlines()[-1]


@pytest.mark.parametrize("answering", ["Write", "Combine"])
def test_a_hint_asks_which_card_to_keep_and_what_the_rest_must_make(start, answering):
    app = start("6 3 8 10")
    app.click(answering, "Hint")
    assert app.remark == WHICH_CARD
    app.click_cards_and_keys(1, "×")
    assert question_on_show(app) == "3 × □ = 24"
    put_in(app, 8)
    assert app.remark.startswith("Keep the 3. Can 6, 8 and 10 make 8?")
    assert places_in_trays(app) == [(1,), (0, 2, 3)]
    assert question_on_show(app) == ""


def test_being_asked_is_no_help_and_being_told_is(start):
    app = start("6 3 8 10")
    app.click("Hint")
    app.click_cards_and_keys(1, "×")
    put_in(app, 8)
    app.answer("3*(10+6-8)")
    assert app.game.round.outcome is Outcome.FIRST_TIME
    app.window.workspace.hand_over("play", [app.game.round.puzzle])
    app.click("Hint", "Hint", "Hint", "Hint")
    assert app.remark.startswith("That can work: 6, 8 and 10 can make 8.")
    assert app.game.round.hints == 1


def test_a_wrong_number_in_the_box_is_explained_and_costs_nothing(start):
    app = start("6 3 8 10")
    app.click("Hint")
    app.click_cards_and_keys(1, "×")
    put_in(app, 7)
    assert app.remark == "3 × 7 is 21, not 24. Try another number."
    assert app.game.round.slips == 0


def test_a_try_that_fails_is_crossed_out_and_the_routines_next_is_offered(start):
    app = start("4 7 3 7")
    app.click("Hint")
    app.click_cards_and_keys(0, "×")
    put_in(app, 6)
    app.click("Hint")
    assert (
        app.remark
        == "That try fails: 3, 7 and 7 cannot make 6. Keep the 3. What must the others make? Or pick another card."
    )
    assert "4 × 6" in crossed_out(app)
    assert places_in_trays(app) is None


def test_the_card_to_keep_can_be_changed_by_a_click_or_by_backspace(start):
    app = start("6 3 8 10")
    app.click("Hint")
    app.click_cards_and_keys(0, "+", 1, "×")
    assert question_on_show(app) == "3 × □ = 24"
    app.press_keys("Backspace")
    assert app.remark == WHICH_CARD


def test_the_box_takes_enter_after_a_card_was_picked_with_the_arrows(start):
    app = start("6 3 8 10")
    app.press_keys("Ctrl+I", "Right", "Space")
    app.type("*4")
    app.press_keys("Return")
    assert places_in_trays(app) == [(0,), (1, 2, 3)]


def test_each_step_within_a_try_is_told_what_is_left(start):
    app = start("6 3 8 10")
    app.click("Combine", "Hint", "Hint", "Hint")
    app.click_cards_and_keys(3, "−", 2)
    assert app.remark == "Can 2 and 6 make 8?"
    app.click_cards_and_keys("×", 0)
    assert app.remark == "That makes 12, and you need 8. Undo, and try another way."
    app.click_cards_and_keys("↶", 2, "+", 0)
    assert app.remark == "Good! Now join the two to make 24."


def test_typing_a_number_picks_the_twin_of_the_card_that_is_kept(start):
    app = start("3 3 4 1")
    app.click("Combine", "Hint", "Hint", "Hint")
    app.type("3")
    assert app.game.round.picked == 1


def test_writing_only_the_smaller_puzzle_is_a_step_and_no_slip(start):
    app = start("7 4 3 7")
    app.click("Hint")
    app.click_cards_and_keys(0, "+")
    put_in(app, 17)
    app.answer("3*7+4")
    assert app.remark.startswith("That makes 25, and you need 17.")
    app.answer("3*7-4")
    assert app.remark == "Good! Now join the two to make 24."
    assert [card.piece.dimmed for card in app.play.table.buttons] == [False, True, True, True]
    app.type("17+7")
    app.press_keys("Return")
    assert app.game.round.outcome is Outcome.FIRST_TIME


def test_a_wrong_card_to_take_away_gets_another_go(start):
    app = start("4 1 2", Rules(target=3, operators="+-", whole=True, cards=3))
    app.click("Combine", "Hint", "Hint", "Hint")
    app.click_cards_and_keys(0)
    app.click("Hint")
    assert app.remark.startswith("Taking the 4 away does not work. You have 4 too much, so take away half of 4.")
    assert crossed_out(app) == "4+1+2; (1, 2) − 4"


def test_hints_by_keyboard_alone(start):
    app = start("6 3 8 10")
    app.press_keys("Ctrl+I")
    app.type("10+15")
    app.press_keys("Backspace")
    app.type("4")
    assert question_on_show(app) == "10 + [14] = 24"
    app.press_keys("Return")
    assert places_in_trays(app) == [(3,), (0, 1, 2)]
    app.type("3*(10+6-8)")
    app.press_keys("Return")
    assert app.game.round.solved


def test_a_question_that_is_put_away_leaves_the_answer_as_it_was_and_comes_back(start):
    app = start("6 3 8 10")
    app.type("3*(")
    app.click("Hint")
    app.press_keys("Esc")
    app.type("6")
    assert app.editor.toPlainText() == "3×(6"
    app.click("Hint")
    assert app.remark == WHICH_CARD
    app.click("Not now")
    assert app.editor.hasFocus()


def test_the_smaller_puzzle_is_asked_in_the_same_way_and_then_a_step_is_lit(start):
    app = start("6 3 8 10")
    app.click(*["Hint"] * 5)
    assert question_on_show(app) == "? ○ □ = 8"
    assert [card.piece.dimmed for card in app.play.table.buttons] == [False, True, False, False]
    app.click_cards_and_keys(0, "+")
    put_in(app, 2)
    assert app.remark == "That can work: 8 and 10 can make 2. Start with 10 − 8."
    assert lit(app) == [2, 3]


def test_an_adding_deck_asks_for_the_total_and_the_excess(start):
    app = start("13 13 1 1", Rules(operators="+-", whole=True, highest=13))
    app.click("Combine", "Hint")
    assert question_on_show(app) == "13 + 13 + 1 + 1 = □"
    said = follow_the_screen(app)
    assert "All together they make 28, not 24. How much too much is that?" in said
    assert any(each.startswith("Take away 1 and 1 instead of adding. That turns 28 into 24.") for each in said)


def test_a_fraction_is_reasoned_out(start):
    app = start("3 3 7 7")
    app.click("Combine")
    assert any("24 = 3 × 7 + 3." in each for each in follow_the_screen(app))


def make_a_first_choice(app, chance):
    """Keep any card with any sign, and then merge any two cards."""
    app.click("Hint")
    app.click_cards_and_keys(chance.randrange(4), chance.choice("+−×÷"))
    if asks_for_a_number(app):
        put_in(app, number_for_the_box(question_on_show(app)))
    if not question_on_show(app) and chance.random() < 0.5:
        first, second = chance.sample(range(4), 2)
        app.click_cards_and_keys(first, chance.choice("+×"), second)


def test_following_the_screen_wins_whatever_was_chosen_first(start):
    app, chance = start(), random.Random(24)
    app.click("Combine")
    for puzzle in chance.sample(classic_puzzles(), 12):
        app.window.workspace.hand_over("play", [puzzle])
        app.settle()
        make_a_first_choice(app, chance)
        follow_the_screen(app)
        assert app.game.round.slips == 0


@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ("25 50 2 3 7 9", aimed_at(PRESETS["countdown"], 532)),
        ("1 1 5 8", Rules(target=10)),
        ("-4 3 7 -10", Rules(red_negative=True)),
        ("1 1 1 1", Rules(operators="+-*/!")),
        ("2 12", CLASSIC),
    ],
)
def test_following_the_screen_wins_under_other_rules(start, cards, rules):
    app = start(cards, rules)
    app.click("Combine")
    follow_the_screen(app)
    assert app.game.round.outcome is Outcome.WITH_HELP


def test_the_pointer_never_covers_the_instruction(start):
    app = start("6 3 8 10")
    app.click("Combine", *["Hint"] * 6)
    for _ in range(3):
        pointer, remark = app.play.pointer, app.play.remark
        assert not pointer.geometry().intersects(QRect(remark.mapTo(app.play, QPoint()), remark.size()))
        app.click(pointer.aim)


def test_the_pointer_stays_clear_of_the_goal_under_a_card(start):
    app = start("6 3 8 10")
    app.click("Combine", *["Hint"] * 6)
    pointer, card = app.play.pointer, app.play.pointer.aim
    assert card in app.play.table.buttons
    app.wait_for(lambda: pointer.geometry().bottom() <= card.mapTo(app.play, card.rect().bottomLeft()).y())


def test_hints_start_from_the_players_own_steps(start):
    app = start("1 2 3 4")
    app.type("3+4=7")
    app.click("Hint", "Hint")
    assert app.remark.startswith("There is no way from 1, 2 and 7 to 24")
    app.editor.selectAll()
    app.type("1+3=4")
    whole = press_hint_until_it_plays(app)
    assert "1+3" in whole
    assert check(whole, [1, 2, 3, 4]).correct


def test_a_dead_end_points_at_undo_and_is_then_backed_out_of(start):
    app = start("1 2 3 4")
    app.click("Combine")
    app.click_cards_and_keys(2, "+", 3)
    app.click("Hint", "Hint")
    assert app.remark.startswith("There is no way")
    assert app.play.pointer.aim.accessibleName() == "Undo"
    app.click("Hint")
    assert app.remark == f"Start again from the cards. {WHICH_CARD}"
    assert app.game.round.moves == ()


@pytest.mark.parametrize("text", ["4*4", "4*(1+2+3", "1+2+3+4"])
def test_a_muddled_or_missed_answer_gets_a_hint_from_the_bright_cards(start, text):
    app = start("1 2 3 4")
    app.answer(text)
    app.click("Hint")
    assert app.remark == WHICH_CARD
    assert not any(card.piece.dimmed for card in app.play.table.buttons)


def test_hints_lead_to_a_way_not_yet_found(start):
    app = start("1 2 3 4")
    for found in (1, 2, 3):
        app.answer(press_hint_until_it_plays(app))
        assert len(app.game.round.found) == found


def test_any_listed_solution_is_played_on_the_cards_by_keyboard(start):
    app = start("1 2 3 4")
    app.click("Show solutions")
    felt = app.play.felt
    felt.notes.setFocus()
    felt.notes.setCurrentRow(2)
    app.press(Qt.Key.Key_Return)
    assert felt.replay.isVisible()
    assert felt.replay.frames[-1].caption == f"{felt.notes.text.splitlines()[2]} = 24"
    app.press(Qt.Key.Key_Escape)
    assert app.play.table.isVisible()
