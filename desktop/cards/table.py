"""Cards laid out as large as the room allows."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QPropertyAnimation, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.cards.arrangement import ARROW, Arrangement, in_rows, in_trays
from desktop.cards.button import CardButton, Piece
from desktop.cards.dragging import Dragging
from desktop.cards.painting import CardPainter
from desktop.cards.trays import Trays, paint_crosses, paint_trays
from desktop.storage.settings import Settings
from desktop.text.language import tr
from desktop.ui.parts import discard
from desktop.ui.theme import colours

_WAVE_MS, _SLIDE_MS = 380, 160
_STAGGER = 0.4  # the share of a wave that passes before its last card starts


class _Overlay(QWidget):
    """A clear layer on which to paint over the cards. Clicks go through it."""

    def __init__(self, parent: QWidget, paint: Callable[[QPainter], None]) -> None:
        super().__init__(parent)
        self._paint = paint
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter)


class CardTable(QWidget):
    """The widget that lays out and animates the cards. They can be used while an animation is still running."""

    picked = Signal(int)
    dropped = Signal(int, int)  # one place's card, onto another's

    def __init__(self, settings: Settings, playable: bool = True) -> None:
        super().__init__(accessibleName=tr("Cards"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._settings, self._playable = settings, playable
        self._art = CardPainter()
        self.buttons: list[CardButton] = []
        self.dragging = Dragging(self, self.buttons)
        self.dragging.ended.connect(self._put_back)
        self.target = CardButton(self, self._art)
        self.target.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.target.hide()
        self.trays: Trays | None = None
        self._crosses = _Overlay(self, self._paint_crosses)
        self._arrangement: Arrangement | None = None
        self._present: list[int] = []
        self._slides: list[QPropertyAnimation] = []
        self._move: Callable[[CardButton, float], None] = _turn
        self._stagger = _STAGGER
        self._wave = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_WAVE_MS)
        self._wave.valueChanged.connect(self._advance)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 64)

    def show_pieces(
        self, pieces: Sequence[Piece | None], target: Piece | None = None, trays: Trays | None = None
    ) -> None:
        """Show a piece at each place, with the target card and the trays if given. None leaves a place empty."""
        resized = len(pieces) != len(self.buttons) or self.target.isHidden() != (target is None)
        self.target.setVisible(target is not None)
        if target:
            self.target.show_piece(target)
        while len(self.buttons) > len(pieces):
            self._slides.pop().stop()
            discard([self.buttons.pop()])
        for place, piece in enumerate(pieces):
            if place == len(self.buttons):
                self._add_button(place)
            if piece:
                self.buttons[place].show_piece(piece)
            self.buttons[place].setVisible(piece is not None)
        present = [place for place, piece in enumerate(pieces) if piece]
        regrouped = _places_in(trays) != _places_in(self.trays)
        self.trays = trays
        self._crosses.setVisible(bool(trays and trays.has_failed))
        self._crosses.raise_()
        if resized or regrouped or present != self._present:
            may_slide = not resized and set(present) <= set(self._present)
            self._present = present
            self._arrange(slide=may_slide and self._settings.animate)
        self.update()

    def turn_over(self) -> None:
        self._start_wave(_turn)

    def cheer(self) -> None:
        """Make the cards hop, one after another."""
        self._start_wave(_hop)

    def bounce(self, place: int) -> None:
        def hop_alone(card: CardButton, time: float) -> None:
            _hop(card, time if card in self.buttons[place : place + 1] else 1)

        self._start_wave(hop_alone, stagger=0)

    def move_focus(self, step: int) -> None:
        shown = [self.buttons[place] for place in self._present]
        at = next((at for at, each in enumerate(shown) if each.hasFocus()), -1 if step > 0 else 0)
        if shown:
            shown[(at + step) % len(shown)].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.trays and self._arrangement:
                paint_trays(painter, self.trays, self._arrangement, with_total=self.target.isHidden())
            if not self.target.isHidden():
                self._paint_arrow(painter)

    def _paint_crosses(self, painter: QPainter) -> None:
        if self.trays and self._arrangement:
            paint_crosses(painter, self.trays, self._arrangement)

    def _paint_arrow(self, painter: QPainter) -> None:
        """Draw the arrow from the hand to its target card."""
        unit = self.target.width() * ARROW / 2
        tip = QPointF(self.target.x() - unit * 0.3, self.target.geometry().center().y())
        painter.setPen(QPen(QColor(colours().gold), max(2, unit / 4), Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for back in (QPointF(1.4, 0), QPointF(0.55, 0.55), QPointF(0.55, -0.55)):
            painter.drawLine(tip - back * unit, tip)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._crosses.resize(self.size())
        self._arrange(slide=False)

    def _add_button(self, place: int) -> None:
        card = CardButton(self, self._art)
        card.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._playable else Qt.FocusPolicy.NoFocus)
        card.clicked.connect(partial(self._pick, place))
        if self._playable:
            card.setCursor(Qt.CursorShape.PointingHandCursor)
            card.setAttribute(Qt.WidgetAttribute.WA_Hover)
            card.installEventFilter(self.dragging)
        slide = QPropertyAnimation(card, b"geometry", card)
        slide.setDuration(_SLIDE_MS)
        slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.buttons.append(card)
        self._slides.append(slide)

    def _pick(self, place: int, checked: bool = False) -> None:
        self.picked.emit(place)

    def _put_back(self, place: int, onto: int) -> None:
        """Return a dragged card to its place, and report the card that it was dropped on, if any."""
        self._arrange(slide=self._settings.animate)
        if onto >= 0:
            self.dropped.emit(place, onto)

    def _arrange(self, slide: bool) -> None:
        if not self._present:
            return
        table = self.size(), len(self.buttons), self._present, not self.target.isHidden()
        if self.trays:
            self._arrangement = in_trays(*table, _places_in(self.trays), has_total=not self.trays.is_one_sum)
        else:
            self._arrangement = in_rows(*table)
        for place, spot in self._arrangement.spots.items():
            animation = self._slides[place]
            animation.stop()
            if slide:
                animation.setEndValue(spot.toRect())
                animation.start()
            else:
                self.buttons[place].setGeometry(spot.toRect())
        self.target.setGeometry(self._arrangement.target.toRect())
        self.update()

    def _start_wave(self, move: Callable[[CardButton, float], None], stagger: float = _STAGGER) -> None:
        """Run an animation over the cards, each starting a little after the one before."""
        self._wave.stop()
        self._advance(1.0)
        if self._settings.animate:
            self._move, self._stagger = move, stagger
            self._advance(0.0)
            self._wave.start()

    def _advance(self, time: float) -> None:
        """Set every card to this moment of the animation, from 0 to 1."""
        cards = self.buttons if self.target.isHidden() else [*self.buttons, self.target]
        for place, card in enumerate(cards):
            start = self._stagger * place / max(1, len(cards) - 1)
            self._move(card, min(1, max(0, round((time - start) / (1 - self._stagger), 3))))
            card.update()


def _turn(card: CardButton, time: float) -> None:
    card.turned = time


def _hop(card: CardButton, time: float) -> None:
    card.hop = math.sin(math.pi * time) if time < 1 else 0


def _places_in(trays: Trays | None) -> list[tuple[int, ...]]:
    return [group.places for group in trays.groups] if trays else []
