import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from desktop.projector.screen import Projector
from solver import Rules, define
from solver.levels import Level

ENTER, CTRL = Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier


def dimmed(app):
    return [card.piece.dimmed for card in app.play.table.buttons]


def test_a_first_start_opens_on_an_easy_hand_and_enter_checks_then_deals(start):
    app = start()
    first = app.game.round.puzzle
    assert app.window.windowTitle()[:7] == "Make 24"
    assert first.level == Level.EASY
    assert app.dialog is None
    app.solve_hand()
    assert app.remark.startswith("That is right!")
    app.press(ENTER)
    assert app.game.round.puzzle != first
    assert app.editor.toPlainText() == ""


@pytest.mark.parametrize(
    ("cards", "rules", "answer", "remark"),
    [
        ("1 2 3 4", None, "1*2*3", "You left out a 4."),
        ("1 2 3 8", None, "1*2*3", "You left out an 8."),
        ("4 6 8 8", None, "4*6=25", "4×6 is 24, not 25. You left out two 8s."),
        ("1 2 3 8", None, "8+8+3", "There is only one 8."),
        ("1 2 3 4", None, "1+2+3+4", "That makes 10."),
        ("1 2 3 4", None, "1+2+3*4", "That makes 15. So close! It only needs these brackets: (1+2+3)×4"),
        ("1 2 3 4", None, "1+2=4, 4+4=8, 8*3=24", "1+2 is 3, not 4."),
        ("1 2 3 4", None, "1+b", "I cannot read “b” here."),
        ("1 2 J K", None, "j k", "A sign is missing between j and k."),
        ("1 2 J K", None, "k+k+", "Something is still to come after “+”."),
        ("1 2 J K", None, "k+k", "There is only one k."),
        ("3 9 4 1", None, "3x9=27, -4=22, +1=24", "27−4 is 23, not 22."),
        ("1 3 4 6", None, "3/4=0,75; 1-0,75=0,35; 6/0,35", "1−0,75 is 0,25, not 0,35."),
        ("1 5 5 5", None, "(5-0.2)*5", "There is no 0.2 to use."),
        ("1 3 4 6", None, "3/4=0.75, 1-0.75=0.35, 6/0.35", "1−0.75 is 0.25, not 0.35."),
        (
            "3 3 8 8",
            None,
            "8/3=2.67, 3-2.67=0.33, 8/0.33=24",
            "2.67 is only close to 8/3. Keep it as a fraction, so that nothing is lost.",
        ),
        ("3 3 4 6", None, "4*6/(3-3)", "That comes to 24÷0, and nothing can be divided by 0."),
        (
            "1 5 5 5",
            Rules(whole=True),
            "(5-1/5)*5",
            "That makes 24, but 1÷5 is a fraction, and these rules ask for whole steps.",
        ),
        (
            "3 3 8 8",
            None,
            "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24",
            "That is right! You used a fraction, 8/3. It is the only solution.",
        ),
    ],
)
def test_feedback_names_the_cause(start, cards, rules, answer, remark):
    app = start(cards, rules)
    app.answer(answer)
    assert app.remark == remark


def test_repeats_are_recognised_and_new_ways_counted(start):
    app = start("1 2 3 4")
    app.answer("1*2*3*4")
    assert "3 different solutions" in app.remark
    app.answer("4*3*2/1")
    assert app.remark.endswith("same way as 1×2×3×4. Leave out what changes nothing, and both are 2×3×4.")
    app.answer("(1+3)*(2+4)")
    assert "new way! You finished with 4 × 6. You have found 2 of 3" in app.remark
    app.answer("(4+2)*(3+1)")
    assert app.remark.endswith("only the order is different.")


