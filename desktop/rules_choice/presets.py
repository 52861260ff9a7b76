"""The presets, each with a picture of a hand."""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, CardPainter, Face
from desktop.text.names import preset_ages, preset_names, rules_line
from desktop.ui.fonts import font
from desktop.ui.theme import colours
from solver.cards import hand_of
from solver.rules import PRESETS, Rules

_ACROSS = 3
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}
_PICTURES = {  # a hand, and its target if one is dealt
    "adding": ("2 3 4", 9),
    "first-steps": ("2 3 4", None),
    "beginner": ("A 2 3 4", None),
    "classic": ("4 4 10 10", None),
    "full-deck": ("A J Q K", None),
    "big-numbers": ("84 70 2 4", None),
    "krypto": ("18 10 9 6 3", 16),
    "countdown": ("75 50 9 6 2 1", 779),
    "negatives": ("-2 -8 7 A", None),
}
_CARD_WIDTH, _CARD_GAP, _PAD = 35, 2, 6


class PresetButton(QAbstractButton):
    double_clicked = Signal()

    def __init__(self, key: str, art: CardPainter) -> None:
        super().__init__(checkable=True)
        self._art = art
        self._faces = preset_faces(key)
        self._age = preset_ages()[key]
        self.setText(preset_names()[key])
        self.setAccessibleDescription(self._age)
        self.setToolTip(rules_line(PRESETS[key]))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(276, 96)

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
            self._paint_hand(painter, top=outline.top() + _PAD + 2)
            self._paint_words(painter, outline.adjusted(2 * _PAD, outline.height() - 32, -2 * _PAD, -_PAD / 2))

    def _paint_hand(self, painter: QPainter, top: float) -> None:
        step = _CARD_WIDTH + _CARD_GAP
        left = (self.width() - len(self._faces) * step + _CARD_GAP) / 2
        for at, face in enumerate(self._faces):
            self._art.paint(painter, QRectF(left + at * step, top, _CARD_WIDTH, _CARD_WIDTH * CARD_ASPECT), face)

    def _paint_words(self, painter: QPainter, line: QRectF) -> None:
        name_font = font(15, bold=True)
        name_font.setUnderline(self.hasFocus())
        painter.setFont(name_font)
        painter.setPen(QColor(colours().gold if self.isChecked() else colours().on_felt))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, self.text())
        painter.setFont(font(13))
        painter.setPen(QColor(colours().on_felt))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, self._age)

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
        grid.setSpacing(4)
        for at, (key, each) in enumerate(self.buttons.items()):
            grid.addWidget(each, *divmod(at, _ACROSS))
            each.clicked.connect(lambda _=False, key=key: self.chosen.emit(PRESETS[key]))
            each.double_clicked.connect(self.confirmed)

    def show_rules(self, rules: Rules | None) -> None:
        """Highlight the preset that equals these rules, if any."""
        for key, each in self.buttons.items():
            each.setChecked(PRESETS[key] == rules)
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
        buttons = list(self.buttons.values())
        focused = next((at for at, each in enumerate(buttons) if each.hasFocus()), None)
        if focused is None or event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        neighbour = buttons[(focused + _ARROWS[event.key()]) % len(buttons)]
        neighbour.setFocus()
        neighbour.click()


def preset_faces(key: str) -> list[Face]:
    """Give the card faces in a preset's picture, with a target card if it deals one."""
    cards, target = _PICTURES[key]
    faces = [face_of(card, PRESETS[key]) for card in hand_of(cards.split())]
    return faces if target is None else [*faces, target_face(Fraction(target))]
