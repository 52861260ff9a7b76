"""Widgets for lines of arithmetic, with their fractions stacked."""

from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from desktop.text.language import tr
from desktop.text.remark import Note
from desktop.ui.parts import styled
from desktop.ui.stacking import maths_height, maths_width, paint_maths
from solver.expression import Expression

_Index = QModelIndex | QPersistentModelIndex
_PAD = 8
_PLAY_SYMBOL = "▶ "


class MathsLabel(QLabel):
    """A label for one line of arithmetic. It always has the height for a fraction, so that nothing jumps."""

    def __init__(self, role: str, centred: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        styled(self, role)
        self._centred = centred

    def sizeHint(self) -> QSize:
        return QSize(round(maths_width(self.text(), self.font())) + 2, round(maths_height("1/2", self.font())))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_maths(painter, QRectF(self.rect()), self.text(), self._centred)


class NoteList(QListWidget):
    """A list of lines of arithmetic. One that is a solution can be chosen, by a click or by Enter."""

    chosen = Signal(Expression)

    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self, "notes", name)
        self.setItemDelegate(_NoteDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(self.ResizeMode.Adjust)
        self._notes: list[Note] = []
        self.itemClicked.connect(self._emit_if_solution)

    @property
    def text(self) -> str:
        return "\n".join(note.text for note in self._notes)

    def show_notes(self, notes: list[Note]) -> None:
        if notes == self._notes:
            return
        self._notes = notes
        self.clear()
        for note in notes:
            item = QListWidgetItem(_PLAY_SYMBOL + note.text if note.solution else note.text, self)
            if note.solution:
                item.setToolTip(tr("Play it on the cards"))
            else:
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter chooses the current solution. On any other line, it is passed on to the parent."""
        solution = self._notes[self.currentRow()].solution if self.currentRow() >= 0 else None
        if solution and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(solution)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self.scheduleDelayedItemsLayout()

    def _emit_if_solution(self, item: QListWidgetItem) -> None:
        if solution := self._notes[self.row(item)].solution:
            self.chosen.emit(solution)


class MathsDelegate(QStyledItemDelegate):
    """Paints the cells of a list or table as lines of arithmetic. One that is too long for its cell is shrunk."""

    def __init__(self, view: QAbstractItemView, smallest: float = 0) -> None:
        """A line that would be shrunk below this share of its size is cut short instead."""
        super().__init__(view)
        self._view, self._smallest = view, smallest

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        text, face = index.data(), self._view.font()
        height = maths_height(text, face) if text else 0
        return QSize(ceil(maths_width(text, face)) + _PAD, round(height) + _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell, palette = QRectF(option.rect), self._view.palette()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, palette.highlight())
        painter.setPen(palette.text().color())
        painter.setFont(self._view.font())
        text, room = index.data(), cell.adjusted(_PAD / 2, 0, -_PAD / 2, 0)
        if maths_width(text, painter.font()) * self._smallest > room.width():
            text = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, int(room.width() / self._smallest)
            )
        paint_maths(painter, room, text)


class _NoteDelegate(MathsDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        """Ask for no width, so that a line is as wide as its list."""
        return QSize(1, super().sizeHint(option, index).height())
