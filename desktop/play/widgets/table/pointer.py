"""A hand that points at what to click next."""

import math
import time

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.storage.settings import Settings
from desktop.ui.theme import colours

_WIDTH, _HEIGHT, _BOB = 52, 68, 8
_FINGERTIP = QPoint(19, 0)
_PARTS = ((13, 2, 12, 44), (23, 23, 10, 22), (31, 25, 10, 22), (39, 29, 10, 20), (13, 36, 36, 29), (3, 33, 16, 12))
_FRAME_MS = 16


class Pointer(QWidget):
    """A picture of a pointing hand, laid over the page. It lets clicks through."""

    def __init__(self, page: QWidget, settings: Settings) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(_WIDTH, _HEIGHT)
        self._page = page
        self._settings = settings
        self.aim: QWidget | None = None
        self._follower = QTimer(self, interval=_FRAME_MS)  # cards slide
        self._follower.timeout.connect(self._follow)
        self.hide()

    def point_at(self, aim: QWidget | None) -> None:
        self.aim = aim
        self.setVisible(aim is not None)
        if aim:
            self.raise_()
            self._follower.start()
            self._follow()
        else:
            self._follower.stop()

    def _follow(self) -> None:
        if self.aim and self.isVisible():
            bob = _BOB * abs(math.sin(4 * time.monotonic())) if self._settings.animate else 0
            spot = QPoint(self.aim.width() * 3 // 5, round(self.aim.height() * 0.7 + bob))
            self.move(self.aim.mapTo(self._page, spot) - _FINGERTIP)

    def paintEvent(self, event: QPaintEvent) -> None:
        hand = QPainterPath()
        for box in _PARTS:
            part = QPainterPath()
            radius = min(box[2], box[3], 24) / 2
            part.addRoundedRect(QRectF(*box), radius, radius)
            hand = hand.united(part)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().on_gold), 2.5))
            painter.setBrush(QColor(colours().on_felt))
            painter.drawPath(hand)
