"""The album, a deck and a level at a time."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from desktop.play.album import DECKS, Slot, slots_of
from desktop.play.game import Game
from desktop.play.modes.album_hand import AlbumHand
from desktop.play.widgets.screens.hand_grid import HandGrid, paint_hand
from desktop.storage.settings import AlbumPlace
from desktop.text.language import tr
from desktop.text.names import level_name, preset_names
from desktop.text.verdicts import explain
from desktop.ui.fonts import font
from desktop.ui.parts import STRETCH, Choices, ProgressBar, column, label, row, styled
from desktop.ui.stars import paint_star
from desktop.ui.theme import colours
from desktop.work.jobs import Lane
from solver.cards import Card
from solver.levels import LEVELS
from solver.rules import CLASSIC

_TILE = QSize(122, 76)


class AlbumView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._lane = Lane(self)
        self._all: list[Slot] = []
        self.slots: list[Slot] = []  # those on show
        self.decks = Choices(tr("Deck"), [preset_names()[deck] for deck in DECKS])
        self.levels = Choices(tr("Level"), map(level_name, LEVELS))
        self.decks.chosen.connect(self._change_deck)
        self.levels.chosen.connect(self._change_level)
        self.total, self._progress = label(role="on-felt", wrap=True), ProgressBar()
        styled(self._progress, "on-felt").setFixedWidth(180)
        self._lane.progressed.connect(self._progress.show_share)
        self.grid = HandGrid(tr("Album"), _TILE, self._paint_tile)
        self.grid.chosen.connect(self._play)
        self.setFocusProxy(self.grid)
        self.setLayout(
            column(row(self.decks, STRETCH, self.levels), (self.grid, 1), row((self.total, 1), self._progress))
        )

    def reload(self) -> None:
        store = self._game.store
        self.decks.show_choice(store.preferences.album_place.deck % len(DECKS))
        self.levels.show_choice(store.preferences.album_place.level % len(LEVELS))
        deck = DECKS[self.decks.current]
        answers = store.albums.answers(store.player)
        self._show_slots([])
        self.total.setText(tr("Opening the album…"))
        self._lane.start(
            lambda: slots_of(deck, answers, self._lane.watch),
            self._show_slots,
            lambda failure: self.total.setText(explain(failure)),
        )

    def _show_slots(self, slots: list[Slot]) -> None:
        self._all = slots
        filled = sum(bool(slot.found) for slot in slots)
        words = tr("{filled} of {hands} hands collected. Click a gap, and solve it without help to fill it.")
        self.total.setText(words.format(filled=filled, hands=f"{len(slots):,}"))
        self._progress.setRange(0, len(slots))
        self._progress.setValue(filled)
        self._progress.show()
        for level, choice in zip(LEVELS, self.levels.buttons, strict=True):
            found = [bool(slot.found) for slot in slots if slot.puzzle.level is level]
            choice.setText(f"{level_name(level)} {sum(found)}/{len(found)}" if found else level_name(level))
        self._show_level()

    def _save_place(self, hand: int = 0) -> None:
        self._game.store.preferences.album_place = AlbumPlace(self.decks.current, self.levels.current, hand)

    def _change_deck(self) -> None:
        self._save_place()
        self.reload()

    def _change_level(self) -> None:
        self._save_place()
        self._show_level()

    def _show_level(self) -> None:
        self.slots = [slot for slot in self._all if slot.puzzle.level is LEVELS[self.levels.current]]
        words = tr("{hand}: {found} of {ways} ways found")
        self.grid.show_tiles(
            [words.format(hand=_sorted_numbers(slot), found=len(slot.found), ways=slot.ways) for slot in self.slots]
        )
        self.grid.go_to(self._game.store.preferences.album_place.hand)

    def _play(self, at: int) -> None:
        self._save_place(at)
        self._game.start(AlbumHand(self._game.store, self.slots[at]))

    def _paint_tile(self, painter: QPainter, room: QRectF, at: int) -> None:
        slot, unit = self.slots[at], room.height() / 68
        hand = room.adjusted(5 * unit, 5 * unit, -5 * unit, -20 * unit)
        if not slot.found:
            painter.setPen(QPen(QColor(255, 255, 255, 70), 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(room, 10, 10)
            painter.setPen(QColor(255, 255, 255, 190))
            painter.setFont(font(16 * unit))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, _sorted_numbers(slot))
            return
        is_complete = len(slot.found) >= slot.ways
        painter.setPen(QPen(QColor(colours().gold), 2) if is_complete else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 80))
        painter.drawRoundedRect(room, 10, 10)
        paint_hand(painter, hand, replace(slot.puzzle, hand=tuple(sorted(slot.puzzle.hand, key=_worth))))
        pitch = min(15 * unit, hand.width() / slot.ways)
        for way in range(slot.ways):
            centre = QPointF(room.center().x() + (way - (slot.ways - 1) / 2) * pitch, room.bottom() - 12 * unit)
            paint_star(painter, centre, pitch / 2, is_earned=way < len(slot.found), hollow=QColor(255, 255, 255, 60))


def _worth(card: Card) -> Fraction:
    return CLASSIC.value_of(card.name)


def _sorted_numbers(slot: Slot) -> str:
    return " ".join(map(str, sorted(tile.value for tile in slot.puzzle.tiles)))
