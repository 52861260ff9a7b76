"""A field for words that are printed on a sheet, such as its title."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit

from desktop.worksheets.request import MAX_TITLE_LENGTH

_PAUSE_MS = 300


class WordsField(QLineEdit):
    """Reports what is typed once the typing pauses, or the field is left.

    Each report saves the options and draws the page again. If that were done for every key, an input method's
    characters could overtake the plain keys that wait meanwhile.
    """

    changed = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(maxLength=MAX_TITLE_LENGTH)
        self.setAccessibleName(name)
        self.words = ""  # as last reported or shown
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.report)
        self.textChanged.connect(self._on_text_changed)
        self.editingFinished.connect(self.report)

    def show_words(self, words: str) -> None:
        """Show these words, unless they are those last reported. More may have been typed since."""
        if words != self.words:
            self.words = words
            self.setText(words)

    def hideEvent(self, event: QHideEvent) -> None:
        self.report()

    def _on_text_changed(self) -> None:
        if self.isModified():
            self._pause.start()
        else:
            self.report()

    def report(self) -> None:
        """Signal the words now, if they have changed."""
        self._pause.stop()
        if self.text() != self.words:
            self.words = self.text()
            self.changed.emit(self.words)
