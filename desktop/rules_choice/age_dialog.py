"""The choice of an age, in pictures. It sets a player's deck, way of answering and place in the course."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.cards.painting import CARD_ASPECT, CardPainter
from desktop.course.ages import AGES
from desktop.rules_choice.cake import paint_cake
from desktop.rules_choice.presets import preset_faces
from desktop.speech.loudspeaker import Loudspeaker
from desktop.speech.voice import Voice
from desktop.storage.settings import AUTOMATIC
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import preset_names
from desktop.ui.dialogs import Dialog
from desktop.ui.fonts import font
from desktop.ui.parts import Button, column, label, let_enter_press_buttons, row, styled
from desktop.ui.theme import colours
from solver.rules import PRESETS

_CAKE, _CARD_WIDTH, _CARD_STEP = 120, 31, 33


class AgeDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store, voice: Voice) -> None:
        super().__init__(parent, tr("How old are you?"))
        self._store = store
        art = CardPainter()
        self.buttons = {age: AgeButton(age, art, is_current=age == store.preferences.age) for age in AGES}
        for age, each in self.buttons.items():
            each.clicked.connect(partial(self._choose, age))
        self.confirm.setDefault(False)  # a picture is chosen by one click, so this only closes
        styled(self.confirm, "")
        let_enter_press_buttons(self)
        about = label(tr("This chooses your cards and your first lesson. To change it, click your name."), "muted")
        self.loudspeaker = Loudspeaker(voice, tr("How old are you? Count the candles, and choose your cake."))
        self.present(column(row(*self.buttons.values(), spacing=6), about), self.loudspeaker)
        self.buttons.get(store.preferences.age, self.buttons[min(AGES)]).setFocus()

    def _choose(self, years: int) -> None:
        age = AGES[years]
        self.accept()
        self._store.change_play(
            age=years,
            rules=PRESETS[age.preset],
            level=AUTOMATIC,
            answering=age.answering,
            read_aloud=age.is_read_to,
        )


class AgeButton(Button):
    """An age's cake, its years, and a hand of its deck."""

    def __init__(self, years: int, art: CardPainter, is_current: bool) -> None:
        super().__init__(AGES[years].years, autoDefault=False)
        self._years, self._art, self._is_current = years, art, is_current
        self._deck, self._faces = preset_names()[AGES[years].preset], preset_faces(AGES[years].preset)
        self.setAccessibleName(tr("Age {years}").format(years=self.text()))
        self.setAccessibleDescription(self._deck)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(156, 280)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, middle = colours(), self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(palette.gold), 4) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.felt if self.hasFocus() or self.underMouse() else palette.felt_edge))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 14, 14)
            square = QRectF(middle - _CAKE / 2, 12, _CAKE, _CAKE)
            paint_cake(painter, square, candles=self._years, kind=list(AGES).index(self._years))
            self._paint_text(painter, self.text(), top=136, size=40, colour=palette.gold)
            left = middle - (_CARD_STEP * (len(self._faces) - 1) + _CARD_WIDTH) / 2
            for at, face in enumerate(self._faces):
                self._art.paint(
                    painter, QRectF(left + at * _CARD_STEP, 196, _CARD_WIDTH, _CARD_WIDTH * CARD_ASPECT), face
                )
            deck = f"✓ {self._deck}" if self._is_current else self._deck
            self._paint_text(painter, deck, top=248, size=14, colour=palette.on_felt)

    def _paint_text(self, painter: QPainter, text: str, top: float, size: float, colour: str) -> None:
        painter.setFont(font(size, bold=True))
        painter.setPen(QColor(colour))
        painter.drawText(QRectF(0, top, self.width(), size * 1.4), Qt.AlignmentFlag.AlignCenter, text)
