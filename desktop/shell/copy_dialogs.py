"""Dialogs that list safety copies: to restore one, or to remove those that hold a deleted name."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from desktop.storage.safety_copies import BEFORE_MIGRATING, BEFORE_RESTORING, DAILY, DAMAGED, SafetyCopy
from desktop.text.language import tr
from desktop.text.names import abridged_list
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import Action, button, column, label, table


class RestoreDialog(Dialog):
    def __init__(
        self, parent: QWidget, copies: Sequence[SafetyCopy], on_chosen: Callable[[Path], None], on_other_file: Action
    ) -> None:
        super().__init__(parent, tr("Restore a backup"), tr("Continue"))
        self.rows = _table_of(copies)
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))
        self.rows.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(lambda: on_chosen(copies[self.rows.currentIndex().row()].path))

        def choose_other_file() -> None:
            self.reject()
            on_other_file()

        advice = label(tr("Make 24 keeps these backups by itself. Pick one, or open a file of your own."), wrap=True)
        self.present(column(advice, (self.rows, 1)), button(tr("Open a file…"), choose_other_file))
        self.rows.setFocus()


class DeletedNamesDialog(Dialog):
    """Asks whether to remove the safety copies that hold deleted names. Accepting it means yes."""

    def __init__(self, parent: QWidget, names: Sequence[str], copies: Sequence[SafetyCopy]) -> None:
        super().__init__(parent, tr("Remove the safety copies too?"), tr("Remove them"), cancel=tr("Keep them"))
        self.confirm.setDefault(False)  # Enter must not do what cannot be undone
        self.rows = _table_of(copies)
        self.rows.setSelectionMode(self.rows.SelectionMode.NoSelection)
        found = tr("These copies in the data folder still hold {names}.").format(names=abridged_list(names))
        cost = tr(
            "Each holds everyone else's records too, and cannot be restored once it is removed. "
            "Backups and PDFs that you saved yourself are not touched."
        )
        self.present(column(label(found, wrap=True), (self.rows, 1), label(cost, "muted", wrap=True)))


def _table_of(copies: Sequence[SafetyCopy]) -> QTreeWidget:
    reasons = {
        DAILY: tr("Daily backup"),
        BEFORE_RESTORING: tr("Before restoring"),
        BEFORE_MIGRATING: tr("Before an upgrade"),
        DAMAGED: tr("Damaged file"),
    }
    rows = table(tr("Safety copies"), tr("Date"), tr("Kind"), tr("File"))
    rows.setMinimumWidth(620)
    for copy in copies:
        QTreeWidgetItem(rows, [f"{copy.made:%Y-%m-%d %H:%M}", reasons[copy.kind], copy.path.name])
    return rows
