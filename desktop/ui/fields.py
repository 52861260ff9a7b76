"""Text fields that behave well with an input method, such as pinyin, switched on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox


class DirectLineEdit(QLineEdit):
    """A field for numbers, arithmetic or a code. Keys go straight in, so that a letter begins no Chinese word."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: object) -> object:
        return False if query == Qt.InputMethodQuery.ImEnabled else super().inputMethodQuery(query, *argument)


class DirectSpinBox(QSpinBox):
    """A field for a whole number. A stray letter begins no Chinese word, which would take the digits after it."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        return False if query == Qt.InputMethodQuery.ImEnabled else super().inputMethodQuery(query)


class DirectTextBox(QPlainTextEdit):
    """A field for several lines of formulas. Keys go straight in, so that a and b begin no Chinese word."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: object) -> object:
        return False if query == Qt.InputMethodQuery.ImEnabled else super().inputMethodQuery(query, *argument)


class TextBox(QPlainTextEdit):
    """A field of several lines that hides its placeholder while a word is composed. Qt would paint both."""

    is_composing = False
    _placeholder = ""  # kept here while it is hidden

    def setPlaceholderText(self, text: str) -> None:
        self._placeholder = text
        super().setPlaceholderText("" if self.is_composing else text)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        placeholder = self._placeholder if self.is_composing else self.placeholderText()
        self.is_composing = bool(event.preeditString())
        self.setPlaceholderText(placeholder)
        super().inputMethodEvent(event)
