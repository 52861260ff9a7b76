"""The two sides of a duel, each on a step as high as its score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.ui.fonts import font
from desktop.ui.stars import paint_star
from desktop.ui.theme import SIDE_COLOURS, colours

# As shares of the height
_LOWEST, _HIGHEST, _WIDTH, _NAME, _STAR = 0.22, 0.55, 0.6, 0.12, 0.12


class Podium(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.sides: Sequence[tuple[str, int]] = ()  # the name and score of each

    def show_sides(self, sides: Sequence[tuple[str, int]]) -> None:
        self.sides = sides
        self.setAccessibleName(", ".join(f"{name} {score}" for name, score in sides))
        self.setVisible(bool(sides))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, best = self.height() - 16, max((score for _, score in self.sides), default=0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (name, score) in enumerate(self.sides):
                rise = height * (_LOWEST + (_HIGHEST - _LOWEST) * score / max(1, best))
                step = QRectF(self.width() / 2 + (at - 1) * height * _WIDTH, height - rise, height * _WIDTH, rise)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(SIDE_COLOURS[at]))
                painter.drawRoundedRect(step.adjusted(4, 0, -4, 0), 14, 14)
                painter.setPen(QColor(colours().on_felt))
                painter.setFont(font(height * 0.16, bold=True))
                painter.drawText(step, Qt.AlignmentFlag.AlignCenter, str(score))
                painter.setFont(font(height * 0.07, bold=True))
                shortened = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(step.width()))
                room = QRectF(step.x(), step.y() - height * _NAME, step.width(), height * _NAME)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, shortened)
                if score == best:
                    paint_star(painter, QPointF(room.center().x(), room.y() - height * _STAR), height * _STAR)
