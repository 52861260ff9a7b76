"""On a 1366×768 laptop at 125%."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QLabel

from desktop.course.contents import stages
from desktop.text.language import tr
from desktop.ui.screen import SMALLEST_WINDOW
from desktop.window import TABS
from solver import Rules, define
from tests.loops import at_most
from tests.stores import lay_store

LESS_TASKBAR = QRect(0, 0, 1093, 614 - 48)
TITLE_BAR = 31


@pytest.fixture(params=["en", "zh"])
def app(request, start, home, monkeypatch, chinese_font):
    lay_store(home, "format_2", f"""REPLACE INTO settings VALUES ('language', '"{request.param}"')""")
    monkeypatch.setattr(QScreen, "availableGeometry", lambda screen: LESS_TASKBAR)
    return start()


def assert_whole(widget):
    """It has the room that it needs, and no text in it is cut off."""
    needed = widget.minimumSizeHint()
    assert needed.boundedTo(widget.size()) == needed
    assert widget.window().height() + TITLE_BAR <= LESS_TASKBAR.height()
    assert widget.window().width() <= LESS_TASKBAR.width()
    wrapped = [each for each in widget.findChildren(QLabel) if each.isVisible() and each.wordWrap() and each.text()]
    assert [each.text() for each in wrapped if each.heightForWidth(each.width()) > each.height()] == []


def test_the_window_opens_whole_though_it_was_left_larger(app):
    assert LESS_TASKBAR.adjusted(0, TITLE_BAR, 0, 0).contains(app.window.geometry())


@pytest.mark.parametrize("tab", TABS)
def test_each_page_fits_the_smallest_window(app, tab):
    formulas = [define(f"a{sign}b = a×b+a") for sign in "★△#@"]
    app.store.preferences.rules = Rules(operators=["+-*/^√!", *formulas], cards=3, highest=3)
    app.store.settings.show_clock = True
    app.game.start()
    app.window.resize(SMALLEST_WINDOW)
    app.go(tab)
    app.settle()  # a new page's size reaches the window one turn of the event loop later
    assert_whole(app.window.centralWidget())


def test_each_dialog_opens_whole(app):
    def check_and_close():
        assert_whole(app.dialog)
        app.dialog.reject()
        app.settle()

    actions = [action for action in app.window.bar.more.menu().actions() if action.text()]
    how_to_play, _, settings, *_, shortcuts, about = actions
    app.window.bar.players.fill()
    for action in (how_to_play, settings, shortcuts, about, *app.window.bar.players.actions()[-3:]):
        action.trigger()
        app.settle()
        check_and_close()
    app.click(app.play.felt.rules)
    check_and_close()
    for game in ("Duel", "Timed round"):
        app.choose_game(tr(game))
        check_and_close()
    app.click(app.play.felt.rules)
    app.click(app.dialog.fold)
    check_and_close()
    page = app.go("worksheets")
    app.click(page.form.own)
    check_and_close()
    app.click(page.tabs.buttons[1], page.kept.mark)
    check_and_close()


def test_every_example_and_a_result_fit_the_smallest_window(app):
    app.window.resize(SMALLEST_WINDOW)
    for stage in stages().values():
        app.window.workspace.hand_over("learn", stage)
        app.settle()
        assert_whole(app.window.centralWidget())
    app.window.workspace.hand_over("lesson", replace(stages()["choose-an-idea"], answering="write", guided=0))
    app.settle()
    for _ in at_most(30):
        if app.game.screen:
            break
        app.solve_hand()
        app.click(app.play.check)
    assert_whole(app.window.centralWidget())


@pytest.mark.parametrize("game", ["Today's hands", "Album", "Duel", "Timed round"])
def test_each_game_fits_the_smallest_window(app, game):
    app.store.preferences.rules = Rules()
    app.window.resize(SMALLEST_WINDOW)
    app.choose_game(tr(game))
    if app.dialog:
        app.start_game(game)
    assert_whole(app.window.centralWidget())


def test_a_screen_too_low_for_the_smallest_window_still_shows_all_of_it(start, monkeypatch):
    screen = QRect(0, 0, 960, 540)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: screen)
    assert screen.adjusted(0, TITLE_BAR, 0, 0).contains(start().window.geometry())
