"""A picture of someone to play a duel against."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from desktop.play.opponents import Mood, Opponent
from desktop.play.widgets.opponent_art import paint_opponent
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.theme import SIDE_COLOURS, colours

_PICTURE = 104


class RivalButton(QAbstractButton):
    """Shows an opponent or, given None, two people."""

    def __init__(self, opponent: Opponent | None) -> None:
        super().__init__(checkable=True)
        self._opponent = opponent
        self.setText(opponent.lines().name if opponent else tr("A friend"))
        self.setAccessibleDescription(opponent.lines().strength if opponent else tr("At this computer"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(156, _PICTURE + 66)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, is_chosen = colours(), self.isChecked()
        outline = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        square = QRectF(outline.center().x() - _PICTURE / 2, 10, _PICTURE, _PICTURE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(palette.gold if is_chosen else palette.felt_edge), 4 if is_chosen else 1))
            painter.setBrush(QColor(palette.felt if is_chosen or self.underMouse() else palette.felt_edge))
            painter.drawRoundedRect(outline, 12, 12)
            if self._opponent:
                paint_opponent(painter, square, self._opponent, Mood.PLEASED if is_chosen else Mood.WAITING)
            else:
                _paint_two_people(painter, square)
            name_font = font(17, bold=True)
            name_font.setUnderline(self.hasFocus())
            line = QRectF(outline.x(), square.bottom() + 4, outline.width(), 24)
            painter.setFont(name_font)
            painter.setPen(QColor(palette.gold if is_chosen else palette.on_felt))
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, self.text())
            painter.setFont(font(13))
            painter.setPen(QColor(palette.on_felt))
            painter.drawText(line.translated(0, 21), Qt.AlignmentFlag.AlignCenter, self.accessibleDescription())


def _paint_two_people(painter: QPainter, square: QRectF) -> None:
    """Paint two smiling figures, in the colours of the duel's two sides."""
    for side, colour in enumerate(SIDE_COLOURS):
        head = QPointF(square.center().x() + (56 * side - 28), square.top() + 46)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour).lighter(125))
        painter.drawChord(QRectF(head.x() - 26, head.y() + 24, 52, 64), 0, 180 * 16)
        painter.drawEllipse(head, 22, 22)
        painter.setBrush(QColor(colours().on_felt))
        for across in (-8, 8):
            painter.drawEllipse(head + QPointF(across, -3), 3, 4)
        painter.drawChord(QRectF(head.x() - 7, head.y(), 14, 14), 0, -180 * 16)
