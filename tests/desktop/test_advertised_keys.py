"""Each key that the Play page, the list of shortcuts or the guide names does what is said of it.

The duel's keys are tested with the duel, and the projector's with the projector.
"""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from desktop.projector.screen import Projector
from desktop.ui.parts import key_name
from desktop.window import TABS

ENTERS = ("Return", "Enter")  # the main one, and the number pad's


@pytest.fixture
def app(start):
    return start("1 2 3 4")


@pytest.fixture
def combining(app):
    app.store.preferences.own_sums = "never"
    app.click("Combine")
    return app


def values_on_the_table(app):
    return [tile.value for tile in app.game.round.position if tile]


def test_the_list_of_shortcuts_names_no_key_that_is_not_tested(app):
    app.choose_from(app.window.bar.more, "Keyboard shortcuts")
    listed = [each.text() for each in app.dialog.findChildren(QLabel) if each.property("role") == "heading"]
    assert listed == [
        *map(key_name, ["Enter", "Shift+Enter", "Ctrl+N", "Ctrl+I", "Ctrl+L", "Ctrl+G", "Ctrl+R"]),
        "1–9, + − * /, ← →",
        "S, L",
        key_name("Ctrl+Z"),
        f"{key_name('Ctrl+1')} … {key_name('Ctrl+5')}",
        f"{key_name('Ctrl+P')}, {key_name('Ctrl+S')}",
        *map(key_name, ["F11", "F1"]),
    ]


@pytest.mark.parametrize("enter", ENTERS)
def test_enter_checks_and_then_deals(app, enter):
    first = app.game.round.puzzle
    app.type("1*2*3*4")
    app.press_keys(enter)
    assert app.game.round.solved
    app.press_keys(enter)
    assert app.game.round.puzzle != first


@pytest.mark.parametrize("enter", ENTERS)
def test_enter_deals_after_a_hand_is_combined(combining, enter):
    first = combining.game.round.puzzle
    combining.type("1*2*3*4")
    assert combining.game.round.solved
    combining.press_keys(enter)
    assert combining.game.round.puzzle != first


def test_enter_checks_an_answer_whose_last_card_was_picked_with_space(app):
    app.type("1*2*3*")
    app.play.table.buttons[3].setFocus()
    app.press_keys("Space", "Return")
    assert app.game.round.solved


def test_undo_takes_back_a_card_that_was_written_with_space(app):
    app.play.table.buttons[3].setFocus()
    app.press_keys("Space", "Ctrl+Z")
    assert app.editor.toPlainText() == ""


@pytest.mark.parametrize("enter", ENTERS)
def test_shift_and_enter_start_a_new_line(app, enter):
    app.type("1+2=3")
    app.press_keys(f"Shift+{enter}")
    assert app.editor.toPlainText() == "1+2=3\n"


@pytest.mark.parametrize("answering", ["Write", "Combine"])
class TestInEitherWayOfAnswering:
    @pytest.fixture(autouse=True)
    def choose_the_way(self, app, answering):
        app.click(answering)

    def test_new_hand(self, app):
        first = app.game.round.puzzle
        app.press_keys(QKeySequence(QKeySequence.StandardKey.New).toString())
        assert app.game.round.puzzle != first

    def test_hint(self, app):
        app.press_keys("Ctrl+I")
        assert app.remark.startswith("Which card will you keep?")

    def test_read_aloud(self, app):
        app.press_keys("Ctrl+R")
        assert app.play.loudspeaker.isChecked()

    def test_show_solutions(self, app):
        app.press_keys("Ctrl+L")
        assert "4×3×2×1" in app.play.felt.notes.text

    def test_escape_ends_a_replay(self, app):
        app.press_keys(*["Ctrl+I"] * 7)
        assert app.play.felt.replay.isVisible()
        app.press_keys("Esc")
        assert app.play.table.isVisible()

    def test_switch_to_the_other_way(self, app, answering):
        app.press_keys("Ctrl+G")
        assert app.game.answering.title() != answering
        assert app.window.focusWidget() is app.play.field.pane.typing_spot

    def test_undo(self, app):
        app.type("1+2")
        assert app.game.answering.has_begun(app.game.round)
        app.press_keys("Ctrl+Z")
        assert app.game.round.text != "1+2"
        assert values_on_the_table(app) == [1, 2, 3, 4]

    def test_go_to_each_page(self, app):
        for number, name in [*enumerate(TABS, 1), (1, "play")]:
            app.press_keys(f"Ctrl+{number}")
            assert app.window.pages[name].isVisible()


@pytest.mark.parametrize("digit", range(1, 10))
def test_a_digit_picks_its_card(start, digit):
    app = start(f"0 {digit} 0 0")
    app.click("Combine")
    app.type(str(digit))
    assert app.game.round.picked == 1


@pytest.mark.parametrize(("sign", "result"), [("+", 6), ("-", 2), ("−", 2), ("*", 8), ("/", 2)])
def test_a_sign_combines_two_cards(combining, sign, result):
    combining.type(f"4{sign}2")
    assert combining.game.round.held.value == result


def test_the_arrows_move_the_ring_and_space_picks_the_card_in_it(combining):
    combining.press_keys("Right", "Right", "Right", "Left", "Space")
    assert combining.game.round.picked == 1


@pytest.mark.parametrize("arrow", ["Left", "Right"])
def test_a_whole_hand_is_combined_with_an_arrow_space_and_signs_and_enter_deals(combining, arrow):
    first = combining.game.round.puzzle
    combining.press_keys(arrow, "Space")
    for _ in range(3):
        combining.type("*")
        combining.press_keys(arrow, "Space")
    assert combining.game.round.solved
    combining.press_keys("Return")
    assert combining.game.round.puzzle != first


@pytest.mark.parametrize(
    ("platform", "help_key", "menu_key", "projector_key"),
    [("win32", "F1", "F10", "F11"), ("darwin", "Ctrl+/", "Ctrl+K", "Ctrl+Shift+F")],
)
class TestOnEachPlatform:
    @pytest.fixture
    def app(self, start, use_keys_of, platform, help_key, menu_key, projector_key):
        use_keys_of(platform)
        made = start("1 2 3 4")
        made.click("Combine")  # on Linux, the editor keeps Ctrl+K for itself
        return made

    def test_how_to_play(self, app, help_key):
        app.press_keys(help_key)
        assert app.dialog.windowTitle() == "How to play"

    def test_menu(self, app, menu_key):
        menu, shown = app.window.bar.more.menu(), []
        menu.aboutToShow.connect(lambda: shown.append(True))
        menu.aboutToShow.connect(menu.close, Qt.ConnectionType.QueuedConnection)
        app.press_keys(menu_key)
        assert shown == [True]

    def test_the_projector_opens_and_closes(self, app, projector_key):
        app.press_keys(projector_key)
        app.wait_for(app.window.findChild(Projector).isActiveWindow)
        app.press_keys(projector_key)
        assert not any(isinstance(each, Projector) and each.isVisible() for each in QApplication.topLevelWidgets())


def test_save_asks_where_to_put_the_worksheet(app):
    app.go("worksheets")
    app.press_keys("Ctrl+S")
    assert isinstance(app.dialog, QFileDialog)


def test_print_looks_for_a_printer(app, monkeypatch):
    monkeypatch.setattr("desktop.worksheets.widgets.output_pane.usual_printer", lambda look, name: None)
    app.go("worksheets")
    app.press_keys("Ctrl+P")
    assert app.dialog.windowTitle() == "No printer was found"
