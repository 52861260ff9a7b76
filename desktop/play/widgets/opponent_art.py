"""Painting an opponent, and the bubble in which it speaks."""

import re
from importlib.resources import files

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from desktop.play.opponents import Mood, Opponent
from desktop.ui.fonts import font
from desktop.ui.pictures import cached_picture
from desktop.ui.theme import LIGHT

_SQUARE = 120  # of each mood in a picture
_SMALLEST_TYPE = 11
_TAIL, _PAD = 12, 10
_SPACED_SIGN = re.compile(" ([+−×÷]) ")
_WRAPPED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)


def paint_opponent(painter: QPainter, square: QRectF, opponent: Opponent, mood: Mood) -> None:
    from PySide6.QtSvg import QSvgRenderer  # here, so that the first hand need not wait for it

    def paint(onto: QPainter, room: QRectF) -> None:
        renderer = QSvgRenderer((files("resources") / "opponents" / f"{opponent.picture}.svg").read_bytes())
        renderer.setViewBox(QRectF(list(Mood).index(mood) * _SQUARE, 0, _SQUARE, _SQUARE))
        renderer.render(onto, room)

    ratio = painter.device().devicePixelRatio()
    painter.drawPixmap(square.topLeft(), cached_picture(f"{opponent.picture} {mood}", square.size(), ratio, paint))


def paint_bubble(painter: QPainter, room: QRectF, words: str, pixels: int, points_left: bool = False) -> None:
    """Paint a speech bubble as large as its words need, at the speaker's end of the room. The type shrinks to fit."""
    words = _SPACED_SIGN.sub("\u00a0\\1\u00a0", words)  # a line must not break within a step
    inner = room.adjusted(0, 0, -_TAIL - 2 * _PAD, -_PAD)
    for size in range(max(pixels, _SMALLEST_TYPE), _SMALLEST_TYPE - 1, -1):
        painter.setFont(font(size))
        text = QFontMetricsF(painter.font()).boundingRect(inner, _WRAPPED, words)
        if text.height() <= inner.height():
            break
    body = QRectF(0, 0, text.width() + 2 * _PAD, min(room.height(), text.height() + 2 * _PAD))
    body.moveCenter(room.center())
    if points_left:
        body.moveLeft(room.left() + _TAIL)
    else:
        body.moveRight(room.right() - _TAIL)
    root, tip = (body.left() + 2, room.left()) if points_left else (body.right() - 2, room.right())
    middle = body.center().y()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(LIGHT.surface))  # in either theme, since the felt is dark in both
    painter.drawRoundedRect(body, 14, 14)
    painter.drawPolygon([QPointF(root, middle - 7), QPointF(tip, middle - 10), QPointF(root, middle + 7)])
    painter.setPen(QColor(LIGHT.ink))
    painter.drawText(body.adjusted(_PAD - 1, 0, 1 - _PAD, 0), _WRAPPED, words)
