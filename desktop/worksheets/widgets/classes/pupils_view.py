"""A class's pupils and its groups."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QScrollArea, QTreeWidgetItem, QWidget

from desktop.lists.pupils.class_list import MAX_NAME_LENGTH
from desktop.storage.classes import Pupil
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import abridged_list
from desktop.ui.dialogs import ask_for_name, ask_to_confirm
from desktop.ui.parts import STRETCH, button, column, combo, framed, label, row, table
from desktop.worksheets.choices import level_choices, levels_key, levels_of
from solver.rules import CLASSIC


class PupilsView(QWidget):
    more_requested = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._class_id = 0
        self._pupils: list[Pupil] = []
        self.rows = table(tr("Pupils"), tr("Number"), tr("Name"), tr("Group"))
        self.rows.header().setMinimumSectionSize(140)
        self.rows.setSelectionMode(self.rows.SelectionMode.ExtendedSelection)
        self.rows.setSelectionBehavior(self.rows.SelectionBehavior.SelectRows)
        self.rows.itemChanged.connect(
            lambda: QTimer.singleShot(0, self, self._save_edits)
        )  # not from within the editor
        self.rows.itemSelectionChanged.connect(self._enable_buttons)
        self.group = button(tr("Put in a group…"), self._ask_for_group)
        self.ungroup = button(tr("No group"), lambda: self._move_to_group(self._selected, ""))
        self.remove = button(tr("Remove…"), self._ask_to_remove)
        self.levels: dict[str, QComboBox] = {}
        self._groups = QFormLayout()
        self._advice = label(role="muted", wrap=True)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(framed(column(label(tr("Groups"), "heading"), self._advice, self._groups, STRETCH)))
        scroll.setFixedWidth(320)
        tip = label(tr("Double-click to change a name or a number."), "muted", wrap=True)
        buttons = row(
            button(tr("Add pupils…"), self.more_requested.emit), self.group, self.ungroup, self.remove, (tip, 1)
        )
        self.setLayout(column((row((self.rows, 1), scroll, spacing=12), 1), buttons))

    def show_class(self, class_id: int) -> None:
        pupils = self._store.classes.pupils(class_id)
        with QSignalBlocker(self.rows):
            if [each.player.id for each in pupils] != [each.player.id for each in self._pupils]:
                self.rows.clear()
            for at, pupil in enumerate(pupils):
                item = self.rows.topLevelItem(at) or QTreeWidgetItem(self.rows)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                for column_at, text in enumerate((pupil.number, pupil.player.name, pupil.group)):
                    item.setText(column_at, text)
        self._class_id, self._pupils = class_id, pupils
        self._show_groups()
        self._enable_buttons()

    @property
    def _selected(self) -> list[Pupil]:
        return [self._pupils[at] for at in sorted(map(self.rows.indexOfTopLevelItem, self.rows.selectedItems()))]

    def _enable_buttons(self) -> None:
        for each in (self.group, self.ungroup, self.remove):
            each.setEnabled(bool(self.rows.selectedItems()))

    def _show_groups(self) -> None:
        """List the class's groups, each with a chooser for its level."""
        groups = list(dict.fromkeys(pupil.group for pupil in self._pupils if pupil.group))
        with_groups = tr("A sheet by each group's level takes its hands from these.")
        self._advice.setText(
            with_groups if groups else tr("Select some pupils and put them in a group, to give it its own level.")
        )
        while self._groups.rowCount():
            self._groups.removeRow(0)
        chosen, self.levels = self._store.classes.group_levels(self._class_id), {}
        for group in groups:
            levels = chosen.get(group, ())
            box = combo(group, {"": tr("As on the sheet"), **level_choices(CLASSIC, levels)}, levels_key(levels))
            box.activated.connect(partial(self._save_group_levels, group))
            self._groups.addRow(label(group, wrap=True), box)
            self.levels[group] = box

    def _save_group_levels(self, group: str, index: int = 0) -> None:
        self._store.classes.set_group_levels(self._class_id, group, levels_of(self.levels[group].currentData()))
        self._store.results_changed.emit()

    def _save_edits(self) -> None:
        """Save the numbers, names and groups as edited in the table. An emptied name stays as it was."""
        amended = []
        for at, pupil in enumerate(self._pupils):
            if item := self.rows.topLevelItem(at):
                number, name, group = (" ".join(item.text(each).split())[:MAX_NAME_LENGTH] for each in range(3))
                amended.append(Pupil(replace(pupil.player, name=name or pupil.player.name), number, group))
        self._store.change_classes(partial(self._store.classes.amend, *amended))

    def _ask_for_group(self) -> None:
        pupils = self._selected
        ask_for_name(
            self, tr("The group's name"), pupils[0].group, lambda _: True, partial(self._move_to_group, pupils)
        )

    def _move_to_group(self, pupils: list[Pupil], group: str) -> None:
        regrouped = (replace(pupil, group=group) for pupil in pupils)
        self._store.change_classes(partial(self._store.classes.amend, *regrouped))

    def _ask_to_remove(self) -> None:
        pupils = self._selected
        remove = partial(self._store.delete_players, [pupil.player for pupil in pupils])
        title = tr("Remove {names}?").format(names=abridged_list([pupil.label for pupil in pupils]))
        warning = tr("Their marks, progress and mistake book will be deleted too. This cannot be undone.")
        ask_to_confirm(self, title, warning, tr("Remove"), remove)
