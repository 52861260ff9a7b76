"""Dragging one card onto another, by mouse or by finger."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from desktop.cards.button import CardButton


class Dragging(QObject):
    """An event filter that lets cards be dragged. A press that hardly moves is left to be a click."""

    ended = Signal(int, int)  # the card's place, and that of the one it was dropped on, or -1

    def __init__(self, parent: QObject, cards: Sequence[CardButton]) -> None:
        super().__init__(parent)
        self.is_allowed = False
        self._cards = cards
        self._grips: dict[CardButton, QPoint] = {}  # where each card is held, since several fingers may be down
        self._dragged: set[CardButton] = set()

    def eventFilter(self, card: QObject, event: QEvent) -> bool:
        if not (self.is_allowed and isinstance(event, QMouseEvent) and isinstance(card, CardButton)):
            return False
        point = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            return self._follow(card, point)
        if event.type() == QEvent.Type.MouseButtonRelease:
            return self._let_go(card, point)
        self._grips[card] = point
        self._dragged.discard(card)
        return False

    def _follow(self, card: CardButton, point: QPoint) -> bool:
        """Move the card with the pointer once that has gone far enough. Return whether it is being dragged."""
        if card not in self._grips:
            return False
        least = max(QApplication.startDragDistance(), card.width() // 6)  # a child's click wobbles
        way = point - self._grips[card]
        if card in self._dragged or way.manhattanLength() > least:
            self._dragged.add(card)
            card.setDown(False)
            card.raise_()
            card.move(card.mapToParent(way))
        return card in self._dragged

    def _let_go(self, card: CardButton, point: QPoint) -> bool:
        """End a drag, and report which card it ended on. Return whether there was a drag."""
        was_dragging = card in self._dragged
        self._dragged.discard(card)
        self._grips.pop(card, None)
        if was_dragging:
            spots = card.mapToParent(point), card.geometry().center()
            others = [each for each in self._cards if each is not card and each.isVisible()]
            under = (self._cards.index(each) for spot in spots for each in others if each.geometry().contains(spot))
            self.ended.emit(self._cards.index(card), next(under, -1))
        return was_dragging
