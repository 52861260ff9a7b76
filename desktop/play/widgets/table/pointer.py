"""A hand that points at what to click next."""

import math
import time

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.cards.button import CardButton
from desktop.storage.settings import Settings
from desktop.ui.theme import colours

_WIDTH, _HEIGHT, _BOB = 52, 68, 8
_FINGERTIP = 19  # from the left
_PARTS = ((13, 2, 12, 44), (23, 23, 10, 22), (31, 25, 10, 22), (39, 29, 10, 20), (13, 36, 36, 29), (3, 33, 16, 12))
_SMALL = 0.6
_FRAME_MS = 16


class Pointer(QWidget):
    """A picture of a pointing hand, laid over the page. It lets clicks through.

    It never covers the words under what it points at: where there is little room, it is drawn smaller.
    """

    def __init__(self, page: QWidget, settings: Settings, stays_above: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page = page
        self._settings, self._stays_above = settings, stays_above
        self._scale = 1.0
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
        if not (self.aim and self.isVisible()):
            return
        tip = self.aim.mapTo(self._page, QPoint(round(self.aim.width() * 0.8), round(self.aim.height() * 0.7)))
        if isinstance(self.aim, CardButton):  # what its tray must make is written just under it
            floor = self.aim.mapTo(self._page, self.aim.rect().bottomLeft()).y()
            has_room = self.aim.height() >= 2 * _HEIGHT
        else:
            floor = self._stays_above.mapTo(self._page, QPoint()).y()
            has_room = tip.y() + _HEIGHT + _BOB <= floor
        self._scale = scale = 1 if has_room else _SMALL
        top = min(tip.y(), floor - scale * (_HEIGHT + _BOB))
        bob = scale * _BOB * abs(math.sin(4 * time.monotonic())) if self._settings.animate else 0
        self.setGeometry(*map(int, (tip.x() - scale * _FINGERTIP, top + bob, scale * _WIDTH, scale * _HEIGHT)))

    def paintEvent(self, event: QPaintEvent) -> None:
        hand = QPainterPath()
        for box in _PARTS:
            part = QPainterPath()
            radius = min(box[2], box[3], 24) / 2
            part.addRoundedRect(QRectF(*box), radius, radius)
            hand = hand.united(part)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            painter.setPen(QPen(QColor(colours().on_gold), 2.5))
            painter.setBrush(QColor(colours().on_felt))
            painter.drawPath(hand)