def test_the_editor_follows_the_typing(start):
    app = start("3 8 8 10")
    app.store.preferences.show_value = True
    editor = app.editor
    app.type("(10-8)*")
    assert editor.toPlainText() == "(10−8)×"
    assert app.play.field.pane.value.text() == "= 2"
    assert dimmed(app) == [False, True, False, True]
    app.type("7")
    assert [each.cursor.selectedText() for each in editor.extraSelections()] == ["7"]
    app.press(Qt.Key.Key_Z, CTRL)
    assert "7" not in editor.toPlainText()
    editor.redo()
    assert editor.toPlainText() == "(10−8)×7"


@pytest.mark.parametrize("words", ["no answer", "Answer: impossible"])
def test_no_solution_may_be_typed_and_is_no_mistake_meanwhile(start, words):
    app = start("1 1 1 1")
    instruction = app.remark
    for key in words:
        app.type(key)
        assert app.editor.extraSelections() == []
        assert app.remark == instruction
    assert not any(dimmed(app))
    app.press(ENTER)
    assert app.remark.startswith("That is right!")


def test_the_running_value_follows_steps_however_they_are_parted(start):
    app = start("3 9 4 1")
    app.store.preferences.show_value = True
    app.type("1) 3x9=27")
    assert app.play.field.pane.value.text() == ""
    app.type("; 2) -4")
    assert app.play.field.pane.value.text() == "= 23"
    assert dimmed(app) == [True, True, True, False]


def test_enter_does_not_check_while_an_input_method_composes(start):
    app = start("4 6")
    editor = app.editor
    QApplication.sendEvent(editor, QInputMethodEvent("4*6", []))
    app.press(ENTER)
    assert app.game.coach.remark is None
    commit = QInputMethodEvent()
    commit.setCommitString("４＊６")
    QApplication.sendEvent(editor, commit)
    app.press(ENTER)
    assert app.game.round.solved


def test_clicking_alone_builds_an_answer_and_dims_the_card_clicked(start):
    app = start("3 3 8 8")
    app.click_cards_and_keys(3, "÷", "(", 1)
    assert dimmed(app) == [False, True, False, True]
    app.click_cards_and_keys("+", "←", "−", 2, "÷", 0, ")")
    app.click("Check")
    assert app.game.round.text == "8÷(3−8÷3)"
    assert app.game.round.solved is True


def test_combining_backs_out_of_a_dead_end(start):
    app = start("1 2 3 4")
    app.click("Combine")
    app.click_cards_and_keys(0, "+", 1, 1, "+", 2, 2, "+", 3)
    assert app.remark == "That makes 10. Undo, and try another way."
    app.click_cards_and_keys("↶", 2, "×", 3)
    assert app.play.felt.notes.text.splitlines() == ["1 + 2 = 3", "3 + 3 = 6", "6 × 4 = 24"]
    assert app.play.field.pane.move_line.text() == "(1+2+3)×4 = 24"
    assert app.game.round.solved is True


def test_combining_by_keyboard_alone(start):
    app = start("1 5 5 5")
    app.store.preferences.own_sums = "never"
    app.press(Qt.Key.Key_G, CTRL)
    app.type("1/55-1")
    app.press(Qt.Key.Key_Right)
    app.type(" *")
    app.press(Qt.Key.Key_Right)
    app.type(" ")
    assert app.game.round.solved


def test_typing_tells_ten_from_the_ace(start):
    app = start("1 10 10 4")
    app.store.preferences.own_sums = "never"
    app.click("Combine")
    app.type("10+10 20+4 24*1")
    assert app.play.felt.notes.text.splitlines() == ["10 + 10 = 20", "20 + 4 = 24", "24 × 1 = 24"]
    app.press(Qt.Key.Key_Backspace)
    app.press(ENTER)
    assert app.remark.startswith("Keep combining")


def test_combining_refuses_a_step_against_the_rules(start):
    app = start("1 5 5 5", Rules(whole=True))
    app.click("Combine")
    app.click_cards_and_keys(0, "÷", 1)
    assert app.remark == "1÷5 is a fraction, and these rules ask for whole steps."
    assert app.game.round.moves == ()


