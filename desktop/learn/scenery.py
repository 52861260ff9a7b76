"""The land that the path winds through: a band of it for each chapter, from a meadow up to the snow."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from desktop.ui.theme import DARK, colours

_SWELL = 9  # of a band's upper edge, in pixels
_WAVELENGTH = 420
_PROPS_APART = 64


class Land(NamedTuple):
    """The colours and the decoration of one chapter's background."""

    day: str
    night: str
    strong: str  # for its stages, under white type
    paint_prop: Callable[[QPainter], None]  # standing on the origin, about 40 pixels high

    @property
    def ground(self) -> QColor:
        return QColor(self.night if colours() is DARK else self.day)


def paint_land(painter: QPainter, land: Land, band: QRectF, number: int) -> None:
    """Fill a chapter's background, with a wavy top edge. It reaches below its band, where the next lies over it."""
    ground = QPainterPath(QPointF(0, band.bottom() + _SWELL))
    swell = _SWELL if number else 0
    for x in range(0, int(band.width()) + 12, 12):
        ground.lineTo(x, band.top() + swell * math.sin(2 * math.pi * x / _WAVELENGTH + 2 * number))
    ground.lineTo(band.right() + 12, band.bottom() + _SWELL)
    painter.fillPath(ground, land.ground)


def paint_props(painter: QPainter, land: Land, band: QRectF, taken: QPainterPath, scale: float) -> None:
    """Scatter a chapter's flowers, trees or the like wherever there is room, always in the same places."""
    chance = random.Random(land.day)
    spots: list[QPointF] = []
    for _ in range(int(band.width() / 14)):
        spot = QPointF(chance.random() * band.width(), band.top() + chance.uniform(0.25, 0.93) * band.height())
        size = chance.uniform(0.75, 1.15) * scale
        room = QRectF(spot.x() - 22 * size, spot.y() - 42 * size, 44 * size, 42 * size)
        is_crowded = any((spot - other).manhattanLength() < _PROPS_APART * scale for other in spots)
        if is_crowded or not band.contains(room) or taken.intersects(room):
            continue
        spots.append(spot)
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(0.55 if colours() is DARK else 0.9)
        painter.translate(spot)
        painter.scale(size, size)
        land.paint_prop(painter)
        painter.restore()


def _polygon(painter: QPainter, colour: str, *corners: tuple[float, float]) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _circles(painter: QPainter, colour: str, circles: Sequence[tuple[float, float, float]]) -> None:
    painter.setBrush(QColor(colour))
    for x, y, radius in circles:
        painter.drawEllipse(QPointF(x, y), radius, radius)


def _stem(painter: QPainter, colour: str, width: float, height: float) -> None:
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(QRectF(-width / 2, -height, width, height), width / 2, width / 2)


def _flower(painter: QPainter) -> None:
    _stem(painter, "#5c9e4a", 2.5, 20)
    _polygon(painter, "#5c9e4a", (0, -3), (5, -12), (11, -12), (7, -5))
    angles = (at * 2 * math.pi / 5 for at in range(5))
    _circles(painter, "#ffffff", [(7 * math.sin(angle), -24 - 7 * math.cos(angle), 5) for angle in angles])
    _circles(painter, "#f6b93b", [(0, -24, 4.5)])


def _fruit_tree(painter: QPainter) -> None:
    _stem(painter, "#96683f", 6, 20)
    _circles(painter, "#7db557", [(-9, -21, 10), (9, -21, 10), (0, -30, 12)])
    _circles(painter, "#e2574c", [(-9, -22, 2.6), (2, -33, 2.6), (8, -20, 2.6)])


def _boat(painter: QPainter) -> None:
    _polygon(painter, "#c9603f", (-19, -9), (19, -9), (12, 0), (-12, 0))
    _polygon(painter, "#ffffff", (1, -40), (16, -12), (1, -12))
    _polygon(painter, "#ffe3a1", (-2, -32), (-2, -12), (-14, -12))


def _pine(painter: QPainter) -> None:
    _stem(painter, "#7d5a3c", 5, 12)
    for top, half in ((-26, 16), (-34, 13), (-42, 9)):
        _polygon(painter, "#3f9272", (0, top), (half, top + 18), (-half, top + 18))


def _house(painter: QPainter) -> None:
    _polygon(painter, "#fffaf0", (-14, 0), (-14, -20), (14, -20), (14, 0))
    _polygon(painter, "#cf5f48", (-19, -18), (0, -36), (19, -18))
    _polygon(painter, "#96683f", (-9, 0), (-9, -13), (-1, -13), (-1, 0))
    _polygon(painter, "#8cc4e8", (4, -7), (4, -13), (10, -13), (10, -7))


def _peak(painter: QPainter) -> None:
    _polygon(painter, "#9a97cf", (-22, 0), (0, -40), (22, 0))
    _polygon(painter, "#ffffff", (0, -40), (9, -24), (3, -27), (-1, -21), (-4, -27), (-9, -24))


def _snowman(painter: QPainter) -> None:
    _circles(painter, "#ffffff", [(0, -11, 12), (0, -27, 8.5)])
    _polygon(painter, "#d8483e", (-8, -22), (8, -22), (8, -18), (6, -18), (7, -10), (3, -10), (2, -18), (-8, -18))
    _polygon(painter, "#35506b", (-8, -33), (-5, -35), (-5, -42), (5, -42), (5, -35), (8, -33))
    _circles(painter, "#35506b", [(-3, -29, 1.2), (3, -29, 1.2), (-2, -12, 1.3), (-2, -6, 1.3)])
    _polygon(painter, "#f08a24", (0, -27.5), (8, -25.5), (0, -24.5))


LANDS = (
    Land("#d3ecb4", "#22391f", "#3b7d23", _flower),
    Land("#fbe9ac", "#3b3519", "#c26200", _fruit_tree),
    Land("#bde4f2", "#17374a", "#17699e", _boat),
    Land("#bfe6d0", "#163a30", "#0f7560", _pine),
    Land("#fbd9c5", "#432a22", "#b8432c", _house),
    Land("#dddaf6", "#2b2950", "#5b4bb5", _peak),
    Land("#cbdff0", "#1d2f45", "#33608f", _snowman),
)
