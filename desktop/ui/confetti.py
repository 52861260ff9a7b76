"""A burst of confetti over a widget. Clicks go through it."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

_COLOURS = ("#ffb81f", "#ff5d73", "#22b8f0", "#ff8a2a", "#5fd068", "#b86bff")
_MS = 1100
_GRAVITY = 1.5  # in heights of the widget, over the whole burst
_DRAG = 3.0
_FADES_FROM = 0.7


class _Scrap(NamedTuple):
    velocity: QPointF  # in widths and heights
    spin: float
    colour: QColor


class Confetti(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = over
        self._scraps: list[_Scrap] = []
        self._time = 0.0
        self._painted = QRegion()
        self.flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MS)
        self.flight.valueChanged.connect(self._advance)
        self.flight.finished.connect(self.hide)
        self.hide()

    def burst(self, scraps: int) -> None:
        """Start the animation afresh with so many scraps of confetti."""
        self._scraps = [_random_scrap() for _ in range(scraps)]
        self.setGeometry(self._over.rect())
        self.stop()
        self._time = 0.0
        self.show()
        self.raise_()
        self.flight.start()

    def stop(self) -> None:
        self.flight.stop()
        self.hide()

    def _advance(self, time: float) -> None:
        """Move the animation on to this time, from 0 to 1. Only where the scraps were and are is painted again."""
        self._time = time
        reach = math.ceil(self._scrap_size)
        covered = QRegion()
        for scrap in self._scraps:
            spot = self._position_of(scrap).toPoint()
            covered += QRect(spot.x() - reach, spot.y() - reach, 2 * reach, 2 * reach)
        self.update(covered + self._painted)
        self._painted = covered

    @property
    def _scrap_size(self) -> float:
        return max(14, self.height() / 30)

    def _position_of(self, scrap: _Scrap) -> QPointF:
        flown = scrap.velocity * ((1 - math.exp(-_DRAG * self._time)) / _DRAG)
        fallen = _GRAVITY * self._time**2 / 2
        return QPointF((0.5 + flown.x()) * self.width(), (0.55 + flown.y() + fallen) * self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._scrap_size
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, (1 - self._time) / (1 - _FADES_FROM)))
            for scrap in self._scraps:
                turn = scrap.spin * (self._time + 1)
                height = size * (0.25 + 0.4 * abs(math.cos(turn / 40)))
                painter.resetTransform()
                painter.translate(self._position_of(scrap))
                painter.rotate(turn)
                painter.fillRect(QRectF(-size / 2, -height / 2, size, height), scrap.colour)


def _random_scrap() -> _Scrap:
    angle, speed = random.uniform(-1.25, 1.25), random.uniform(0.9, 2.6)
    velocity = QPointF(0.75 * math.sin(angle), -math.cos(angle)) * speed
    return _Scrap(velocity, random.uniform(-600, 600), QColor(random.choice(_COLOURS)))
