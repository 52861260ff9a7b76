"""The editor, and the value of what it holds so far."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QWidget

from desktop.cards.table import CardTable
from desktop.play import moves
from desktop.play.game import Game
from desktop.play.modes.mode import Offer
from desktop.play.round import Round
from desktop.play.widgets.answer.editor import Editor
from desktop.play.widgets.answer.pane import Key, Pane
from desktop.sounds.tunes import Sound
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.maths import MathsLabel
from desktop.ui.parts import row, styled
from solver.notation import write_number, write_symbol
from solver.operators import POWER, Operator

_LONGEST_VALUE = 14
_DIGITS = "1234567890"
_RESULT_BEING_WRITTEN = re.compile("=[−0-9/.]*$")


class WritePane(Pane):
    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__(game, table)
        text = game.round.text if game.round else ""
        self._awaits_result = bool(_RESULT_BEING_WRITTEN.search(text))
        self.editor = Editor()
        self.editor.type_in(text)
        self.value = styled(MathsLabel("value"), "value", tr("Value so far"))
        self.setLayout(row((self.editor, 1), self.value))
        self.editor.textChanged.connect(lambda: moves.write(game, self.editor.toPlainText()))
        self.editor.entered.connect(game.enter)
        game.dealt.connect(self._forget_edits)
        game.won.connect(self.editor.selectAll)

    @property
    def typing_spot(self) -> QWidget:
        return self.editor

    def refresh(self) -> None:
        played = self.game.round
        text = played.text if played else ""
        if text != self.editor.toPlainText():
            self.editor.setPlainText(text)
            self.editor.moveCursor(QTextCursor.MoveOperation.End)
        self.editor.setPlaceholderText(tr("Type, or click the cards") if self.isEnabled() else "")
        self.editor.take_words(self.game.store.preferences.mix_in_impossible and self.game.offers(Offer.NO_SOLUTION))
        self._awaits_result &= bool(_RESULT_BEING_WRITTEN.search(text)) and not self.game.just_won
        self.value.setText(_running_value(played) if played and moves.shows_running_value(self.game) else "")
        self.value.setAccessibleDescription(self.value.text())
        if played:
            self.editor.keeps_slashes = any("/" in str(card) for card in played.puzzle.tiles)
            self.editor.highlighter.own_symbols = [each.symbol for each in played.puzzle.rules.own_operators]
            said = self.game.coach.remark or self.game.answering.warning(played)
            self.editor.underline_mistake(said.span if said else None)

    def pick(self, place: int) -> None:
        played = self.game.round
        if played is None:
            return
        if self.game.just_won:
            self.editor.wipe()
        elif place in played.draft.used:
            return
        moves.make(self.game, lambda before: before.click(place))
        rules, card = played.puzzle.rules, played.puzzle.tiles[place]
        self.editor.type_card(str(card), POWER in rules.operators, may_join=rules.join_digits and card.is_digits)

    def choose(self, operator: Operator) -> None:
        self.game.sound(Sound.CARD)
        self.editor.type_in(write_symbol(operator))

    def keys(self) -> list[Key]:
        """List the operators and brackets or, from the = key until the step is ended, the digits."""
        rub_out = Key("←", self.editor.erase, tr("Rub out"), repeats=True)
        if self._awaits_result:
            has_decimals = self.game.round and any(tile.decimal for tile in self.game.round.puzzle.tiles)
            typed = _DIGITS if self.game.rules.whole else _DIGITS + ("./−" if has_decimals else "/−")
            digits = [Key(each, partial(self.editor.type_in, each), each, repeats=True) for each in typed]
            end_step = partial(self.editor.type_in, ", ")
            return [*digits, rub_out, Key(",", end_step, tr("Next step"), "primary", caption=tr("Next step"))]
        return [
            *self.operator_keys(),
            Key("(", partial(self.editor.type_in, "("), tr("Open bracket"), repeats=True),
            Key(")", partial(self.editor.type_in, ")"), tr("Close bracket"), repeats=True),
            Key("=", self._ask_for_result, tr("Equals")),
            rub_out,
            Key("C", self.editor.wipe, tr("Clear")),
            *(Key(each, partial(self.editor.type_card, each), each, "result") for each in self._results()),
        ]

    def take_key(self, event: QKeyEvent) -> bool:
        """Pass Enter and Undo to the editor from a card, which keeps the focus when it is picked with Space."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self.editor.hasFocus() or not (is_enter or event.matches(QKeySequence.StandardKey.Undo)):
            return False
        self.editor.keyPressEvent(event)
        return True

    def _ask_for_result(self) -> None:
        self._awaits_result = True
        self.editor.type_in("=")

    def _results(self) -> list[str]:
        """List the results of the finished steps that no later one has used."""
        played = self.game.round
        finished = played.text.rpartition(", ")[0] if played and not self.game.just_won else ""
        tiles = replace(played, text=finished).draft.tiles if played and finished else None
        return list(dict.fromkeys(write_number(tile.value) for tile in tiles or () if tile.operator))

    def set_scale(self, pixels: int) -> None:
        self.editor.setFont(font(pixels))

    def _forget_edits(self) -> None:
        self.editor.document().clearUndoRedoStacks()


def _running_value(played: Round) -> str:
    """Write what the answer comes to so far, or nothing once the player has written the step's result."""
    value = played.draft.value
    if value is None or played.draft.has_equals or (played.puzzle.rules.whole and value < 0):
        return ""
    written = write_number(value)
    return f"= {written}" if len(written) <= _LONGEST_VALUE else ""
