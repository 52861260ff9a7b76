"""The table that shows how a list was read, with a tick for each row."""

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QTreeView

from desktop.lists.source import RowKey
from desktop.text.language import tr
from desktop.ui.parts import styled
from desktop.ui.theme import colours

_Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_ROOT = QModelIndex()
_ROWS_IN_SIGHT = 5  # in the smallest window
_WIDEST_COLUMN = 230  # pixels


class PreviewRow(NamedTuple):
    key: RowKey
    cells: Sequence[str]  # the tick stands before the first
    is_ticked: bool | None  # None if the row cannot be ticked
    colour: str = "ink"  # a field of the theme's Colours
    is_bold: bool = False
    is_spanned: bool = False  # its first cell takes the whole width


class _Rows(QAbstractTableModel):
    ticked = Signal(object, bool)  # a RowKey

    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self.headings: Sequence[str] = ()
        self.rows: Sequence[PreviewRow] = ()
        self.unused: Sequence[int] = ()  # columns

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> Any:
        return self.headings[section] if role == _Data.DisplayRole and section < len(self.headings) else None

    def data(self, index: _Index, role: int = _Data.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        text = row.cells[column] if column < len(row.cells) else ""
        if role == _Data.DisplayRole:
            return text
        if role == _Data.ToolTipRole and text:
            return f"<p>{escape(text)}</p>"  # a long text is cut short in its cell
        if role == _Data.CheckStateRole and column == 0 and row.is_ticked is not None:
            return Qt.CheckState.Checked if row.is_ticked else Qt.CheckState.Unchecked
        if role == _Data.ForegroundRole:
            return QColor(getattr(colours(), "muted" if column in self.unused else row.colour))
        if role == _Data.BackgroundRole and row.is_ticked and column not in self.unused:
            return QColor(colours().wash)
        if role == _Data.FontRole and row.is_bold:
            bold = QFont()
            bold.setBold(True)
            return bold
        return None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def setData(self, index: _Index, value: Any, role: int = _Data.EditRole) -> bool:
        row = self.rows[index.row()]
        if row.is_ticked is not None:
            self.ticked.emit(row.key, not row.is_ticked)
        return row.is_ticked is not None


class ListPreview(QTreeView):
    """Rows of text. A click on a tick, or Space, asks for it to change; the owner then shows the rows again."""

    ticked = Signal(object, bool)  # a RowKey

    def __init__(self) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        styled(self, "ticks", tr("What was read"))
        self._rows = _Rows(self)
        self._rows.ticked.connect(self.ticked)
        self.setModel(self._rows)
        self.header().setSectionsMovable(False)
        self.header().setResizeContentsPrecision(100)

    @property
    def rows(self) -> Sequence[PreviewRow]:
        return self._rows.rows

    def show_rows(self, headings: Sequence[str], rows: Sequence[PreviewRow], unused: Sequence[int] = ()) -> None:
        """Show these rows, with the `unused` columns faint. If they are the same rows, keep the place among them."""
        model = self._rows
        are_new = len(headings) != len(model.headings) or [row.key for row in rows] != [row.key for row in model.rows]
        if are_new:
            model.beginResetModel()
        model.headings, model.rows, model.unused = headings, rows, unused
        if are_new:
            model.endResetModel()
        elif rows:
            model.dataChanged.emit(model.index(0, 0), model.index(len(rows) - 1, len(headings) - 1))
        for at, row in enumerate(rows):
            if row.is_spanned != self.isFirstColumnSpanned(at, _ROOT):
                self.setFirstColumnSpanned(at, _ROOT, row.is_spanned)
        for column in range(len(headings) if are_new else 0):
            self.fit_column(column)
        if are_new:
            self.scroll_to_first_ticked()

    def fit_column(self, column: int) -> None:
        wanted = max(self.sizeHintForColumn(column) + 12, self.header().sectionSizeHint(column))
        self.setColumnWidth(column, min(wanted, _WIDEST_COLUMN))

    def scroll_to_first_ticked(self) -> None:
        first = next((at for at, row in enumerate(self.rows) if row.is_ticked), 0)
        self.executeDelayedItemsLayout()  # which gives the scroll bar its range
        self.verticalScrollBar().setValue(first - 1 if first > _ROWS_IN_SIGHT else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._rows.setData(self.currentIndex(), None)
        else:
            super().keyPressEvent(event)
