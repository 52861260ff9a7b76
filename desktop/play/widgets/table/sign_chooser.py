"""The choice of a sign, where one card was dropped on another."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from desktop.cards.table import CardTable
from desktop.play import moves
from desktop.play.game import Game
from desktop.play.round import Round
from desktop.text.language import tr
from desktop.ui.parts import button, discard, styled
from solver.expression import Expression
from solver.notation import write_operation
from solver.operators import Operator

_ACROSS = 2


class SignChooser(QFrame):
    """The buttons that offer each step for two tiles dragged together. The keypad and keyboard can choose too."""

    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__(table)
        styled(self, "signs", tr("Choose a sign"))
        self._game, self._table = game, table
        self._grid = QGridLayout(self)
        self.buttons: list[QPushButton] = []
        self._shown: Round | None = None
        self.hide()

    def refresh(self) -> None:
        played = self._game.round if self._game.round_to_answer and not self._game.coach.question else None
        if played is None or played.held is None or played.onto is None:
            self._shown = None
            self.hide()
        elif played != self._shown:
            self._shown = played
            self._make_buttons(played)
            self._show_over(played.onto)

    def _make_buttons(self, played: Round) -> None:
        for old in self.buttons:
            self._grid.removeWidget(old)
        discard(self.buttons)
        self.buttons.clear()
        for at, operator in enumerate(each for each in self._game.rules.ways_to_merge if not each.is_unary):
            pair = played.dropped_pair(operator)
            step = write_operation(Expression(pair[0].value, operator, pair))
            self.buttons.append(button(step, partial(self._choose, operator), "sign"))
            self._grid.addWidget(self.buttons[-1], *divmod(at, _ACROSS))
            self.buttons[-1].show()

    def _show_over(self, place: int) -> None:
        self.adjustSize()
        corner = self._table.buttons[place].geometry().center() - self.rect().center()
        room = self._table.size() - self.size()
        self.move(QPoint(max(0, min(corner.x(), room.width())), max(0, min(corner.y(), room.height()))))
        self.show()
        self.raise_()

    def _choose(self, operator: Operator) -> None:
        moves.make(self._game, lambda before: before.choose(operator))
