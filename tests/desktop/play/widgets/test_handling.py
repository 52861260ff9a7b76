"""Mouse, finger and double-click."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def combining(start, store):
    store.settings.animate = False
    store.preferences.answering = "combine"
    store.preferences.own_sums = "never"
    return start("1 2 3 4")


def middle(app, widget):
    return widget.mapTo(app.window, widget.rect().center())


def double_click(app, widget):
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=middle(app, widget))
    app.settle()


def test_the_new_tile_stays_picked_and_the_other_cards_stay_where_they_are(combining):
    app = combining
    cards = app.play.table.buttons
    spots = [card.geometry() for card in cards]
    app.click_cards_and_keys(0, "+", 1)
    assert app.game.round.held.value == 3
    assert [card.geometry() for card in cards[1:]] == spots[1:]
    app.click_cards_and_keys("+", 2, 2, "×", 3)  # a click on the new tile, from habit, does not drop it
    assert app.game.round.solved


def test_a_card_is_dragged_onto_another_and_a_sign_chosen(combining):
    app, window = combining, combining.window.windowHandle()
    cards = app.play.table.buttons
    home, start, end = cards[3].geometry(), middle(app, cards[3]), middle(app, cards[0])
    for landing, signs in ((start + QPoint(0, -150), []), (end, ["4 + 1", "4 − 1", "4 × 1", "4 ÷ 1"])):
        QTest.mousePress(window, LEFT, pos=start)
        QTest.mouseMove(window, landing)
        QTest.mouseRelease(window, LEFT, pos=landing)
        app.settle()
        assert [each.text() for each in app.play.felt.signs.buttons] == signs
        assert cards[3].geometry() == home
    app.click("4 − 1")
    assert app.play.felt.notes.text == "4 − 1 = 3"
    assert not app.play.felt.signs.isVisible()


def test_a_finger_taps_and_drags(combining):
    app, window, finger = combining, combining.window.windowHandle(), QTest.createTouchDevice()
    cards = app.play.table.buttons

    def touch(first, last):
        start, end = middle(app, first), middle(app, last)
        QTest.touchEvent(window, finger).press(0, start).commit()
        QTest.touchEvent(window, finger).move(0, end).commit()
        QTest.touchEvent(window, finger).release(0, end).commit()
        app.settle()

    touch(cards[0], cards[1])
    for tapped in (app.play.felt.signs.buttons[0], app.play.keypad.keys["+"], cards[2]):
        touch(tapped, tapped)
    assert app.play.felt.notes.text.splitlines() == ["1 + 2 = 3", "3 + 3 = 6"]


def test_a_double_click_picks_a_card_once(combining):
    double_click(combining, combining.play.table.buttons[2])
    assert combining.game.round.picked == 2


def test_a_double_click_does_not_skip_the_praise(start):
    app = start("1 2 3 4")
    app.type("1*2*3*4")
    double_click(app, app.play.check)
    assert app.remark.startswith("That is right!")


def test_steps_are_written_with_the_mouse_alone(start):
    app = start("3 3 8 8")
    app.click_cards_and_keys(2, "÷", 0, "=", "8", "/", "3", ",")
    app.click_cards_and_keys(1, "−", "8/3", "=", "1", "/", "3", ",")
    app.click_cards_and_keys(3, "÷", "1/3", "=", "2", "4")
    app.click("Check")
    assert app.game.round.text == "8÷3=8/3, 3−(8/3)=1/3, 8÷(1/3)=24"
    assert app.game.round.solved is True


def test_full_width_brackets_bring_up_no_scroll_bar(start, chinese_font):
    app = start("1 2 3 4")
    height = app.editor.height()
    app.type("（1+2+3）*4")
    assert not app.editor.verticalScrollBar().isVisible()
    assert app.editor.height() == height


def test_the_running_value_is_a_setting(start):
    app = start("1 2 3 4")
    app.type("1+2")
    assert app.play.field.pane.value.text() == ""
    app.store.preferences.show_value = True
    assert app.play.field.pane.value.text() == "= 3"
