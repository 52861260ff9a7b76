"""The field that finds a pupil by number or name, for a pile of papers in any order."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop.text.language import tr
from desktop.worksheets.widgets.classes.marking_grid import typed_key

_STEPS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class PupilFinder(QLineEdit):
    started = Signal()  # the first character of a search was typed
    moved = Signal()  # `matches` or `current` has changed
    accepted = Signal()  # with a match, or with nothing typed
    dropped = Signal()

    def __init__(self, find: Callable[[str], list[int]]) -> None:
        """`find` lists the rows that match a text."""
        super().__init__(placeholderText=tr("Find a pupil") + "  (+)")
        self.setAccessibleName(tr("Find a number or a name"))
        self._find = find
        self.matches: list[int] = []
        self._at = 0
        self.is_searching = False
        self.textEdited.connect(self._search)

    @property
    def current(self) -> int | None:
        return self.matches[self._at % len(self.matches)] if self.matches else None

    def _search(self, text: str) -> None:
        if not self.is_searching:
            self.is_searching = True
            self.started.emit()
        self.matches, self._at = self._find(text), 0
        self.moved.emit()

    def end_search(self) -> None:
        self.clear()
        self.matches, self.is_searching = [], False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.end_search()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat() and (self.matches or not self.text().strip()):
                self.accepted.emit()
                self.end_search()
            self.selectAll()
        elif event.key() == Qt.Key.Key_Escape:
            self.dropped.emit()
            self.end_search()
        elif typed_key(event) == "+":
            self.selectAll()
        elif event.key() in _STEPS:
            self._at += _STEPS[event.key()]
            self.moved.emit()
        else:
            super().keyPressEvent(event)
