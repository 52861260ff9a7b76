"""The templates, each with a picture of its page."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.ui.fonts import font
from desktop.ui.parts import row
from desktop.ui.theme import colours
from desktop.worksheets.templates import TEMPLATES

_NAME_PIXELS = 11
_PAGE = QRectF(0, 0, 38, 50)
_INK, _PENCIL, _RED = QColor("#0f5c4f"), QColor("#9a9a9a"), QColor("#c0281c")


class TemplateButton(QAbstractButton):
    def __init__(self, key: str) -> None:
        super().__init__(checkable=True)
        self._paint_picture = _PICTURES[key]
        self.setText(TEMPLATES[key].title())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        name_width = QFontMetrics(font(_NAME_PIXELS)).horizontalAdvance(self.text())
        return QSize(max(66, name_width + 14), 86)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, is_chosen = colours(), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(palette.gold if is_chosen else palette.felt_edge), 3))
            painter.setBrush(QColor(palette.felt if is_chosen or self.underMouse() else palette.felt_edge))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10)
            name_font = font(_NAME_PIXELS)
            name_font.setUnderline(self.hasFocus())
            painter.setFont(name_font)
            painter.setPen(QColor(palette.gold if is_chosen else palette.on_felt))
            painter.drawText(QRectF(0, 62, self.width(), 20), Qt.AlignmentFlag.AlignCenter, self.text())
            painter.translate((self.width() - _PAGE.width()) // 2, 10)
            self._paint_picture(painter)


class TemplateRow(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {key: TemplateButton(key) for key in TEMPLATES}
        for key, each in self.buttons.items():
            each.clicked.connect(partial(self._choose, key))
        self.setLayout(row(*self.buttons.values(), spacing=3))

    def show_template(self, template: str) -> None:
        for key, each in self.buttons.items():
            each.setChecked(key == template)

    def _choose(self, key: str, checked: bool = False) -> None:
        self.chosen.emit(key)


def _paint_blank_page(painter: QPainter) -> None:
    painter.setPen(QPen(_PENCIL, 0.6))
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawRect(_PAGE)


def _paint_practice(painter: QPainter) -> None:
    _paint_blank_page(painter)
    painter.fillRect(QRectF(4, 4, 16, 3), _INK)
    for y in (12, 24, 36):
        for x in (4, 21):
            for card in range(4):
                painter.fillRect(QRectF(x + card * 3.4, y, 2.6, 5), _RED if card % 2 else _INK)
            painter.drawLine(QLineF(x, y + 9, x + 13, y + 9))


def _paint_week(painter: QPainter) -> None:
    painter.translate(15, 0)
    painter.scale(0.85, 0.85)
    for _ in range(5):
        _paint_practice(painter)
        painter.translate(-7, 2.2)


def _paint_contest(painter: QPainter) -> None:
    _paint_blank_page(painter)
    painter.fillRect(QRectF(4, 4, 18, 3), _INK)
    for line in range(9):
        y = 13 + 4 * line
        if line in (0, 5):
            painter.fillRect(QRectF(4, y - 1.5, 30, 2.2), _INK)
        else:
            painter.drawLines([QLineF(4, y, 17, y), QLineF(21, y, 34, y)])
    painter.setPen(_RED)
    painter.setFont(font(9, bold=True))
    painter.drawText(QRectF(24, 0, 12, 11), Qt.AlignmentFlag.AlignCenter, "A")


def _paint_cards(painter: QPainter) -> None:
    _paint_blank_page(painter)
    painter.setPen(QPen(_INK, 1))
    for y in (3, 18.5, 34):
        for x in (4, 21):
            card = QRectF(x, y, 13, 13)
            painter.drawRoundedRect(card, 2, 2)
            for across, down in product((2.5, 7.5), repeat=2):
                painter.fillRect(QRectF(x + across, y + down, 3, 3), _INK)


_PICTURES: dict[str, Callable[[QPainter], None]] = {
    "practice": _paint_practice,
    "week": _paint_week,
    "contest": _paint_contest,
    "cards": _paint_cards,
}
