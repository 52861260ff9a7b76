"""Stars, earned and still to earn."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.storage.stars import MOST_STARS
from desktop.text.language import tr
from desktop.ui.theme import colours

_INNER_RADIUS = 0.52  # as a share of the outer
_RIM = "#a86a00"
_HOLLOW = QColor(0, 0, 0, 60)
_POP_MS = 350  # for each star


def stars_name(stars: int) -> str:
    """Say how many stars were earned: "2 of 3 stars"."""
    return tr("{stars} of {most} stars").format(stars=stars, most=MOST_STARS)


def paint_star(
    painter: QPainter, centre: QPointF, radius: float, is_earned: bool = True, hollow: QColor = _HOLLOW
) -> None:
    corners = QPolygonF()
    for at in range(10):
        reach, angle = radius * (_INNER_RADIUS if at % 2 else 1), at * math.pi / 5
        corners.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    rim = QColor(_RIM) if is_earned else QColor(0, 0, 0, 0)
    painter.setPen(QPen(rim, radius / 9, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(colours().gold) if is_earned else hollow)
    painter.drawPolygon(corners)


class StarRow(QWidget):
    """Three large stars, of which those earned pop up one by one."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.stars = 0
        self._popping = QVariantAnimation(
            self, startValue=0.0, endValue=float(MOST_STARS), duration=_POP_MS * MOST_STARS
        )
        self._popping.valueChanged.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 56)

    def show_stars(self, stars: int, animate: bool) -> None:
        self.stars = stars
        self.setAccessibleName(stars_name(stars))
        self._popping.stop()
        if animate:
            self._popping.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_popping = self._popping.state() is QVariantAnimation.State.Running
        shown = min(self.stars, self._popping.currentValue()) if is_popping else self.stars
        radius = min(self.height() / 2.7, self.width() / 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (across, down) in enumerate(((-2.2, 0.3), (0, -0.1), (2.2, 0.3))):
                centre = QPointF(self.rect().center()) + QPointF(across, down) * radius
                paint_star(painter, centre, radius, is_earned=False)
                if shown > at:
                    growth = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1, shown - at))
                    paint_star(painter, centre, radius * growth)
