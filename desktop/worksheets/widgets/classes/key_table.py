"""A pupil's answer key, for marking. Its questions run down a few columns, so that forty are in sight at once."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.parts import styled
from desktop.ui.theme import colours
from desktop.worksheets.widgets.classes.grid import Index

_MOST_ROWS, _FEWEST_ROWS, _USUAL_COLUMNS = 10, 4, 3
_ROW_HEIGHT, _NARROWEST_COLUMN, _FRAME = 21, 270, 16
_SCROLL_BAR_EXTRA = 9  # the height that a scroll bar needs beyond the frame's
_CAP, _NUMBER, _GAP = 20, 28, 8  # widths


class KeyLine(NamedTuple):
    cap: str  # of the key that marks it
    hand: str
    solution: str
    sign: str = ""  # of a mark other than right
    tone: str = ""


class KeyTable(QListView):
    chosen = Signal(int)

    def __init__(self, questions: int) -> None:
        super().__init__()
        styled(self, "key", tr("Answer key"))
        self.lines: Sequence[KeyLine] = ()
        self._rows = min(_MOST_ROWS, max(_FEWEST_ROWS, -(-questions // _USUAL_COLUMNS)))
        self._questions = questions
        self._spoken = QStringListModel([""] * questions, self)
        self.setModel(self._spoken)
        self.setItemDelegate(_LinePainter(self))
        self.setFlow(self.Flow.TopToBottom)
        self.setWrapping(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(self.sizeHint().height())
        for click in (self.clicked, self.doubleClicked):
            click.connect(lambda index: self.chosen.emit(index.row()))

    def sizeHint(self) -> QSize:
        return QSize(_NARROWEST_COLUMN, self._rows * _ROW_HEIGHT + _FRAME)

    def fit_height(self, room: int) -> None:
        """Take the height of as many whole rows as fit in this room."""
        rows = min(self._rows, max(_FEWEST_ROWS, (room - _FRAME) // _ROW_HEIGHT))
        self.setFixedHeight(rows * _ROW_HEIGHT + _FRAME + _SCROLL_BAR_EXTRA)

    def show_lines(self, lines: Sequence[KeyLine], current: int) -> None:
        self.lines = lines
        for at, line in enumerate(lines):
            self._spoken.setData(self._spoken.index(at), f"{at + 1} {line.sign} {line.hand} {line.solution}")
        self.setCurrentIndex(self._spoken.index(current))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        rows = max(1, min(self._rows, (self.height() - _FRAME) // _ROW_HEIGHT))
        width = (self.viewport().width() - 1) // -(-self._questions // rows)
        # Left to itself, Qt keeps room for a scroll bar that is not needed, and so wraps a row early.
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if width < _NARROWEST_COLUMN else policy.ScrollBarAlwaysOff
        )
        self.setGridSize(QSize(max(_NARROWEST_COLUMN, width), _ROW_HEIGHT))
        super().resizeEvent(event)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, table: KeyTable) -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._table.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, at = self._table.lines, index.row()
        if at >= len(lines):
            return
        line, palette, room = lines[at], colours(), QRect(option.rect).adjusted(0, 0, -_GAP, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if line.tone or option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(room, QColor(getattr(palette, f"{line.tone}_ground") if line.tone else palette.selection))
        if line.cap:
            painter.setPen(QColor(palette.faded))
            painter.drawRoundedRect(QRectF(room.x() + 2.5, room.y() + 2.5, _CAP - 2, room.height() - 5), 4, 4)

        def write(text: str, width: int, colour: str, align: Qt.AlignmentFlag, bold: bool = False) -> None:
            painter.setFont(font(13, bold))
            painter.setPen(QColor(colour))
            shortened = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
            painter.drawText(
                QRect(room.x(), room.y(), width, room.height()), align | Qt.AlignmentFlag.AlignVCenter, shortened
            )
            room.setLeft(room.left() + width)

        left, middle = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter
        write(line.cap, _CAP + 3, palette.ink, middle, bold=True)
        write(str(at + 1), _NUMBER + _GAP, palette.accent, middle, bold=True)
        widest_hand = max(painter.fontMetrics().horizontalAdvance(each.hand) for each in lines[: _MOST_ROWS * 4])
        write(line.hand, widest_hand + _GAP if widest_hand else 0, palette.muted, left)
        write(line.solution, room.width() - 14, palette.ink, left)
        write(line.sign, 14, getattr(palette, line.tone or "ink"), middle, bold=True)
        painter.restore()
