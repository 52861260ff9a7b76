"""A question about the cards, which takes the answer's place until it is answered or put away."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QSizePolicy

from desktop.cards.table import CardTable
from desktop.hands.questions import DONE, RUB_OUT, KeepQuestion, key_for
from desktop.play import moves
from desktop.play.game import Game
from desktop.play.next_click import UNDO_KEY
from desktop.play.own_sums import StepQuestion
from desktop.play.widgets.answer.pane import Key, Pane
from desktop.text.language import tr
from desktop.text.names import operator_names
from desktop.ui.boxed_line import BoxedLine
from desktop.ui.parts import row
from solver.characters import plain_character
from solver.notation import write_number

PUT_AWAY_KEY = "✕"


class QuestionPane(Pane):
    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__(game, table)
        self.setAccessibleName(tr("Question"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.line = BoxedLine("move")
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.line))

    @property
    def spoken(self) -> str:
        question = self.game.coach.question
        if isinstance(question, KeepQuestion):  # its line is mostly blanks, which mean nothing when read out
            return write_number(question.picked.value) if question.picked else ""
        return self.line.text().replace("□", "?").replace("[", "").replace("]", "")

    def refresh(self) -> None:
        question = self.game.coach.question
        self.line.setText(question.line() if question else "")

    def pick(self, place: int) -> None:
        moves.answer_question(self.game, lambda question: question.pick(place))

    def keys(self) -> list[Key]:
        question = self.game.coach.question
        names = operator_names() | {RUB_OUT: tr("Rub out"), DONE: tr("OK")}
        keys = [
            Key(
                each,
                partial(moves.press_key, self.game, each),
                names.get(each) or names.get(plain_character(each), each),
                role="result" if each == DONE else "key",
                repeats=each.isdigit() or each == RUB_OUT,
            )
            for each in (question.keys() if question else ())
        ]
        name = tr("Undo") if isinstance(question, StepQuestion) else tr("Not now")
        caption = f"{UNDO_KEY} {name}" if isinstance(question, StepQuestion) else name
        return [*keys, Key(PUT_AWAY_KEY, partial(moves.put_question_away, self.game), name, "", caption=caption)]

    def refresh_key(self, button: QPushButton, key: Key) -> None:
        question = self.game.coach.question
        button.setEnabled(key.text == PUT_AWAY_KEY or (question is not None and question.is_usable(key.text)))

    def take_key(self, event: QKeyEvent) -> bool:
        key, question = event.key(), self.game.coach.question
        focused = next((card for card in self.table.buttons if card.hasFocus()), None)
        is_undo = key == Qt.Key.Key_Backspace and isinstance(question, StepQuestion) and not question.typed
        if key == Qt.Key.Key_Escape or is_undo or event.matches(QKeySequence.StandardKey.Undo):
            moves.put_question_away(self.game)
        elif key == Qt.Key.Key_Backspace:
            moves.press_key(self.game, RUB_OUT)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.table.move_focus(1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if focused and not (question and question.typed):
                focused.click()
            else:
                moves.press_key(self.game, DONE)
        elif event.text().strip():
            moves.press_key(self.game, key_for(event.text()[0]))
        else:
            return False
        return True
