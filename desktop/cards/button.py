"""One card, or one result tile, on the table."""

import math
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, CORNER, CardPainter, Face
from desktop.text.language import tr
from desktop.text.names import card_name
from desktop.ui.clicks import is_in_the_same_place, note_press
from desktop.ui.fonts import font
from desktop.ui.pictures import cached_picture
from desktop.ui.stacking import paint_maths
from desktop.ui.theme import colours
from solver.cards import Card
from solver.expression import Expression
from solver.notation import Style, write_number
from solver.rules import Rules

MARGIN = 0.09  # around the card, as a share of its width: room for the shadow, the ring and the lift
_PICKED_LIFT, _HOVER_LIFT = 0.45, 0.25  # as shares of the margin


@dataclass(frozen=True)
class Piece:
    """What to draw at one place on the table: a card or a step's result, and how it is highlighted."""

    face: Face | None  # None is the back
    name: str  # for a screen reader
    working: str = ""  # how a result tile was made
    dimmed: bool = False
    picked: bool = False
    lit: bool = False  # by a hint


def card_piece(card: Card, rules: Rules) -> Piece:
    return Piece(face_of(card, rules), card_name(card, rules.value_of(card.name)))


def tile_piece(tile: Expression, card: Card, rules: Rules) -> Piece:
    """Make the piece for this card's place: the card itself, or the result of a step that now lies there."""
    if tile.operator:
        value = write_number(tile.value, Style.PLAIN)
        name = tr("{value}, made by {working}").format(value=value, working=tile)
        return Piece(Face(None, "♦", value), name, "" if tile.is_digits else str(tile))
    return card_piece(card, rules)


def target_piece(target: Fraction) -> Piece:
    return Piece(target_face(target), tr("Target {value}").format(value=write_number(target)))


def face_down_piece() -> Piece:
    return Piece(None, tr("Card, face down"))


class CardButton(QAbstractButton):
    def __init__(self, parent: QWidget, art: CardPainter) -> None:
        super().__init__(parent)
        self._art = art
        self.turned = 1.0  # from 0, face down, to 1
        self.hop = 0.0
        self.show_piece(Piece(None, ""))

    def show_piece(self, piece: Piece) -> None:
        self.piece = piece
        self.setAccessibleName(piece.name)
        if piece.picked:
            self.setAccessibleDescription(tr("Picked"))
        else:
            states = {tr("Used"): piece.dimmed, tr("In the next step"): piece.lit}
            self.setAccessibleDescription(", ".join(state for state, holds in states.items() if holds))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        note_press(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double-click, which would put down the card that the first picked."""
        if not is_in_the_same_place(event):
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / (1 + 2 * MARGIN)
        margin, radius = width * MARGIN, width * CORNER
        hovered = self.underMouse() and self.focusPolicy() != Qt.FocusPolicy.NoFocus and not self.piece.dimmed
        lift = margin * max(self.hop, _PICKED_LIFT if self.piece.picked else 0, _HOVER_LIFT if hovered else 0)
        card = QRectF(-width / 2, round(margin - lift), width, width * CARD_ASPECT)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(round(margin) + width / 2, 0)
            painter.scale(max(0.02, abs(math.cos(math.pi * self.turned))), 1)
            if self.piece.lit and not self.piece.picked:
                _paint_glow(painter, card, margin, radius)
            elif not self.piece.dimmed:
                _paint_shadow(painter, card, margin, radius, lift)
            painter.setOpacity(0.35 if self.piece.dimmed else 1)
            painter.drawPixmap(card.topLeft(), self._picture(width, face_up=self.turned > 0.5))
            painter.setOpacity(1)
            self._paint_ring(painter, card, margin, radius)

    def _paint_ring(self, painter: QPainter, card: QRectF, margin: float, radius: float) -> None:
        if self.piece.picked or self.hasFocus():
            gap = margin * 0.3
            pen = QPen(QColor(colours().gold if self.piece.picked else colours().on_felt), max(2, margin * 0.32))
            pen.setStyle(Qt.PenStyle.DotLine if self.hasFocus() and not self.piece.picked else Qt.PenStyle.SolidLine)
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card.adjusted(-gap, -gap, gap, gap), radius + gap, radius + gap)

    def _picture(self, width: float, face_up: bool) -> QPixmap:
        face, working = (self.piece.face, self.piece.working) if face_up else (None, "")

        def paint(painter: QPainter, rect: QRectF) -> None:
            if face and working:
                _paint_result(painter, rect, face.value.replace("-", "−"), working)
            else:
                self._art.paint(painter, rect, face)

        return cached_picture(f"{face} {working}", QSizeF(width, width * CARD_ASPECT), self.devicePixelRatioF(), paint)


def _paint_shadow(painter: QPainter, card: QRectF, margin: float, radius: float, lift: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 26))
    for spread in (0.1, 0.25, 0.4):
        grow = margin * spread
        shadow = card.adjusted(-grow / 2, grow, grow / 2, grow + lift)
        painter.drawRoundedRect(shadow, radius + grow, radius + grow)


def _paint_glow(painter: QPainter, card: QRectF, margin: float, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for spread, opacity in ((0.95, 70), (0.75, 110), (0.5, 255)):
        glow, grow = QColor(colours().glow), margin * spread
        glow.setAlpha(opacity)
        painter.setBrush(glow)
        painter.drawRoundedRect(card.adjusted(-grow, -grow, grow, grow), radius + grow, radius + grow)


def _paint_result(painter: QPainter, rect: QRectF, value: str, working: str) -> None:
    width = rect.width()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().gold))
    painter.drawRoundedRect(rect, width * CORNER, width * CORNER)
    painter.setPen(QColor(colours().on_gold))
    for text, size, top, height in ((value, 0.55, 0.17, 0.75), (working, 0.14, 1.06, 0.25)):
        painter.setFont(font(width * size, bold=True))
        paint_maths(painter, QRectF(0.07 * width, top * width, 0.86 * width, height * width), text, centred=True)
