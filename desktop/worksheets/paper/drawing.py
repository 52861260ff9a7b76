"""The one function that paints a page, onto the preview, a printer, a PDF or a picture."""

from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen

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
    match shape:
        case Picture(box, face):
            cards.paint(painter, _rect(box), face, ink_saving=ink_saving)
        case Line(x, y, length, ink, weight):
            painter.setPen(QPen(QColor(inks[ink]), weight * _UNITS))
            painter.drawLine(QLineF(x * _UNITS, y * _UNITS, (x + length) * _UNITS, y * _UNITS))
        case Rectangle(box, radius, ink, fill):
            painter.setPen(QPen(QColor(inks[ink]), _HAIRLINE * _UNITS))
            painter.setBrush(QBrush(QColor(inks[fill])) if fill else QBrush())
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
    x, y, width, height = box
    return QRectF(x * _UNITS, y * _UNITS, width * _UNITS, height * _UNITS)


def _paint_text(painter: QPainter, text: Text) -> None:
    """Paint the text, in smaller type if it would not fit its box."""
    rect, flags = _rect(text.box), _text_flags(text.align, text.wrap)
    size = _size_that_fits(text.text, text.size * _POINT, text.bold, flags, rect.width(), rect.height())
    painter.setFont(_unhinted_font(size, text.bold))
    if text.stacked:
        paint_maths(painter, rect, text.text, centred=text.align is Align.CENTRE)
    else:
        painter.drawText(rect, flags, text.text)


@cache
def _text_flags(align: Align, wrap: bool) -> int:
    lines = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine
    return int((_ALIGNMENTS[align] | Qt.AlignmentFlag.AlignVCenter).value | (Qt.TextFlag.TextDontClip | lines).value)


@lru_cache(maxsize=1024)  # most texts are on every pupil's page
def _size_that_fits(text: str, size: float, bold: bool, flags: int, width: float, height: float) -> float:
    """Shrink this size of type until the text fits a box of this width and height."""
    while size >= 2:
        needed = QFontMetricsF(_unhinted_font(size, bold)).boundingRect(QRectF(0, 0, width, height), flags, text)
        one_line = needed.height() < 2 * size
        if needed.width() <= width and (one_line or needed.height() <= height):
            break
        size *= 0.93
    return size


def _unhinted_font(size: float, bold: bool) -> QFont:
    face = font(size, bold)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face
