"""The button that prints a stage or some hands, and asks which deck if the hands cannot share a sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from desktop.progress.decks import sheet_names, sheets_of
from desktop.storage.named_rules import NamedRules
from desktop.text.language import tr
from desktop.ui.parts import Button, button, literally
from desktop.workspace import Handover


def print_button(
    text: str, named: NamedRules, to_print: Callable[[], Handover], start_sheet: Callable[[Handover], object]
) -> Button:
    """Build a button that passes what `to_print` gives to `start_sheet`, one set of rules at a time."""

    def print_or_ask() -> None:
        handover = to_print()
        sheets = sheets_of(handover) if isinstance(handover, list) else []
        if len(sheets) < 2:
            start_sheet(handover)
            return
        menu = QMenu(made)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Different rules need separate sheets. Which one?")).setEnabled(False)
        for name, sheet in zip(sheet_names(sheets, named.all()), sheets, strict=True):
            words = tr("{deck}: {count} hands", len(sheet)).format(deck=name, count=len(sheet))
            menu.addAction(literally(words), partial(start_sheet, sheet))
        menu.setActiveAction(menu.actions()[1])
        menu.popup(made.mapToGlobal(QPoint(made.width() - menu.sizeHint().width(), made.height())))

    made = button(text, print_or_ask)
    return made
