"""Bar charts, with each value written on its bar."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.ui.fonts import font
from desktop.ui.theme import colours

_TEXT_HEIGHT = 18


class BarSegment(NamedTuple):
    """One coloured length of a stacked bar."""

    value: float
    colour: str  # the name of one of the palette's


class Bar(NamedTuple):
    """One bar of a chart, with its name below it and a text above."""

    name: str
    parts: Sequence[BarSegment]  # from the foot up
    text: str

    @property
    def value(self) -> float:
        return sum(part.value for part in self.parts)


class BarChart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.bars: Sequence[Bar] = ()

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 46)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.text}" for bar in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        tallest = max(bar.value for bar in self.bars) or 1
        slot, floor = self.width() / len(self.bars), self.height() - _TEXT_HEIGHT - 2
        width = min(slot * 0.62, 90)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(13))
            painter.setPen(QColor(colours().line))
            painter.drawLine(QLineF(0, floor + 0.5, self.width(), floor + 0.5))
            for at, bar in enumerate(self.bars):
                head = float(floor)
                for part in bar.parts:
                    height = (floor - _TEXT_HEIGHT) * part.value / tallest
                    head -= height
                    _paint_block(painter, QRectF((at + 0.5) * slot - width / 2, head, width, height), part.colour)
                line = QRectF(at * slot, 0, slot, _TEXT_HEIGHT)
                painter.setPen(QColor(colours().ink))
                painter.drawText(line.translated(0, head - _TEXT_HEIGHT), Qt.AlignmentFlag.AlignCenter, bar.text)
                painter.setPen(QColor(colours().muted))
                painter.drawText(line.translated(0, floor + 2), Qt.AlignmentFlag.AlignCenter, bar.name)


class Swatch(QWidget):
    """A strip filled with a colour as far as a share. It serves as a chart's key, or as a horizontal bar."""

    def __init__(self, colour: str, share: float = 1.0) -> None:
        super().__init__()
        self.setMinimumWidth(12)
        self.setFixedHeight(12)
        self._colour, self._share = colour, share

    def show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_block(painter, QRectF(self.rect()), "wash")
            _paint_block(painter, QRectF(0, 0, self.width() * self._share, self.height()), self._colour)


def _paint_block(painter: QPainter, block: QRectF, colour: str) -> None:
    if not block.isEmpty():
        painter.setPen(QColor(colours().surface))  # so that parts stand apart without their colours
        painter.setBrush(QColor(getattr(colours(), colour)))
        painter.drawRoundedRect(block, 3, 3)
