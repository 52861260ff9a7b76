"""The one control that chooses a way to play."""

from PySide6.QtCore import Qt

from desktop.play.game import Game
from desktop.text.language import tr
from desktop.ui.parts import Button, styled


class GamesButton(Button):
    def __init__(self, game: Game) -> None:
        super().__init__(tr("Games"))
        styled(self, "chip", tr("Games"))
        self._game = game
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._open)

    def _open(self) -> None:
        from desktop.play.widgets.setup.games_dialog import GamesDialog  # so that the first hand need not wait

        GamesDialog(self.window(), self._game)
