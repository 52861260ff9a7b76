"""The tries that have failed, crossed out, in one line on the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.text.language import tr
from desktop.text.tries import short_text
from desktop.ui.parts import styled
from desktop.ui.stacking import maths_height, maths_width, paint_maths
from desktop.ui.theme import colours
from solver.hints import Try

_MOST_SHOWN = 4
_PADDING, _GAP = 0.5, 0.4  # as shares of the font's size


class FailedTries(QWidget):
    """Shows the first few failed tries that fit, and a count of the rest. With none, it is hidden."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "failed", tr("Tries that failed"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.texts: list[str] = []
        self.hide()

    def show_tries(self, tries: Sequence[Try]) -> None:
        self.texts = [short_text(each) for each in tries]
        self.setAccessibleDescription(tr("; ").join(self.texts))
        self.setVisible(bool(tries))
        self.update()

    def keep_room(self, is_kept: bool) -> None:
        """Set whether the line takes up its height while it is empty, so that the cards do not move when it fills."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(is_kept)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(0, round(maths_height("1/2", self.font())))

    def labels(self) -> list[str]:
        """List what is drawn at the present width."""
        labels: list[str] = []
        for shown in range(min(len(self.texts), _MOST_SHOWN), 0, -1):
            left_out = len(self.texts) - shown
            labels = [f"✗ {text}" for text in self.texts[:shown]]
            labels += [tr("and {count} more").format(count=left_out)] if left_out else []
            if self._width_of(labels) <= self.width():
                break
        return labels

    def paintEvent(self, event: QPaintEvent) -> None:
        labels, size = self.labels(), self.font().pixelSize()
        left = max(0, (self.width() - self._width_of(labels)) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text in labels:
                box = QRectF(left, 1, min(self._width_of([text]), self.width() - left), self.height() - 2)
                self._paint_label(painter, box, text)
                left = box.right() + _GAP * size

    def _paint_label(self, painter: QPainter, box: QRectF, text: str) -> None:
        size = self.font().pixelSize()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(box, size / 2, size / 2)
        inside = box.adjusted(_PADDING * size, 0, -_PADDING * size, 0)
        if text.startswith("✗"):
            # The line slants and lies behind the text, so that it is not read as part of a sign.
            start, middle = inside.left() + maths_width("✗ ", self.font()), inside.center().y()
            painter.setPen(QPen(QColor(colours().cross), max(1.5, size / 12)))
            painter.drawLine(QLineF(start, middle + size * 0.35, inside.right(), middle - size * 0.3))
        painter.setPen(QColor(colours().failed_on_felt))
        paint_maths(painter, inside, text, centred=True)

    def _width_of(self, labels: Sequence[str]) -> float:
        size = self.font().pixelSize()
        return sum(maths_width(text, self.font()) + (2 * _PADDING + _GAP) * size for text in labels) - _GAP * size
