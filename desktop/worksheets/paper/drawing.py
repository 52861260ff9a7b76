"""The one function that paints a page, onto the preview, a printer, a PDF or a picture."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from desktop.cards.painting import CardPainter
from desktop.ui.fonts import font
from desktop.ui.stacking import paint_maths
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import Align, Box, Ink, Line, Page, Picture, Rectangle, Shape, Text, Turned

_UNITS = 20  # to the millimetre: a font's size is a whole number of them
_POINT = 25.4 / 72 * _UNITS
_INKS = {Ink.BLACK: "#000000", Ink.GREY: "#505050", Ink.FAINT: "#9a9a9a", Ink.ACCENT: "#0f5c4f", Ink.TINT: "#e6f0ed"}
_SAVING_INKS = {Ink.ACCENT: "#000000", Ink.TINT: "#ffffff"}
_HAIRLINE = 0.2
_ALIGNMENTS = {
    Align.LEFT: Qt.AlignmentFlag.AlignLeft,
    Align.CENTRE: Qt.AlignmentFlag.AlignHCenter,
    Align.RIGHT: Qt.AlignmentFlag.AlignRight,
}


def paint_page(painter: QPainter, page: Page, area: QRectF, cards: CardPainter) -> None:
    """Paint the page as large as fits the area. Every colour is set here, so no theme can reach the paper."""
    width, height = PAPER_SIZES[page.paper]
    scale = min(area.width() / width, area.height() / height) / _UNITS
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(area.topLeft())
    painter.scale(scale, scale)
    for shape in page.shapes:
        _paint_shape(painter, shape, page.ink_saving, cards)
    painter.restore()


def _paint_shape(painter: QPainter, shape: Shape, ink_saving: bool, cards: CardPainter) -> None:
    inks = _INKS | _SAVING_INKS if ink_saving else _INKS
    painter.setBrush(Qt.BrushStyle.NoBrush)
    match shape:
        case Picture(box, face):
            cards.paint(painter, _rect(box), face, ink_saving=ink_saving)
        case Line(x, y, length, ink, weight):
            painter.setPen(QPen(QColor(inks[ink]), weight * _UNITS))
            painter.drawLine(QLineF(x * _UNITS, y * _UNITS, (x + length) * _UNITS, y * _UNITS))
        case Rectangle(box, radius, ink, fill):
            painter.setPen(QPen(QColor(inks[ink]), _HAIRLINE * _UNITS))
            if fill:
                painter.setBrush(QColor(inks[fill]))
            painter.drawRoundedRect(_rect(box), radius * _UNITS, radius * _UNITS)
        case Text() if shape.text:
            painter.setPen(QColor(inks[shape.ink]))
            _paint_text(painter, shape)
        case Turned(box, quarters, shapes):
            painter.save()
            painter.translate(_rect(box).center())
            painter.rotate(90 * quarters)
            painter.translate(-_rect(box).center())
            for each in shapes:
                _paint_shape(painter, each, ink_saving, cards)
            painter.restore()


def _rect(box: Box) -> QRectF:
    return QRectF(*(length * _UNITS for length in box))


def _paint_text(painter: QPainter, text: Text) -> None:
    """Paint the text, shrinking its type until it fits its box."""
    rect = _rect(text.box)
    flags = (_ALIGNMENTS[text.align] | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value
    flags |= (Qt.TextFlag.TextWordWrap if text.wrap else Qt.TextFlag.TextSingleLine).value
    size = text.size * _POINT
    while True:
        face = font(size, text.bold)
        face.setHintingPreference(face.HintingPreference.PreferNoHinting)
        needed = QFontMetricsF(face).boundingRect(rect, flags, text.text)
        one_line = needed.height() < 2 * size
        if size < 2 or (needed.width() <= rect.width() and (one_line or needed.height() <= rect.height())):
            break
        size *= 0.93
    painter.setFont(face)
    if text.stacked:
        paint_maths(painter, rect, text.text, centred=text.align is Align.CENTRE)
    else:
        painter.drawText(rect, flags, text.text)
