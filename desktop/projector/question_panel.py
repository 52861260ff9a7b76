"""A hint's question on the projector: the line that is being filled in, and large keys."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.hands.questions import DONE, RUB_OUT, CardQuestion, key_for
from desktop.text.language import tr
from desktop.ui.boxed_line import BoxedLine
from desktop.ui.parts import STRETCH, button, discard, repeating, row

_NAMED_KEYS = {Qt.Key.Key_Return.value: DONE, Qt.Key.Key_Enter.value: DONE, Qt.Key.Key_Backspace.value: RUB_OUT}
_TYPED_KEYS = set("0123456789+×÷−. ")  # a space does nothing, but must not turn to the next hand


def key_for_a_question(event: QKeyEvent, card_letters: set[str]) -> str | None:
    """Give the key that this press means to an open question, or None if it is left to the other shortcuts."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return None
    typed = key_for(event.text()[0]) if event.text() else ""
    return _NAMED_KEYS.get(event.key()) or (typed if typed in _TYPED_KEYS | card_letters else None)


class QuestionPanel(QWidget):
    pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.line = BoxedLine("asked", centred=True)
        self.keys: dict[str, QPushButton] = {}
        self._key_row = row(spacing=4)
        self.setLayout(row(STRETCH, self.line, self._key_row, STRETCH, spacing=24))
        self.hide()

    def show_question(self, question: CardQuestion | None) -> None:
        """Show a question as far as it has been answered. With none, hide the panel."""
        self.setVisible(question is not None)
        if question is None:
            return
        self.line.setText(question.line())
        if list(self.keys) != question.keys():
            discard(self.keys.values())
            self.keys = {key: self._add_key(key) for key in question.keys()}  # noqa: SIM118
        for key, each in self.keys.items():
            each.setEnabled(question.is_usable(key))

    def _add_key(self, key: str) -> QPushButton:
        name = {RUB_OUT: tr("Rub out"), DONE: tr("OK")}.get(key, "")
        made = repeating(button(key, partial(self.pressed.emit, key), "board-key", name=name))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each can be typed
        self._key_row.addWidget(made)
        made.show()
        return made
