"""Arithmetic painted as school writes it: a fraction is stacked. In printed notation a / is never a division."""

import re

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

_FRACTION = re.compile(r"(\d+/\d+)")
_BRACKETED = re.compile(r"([×÷] ?)\((\d+/\d+)\)(?![\^!])")  # as in 8 ÷ (1/3), where a stack needs none
_FRACTION_TYPE = 0.72  # of the line's
_STACK_HEIGHT = 1.5  # in lines


def paint_maths(painter: QPainter, room: QRectF, text: str, centred: bool = False) -> None:
    """Paint a line of arithmetic with stacked fractions, in the painter's pen and font, shrunk to fit `room`."""
    painter.save()
    face = _scaled_font(painter.font(), min(1, room.width() / max(1, maths_width(text, painter.font()))))
    x = room.center().x() - maths_width(text, face) / 2 if centred else room.left()
    for part in _split_at_fractions(text):
        cell = QRectF(x, room.top(), maths_width(part, face), room.height())
        if _FRACTION.fullmatch(part):
            _paint_fraction(painter, cell, part, face)
        else:
            painter.setFont(face)
            painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value, part)
        x = cell.right()
    painter.restore()


def maths_width(text: str, face: QFont) -> float:
    """Measure how wide a line of arithmetic is when its fractions are stacked."""
    metrics = QFontMetricsF(face)
    width = 0.0
    for part in _split_at_fractions(text):
        if _FRACTION.fullmatch(part):
            widest = max(map(metrics.horizontalAdvance, part.split("/")))
            width += widest * _FRACTION_TYPE + metrics.height() / 3
        else:
            width += metrics.horizontalAdvance(part)
    return width


def maths_height(text: str, face: QFont) -> float:
    return QFontMetricsF(face).height() * (_STACK_HEIGHT if _FRACTION.search(text) else 1)


def _split_at_fractions(text: str) -> list[str]:
    """Split a line into fractions and the text between, dropping brackets that a stacked fraction does not need."""
    return _FRACTION.split(_BRACKETED.sub(r"\1\2", text))


def _paint_fraction(painter: QPainter, cell: QRectF, fraction: str, face: QFont) -> None:
    size = face.pixelSize()
    bar, half = cell.center().y() + size * 0.05, size * 0.84
    painter.setFont(_scaled_font(face, _FRACTION_TYPE))
    for number, top in zip(fraction.split("/"), (bar - half, bar), strict=True):
        spot = QRectF(cell.left(), top, cell.width(), half)
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value, number)
    painter.setPen(QPen(painter.pen().color(), max(1.0, size / 14)))
    painter.drawLine(QLineF(cell.left() + size * 0.14, bar, cell.right() - size * 0.14, bar))


def _scaled_font(face: QFont, scale: float) -> QFont:
    scaled = QFont(face)
    scaled.setPixelSize(max(1, int(face.pixelSize() * scale)))
    return scaled
