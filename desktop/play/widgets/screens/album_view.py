"""The album, a page at a time, with the choice of its deck and a way to each level's hands."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop.play.album import DECKS, HANDS_ON_A_PAGE, Album, deck_at, load_album
from desktop.play.game import Game
from desktop.play.modes.album_hand import AlbumHand
from desktop.play.modes.mode import Collection
from desktop.play.widgets.album_art import scene_of, scene_titles
from desktop.play.widgets.screens.album_page import AlbumPage
from desktop.sounds.tunes import Sound
from desktop.storage.album import note_opened
from desktop.storage.settings import AlbumPlace
from desktop.text.language import tr
from desktop.text.names import level_name, preset_names
from desktop.text.verdicts import explain
from desktop.ui.parts import (
    STRETCH,
    Choices,
    ProgressBar,
    announce,
    button,
    choose,
    column,
    combo,
    label,
    repeating,
    row,
    styled,
)
from desktop.work.jobs import Lane
from solver.levels import LEVELS


class AlbumView(QWidget):
    page_filled = Signal()  # a page is on show that has been filled since the album was last opened

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._preferences = game, game.store.preferences
        self._lane = Lane(self)
        self.album = Album(DECKS[0], (), (), ())  # empty until it has been loaded
        self.page_number = 0
        self._unseen: set[int] = set()  # spots that are yet to spring into colour
        decks = {deck: name for deck, name in preset_names().items() if deck in DECKS}
        self.decks = combo(tr("Deck"), decks, role="chip")
        self.levels = Choices(tr("Level"), map(level_name, LEVELS))
        self.decks.activated.connect(self._change_deck)
        self.levels.chosen.connect(self._go_to_level)
        self.heading, self.total = label(role="album-heading"), label(role="on-felt", wrap=True)
        self._progress = styled(ProgressBar(), "on-felt")
        self._progress.setMaximumWidth(180)
        self._lane.progressed.connect(self._progress.show_share)
        self.page = AlbumPage(game.store.settings)
        self.page.chosen.connect(self._play)
        self.page.moved.connect(self._show_level)
        self.page.turned.connect(self._turn)
        self.earlier = repeating(button("‹", partial(self._turn, -1), "step", name=tr("The page before")))
        self.later = repeating(button("›", partial(self._turn, 1), "step", name=tr("The page after")))
        self.setFocusProxy(self.page)
        top = row(self.decks, self._progress, STRETCH, self.levels)
        middle = row(self.earlier, (self.page, 1), self.later, spacing=4)
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(top, (middle, 1), row(self.heading, (self.total, 1), spacing=16), spacing=6))

    def reload(self) -> None:
        deck = deck_at(self._preferences.album_place)
        choose(self.decks, deck)
        self.album = Album(deck, (), (), ())
        self.page.show_page(None)
        self.heading.clear()
        self.total.setText(tr("Opening the album…"))
        load_album(self._lane, self._game.store, deck, self._open, lambda failure: self.total.setText(explain(failure)))

    def _open(self, album: Album) -> None:
        if self._game.screen is not Collection.ALBUM:  # it was left while it was being loaded
            return
        self.album, self._unseen = album, set(album.unseen)
        filled, hands = len(album.collected), len(album.slots)
        if filled < hands:
            words = tr("{filled} of {hands}. Click an outline, and solve it on your own to colour it.")
        else:
            words = tr("All {hands} hands collected! Click a picture to look for another way.")
        self.total.setText(words.format(filled=f"{filled:,}", hands=f"{hands:,}"))
        self._progress.setRange(0, hands)
        self._progress.setValue(filled)
        self._progress.show()
        for rank, (level, choice) in enumerate(zip(LEVELS, self.levels.buttons, strict=True)):
            found = [bool(album.slots[spot].found) for spot in album.spots_at(rank)]
            choice.setText(f"{level_name(level)} {sum(found)}/{len(found)}")
            choice.setVisible(bool(found))
        self._go_to(album.opening_spot(self._preferences.album_place))
        note_opened(self._preferences, album.deck, filled)

    def _change_deck(self) -> None:
        self._preferences.album_place = AlbumPlace(DECKS.index(self.decks.currentData()))
        self.reload()

    def _go_to_level(self, level: int) -> None:
        if spots := self.album.spots_at(level):
            self._go_to(spots[0])

    def _go_to(self, spot: int) -> None:
        """Show the page with this spot, and remember the place."""
        self._preferences.album_place = self.album.slots[spot].place
        self._show_page(*divmod(spot, HANDS_ON_A_PAGE))

    def _turn(self, pages: int) -> None:
        """Turn the page. The place is not remembered, so that leafing ahead does not leave an empty page open."""
        if 0 <= self.page_number + pages < self.album.pages:
            self._show_page(self.page_number + pages, 0)
            announce(self, self.heading.text())

    def _show_page(self, number: int, current: int) -> None:
        album, self.page_number = self.album, number
        spots, scene = album.spots_on(number), scene_of(album.deck, number)
        arriving = [at for at, spot in enumerate(spots) if spot in self._unseen]
        self._unseen.difference_update(spots)
        self.page.show_page(scene, [album.slots[spot] for spot in spots], arriving)
        self.page.go_to(current)
        words = tr("★ {scene}: complete!") if self.page.is_full else "{scene}"
        place = tr("Page {page} of {pages}").format(page=number + 1, pages=album.pages)
        self.heading.setText(f"{words.format(scene=scene_titles()[scene.name])} · {place}")
        self.page.setAccessibleName(self.heading.text())
        for arrow, leads_somewhere in ((self.earlier, number > 0), (self.later, number + 1 < album.pages)):
            if arrow.hasFocus() and not leads_somewhere:
                self.page.setFocus()
            arrow.setEnabled(leads_somewhere)
        if arriving and self.page.is_full:
            self._game.sound(Sound.FANFARE)
            self.page_filled.emit()

    def _show_level(self, at: int) -> None:
        self.levels.show_choice(self.page.slots[at].place.level)

    def _play(self, at: int) -> None:
        spot = self.album.spots_on(self.page_number)[at]
        self._preferences.album_place = self.album.slots[spot].place
        self._game.start(AlbumHand(self._game.store, self.album, spot))
