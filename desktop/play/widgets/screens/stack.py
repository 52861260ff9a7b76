"""What takes the place of the table: a result, the calendar or the album."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QStackedWidget

from desktop.play.game import Game
from desktop.play.modes.mode import Collection, Ending, Offer, Screen
from desktop.play.widgets.screens.album_view import AlbumView
from desktop.play.widgets.screens.calendar_view import CalendarView
from desktop.play.widgets.screens.ending_view import EndingView
from desktop.play.widgets.setup.menu import GamesButton
from desktop.text.language import tr
from desktop.ui.confetti import Confetti
from desktop.ui.parts import (
    STRETCH,
    announce,
    button,
    column,
    label,
    let_enter_press_buttons,
    row,
    styled,
    three_across,
)

_SCRAPS = 70


class Screens(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        styled(self, "felt")
        self._game = game
        self._shown: Screen | None = None
        self.back = button("‹ " + (game.usual_mode.display().title or tr("Free play")), game.start, "chip")
        self.title = label(role="target", centred=True)
        self.games = GamesButton(game)
        top = three_across(row(self.back, STRETCH), self.title, row(STRETCH, self.games))
        self.ending, self.calendar, self.album = EndingView(game), CalendarView(game), AlbumView(game)
        self._stack = QStackedWidget()
        for view in (self.ending, self.calendar, self.album):
            self._stack.addWidget(view)
        self.setLayout(column(top, (self._stack, 1), spacing=6, margin=10))
        self.games.setVisible(Offer.OTHER_MODES in game.usual_mode.offers)
        self.confetti = Confetti(self)
        game.cheered.connect(self._cheer)
        self.album.page_filled.connect(self._cheer)
        let_enter_press_buttons(self)

    def show_screen(self, screen: Screen | None) -> None:
        self.setVisible(screen is not None)
        if screen is self._shown:
            return
        self._shown = screen
        self.confetti.stop()
        match screen:
            case Ending():
                self._stack.setCurrentWidget(self.ending)
                self.title.setText(screen.title())
                self.ending.show_ending(screen)
            case Collection.CALENDAR:
                self._stack.setCurrentWidget(self.calendar)
                self.title.setText(tr("Today's hands"))
                self.calendar.reload()
            case Collection.ALBUM:
                self._stack.setCurrentWidget(self.album)
                self.title.setText(tr("Album"))
                self.album.reload()
        if screen:
            outcome = self.ending.spoken if isinstance(screen, Ending) else ""
            announce(self, f"{self.title.text()}\n{outcome}".strip())

    def take_focus(self) -> None:
        if view := self._stack.currentWidget():
            view.setFocus()

    def _cheer(self) -> None:
        if self._game.store.settings.animate:
            QTimer.singleShot(0, self, lambda: self.confetti.burst(_SCRAPS))  # once it has its size
