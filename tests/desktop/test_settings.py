from operator import attrgetter

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox

from desktop.storage.store import Store
from desktop.ui.theme import DARK, colours

SUMS = "Who does the sums in Combine"


def open_settings(app):
    app.choose_from(app.window.bar.more, "Settings…")


def switch(app, text):
    (found,) = [each for each in app.dialog.findChildren(QCheckBox) if each.text() == text]
    return found


def chooser(app, name):
    (found,) = [each for each in app.dialog.findChildren(QComboBox) if each.accessibleName() == name]
    return found


@pytest.fixture
def app(start):
    made = start("1 2 3 4")
    open_settings(made)
    return made


def test_a_new_player_does_the_sums_and_sees_no_running_value(app):
    assert chooser(app, SUMS).currentText() == "I do"
    assert not switch(app, "Show the value as I write").isChecked()


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        ("Read aloud by itself", "preferences.read_aloud"),
        ("Mix in impossible hands", "preferences.mix_in_impossible"),
        ("Show the value as I write", "preferences.show_value"),
        ("Show a clock", "settings.show_clock"),
        ("Animate the cards", "settings.animate"),
    ],
)
def test_a_switch_is_saved_at_once(app, home, text, saved):
    before = attrgetter(saved)(app.store)
    assert switch(app, text).isChecked() == before
    switch(app, text).click()
    assert attrgetter(saved)(Store(home)) != before


def test_who_does_the_sums_is_saved_at_once(app, home):
    for text, saved in (
        ("The computer does", "never"),
        ("I do, but only in the course", "in-course"),
        ("I do", "always"),
    ):
        chooser(app, SUMS).setCurrentText(text)
        assert Store(home).preferences.own_sums == saved


def test_the_theme_changes_while_the_dialog_is_open(app):
    chooser(app, "Light or dark").setCurrentText("Dark")
    assert colours() is DARK


def test_another_player_has_her_own_choices_and_shares_the_computers(app):
    chooser(app, SUMS).setCurrentText("The computer does")
    switch(app, "Show a clock").click()
    app.click("Close")
    app.store.switch_to(app.store.players.add("<b>Ben</b>"))
    open_settings(app)
    assert "Just for <b>Ben</b>" in app.dialog_text
    assert chooser(app, SUMS).currentText() == "I do"
    assert switch(app, "Show a clock").isChecked()


def test_the_keyboard_starts_on_the_first_choice(app):
    app.type(" ")
    assert app.store.preferences.read_aloud


def test_the_youngest_decks_hide_controls_until_a_switch_brings_them_back(start):
    app = start()
    app.click("New here? Start here ▶", "5–6")
    assert not app.play.felt.level.isVisible()
    open_settings(app)
    switch(app, "Show every control with the youngest decks").click()
    app.click("Close", "Write")
    assert app.play.felt.level.isVisible()
    assert app.editor.isVisible()
