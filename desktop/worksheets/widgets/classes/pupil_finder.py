"""The field that finds a pupil by number or name, for a pile of papers in any order."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop.text.language import tr

_STEPS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class PupilFinder(QLineEdit):
    moved = Signal()  # `matches` or `current` has changed
    accepted = Signal()  # with a match, or with nothing typed
    dropped = Signal()

    def __init__(self, find: Callable[[str], list[int]]) -> None:
        """`find` lists the rows that match a text."""
        super().__init__(placeholderText=tr("Find a number or a name") + "  (+)")
        self.setAccessibleName(tr("Find a number or a name"))
        self._find = find
        self.matches: list[int] = []
        self._at = 0
        self.textEdited.connect(self._search)

    @property
    def current(self) -> int | None:
        return self.matches[self._at % len(self.matches)] if self.matches else None

    def _search(self, text: str) -> None:
        self.matches, self._at = self._find(text), 0
        self.moved.emit()

    def _end(self) -> None:
        self.clear()
        self.matches = []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat() and (self.matches or not self.text().strip()):
                self.accepted.emit()
                self._end()
            self.selectAll()
        elif event.key() == Qt.Key.Key_Escape:
            self._end()
            self.dropped.emit()
        elif event.key() in _STEPS:
            self._at += _STEPS[event.key()]
            self.moved.emit()
        else:
            super().keyPressEvent(event)
