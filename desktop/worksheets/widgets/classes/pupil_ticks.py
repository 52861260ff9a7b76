"""A class's pupils, each with a tick."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.storage.classes import Pupil
from desktop.text.language import tr
from desktop.ui.parts import button, column, row, table

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class PupilTicks(QWidget):
    changed = Signal()

    def __init__(self, pupils: Sequence[Pupil], ticked: Container[Pupil], notes: Sequence[str] = ()) -> None:
        """`notes`, if there are any, stand beside the pupils' names."""
        super().__init__()
        self._pupils = pupils
        self.rows = table(tr("Pupils"), *[""] * (2 if notes else 1))
        self.rows.setHeaderHidden(True)
        self.rows.header().setStretchLastSection(False)
        self.rows.header().setSectionResizeMode(0, self.rows.header().ResizeMode.Stretch)
        self._items = [QTreeWidgetItem(self.rows, [each.label, *notes[at : at + 1]]) for at, each in enumerate(pupils)]
        self.tick(ticked)
        self.rows.itemChanged.connect(self.changed)
        buttons = row(button(tr("Everyone"), lambda: self.tick(pupils)), button(tr("No one"), lambda: self.tick(())))
        self.setLayout(column((self.rows, 1), buttons))

    @property
    def ticked(self) -> list[Pupil]:
        return [pupil for pupil, item in zip(self._pupils, self._items, strict=True) if item.checkState(0) == _TICKED]

    def tick(self, pupils: Container[Pupil]) -> None:
        with QSignalBlocker(self.rows):
            for pupil, item in zip(self._pupils, self._items, strict=True):
                item.setCheckState(0, _TICKED if pupil in pupils else _UNTICKED)
        self.changed.emit()
