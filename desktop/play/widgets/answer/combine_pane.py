"""The move being made. It takes the keys that pick cards and operators."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from desktop.cards.table import CardTable
from desktop.play import moves
from desktop.play.game import Game
from desktop.play.next_click import UNDO_KEY
from desktop.play.round import Round
from desktop.play.widgets.answer.combine_keys import CombineKeys
from desktop.play.widgets.answer.pane import Key, Pane
from desktop.text.language import tr
from desktop.ui.maths import MathsLabel
from desktop.ui.parts import restyle, row
from solver.notation import write_equation, write_number, write_symbol
from solver.operators import JOIN, Operator


class CombinePane(Pane):
    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__(game, table)
        self.setAccessibleName(tr("Your steps"))
        self.setAccessibleDescription(tr("Pick a card, a sign, and another card"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._keys = CombineKeys(self, game, table)
        self.move_line = MathsLabel("move")
        self.move_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.move_line))
        table.dropped.connect(self._drop)

    @property
    def spoken(self) -> str:
        played = self.game.round
        return _move_so_far(played).strip() if played else ""

    def refresh(self) -> None:
        move = _move_so_far(self.game.round) if self.game.round else ""
        self.move_line.setText(move or tr("Pick a card, a sign, and another card"))
        restyle(self.move_line, "role", "move" if move else "prompt")

    def pick(self, place: int) -> None:
        moves.make(self.game, lambda before: before.pick(place))

    def choose(self, operator: Operator) -> None:
        moves.make(self.game, lambda before: before.choose(operator))

    def keys(self) -> list[Key]:
        undo, start_again = (
            partial(moves.make, self.game, Round.undo),
            partial(moves.make, self.game, Round.start_again),
        )
        join = Key(JOIN.symbol, partial(self.choose, JOIN), tr("Join digits"), "", tr("Join"), operator=JOIN)
        keys = [
            *self.operator_keys(),
            *([join] if self.game.rules.join_digits else []),
            Key(UNDO_KEY, undo, tr("Undo"), "", caption=f"{UNDO_KEY} " + tr("Undo"), repeats=True),
        ]
        if not self.game.store.preferences.has_simple_table:
            keys.append(Key("⟲", start_again, tr("Start again"), "wipe", caption="✕ " + tr("Start again")))
        return keys

    def _drop(self, place: int, onto: int) -> None:
        moves.make(self.game, lambda before: before.drop(place, onto))

    def refresh_key(self, button: QPushButton, key: Key) -> None:
        played = self.game.round
        if key.operator:
            button.setCheckable(True)
            button.setChecked(played is not None and played.operator is key.operator)
            button.setEnabled(played is not None and played.picked is not None)

    def take_key(self, event: QKeyEvent) -> bool:
        return self._keys.press(event)


def _move_so_far(played: Round) -> str:
    if played.held:
        if played.onto is not None and (second := played.position[played.onto]):
            return f"{write_number(played.held.value)} ? {write_number(second.value)}"
        sign = write_symbol(played.operator) if played.operator else ""
        return f"{write_number(played.held.value)} {sign}"
    return write_equation(played.combined) if played.moves and played.combined else ""
