"""A table of pupils, whose cells are worked out only as they come into view."""

from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from desktop.ui.parts import styled
from desktop.ui.theme import colours

Index = QModelIndex | QPersistentModelIndex

_ROW_HEIGHT = 29
_WIDEST_NAME = 190


class Cell(NamedTuple):
    text: str = ""
    tone: str = ""  # good, hint or bad, from the palette
    spoken: str = ""  # where the text is only a sign
    merit: float | None = None  # to sort by, the greatest first, in place of the text


class ColumnHeader(NamedTuple):
    text: str
    tip: str = ""


class _Model(QAbstractTableModel):
    rows: Sequence[str] = ()
    columns: Sequence[ColumnHeader] = ()
    cell: Callable[[int, int], Cell]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        cell = self.cell(index.row(), index.column())
        return cell.text if role == Qt.ItemDataRole.DisplayRole else cell.spoken or cell.text

    def headerData(self, at: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_a_column = orientation == Qt.Orientation.Horizontal
        if at not in range(len(self.columns if is_a_column else self.rows)):
            return None
        if role == Qt.ItemDataRole.ToolTipRole and is_a_column and self.columns[at].tip:
            return f"<p>{escape(self.columns[at].tip)}</p>"
        if role == Qt.ItemDataRole.DisplayRole:
            return self.columns[at].text if is_a_column else self.rows[at]
        return None


class PupilGrid(QTableView):
    """A table with a row for each pupil, whose names stay in view as it scrolls."""

    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self, "sheet", name)
        self.cells = _Model(self)
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setMaximumWidth(_WIDEST_NAME)
        self.horizontalHeader().setMinimumSectionSize(20)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def fill(self, rows: Sequence[str], columns: Sequence[ColumnHeader], cell: Callable[[int, int], Cell]) -> None:
        """Show these rows and columns, asking `cell` for their contents. The same row stays current if it can."""
        row = self.currentIndex().row()
        self.cells.beginResetModel()
        self.cells.rows, self.cells.columns, self.cells.cell = rows, columns, cell
        self.cells.endResetModel()
        self.go_to(max(0, min(row, len(rows) - 1)), 0)

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self.cells.index(row, column))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def redraw(self) -> None:
        if not self.cells.rows:
            return
        last = self.cells.index(len(self.cells.rows) - 1, len(self.cells.columns) - 1)
        self.cells.dataChanged.emit(self.cells.index(0, 0), last)


class _CellPainter(QStyledItemDelegate):
    def __init__(self, grid: PupilGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, palette, rect = self._grid.cells.cell(index.row(), index.column()), colours(), QRect(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(palette.selection))
        if cell.tone:
            painter.fillRect(rect.adjusted(2, 2, -2, -2), QColor(getattr(palette, f"{cell.tone}_ground")))
        painter.setPen(QColor(getattr(palette, cell.tone or "ink")))
        text = painter.fontMetrics().elidedText(cell.text, Qt.TextElideMode.ElideRight, rect.width() - 2)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(palette.focus), 2))
            painter.drawRect(rect.adjusted(1, 1, -1, -1))
        painter.restore()