@pytest.mark.parametrize(("cards", "right"), [("1 1 1 1", True), ("1 2 3 4", False)])
def test_saying_that_there_is_no_solution(start, cards, right):
    app = start(cards)
    app.click("No solution")
    assert app.game.round.solved is right


def test_a_late_result_for_an_old_hand_is_dropped(start):
    app = start("1 2 3 4 5 6")
    app.game.show_solutions()
    app.game.new_hand()
    app.settle()
    app.qtbot.waitUntil(lambda: not app.game.coach.lane._worker.job)
    assert app.game.coach.notes is None


def test_own_operators_reach_the_keypad_and_rules_can_be_saved(start):
    app = start()
    app.click(app.play.felt.rules)
    app.click("Details ›")
    rules_dialog = app.dialog
    rules_dialog.details.formulas.setPlainText("a★b = a×")
    assert not rules_dialog.confirm.isEnabled()
    rules_dialog.details.formulas.setPlainText("a★b = a×b+a")
    app.click("Save as…")
    app.type("Stars")
    app.click("Save", "Use these rules")
    expected = Rules(operators=["+-*/", define("a★b = a×b+a")])
    assert app.game.round.puzzle.rules == app.store.named_rules.all()["Stars"] == expected
    assert "★" in app.play.keypad.keys


def test_rules_with_no_hand_get_a_message(start):
    app = start()
    app.click(app.play.felt.rules)
    app.click("Details ›")
    app.dialog.details.target.setText("100000")
    app.click("Use these rules")
    assert app.remark.startswith("No hand can be solved")


def test_the_level_is_automatic_at_first_and_follows_results(start):
    app = start()
    assert app.play.felt.level.currentText() == "Auto: Easy"
    for _ in range(3):
        app.solve_hand()
        app.press(ENTER)
    assert app.play.felt.level.currentText() == "Auto: Medium"
    app.click("Show solutions")
    assert app.play.felt.level.currentText() == "Auto: Easy"


def test_the_projector_reveals_and_deals_without_recording(start):
    app = start("3 3 8 8")
    app.press(Qt.Key.Key_F11)
    projector = app.window.findChild(Projector)
    app.wait_for(projector.isActiveWindow)
    app.qtbot.keyClick(projector, ENTER)
    app.settle()
    assert projector.caption.text() == "8÷(3−8÷3) = 24"
    app.qtbot.keyClick(projector, Qt.Key.Key_Space)
    app.settle()
    assert projector.caption.text() == ""
    assert projector.presentation.slide.puzzle.level == Level.EASY
    assert app.store.database.read("SELECT * FROM attempts") == []
    assert app.store.seen.holds(app.store.player, app.game.round.puzzle) is True


def test_the_clock_stops_on_another_page_even_across_a_change_of_player(start, wait):
    app = start()
    app.go("progress")
    app.store.switch_to(app.store.players.add("Ben"))
    app.settle()
    wait(100)
    app.go("play")
    wait(3)
    assert app.game.time.hand.seconds == 3


@pytest.mark.parametrize("key", [Qt.Key.Key_F1, Qt.Key.Key_F11], ids=["dialog", "projector"])
def test_the_clock_stops_while_the_table_is_covered(start, wait, key):
    app = start()
    app.press(key)
    wait(100)
    (app.dialog or app.window.findChild(Projector)).close()
    app.settle()
    wait(3)
    assert app.game.time.hand.seconds == 3


def test_a_new_player_does_not_inherit_a_siblings_choices(start):
    def shown():
        return app.play.felt.level.currentText(), app.editor.isVisible(), app.store.preferences.mix_in_impossible

    app = start()
    elder = app.store.player
    app.choose(app.play.felt.level, "hard")
    app.click("Combine")
    app.store.preferences.mix_in_impossible = True
    app.store.switch_to(app.store.players.add("Ben"))
    app.settle()
    assert shown() == ("Auto: Easy", True, False)
    assert app.game.round.puzzle.level == Level.EASY
    app.store.switch_to(elder)
    assert shown() == ("Hard", False, True)
