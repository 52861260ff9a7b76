"""A row of the list of printed sheets: a title in bold, and its other lines smaller."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.ui.fonts import font
from desktop.ui.theme import colours

_TITLE_HEIGHT, _LINE_HEIGHT, _MARGIN = 23, 18, 7


class KeptRowPainter(QStyledItemDelegate):
    """Paints each line at a fixed height. Qt would drop the last where a Chinese font makes the others taller."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, _TITLE_HEIGHT + _LINE_HEIGHT * index.data().count("\n") + 2 * _MARGIN)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        palette, room = colours(), option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, 0)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if is_chosen:
            painter.fillRect(option.rect, QColor(palette.selection))
        painter.setPen(QColor(palette.line))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        for at, line in enumerate(index.data().split("\n")):
            is_title = at == 0
            room.setHeight(_TITLE_HEIGHT if is_title else _LINE_HEIGHT)
            painter.setFont(font(15 if is_title else 13, bold=is_title))
            painter.setPen(QColor(palette.ink if is_title or is_chosen else palette.muted))
            text = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
            room.translate(0, room.height())
        painter.restore()
