"""The two sides of a duel, each on a step as high as its score. An opponent stands on its own, and speaks."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.play.opponents import Opponent, Reaction
from desktop.play.widgets.opponent_art import paint_bubble, paint_opponent
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.stars import paint_star
from desktop.ui.theme import SIDE_COLOURS, colours

# As shares of the height
_LOWEST, _HIGHEST, _WIDTH, _STAR, _OPPONENT = 0.3, 0.5, 0.6, 0.14, 0.48
_WIDEST_BUBBLE = 420


class Podium(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.sides: Sequence[tuple[str, int]] = ()  # the name and score of each
        self.speaker: tuple[Opponent, Reaction] | None = None  # on the second step

    def show_sides(self, sides: Sequence[tuple[str, int]], speaker: tuple[Opponent, Reaction] | None) -> None:
        self.sides, self.speaker = sides, speaker
        self.setAccessibleName(", ".join(f"{name} {score}" for name, score in sides))
        self.setAccessibleDescription(speaker[1].words() if speaker else "")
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
                _paint_name_and_score(painter, step, name, score, height)
                if at and self.speaker:
                    self._paint_speaker(painter, step, round(height * _OPPONENT), *self.speaker)
                elif score == best:
                    paint_star(painter, QPointF(step.center().x(), step.y() - 1.1 * height * _STAR), height * _STAR)

    def _paint_speaker(self, painter: QPainter, step: QRectF, side: int, opponent: Opponent, says: Reaction) -> None:
        square = QRectF(step.center().x() - side / 2, step.y() - side * 0.97, side, side)
        paint_opponent(painter, square, opponent, says.mood)
        width = min(_WIDEST_BUBBLE, self.width() - square.right())
        room = QRectF(square.right(), square.y(), width, side * 0.9)
        paint_bubble(painter, room, says.words(), round(side / 9), points_left=True)


def _paint_name_and_score(painter: QPainter, step: QRectF, name: str, score: int, height: int) -> None:
    middle, centred = step.center().y(), Qt.AlignmentFlag.AlignCenter
    painter.setPen(QColor(colours().on_felt))
    painter.setFont(font(height * 0.1, bold=True))
    points = tr("{count} points", score).format(count=score)  # a bare number on a podium is read as a place
    painter.drawText(QRectF(step.x(), middle - height * 0.15, step.width(), height * 0.2), centred, points)
    painter.setFont(font(height * 0.07, bold=True))
    shortened = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(step.width()) - 20)
    painter.drawText(QRectF(step.x(), middle + height * 0.03, step.width(), height * 0.1), centred, shortened)
