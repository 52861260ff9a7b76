import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.app import ErrorReporter
from desktop.ui.theme import DARK, LIGHT
from desktop.window import TABS
from solver import Rules
from solver.rules import PRESETS
from tests.storm import Storm

TEXT_ON_GROUND = [
    *((text, ground) for text in ("ink", "muted", "accent") for ground in ("window", "surface", "wash")),
    *((text, ground) for text in ("number", "operator") for ground in ("surface", "hint_ground", "bad_ground")),
    *((text, ground) for text in ("on_felt", "gold") for ground in ("felt", "felt_edge")),
    *((tone, f"{tone}_ground") for tone in ("good", "bad", "hint")),
    ("ink", "selection"),
    ("bad", "surface"),
    ("on_accent", "accent"),
    ("on_accent", "accent_hover"),
    ("on_gold", "gold"),
]


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_text_contrast_is_at_least_four_and_a_half(palette):
    for pair in TEXT_ON_GROUND:
        darker, lighter = sorted(luminance(getattr(palette, name)) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("tab", TABS)
def test_every_control_has_a_name_and_is_reached_by_tab(start, tab):
    app = start()
    app.click("New hand")
    app.go(tab)
    reached = set()
    for _ in range(90):
        app.qtbot.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(app.window.focusWidget())
    for control in reached:
        assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), control
    buttons = [each for each in app.window.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
    assert [each.text() for each in buttons if each not in reached] == []


def test_choices_come_back_on_the_next_start(start):
    app = start()
    app.click(app.play.felt.rules)
    app.click("Beginner", "Use these rules")
    app.choose(app.play.felt.level, "hard")
    app.window.resize(900, 530)
    app.quit()
    app = start()
    puzzle = app.game.round.puzzle
    assert puzzle.rules == PRESETS["beginner"]
    assert puzzle.level == "hard"
    assert app.window.height() == 530


def test_animation_can_be_turned_off(start, store):
    store.settings.animate = False
    app = start()
    app.play.new_hand.click()
    assert [card.turned for card in app.play.table.buttons] == [1] * 4


@pytest.mark.parametrize(
    ("entry", "mentions"), [("How to play", "Combine"), ("Keyboard shortcuts", "F11"), ("About", "LGPL")]
)
def test_help(start, entry, mentions):
    app = start()
    next(action for action in app.window.bar.more.menu().actions() if action.text().startswith(entry)).trigger()
    assert any(mentions in str(each.property("text")) for each in app.dialog.findChildren(QWidget))


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_play_goes_on(start, home, monkeypatch):
    app = start()
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(app.window, home / "errors.log").report)
    app.game.coach.lane.start(lambda: 1 / 0, print, print)
    app.wait_for(lambda: app.dialog)
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    app.click("Close")
    app.solve_hand()
    assert app.game.round.solved


def test_a_short_storm_leaves_a_window_that_plays(start):
    app = start()
    storm = Storm(app.window, seed=24)
    storm.blow(400)
    storm.clear_away()
    app.store.preferences.rules, app.store.preferences.mix_in_impossible = Rules(), False
    app.store.preferences.answering = "write"
    app.go("play")
    app.game.start()
    app.wait_for(lambda: app.game.round)
    app.solve_hand()
    assert app.game.round.solved


def test_a_hand_dealt_on_a_hidden_page_leaves_the_focus_where_it_is(start, store):
    ben = store.players.add("Ben")
    app = start()
    page = app.go("solve")
    app.store.switch_to(ben)
    app.settle()
    assert app.window.focusWidget() is page.numbers
