"""A stage, as a stepping stone on the path."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.parts import Button
from desktop.ui.stacking import paint_maths
from desktop.ui.stars import paint_star, stars_name
from desktop.ui.theme import colours

WIDTH, HEIGHT = 156, 142  # before scaling
CENTRE = QPointF(WIDTH / 2, 72)  # of the stone
_RADIUS = 35
_STARS = (QPointF(-27, -38), QPointF(0, -47), QPointF(27, -38))


class StageButton(Button):
    def __init__(self, parent: QWidget, stage: Stage, colour: str) -> None:
        super().__init__(parent)
        self.setText(stage.title())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.stage = stage
        self._colour = QColor(colour)
        self.stars, self.is_next = 0, False

    def show_progress(self, stars: int, is_next: bool) -> None:
        self.stars, self.is_next = stars, is_next
        self.setAccessibleDescription(tr("The next stage") if is_next else stars_name(stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            self._paint_stone(painter)
            if self.is_next:
                _paint_flag(painter)
            elif self.stars:
                for at, offset in enumerate(_STARS):
                    paint_star(painter, CENTRE + offset, 13, is_earned=at < self.stars)
            painter.setPen(QColor(colours().ink))
            painter.setFont(font(15, bold=self.is_next))
            paint_maths(painter, QRectF(0, HEIGHT - 25, WIDTH, 24), self.text(), centred=True)

    def _paint_stone(self, painter: QPainter) -> None:
        if self.is_next:
            face, ink = QColor(colours().gold), QColor(colours().on_gold)
        elif self.stars:
            face, ink = self._colour, QColor(colours().on_felt)
        else:
            face, ink = QColor("#fffdf7"), self._colour
        centre = CENTRE + QPointF(0, 3 if self.isDown() else -2 if self.underMouse() else 0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(face.darker(140) if self.stars or self.is_next else self._colour)
        painter.drawEllipse(CENTRE + QPointF(0, 6), _RADIUS, _RADIUS)
        painter.setBrush(face)
        if not (self.stars or self.is_next):
            painter.setPen(QPen(self._colour, 2.5))
        painter.drawEllipse(centre, _RADIUS, _RADIUS)
        if self.hasFocus():
            painter.setPen(QPen(QColor(colours().focus), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(CENTRE + QPointF(0, 3), _RADIUS + 5, _RADIUS + 7)
        painter.setPen(ink)
        painter.setFont(font(32, bold=True))
        paint_maths(painter, QRectF(centre.x() - 29, centre.y() - 30, 58, 60), self.stage.emblem, centred=True)


def _paint_flag(painter: QPainter) -> None:
    text = tr("You are here")
    painter.setFont(font(13, bold=True))
    width = QFontMetricsF(painter.font()).horizontalAdvance(text) + 20
    flag = QRectF(CENTRE.x() - width / 2, 1, width, 23)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().ink))
    painter.drawRoundedRect(flag, 11, 11)
    painter.drawPolygon([QPointF(CENTRE.x() + x, flag.bottom() + y) for x, y in ((-7, -1), (7, -1), (0, 8))])
    painter.setPen(QColor(colours().window))
    painter.drawText(flag, Qt.AlignmentFlag.AlignCenter, text)
