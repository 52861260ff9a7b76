"""The presets, in a row for each age, each with a picture of a hand."""

from bisect import bisect
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, CardPainter, Face
from desktop.text.language import tr
from desktop.text.names import preset_names, rules_line
from desktop.ui.fonts import font
from desktop.ui.parts import STRETCH, label, row
from desktop.ui.theme import colours
from solver.cards import hand_of
from solver.presets import PRESET_DATA
from solver.rules import PRESETS, Rules, preset_key

_FIRST_AGES = (5, 9, 10, 11)  # of each row
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_CARD_WIDTH, _CARD_GAP, _PAD = 29, 2, 6
_NAME_SIZE = 14
_FEWEST_CARDS = 4  # that a button has room for


class PresetButton(QAbstractButton):
    double_clicked = Signal()

    def __init__(self, key: str, art: CardPainter) -> None:
        super().__init__(checkable=True)
        self._art = art
        self._faces = preset_faces(key)
        self.setText(preset_names()[key])
        self.setAccessibleDescription(from_age(key))
        self.setToolTip(rules_line(PRESETS[key]))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        hand = max(len(self._faces), _FEWEST_CARDS) * (_CARD_WIDTH + _CARD_GAP)
        name = QFontMetrics(font(_NAME_SIZE, bold=True)).horizontalAdvance(self.text()) + 2 * _PAD
        return QSize(max(hand, name) + 2 * _PAD, 74)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        edge = palette.gold if self.isChecked() else palette.felt_edge
        outline = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 4 if self.isChecked() else 1))
            painter.setBrush(QColor(palette.felt if self.isChecked() or self.underMouse() else palette.felt_edge))
            painter.drawRoundedRect(outline, 12, 12)
            self._paint_hand(painter, top=outline.top() + _PAD)
            self._paint_name(painter, outline.adjusted(0, outline.height() - 25, 0, -1))

    def _paint_hand(self, painter: QPainter, top: float) -> None:
        step = _CARD_WIDTH + _CARD_GAP
        left = (self.width() - len(self._faces) * step + _CARD_GAP) / 2
        for at, face in enumerate(self._faces):
            self._art.paint(painter, QRectF(left + at * step, top, _CARD_WIDTH, _CARD_WIDTH * CARD_ASPECT), face)

    def _paint_name(self, painter: QPainter, line: QRectF) -> None:
        name_font = font(_NAME_SIZE, bold=True)
        name_font.setUnderline(self.hasFocus())
        painter.setFont(name_font)
        painter.setPen(QColor(colours().gold if self.isChecked() else colours().on_felt))
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()  # the grid moves the choice
        else:
            super().keyPressEvent(event)


class PresetGrid(QWidget):
    chosen = Signal(Rules)
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        art = CardPainter()
        self.buttons = {key: PresetButton(key, art) for key in PRESETS}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(1)
        self._rows: list[list[PresetButton]] = [[] for _ in _FIRST_AGES]
        for key, each in self.buttons.items():
            self._rows[bisect(_FIRST_AGES, PRESET_DATA[key].age) - 1].append(each)
            each.clicked.connect(lambda _=False, key=key: self.chosen.emit(PRESETS[key]))
            each.double_clicked.connect(self.confirmed)
        for at, (ages, buttons) in enumerate(zip(_row_headings(), self._rows, strict=True)):
            grid.addWidget(label(ages, "muted"), at, 0)
            grid.addLayout(row(*buttons, STRETCH, spacing=1), at, 1)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)

    def show_rules(self, rules: Rules | None) -> None:
        """Highlight the preset that these rules are, if any."""
        for key, each in self.buttons.items():
            each.setChecked(rules is not None and preset_key(rules) == key)
        # As with radio buttons, Tab stops once and the arrows choose. Else Enter would confirm a preset not in focus.
        for each in self.buttons.values():
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each is self._current else Qt.FocusPolicy.ClickFocus)

    def take_focus(self) -> None:
        self._current.setFocus()

    @property
    def _current(self) -> PresetButton:
        """The highlighted button, or else the first."""
        buttons = list(self.buttons.values())
        return next((each for each in buttons if each.isChecked()), buttons[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = next((each for each in self.buttons.values() if each.hasFocus()), None)
        if focused is None or event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        neighbour = self._neighbour(focused, Qt.Key(event.key()))
        neighbour.setFocus()
        neighbour.click()

    def _neighbour(self, button: PresetButton, arrow: Qt.Key) -> PresetButton:
        """Find the button that an arrow leads to. Left and right go on into the next row."""
        onward = 1 if arrow in (Qt.Key.Key_Right, Qt.Key.Key_Down) else -1
        if arrow in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            buttons = [each for line in self._rows for each in line]
            return buttons[(buttons.index(button) + onward) % len(buttons)]
        at = next(at for at, line in enumerate(self._rows) if button in line)
        return min(self._rows[(at + onward) % len(self._rows)], key=lambda each: abs(each.x() - button.x()))


def _row_headings() -> list[str]:
    """Give the ages of each row. A translation may give the school years instead."""
    return [tr("Ages 5–8"), tr("Age 9"), tr("Age 10"), tr("Age 11+")]


def from_age(key: str) -> str:
    return tr("From age {years}").format(years=PRESET_DATA[key].age)


def preset_faces(key: str) -> list[Face]:
    """Give the card faces in a preset's picture, with a target card if it deals one."""
    cards, _, target = PRESET_DATA[key].picture.partition("=")
    faces = [face_of(card, PRESETS[key]) for card in hand_of(cards.split())]
    return [*faces, target_face(Fraction(target))] if target else faces
