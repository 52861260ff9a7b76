"""The one control that chooses a way to play."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from desktop.play.game import Game
from desktop.play.modes.mode import Collection
from desktop.play.widgets.setup.contest_dialog import ContestDialog
from desktop.play.widgets.setup.duel_dialog import DuelDialog
from desktop.text.language import tr
from desktop.ui.parts import Button, styled


class GamesButton(Button):
    def __init__(self, game: Game) -> None:
        super().__init__(tr("Games") + " ▾")
        styled(self, "chip", tr("Games"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        menu = QMenu(self)
        for text, action in (
            (tr("Free play"), game.start),
            (tr("Today's hands"), partial(game.show, Collection.CALENDAR)),
            (tr("Album"), partial(game.show, Collection.ALBUM)),
            (tr("Duel"), lambda: DuelDialog(self.window(), game)),
            (tr("Timed round"), lambda: ContestDialog(self.window(), game)),
        ):
            menu.addAction(text).triggered.connect(lambda _=False, action=action: action())
        self.setMenu(menu)
