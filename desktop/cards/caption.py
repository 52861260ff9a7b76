"""The words under the cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent

from desktop.ui.fonts import font
from desktop.ui.maths import MathsLabel
from desktop.ui.stacking import maths_width

_SMALLEST_IN_ONE_LINE = 0.65  # of the font's size
_WRAPPED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value


class Caption(MathsLabel):
    """A line of arithmetic, or sentences. A long text is wrapped and shrunk, so that the caption keeps its size."""

    def __init__(self, role: str) -> None:
        super().__init__(role, centred=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        if maths_width(self.text(), self.font()) * _SMALLEST_IN_ONE_LINE <= self.width():
            super().paintEvent(event)
            return
        room = QRectF(self.rect())
        for size in range(self.font().pixelSize(), 0, -1):
            face = font(size, bold=True)
            if room.contains(QFontMetricsF(face).boundingRect(room, _WRAPPED, self.text())):
                break
        with QPainter(self) as painter:
            painter.setFont(face)
            painter.drawText(room, _WRAPPED, self.text())
