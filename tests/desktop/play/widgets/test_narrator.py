"""What a screen reader is given."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible

from desktop.ui import parts
from tests.loops import at_most

ENTER = Qt.Key.Key_Return


@pytest.fixture
def heard(monkeypatch):
    """Gives the announcements made since it was last called."""
    messages = []

    class Listener:
        @staticmethod
        def updateAccessibility(event):
            messages.append(event.message())

    def take():
        text = "\n".join(messages)
        messages.clear()
        return text

    monkeypatch.setattr(parts, "QAccessible", Listener)
    return take


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def test_each_hand_is_announced_once_and_the_instruction_only_with_the_first(heard, start):
    app = start("3 3 8 8")
    first = heard()
    assert "Make 24. On the table: Card 3; Card 3; Card 8; Card 8." in first
    assert app.remark in first
    app.click(app.play.new_hand)
    app.settle()
    second = heard()
    assert second.count("On the table") == 1
    assert app.remark not in second


def test_each_move_is_announced_with_what_is_left(heard, start):
    app = start("1 2 3 4")
    app.click("Combine")
    heard()
    app.type("2*")
    assert heard() == "2\n2 ×"
    app.type("3")
    assert "2 × 3 = ?" in heard()
    app.type("6")
    assert heard() == "2 × 3 = 6"
    app.press(ENTER)
    assert "On the table: Card 1; 6, made by 2×3; Card 4." in heard()


def test_a_wrong_answer_that_is_checked_again_is_answered_again(heard, start):
    app = start("1 2 3 4")
    app.answer("1+2+3+4")
    heard()
    app.press(ENTER)
    assert heard() == app.remark


def test_cards_that_are_face_down_are_not_given_away(heard, start, store):
    store.players.add("Ben")
    app = start()
    app.choose_game("Duel")
    app.click(app.dialog.confirm)
    with app.qtbot.waitActive(app.window):
        app.window.activateWindow()
    heard()
    app.play.event(QEvent(QEvent.Type.WindowActivate))
    app.settle()
    assert app.game.is_face_down
    assert "On the table" not in heard()
    app.game.mode.count_in = 0
    app.wait_for(lambda: "On the table" in heard())


def test_the_value_so_far_can_be_read(start):
    app = start("1 2 3 4")
    app.store.preferences.show_value = True
    app.type("3*4")
    assert description(app.play.field.pane.value) == "= 12"


def test_a_stage_gives_its_example_and_its_steps_and_its_ending(heard, start):
    app = start()
    app.go("learn")
    app.press(ENTER)
    assert "2 and 3 make 5." in description(app.window.focusWidget())
    heard()
    app.press_keys("Right")
    assert heard() == "2 + 3 = 5"
    app.press(ENTER)
    for _ in at_most(20):
        if app.game.screen:
            break
        places = [at for at, card in enumerate(app.play.table.buttons) if card.isVisible()]
        app.click_cards_and_keys(places[0], *(move for at in places[1:] for move in ("+", at)))
        app.click(app.play.check)
    assert "3 of 3 stars" in heard()


def test_praise_is_heard_once_though_an_invitation_is_added_to_it(heard, start):
    app = start("1 2 3 4")
    heard()
    app.answer("1*2*3*4")
    praise, invitation = app.remark.split(" This hand has ")
    said = heard()
    assert said.count(praise) == 1
    assert invitation in said


def test_the_question_of_which_card_to_keep_is_not_read_out_as_blanks(heard, start):
    app = start("3 3 7 9")
    heard()
    app.click("Hint")
    assert heard() == app.remark
    app.type("7")
    assert heard() == "7"


def test_solutions_that_are_shown_are_announced(heard, start):
    app = start("3 3 8 8")
    app.click("Show solutions")
    assert "1 solution\n8÷(3−8÷3)" in heard()
