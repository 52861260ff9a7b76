from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication

from desktop.play.widgets.screens.hand_grid import HandGrid
from desktop.ui.parts import text_box


def asks_for_the_input_method(widget):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


def compose(widget, text):
    QApplication.sendEvent(widget, QInputMethodEvent(text, []))


def test_letters_go_straight_into_an_answer_unless_it_may_be_no_solution(start):
    app = start()
    assert not asks_for_the_input_method(app.editor)
    app.store.preferences.mix_in_impossible = True
    app.game.start()
    app.settle()
    assert asks_for_the_input_method(app.editor)


def test_letters_go_straight_into_the_numbers_to_solve(start):
    page = start().go("solve")
    assert not asks_for_the_input_method(page.numbers)
    assert not asks_for_the_input_method(page.target)


def test_a_placeholder_gives_way_to_a_word_being_composed(qapp):
    box = text_box("Names", placeholder="One to a line")
    compose(box, "w")
    compose(box, "wang")
    assert box.placeholderText() == ""
    compose(box, "")
    assert box.placeholderText() == "One to a line"


def test_the_answers_placeholder_stays_away_when_the_table_is_refreshed(start):
    app = start()
    compose(app.editor, "wu")
    app.play.refresh()
    assert app.editor.placeholderText() == ""
    compose(app.editor, "")
    assert app.editor.placeholderText() == "Type, or click the cards"


def test_letters_go_straight_into_the_answer_to_a_chosen_hand(start):
    assert not asks_for_the_input_method(start("A 2 3 Q").editor)


def test_no_word_can_be_begun_in_a_grid_of_hands(qapp):
    grid = HandGrid("Hands", QSize(100, 100), lambda painter, room, at: None)
    grid.show_tiles(["1 2 3 4"])
    grid.go_to(0)
    assert not asks_for_the_input_method(grid)


def test_keys_go_straight_into_the_numbers_and_formulas_of_the_rules(start):
    app = start()
    app.click(app.play.felt.rules, "Details ›")
    details = app.dialog.details
    assert not asks_for_the_input_method(details.cards)
    assert not asks_for_the_input_method(details.formulas)


def test_keys_go_straight_into_the_points_of_a_duel(start):
    app = start()
    app.choose_game("Duel")
    assert not asks_for_the_input_method(app.dialog.goal)
