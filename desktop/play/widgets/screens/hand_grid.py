"""Many hands at a glance, each on a tile that can be chosen by a click or by Enter."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from uuid import uuid4

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QSizeF, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, CardPainter
from desktop.hands.puzzle import Puzzle
from desktop.ui.clicks import note_press
from desktop.ui.parts import styled
from desktop.ui.pictures import cached_picture
from desktop.ui.theme import colours

PaintTile = Callable[[QPainter, QRectF, int], None]  # the tile's room, and its place in the grid

_GAP = 4
_SCROLL_BAR = 18


class HandGrid(QListView):
    chosen = Signal(int)

    def __init__(self, name: str, least: QSize, paint_tile: PaintTile) -> None:
        """Make an empty grid, whose tiles grow from their least size to fill each row."""
        super().__init__()
        styled(self, "grid", name)
        self._least = least
        self.edition = uuid4()  # of the tiles on show
        self._ignores_release = False  # after a double-click, which does once what a click does
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TilePainter(self, paint_tile))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_tiles(self, names: Sequence[str]) -> None:
        """Show a tile for each name. The names are for a screen reader."""
        self.edition = uuid4()
        self._names.setStringList(names)
        self._fit_tiles()

    def go_to(self, at: int) -> None:
        self.setCurrentIndex(self._names.index(at))
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        """Keep the input method off. A stray letter would begin an unseen word, which takes the arrows and Enter."""
        return False if query == Qt.InputMethodQuery.ImEnabled else super().inputMethodQuery(query)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(index.row())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        note_press(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._ignores_release = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._ignores_release:
            super().mouseReleaseEvent(event)
        self._ignores_release = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tiles()
        super().resizeEvent(event)

    def _fit_tiles(self) -> None:
        """Size the tiles to fill a row, and centre them if there are too few to fill the grid."""
        room = self.width() - _SCROLL_BAR
        least = self._least * max(1, (room / 1000) ** 0.8)
        across = max(1, room // least.width())
        width = room // across
        self.setGridSize(QSize(width, width * least.height() // least.width()))
        spare_height = self.height() - ceil(self._names.rowCount() / across) * self.gridSize().height()
        left, top = max(0, across - self._names.rowCount()) * width // 2, max(0, spare_height // 2 - _GAP)
        self.setViewportMargins(left, top, 0, 0)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: HandGrid, paint_tile: PaintTile) -> None:
        super().__init__(grid)
        self._grid, self._paint_tile = grid, paint_tile

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._grid.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        room = QRectF(option.rect).adjusted(_GAP, _GAP, -_GAP, -_GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawPixmap(option.rect.topLeft(), self._picture(index.row(), option.rect.size()))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(colours().glow), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(room, 10, 10)
        painter.restore()

    def _picture(self, at: int, size: QSize) -> QPixmap:
        def paint(painter: QPainter, rect: QRectF) -> None:
            self._paint_tile(painter, rect.adjusted(_GAP, _GAP, -_GAP, -_GAP), at)

        return cached_picture(f"{self._grid.edition} {at}", QSizeF(size), self._grid.devicePixelRatioF(), paint)


def paint_hand(painter: QPainter, room: QRectF, puzzle: Puzzle) -> None:
    """Draw a hand as a centred row of small cards. They show only their numbers, which can still be read."""
    faces = [replace(face_of(card, puzzle.rules), rank=None) for card in puzzle.hand]
    if puzzle.dealt_target is not None:
        faces.append(target_face(puzzle.dealt_target))
    pitch = min(room.width() / len(faces), room.height() / CARD_ASPECT * 1.06)
    width = pitch / 1.06
    for at, face in enumerate(faces):
        left = room.center().x() + (at - len(faces) / 2) * pitch + (pitch - width) / 2
        spot = QRectF(left, room.center().y() - width * CARD_ASPECT / 2, width, width * CARD_ASPECT)
        _art().paint(painter, spot, face)


@cache
def _art() -> CardPainter:
    return CardPainter()
