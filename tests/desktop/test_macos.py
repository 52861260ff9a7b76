"""What macOS needs, as far as it can be seen on any system."""

import sys

import pytest
from PySide6.QtCore import Qt, qWarning
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel

from desktop.projector.screen import Projector
from desktop.ui import fonts, keys
from desktop.ui.parts import key_name

KEPT_BY_MACOS = [
    *(f"F{number}" for number in range(1, 13)),
    *("Ctrl+?", "Ctrl+Shift+/", "Ctrl+Meta+F", "Ctrl+H", "Ctrl+M", "Ctrl+W", "Ctrl+,", "Ctrl+`", "Ctrl+Space"),
]


@pytest.fixture(params=["darwin", "win32"])
def app(request, use_keys_of, start):
    use_keys_of(request.param)
    return start("3 3 8 8")


def press(app, widget, key):
    combination = QKeySequence(key)[0]
    app.qtbot.keyClick(widget, combination.key(), combination.keyboardModifiers())
    app.qtbot.keyRelease(app.window, Qt.Key.Key_Shift)  # or Qt goes on thinking that the modifiers are down
    app.settle()


def test_no_key_is_one_of_the_systems(qapp):
    ours = [*keys.for_platform("darwin"), keys.HINT, keys.SOLUTIONS, keys.SWITCH_ANSWERING, keys.page(1)]
    assert len(set(ours)) == len(ours)
    assert not set(map(key_name, ours)) & set(map(key_name, KEPT_BY_MACOS))


def test_the_projector_fills_the_screen_and_is_no_sheet(app):
    press(app, app.editor, keys.PROJECTOR)
    projector = app.window.findChild(Projector)
    assert projector.isFullScreen()
    assert projector.windowType() == Qt.WindowType.Window
    assert projector.windowModality() == Qt.WindowModality.ApplicationModal
    app.wait_for(projector.isActiveWindow)
    press(app, projector, keys.PROJECTOR)
    assert not any(each.isVisible() for each in app.window.findChildren(Projector))


def test_the_key_for_help_works_while_typing(app):
    press(app, app.editor, keys.HELP)
    assert app.dialog.windowTitle() == "How to play"


def test_help_and_the_menu_name_the_keys_in_use(app):
    entries = {action.text(): action for action in app.window.bar.more.menu().actions()}
    assert f"How to play\t{key_name(keys.HELP)}" in entries
    assert f"Projector view\t{key_name(keys.PROJECTOR)}" in entries
    entries["Keyboard shortcuts"].trigger()
    shown = {label.text() for label in app.dialog.findChildren(QLabel)}
    assert {key_name(keys.HELP), key_name(keys.PROJECTOR)} <= shown
    assert app.window.bar.more.toolTip().endswith(key_name(keys.MENU))


def test_a_mac_is_not_asked_for_the_offscreen_platforms_font(qapp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert fonts.system_family() == "Helvetica Neue"


def test_the_warning_about_font_aliases_fails_no_test(qapp):
    qWarning('Populating font family aliases took 54 ms. Replace uses of missing font family "Sans Serif".')
