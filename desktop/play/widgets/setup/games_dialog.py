"""Games: a picture for each way to play. The hand on the table is left alone until one is chosen."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QTransform
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.hands.daily import HANDS_OF_A_DAY
from desktop.play.album import HANDS_ON_A_PAGE, Album, deck_at, go_to_opening_place, load_album, opening_place
from desktop.play.game import Game
from desktop.play.modes.chosen_hands import from_the_mistake_book
from desktop.play.modes.mode import Collection
from desktop.play.next_thing import mistakes_to_retry
from desktop.play.widgets.album_art import SCENE_SIZE, Scene, paint_backdrop, paint_thing, scene_of
from desktop.play.widgets.setup.contest_dialog import ContestDialog
from desktop.play.widgets.setup.duel_dialog import DuelDialog
from desktop.play.widgets.setup.game_tile import GameTile, drawing, tile_size
from desktop.storage.attempt import now
from desktop.storage.history import best_contests
from desktop.text.language import tr
from desktop.text.names import clock
from desktop.text.verdicts import explain
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import Action
from desktop.work.jobs import Lane

_ACROSS = 3
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}
_WIDEST_TILE = 340


class GamesDialog(Dialog):
    def __init__(self, window: QWidget, game: Game) -> None:
        super().__init__(window, tr("Games"))
        self._game, self._store = game, game.store
        self._lane = Lane(self)
        self.finished.connect(self._lane.close)
        self.tiles: list[GameTile] = []
        self._add(GameTile(tr("Free play"), drawing("free-play"), tr("Sets of ten hands")), self._play_freely)
        self._add(self._today_tile(), partial(game.show, Collection.CALENDAR))
        self._add(self._album_tile(), self._open_album)
        duel = GameTile(tr("Duel"), drawing("duel"), tr("Race a friend or the computer"))
        self._add(duel, partial(DuelDialog, window, game))
        self._add(
            GameTile(tr("Timed round"), drawing("timed-round"), self._best()), partial(ContestDialog, window, game)
        )
        if due := mistakes_to_retry(self._store):
            status = tr("{count} to try again").format(count=len(due))
            mistakes = GameTile(tr("Mistake book"), drawing("mistakes"), status, len(due))
            self._add(mistakes, lambda: game.start(from_the_mistake_book(self._store, due)))
        self.present(self._grid(window))
        self.tiles[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in _ARROWS and isinstance(focused, GameTile):
            neighbour = self.tiles.index(focused) + _ARROWS[event.key()]
            if neighbour in range(len(self.tiles)):
                self.tiles[neighbour].setFocus()
        else:
            super().keyPressEvent(event)

    def _add(self, tile: GameTile, action: Action) -> None:
        def choose() -> None:
            self.accept()
            action()

        tile.clicked.connect(choose)
        self.tiles.append(tile)

    def _grid(self, window: QWidget) -> QGridLayout:
        """Lay the tiles out, as large as leaves some of the window in sight."""
        size = tile_size(min(window.width() // 4 + 30, window.height() // 2, _WIDEST_TILE))
        grid = QGridLayout()
        grid.setSpacing(6)
        for at, tile in enumerate(self.tiles):
            tile.setFixedSize(size)
            line, place = divmod(at, _ACROSS)
            missing = max(0, (line + 1) * _ACROSS - len(self.tiles))
            grid.addWidget(tile, line, 2 * place + missing, 1, 2)  # two columns each, so that a short line is centred
        for half in range(2 * _ACROSS):
            grid.setColumnStretch(half, 1)
        return grid

    def _today_tile(self) -> GameTile:
        hands = HANDS_OF_A_DAY
        left = max(0, hands - len(self._store.days.solved(self._store.player).get(now().date(), ())))
        status = (
            tr("{left} of {hands} left").format(left=left, hands=hands) if left else tr("All done! New hands tomorrow.")
        )
        return GameTile(tr("Today's hands"), drawing("today"), status, left)

    def _album_tile(self) -> GameTile:
        """Make the album's tile, which shows an empty scene until the album has been loaded."""
        place = opening_place(self._store.preferences)
        empty = partial(self._paint_scene, scene_of(deck_at(place), 0), [])
        tile = GameTile(tr("Album"), empty, tr("Opening the album…"))

        def show(album: Album) -> None:
            page = (album.unseen or album.collected[-1:] or [0])[0] // HANDS_ON_A_PAGE
            coloured = [bool(album.slots[spot].found) for spot in album.spots_on(page)]
            words = tr("{filled} of {hands} collected")
            status = words.format(filled=f"{len(album.collected):,}", hands=f"{len(album.slots):,}")
            tile.show_game(partial(self._paint_scene, scene_of(album.deck, page), coloured), status, len(album.unseen))

        load_album(
            self._lane, self._store, deck_at(place), show, lambda failure: tile.show_game(empty, explain(failure))
        )
        return tile

    def _paint_scene(self, scene: Scene, coloured: list[bool], painter: QPainter, room: QRectF) -> None:
        scale = room.width() / SCENE_SIZE.width()
        pixels = scale * self.devicePixelRatioF()
        painter.translate(room.topLeft())
        painter.scale(scale, scale)
        paint_backdrop(painter, scene, pixels)
        for thing, is_coloured in zip(scene.things, coloured, strict=False):
            paint_thing(painter, thing, pixels, is_coloured, QTransform())

    def _best(self) -> str:
        """Word the player's best timed round with her present deck, at any level."""
        bests = best_contests(self._store.database, self._store.player)
        scores = [score for setup, score in bests.items() if setup.rules == self._store.preferences.rules]
        if not scores:
            return tr("Beat the clock")
        best = max(scores, key=lambda score: (score.solved, -score.seconds))
        words = tr("Your best: {solved} of {hands} in {time}")
        return words.format(solved=best.solved, hands=best.hands, time=clock(best.seconds))

    def _play_freely(self) -> None:
        """Go to free play. If it is on the table already, its hand stays."""
        game = self._game
        if game.screen or game.round is None or game.mode is not game.usual_mode:
            game.start()

    def _open_album(self) -> None:
        go_to_opening_place(self._store)
        self._game.show(Collection.ALBUM)
