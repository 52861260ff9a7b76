"""The Settings dialog: the current player's choices, and the computer's. Each change is saved at once."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QFrame, QWidget

from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import player_name
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import check_box, column, combo, framed, label, row, tab_stops


def show_settings(parent: QWidget, store: Store, has_voice: bool) -> None:
    """Open the dialog. Reading aloud is offered only if there is a voice for the window's language."""
    preferences, settings = store.preferences, store.settings
    own_sums = {"always": tr("I do"), "in-course": tr("I do, but only in the course"), "never": tr("The computer does")}
    themes = {"": tr("Like the system"), "light": tr("Light"), "dark": tr("Dark")}
    for_the_player = _group(
        tr("Just for {name}").format(name=player_name(store.player.name)),
        *([_switch(tr("Read aloud by itself"), preferences, "read_aloud")] if has_voice else []),
        _switch(tr("Mix in impossible hands"), preferences, "mix_in_impossible"),
        _switch(tr("Show the value as I write"), preferences, "show_value"),
        _switch(tr("Show every control with the youngest decks"), preferences, "all_controls"),
        _chooser(tr("Who does the sums in Combine"), own_sums, preferences, "own_sums"),
    )
    for_the_computer = _group(
        tr("For everyone on this computer"),
        _switch(tr("Show a clock"), settings, "show_clock"),
        _switch(tr("Animate the cards"), settings, "animate"),
        _chooser(tr("Light or dark"), themes, settings, "theme"),
    )
    dialog = Dialog(parent, tr("Settings"))
    dialog.setMinimumWidth(540)
    dialog.present(column(for_the_player, for_the_computer, spacing=10))
    tab_stops(for_the_player)[0].setFocus()


def _group(heading: str, *choices: QWidget | QBoxLayout) -> QFrame:
    return framed(column(label(heading, "subheading", wrap=True), *choices, spacing=4, margin=12), "panel")


def _switch(text: str, owner: object, name: str) -> QCheckBox:
    """Build a check box that shows and sets `owner`'s attribute of this name."""
    switch = check_box(text, getattr(owner, name))
    switch.toggled.connect(partial(setattr, owner, name))
    return switch


def _chooser(text: str, values: Mapping[str, str], owner: object, name: str) -> QBoxLayout:
    """Build a labelled list that shows and sets `owner`'s attribute of this name. `values` has each value's text."""
    chooser = combo(text, values, getattr(owner, name))
    chooser.currentIndexChanged.connect(lambda: setattr(owner, name, chooser.currentData()))
    line = row((label(text), 1), (chooser, 1))
    line.setContentsMargins(4, 0, 0, 0)  # level with the check boxes, which keep room for their focus ring
    return line
