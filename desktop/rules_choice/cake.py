"""A birthday cake, which pictures an age."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

_SPONGES = "#f2789f", "#f6a04d", "#58b8e8", "#8f7be0", "#a5683f"
_CANDLES = "#ff6b6b", "#4dd0e1", "#ffe066", "#9be37a", "#d0a2ff"
_ICING, _PLATE, _FLAME, _FLAME_HEART = "#fff8ec", "#dfe8f0", "#ffa726", "#fff3b0"
_SIZE = 100  # of the square in which it is drawn
_TIER_HEIGHT = 19


def paint_cake(painter: QPainter, square: QRectF, candles: int, kind: int) -> None:
    """Paint a cake with so many candles. `kind` counts from 0, and a later kind is taller and of another colour."""
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / _SIZE, square.height() / _SIZE)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_PLATE))
    painter.drawRoundedRect(QRectF(2, 93, 96, 6), 3, 3)
    tiers, top = 1 + (kind + 1) // 2, 94.0
    for tier in range(tiers):
        width, height = 62 + 6 * kind - 9 * tier, _TIER_HEIGHT + 9 * (tiers == 1) + 2 * (kind % 2 == 0)
        top -= height
        layer = QRectF((_SIZE - width) / 2, top, width, height)
        _paint_tier(painter, layer, QColor(_SPONGES[kind % len(_SPONGES)]).lighter(100 + 9 * tier))
    for at in range(candles):
        foot = QPointF(layer.left() + 3 + (layer.width() - 6) * (at + 0.5) / candles, top + 1)
        _paint_candle(painter, foot, QColor(_CANDLES[at % len(_CANDLES)]), height=14 + 3 * (at % 2))
    painter.restore()


def _paint_tier(painter: QPainter, layer: QRectF, sponge: QColor) -> None:
    painter.setBrush(sponge)
    painter.drawRoundedRect(layer, 4, 4)
    painter.setBrush(QColor(_ICING))
    painter.drawRoundedRect(QRectF(layer.left(), layer.top(), layer.width(), 6), 3, 3)
    drips = round(layer.width() / 10)
    width = layer.width() / drips
    for at in range(drips):
        painter.drawRoundedRect(QRectF(layer.left() + at * width, layer.top() + 1, width, 9 + 3 * (at % 2)), 5, 5)


def _paint_candle(painter: QPainter, foot: QPointF, wax: QColor, height: float) -> None:
    painter.setBrush(wax)
    painter.drawRoundedRect(QRectF(foot.x() - 1.7, foot.y() - height, 3.4, height), 1, 1)
    wick = foot - QPointF(0, height + 0.5)
    for colour, size in ((_FLAME, 1.0), (_FLAME_HEART, 0.5)):
        flame = QPainterPath(wick)
        flame.quadTo(wick + QPointF(-5, -2) * size, wick + QPointF(0, -9) * size)
        flame.quadTo(wick + QPointF(5, -2) * size, wick)
        painter.fillPath(flame, QColor(colour))
