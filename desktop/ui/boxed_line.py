"""A line of arithmetic with a box to fill in."""

import re

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from desktop.ui.maths import MathsLabel
from desktop.ui.stacking import maths_width, paint_maths
from desktop.ui.theme import colours

_BOX = re.compile(r"□|\[(.*)\]")


class BoxedLine(MathsLabel):
    """Draws □ as an empty box, and [21] as a box that holds 21."""

    def sizeHint(self) -> QSize:
        before, inside, after = self._parts()
        width = maths_width(before + after, self.font()) + self._box_width(inside)
        return QSize(round(width) + 4, super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        before, inside, after = self._parts()
        if before == self.text():
            super().paintEvent(event)
            return
        scale = min(1, self.width() / self.sizeHint().width())
        height = self.height() / scale
        first = QRectF(0, 0, maths_width(before, self.font()) + 2, height)
        box = QRectF(first.right(), 2, self._box_width(inside), height - 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            paint_maths(painter, first, before)
            paint_maths(painter, box, inside, centred=True)
            paint_maths(painter, QRectF(box.right(), 0, maths_width(after, self.font()), height), after)
            painter.setPen(QPen(QColor(colours().gold), 3))
            painter.drawRoundedRect(box, 7, 7)

    def _parts(self) -> tuple[str, str, str]:
        """Split the line into what is before the box, in it, and after it."""
        text = self.text()
        box = _BOX.search(text)
        return (text[: box.start()], box[1] or "", text[box.end() :]) if box else (text, "", "")

    def _box_width(self, inside: str) -> float:
        return max(maths_width(inside, self.font()), maths_width("00", self.font())) + maths_width("0", self.font())
