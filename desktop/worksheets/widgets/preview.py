"""One page, as it will be printed. It zooms, and a question on it can be chosen."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from desktop.cards.painting import CardPainter
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.parts import announce, styled
from desktop.ui.theme import colours
from desktop.worksheets.paper.output import page_image
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import Box, Page

ZOOMS = (1.0, 1.5, 2.2, 3.2)  # times the size at which the whole page shows

_ROOM_FOR_SHADOW = 8
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Preview(QAbstractScrollArea):
    question_chosen = Signal(int)  # its place in its set
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "preview", tr("Preview"))
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.page: Page | None = None
        self.zoom = 0  # which of ZOOMS
        self._spots: dict[int, Box] = {}
        self._highlighted: int | None = None
        self._cards = CardPainter()
        self._image = QImage()
        self._image_scale = 0.0
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(30)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def show_page(self, page: Page | None, can_choose: bool = False) -> None:
        self.page, self._image_scale = page, 0.0
        self._spots = dict(page.spots) if page and can_choose else {}
        self._highlight(self._highlighted if self._highlighted in self._spots else None)
        self._fit_scroll_bars()

    def zoom_by(self, steps: int) -> None:
        self.zoom = max(0, min(self.zoom + steps, len(ZOOMS) - 1))
        self._fit_scroll_bars()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().maximum() // 2)
        self.zoomed.emit()

    def spot_of(self, place: int) -> QRectF:
        """Give the rectangle, in the viewport, of the question at this place."""
        return QRectF(*(length * self._scale for length in self._spots[place])).translated(self._paper.topLeft())

    @property
    def _scale(self) -> float:
        """The number of pixels to the millimetre."""
        width, height = PAPER_SIZES[self.page.paper if self.page else "a4"]
        whole = min((self.width() - _ROOM_FOR_SHADOW) / width, (self.height() - _ROOM_FOR_SHADOW) / height)
        return whole * ZOOMS[self.zoom]

    @property
    def _paper(self) -> QRectF:
        """The page's rectangle in the viewport."""
        size = QSizeF(*PAPER_SIZES[self.page.paper if self.page else "a4"]) * self._scale
        spare = QSizeF(self.viewport().size()) - size
        x = max(0, spare.width() // 2) - self.horizontalScrollBar().value()
        y = max(0, spare.height() // 2 - 1) - self.verticalScrollBar().value()
        return QRectF(QPointF(x, y), size)

    def _fit_scroll_bars(self) -> None:
        beyond = self._paper.size().toSize() - self.viewport().size() if self.zoom else QSize(0, 0)
        self.horizontalScrollBar().setRange(0, max(0, beyond.width()))
        self.verticalScrollBar().setRange(0, max(0, beyond.height()))
        self.horizontalScrollBar().setPageStep(self.viewport().width())
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _highlight(self, place: int | None) -> None:
        self._highlighted = place
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor if place is None else Qt.CursorShape.PointingHandCursor)
        self.viewport().update()

    def _place_under(self, point: QPoint) -> int | None:
        return next((place for place in self._spots if self.spot_of(place).contains(point)), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bars()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_under(event.position().toPoint())) != self._highlighted:
            self._highlight(place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._place_under(event.position().toPoint())
        if place is not None and event.button() == Qt.MouseButton.LeftButton:
            self._highlight(place)
            self.question_chosen.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click, since the first has swapped the question already."""

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move between questions with Left and Right, and swap one with Enter or Space."""
        places = list(self._spots)
        if places and event.key() in _STEPS:
            at = 0 if self._highlighted is None else places.index(self._highlighted) + _STEPS[event.key()]
            self._go_to(places[at % len(places)])
        elif self._highlighted is not None and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.question_chosen.emit(self._highlighted)
        else:
            super().keyPressEvent(event)

    def _go_to(self, place: int) -> None:
        """Highlight this question, scroll it into view and announce it to a screen reader."""
        self._highlight(place)
        away = self.spot_of(place).center().toPoint() - self.viewport().rect().center()
        for bar, distance in ((self.horizontalScrollBar(), away.x()), (self.verticalScrollBar(), away.y())):
            bar.setValue(bar.value() + distance)
        announce(self, tr("Question {number}").format(number=place + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        ratio, paper = self.devicePixelRatioF(), self._paper
        if self._scale * ratio != self._image_scale:
            self._image_scale = self._scale * ratio
            self._image = page_image(self.page, self._image_scale, self._cards)
            self._image.setDevicePixelRatio(ratio)
        with QPainter(self.viewport()) as painter:
            for spread in (1, 2, 3):
                painter.fillRect(paper.adjusted(-1, spread - 2, spread, spread), QColor(0, 0, 0, 20))
            painter.drawImage(paper.topLeft(), self._image)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._highlighted is not None:
                _paint_swap_highlight(painter, self.spot_of(self._highlighted))
            elif self.hasFocus():
                painter.setPen(QPen(QColor(colours().focus), 2))
                painter.drawRect(paper)


def _paint_swap_highlight(painter: QPainter, spot: QRectF) -> None:
    painter.setPen(QPen(QColor(colours().gold), 2))
    painter.drawRoundedRect(spot, 4, 4)
    painter.setFont(font(12, bold=True))
    words = tr("Swap")
    width = painter.fontMetrics().horizontalAdvance(words) + 14
    tag = QRectF(spot.right() - width, spot.top(), width, 17)
    painter.setBrush(QColor(colours().gold))
    painter.drawRoundedRect(tag, 4, 4)
    painter.setPen(QColor(colours().on_gold))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, words)
