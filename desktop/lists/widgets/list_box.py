"""The box that a list is typed or pasted into."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit

from desktop.lists.limits import Limits
from desktop.lists.rows import lines_of
from desktop.ui.fields import TextBox
from desktop.ui.parts import styled
from solver.refusal import Refusal


class ListBox(TextBox):
    """A text box that refuses too large a paste or drop, because laying that out would freeze the window."""

    refused = Signal(object)  # a Refusal

    def __init__(self, name: str, placeholder: str, limits: Limits) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        styled(self, "", name)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._limits = limits

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        try:
            lines = lines_of(text, self._limits)
        except Refusal as refusal:
            self.refused.emit(refusal)
            return
        is_mostly_padding = len(text) > 2 * self._limits.characters
        self.insertPlainText("\n".join(lines) if is_mostly_padding else text)
        self.ensureCursorVisible()
