"""A table of pupils that can be sorted by any of its columns."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from desktop.text.language import tr
from desktop.worksheets.widgets.classes.grid import Cell, ColumnHeader, PupilGrid

_CENTRED_AND_WRAPPED = Qt.AlignmentFlag(Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value)
_HEADER_HEIGHT = 46


class SortedGrid(PupilGrid):
    """A click on a heading, or Space in its column, sorts the best first, then the worst first, then as listed."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.order: list[int] = []  # for each row on show, its place in the list
        self._names: Sequence[str] = ()
        self._headers: Sequence[ColumnHeader] = ()
        self._cell: Callable[[int, int], Cell] = lambda row, column: Cell()
        self._widths: Sequence[int] = ()
        self._sorted_by: int | None = None
        self._is_reversed = False
        self.setAccessibleDescription(tr("Space sorts by the current column."))
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerItem)  # a 28 that is cut in two would read as 8
        self.horizontalHeader().setDefaultAlignment(_CENTRED_AND_WRAPPED)
        self.horizontalHeader().setFixedHeight(_HEADER_HEIGHT)
        self.horizontalHeader().sectionPressed.disconnect()  # else it would select the column
        self.horizontalHeader().sectionClicked.connect(self.sort_by)

    def show_table(
        self,
        names: Sequence[str],
        headers: Sequence[ColumnHeader],
        cell: Callable[[int, int], Cell],
        widths: Sequence[int],
    ) -> None:
        """Show these rows and columns. The order is kept if the columns are the same."""
        if headers != self._headers:
            self._sorted_by = None
        self._names, self._headers, self._cell, self._widths = names, headers, cell, widths
        self._arrange()

    def sort_by(self, column: int) -> None:
        is_again = column == self._sorted_by
        self._sorted_by = None if is_again and self._is_reversed else column
        self._is_reversed = is_again
        scrolled = self.horizontalScrollBar().value()
        self._arrange()
        self.go_to(0, column)
        self.horizontalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self.sort_by(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        order, headers, cell = list(range(len(self._names))), list(self._headers), self._cell
        if (column := self._sorted_by) is not None:
            cells = [cell(row, column) for row in order]
            has_figures = any(each.merit is not None for each in cells)
            filled = [row for row in order if (cells[row].merit is not None if has_figures else cells[row].text)]
            filled.sort(
                key=lambda row: -(cells[row].merit or 0) if has_figures else cells[row].text, reverse=self._is_reversed
            )
            order = filled + [row for row in order if row not in filled]
            headers[column] = headers[column]._replace(
                text=f"{headers[column].text} {'▴' if self._is_reversed else '▾'}"
            )
        self.order = order
        self.fill([self._names[row] for row in order], headers, lambda row, at: cell(order[row], at))
        for at, width in enumerate(self._widths):
            self.horizontalHeader().resizeSection(at, width)
        self.updateGeometries()  # else the scroll bar keeps the range of the old columns for a while
