"""The course, drawn as one trail that winds to and fro: a chapter to a band."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from desktop.course.contents import chapters
from desktop.course.stage import Stage
from desktop.learn.scenery import LANDS, Land, paint_land, paint_props
from desktop.learn.stage_button import CENTRE, HEIGHT, WIDTH, StageButton
from desktop.ui.fonts import font
from desktop.ui.theme import DARK, colours

Item = TypeVar("Item")

# Lengths are pixels, in a trail of the usual width.
_USUAL_WIDTH = 1000
_BAND = 214
_HEADING_INSET = 96
_FIRST_STONE = QPointF(160, 126)
_WIGGLE = 13
_BEND = 165  # how far the trail swings out between two chapters
_ROAD = 24


class Trail(QWidget):
    stage_focused = Signal(QWidget)  # by the keyboard

    def __init__(self) -> None:
        super().__init__()
        self._rows = [
            [StageButton(self, stage, _land(number).strong) for stage in chapter.stages]
            for number, chapter in enumerate(chapters())
        ]
        self.buttons = {each.stage.key: each for members in self._rows for each in members}
        self._scale = 1.0
        self._picture: tuple[object, QPixmap] | None = None
        for each in self.buttons.values():
            each.installEventFilter(self)

    def show_stars(self, stars: Mapping[str, int], upcoming: Stage | None) -> None:
        for key, each in self.buttons.items():
            each.show_progress(stars.get(key, 0), each.stage is upcoming)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = self._scale = max(1, self.width() / _USUAL_WIDTH) ** 0.6
        self.setMinimumHeight(round(_BAND * scale * len(self._rows)))
        for number, members in enumerate(self._rows):
            for at, each in enumerate(members):
                corner = self._button_centre(number, at) - CENTRE * scale
                each.setGeometry(QRectF(corner.x(), corner.y(), WIDTH * scale, HEIGHT * scale).toRect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, StageButton)):
            return False
        if event.type() == QEvent.Type.KeyPress and (stone := self._neighbour(watched, event.key())):
            stone.setFocus()
            self.stage_focused.emit(stone)
            return True
        return False

    def _neighbour(self, stone: StageButton, key: int) -> StageButton | None:
        """Find the button that an arrow key leads to. At the end of a band, left and right follow the bend."""
        number = next(number for number, members in enumerate(self._rows) if stone in members)
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            is_onward = (key == Qt.Key.Key_Right) == _runs_rightwards(number)
            order = list(self.buttons.values())
            return _item_or_end(order, order.index(stone) + (1 if is_onward else -1))
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            members = _item_or_end(self._rows, number + (1 if key == Qt.Key.Key_Down else -1))
            return min(members, key=lambda each: abs(each.x() - stone.x()))
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the background from a cached picture, so that scrolling is smooth."""
        ratio = self.devicePixelRatioF()
        key = self.size(), ratio, colours()
        if self._picture is None or self._picture[0] != key:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(_land(len(self._rows) - 1).ground)
            with QPainter(picture) as painter:
                self._paint_land(painter)
            self._picture = key, picture
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture[1])

    def _paint_land(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scale, road = self._scale, self._road()
        taken = QPainterPathStroker(QPen(Qt.GlobalColor.black, _ROAD * scale * 1.3)).createStroke(road)
        for number, members in enumerate(self._rows):
            band = QRectF(0, number * _BAND * scale, self.width(), _BAND * scale)
            paint_land(painter, _land(number), band, number)
            taken.addRect(self._paint_heading(painter, number, band))
            for each in members:
                taken.addRect(QRectF(each.geometry()))
            paint_props(painter, _land(number), band, taken, scale)
        earth, footsteps = ("#5d5646", "#9c9178") if colours() is DARK else ("#fffaf0", "#d3bf94")
        painter.strokePath(road, QPen(QColor(0, 0, 0, 28), (_ROAD + 5) * scale))
        painter.strokePath(road, QPen(QColor(earth), _ROAD * scale))
        painter.strokePath(road, QPen(QColor(footsteps), 5 * scale, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))

    def _paint_heading(self, painter: QPainter, number: int, band: QRectF) -> QRectF:
        """Draw a chapter's title and age where the chapter begins, and return the room that they took."""
        chapter, scale = chapters()[number], self._scale
        parts = [
            (f"{number + 1}  {chapter.title()}   ", font(19 * scale, bold=True)),
            (chapter.age(), font(14 * scale)),
        ]
        widths = [QFontMetricsF(face).horizontalAdvance(text) for text, face in parts]
        inset = _HEADING_INSET * scale
        left = inset if _runs_rightwards(number) else band.width() - inset - sum(widths)
        baseline = band.top() + 36 * scale
        painter.setPen(QColor(colours().ink))
        for (text, face), offset in zip(parts, (0, widths[0]), strict=True):
            painter.setFont(face)
            painter.drawText(QPointF(left + offset, baseline), text)
        return QRectF(left, band.top(), sum(widths), 46 * scale)

    def _button_centre(self, number: int, at: int) -> QPointF:
        """Work out the centre of the button for stage `at` of chapter `number`."""
        share = at / max(1, len(self._rows[number]) - 1)
        inset = _FIRST_STONE.x() * self._scale
        x = inset + (self.width() - 2 * inset) * (share if _runs_rightwards(number) else 1 - share)
        y = number * _BAND + _FIRST_STONE.y() + (-_WIGGLE if at % 2 else _WIGGLE)
        return QPointF(x, y * self._scale)

    def _road(self) -> QPainterPath:
        """Trace the curve that runs through every stage's button."""
        first = self._button_centre(0, 0)
        road = QPainterPath(QPointF(0, first.y()))
        road.lineTo(first)
        stones = [
            (number, self._button_centre(number, at)) for number, row in enumerate(self._rows) for at in range(len(row))
        ]
        for (number, start), (next_number, end) in pairwise(stones):
            if number == next_number:
                pull = QPointF((end.x() - start.x()) / 2, 0)
                road.cubicTo(start + pull, end - pull, end)
            else:
                swing = QPointF(_BEND * self._scale * (1 if _runs_rightwards(number) else -1), 0)
                road.cubicTo(start + swing, end + swing, end)
        return road


def _item_or_end(items: Sequence[Item], at: int) -> Item:
    return items[min(max(at, 0), len(items) - 1)]


def _land(number: int) -> Land:
    return LANDS[number % len(LANDS)]


def _runs_rightwards(number: int) -> bool:
    return number % 2 == 0
