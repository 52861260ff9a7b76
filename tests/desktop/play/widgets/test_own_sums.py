import pytest
from PySide6.QtCore import QTimer

from desktop.hands.outcome import Outcome
from desktop.hands.questions import DONE
from desktop.play.widgets.answer.combine_keys import CombineKeys
from solver import Rules
from tests.child import put_in, question_on_show


def choose_step(app, first, sign, second):
    cards = app.play.table.buttons
    app.click(cards[first], app.play.keypad.keys[sign], cards[second])


def attempts(app):
    return app.store.database.read("SELECT answer, verdict, did_the_sums FROM attempts")


@pytest.fixture
def app(start):
    app = start("7 3 2 1")
    app.click("Combine")
    return app


def test_a_new_player_gives_each_result_before_the_cards_merge(app):
    choose_step(app, 0, "×", 1)
    assert question_on_show(app) == "7 × 3 = □"
    assert app.game.round.moves == ()
    put_in(app, 21)
    assert [tile.value for tile in app.game.round.tiles] == [21, 2, 1]


def test_a_wrong_result_is_corrected_and_is_one_slip(app):
    choose_step(app, 0, "×", 1)
    put_in(app, 20)
    put_in(app, 22)
    assert app.remark == "Not quite. 7 × 3 is 21. Put in 21 to go on."
    for key in ("2", "1", DONE):
        assert app.play.pointer.aim is app.play.keypad.keys[key]
        app.click(app.play.pointer.aim)
    app.click_cards_and_keys("+", 2, "+", 3)
    assert app.game.round.outcome is Outcome.AFTER_A_SLIP
    assert attempts(app) == [("7×3=20", "value", 1), ("7×3+2+1", "correct", 1)]


def test_the_sums_by_keyboard_alone(app):
    for step in ("7*321", "+2=23", "+124"):
        app.type(step)
        app.press_keys("Return")
    assert app.game.round.outcome is Outcome.FIRST_TIME


@pytest.mark.parametrize(
    ("cards", "typed", "line"), [("12 2 5 5", "2*1224", "2 × 12 = [24]"), ("1 12 7 5", "7*17", "7 × 1 = [7]")]
)
def test_the_digits_of_a_card_are_not_taken_for_the_result(start, cards, typed, line):
    app = start(cards, Rules(highest=13))
    app.click("Combine")
    app.type(typed)
    assert question_on_show(app) == line


def test_a_fraction_may_be_given_as_a_whole_number_and_a_part(app):
    app.type("7/32+1/3")
    app.press_keys("Return")
    assert len(app.game.round.moves) == 1
    assert app.game.round.slips == 0


def test_a_step_can_be_taken_back_before_its_result_is_given(app):
    choose_step(app, 0, "×", 1)
    app.click("↶ Undo")
    app.click_cards_and_keys("+", 1)
    assert [tile.value for tile in app.game.round.tiles] == [10, 2, 1]


def test_a_hint_gives_the_result_and_the_record_says_so(app):
    choose_step(app, 0, "×", 1)
    app.click("Hint")
    assert app.remark == "7 × 3 is 21."
    app.click_cards_and_keys("+", 2, "+", 3)
    assert attempts(app) == [("7×3+2+1", "correct", 0)]


@pytest.mark.parametrize("choice", ["never", "in-course"])
def test_the_computer_can_do_the_sums(app, choice):
    app.store.preferences.own_sums = choice
    choose_step(app, 0, "×", 1)
    assert len(app.game.round.moves) == 1


@pytest.mark.parametrize("shows_value", [False, True])
def test_the_record_says_whether_the_running_value_was_on(start, shows_value):
    app = start("7 3 2 1")
    app.store.preferences.show_value = shows_value
    app.answer("7*3+2+1")
    assert attempts(app) == [("7×3+2+1", "correct", not shows_value)]


def test_a_written_step_waits_for_its_result(start):
    app = start("7 3 2 1")
    app.answer("7*3=")
    assert app.remark == "Write the result after the = sign."
    assert attempts(app) == []


def test_a_last_merge_that_misses_is_no_slip(app):
    app.click_cards_and_keys(0, "×", 1, "+", 2, "−", 3)
    app.press_keys("Return")
    assert "22" in app.remark
    app.click_cards_and_keys("↶", 2, "+", 3)
    assert app.game.round.outcome is Outcome.FIRST_TIME
    assert len(attempts(app)) == 1


def test_combine_has_no_check_and_next_has_no_new_hand_beside_it(app):
    assert not app.play.check.isVisible()
    app.click_cards_and_keys(0, "×", 1, "+", 2, "+", 3)
    assert app.play.check.text() == "Next"
    assert not app.play.new_hand.isVisible()
    app.press_keys("Ctrl+N")
    assert app.game.round.is_open


@pytest.mark.parametrize(("typed", "asked"), [("3-8/3", "3 − 8/3 = □"), ("3+8", "3 + 8 = □")])
def test_a_fraction_is_typed_as_it_is_shown(start, typed, asked):
    app = start("3 3 8 8")
    app.click("Combine")
    app.type("8/38/3")
    app.press_keys("Return")
    app.type(typed)
    app.wait_for(lambda: app.game.coach.question)
    assert question_on_show(app) == asked


def test_one_esc_too_many_takes_no_step_back(app):
    choose_step(app, 0, "×", 1)
    put_in(app, 21)
    app.press_keys("Esc", "Esc")
    assert [tile.value for tile in app.game.round.tiles] == [21, 2, 1]


def type_slowly(app, text):
    """Let the pause that follows each key run out, unless it is the long one that waits for a fraction's bar."""
    for key in text:
        app.type(key)
        pause = app.play.findChild(CombineKeys).findChild(QTimer)
        app.wait_for(lambda pause=pause: not pause.isActive() or pause.interval() > 1000)


@pytest.mark.parametrize("own_sums", ["always", "never"])
@pytest.mark.parametrize(
    ("cards", "typed", "step"),
    [("1/5 5 5", "5-1/5", "5−1/5"), ("8/3 3 8", "3-8/3", "3−8/3"), ("10 2 1/2 7", "1/2*10", "1/2×10")],
)
def test_a_fraction_may_be_typed_slowly(start, own_sums, cards, typed, step):
    app = start(cards)
    app.store.preferences.own_sums = own_sums
    app.click("Combine")
    type_slowly(app, typed)
    asked = app.game.coach.step_question
    move = asked.move if asked else app.game.round.moves[0]
    assert str(move.step).replace("(", "").replace(")", "") == step


def test_enter_in_the_list_of_steps_goes_on_to_the_next_hand(app):
    app.click_cards_and_keys(0, "×", 1, 1, "+", 2, 2, "+", 3)
    solved = app.game.round
    assert solved.solved
    app.play.felt.notes.setFocus()
    app.press_keys("Return")
    assert app.game.round is None or app.game.round.id != solved.id
