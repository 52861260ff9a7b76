"""Where an answer is typed."""

import re

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QColor, QInputMethodEvent, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QTextEdit

from desktop.play.widgets.answer.highlighter import Highlighter, bracket_pair, qt_position
from desktop.text.language import tr
from desktop.ui.fields import TextBox
from desktop.ui.fonts import font
from desktop.ui.parts import styled
from desktop.ui.theme import colours
from solver.reading.parsing import MAX_ANSWER_LENGTH
from solver.reading.tokens import Span

_AS_PRINTED = str.maketrans("*＊/／-", "××÷÷−")
_WITH_SLASHES_KEPT = str.maketrans("*＊／-", "××/−")
_MOST_LINES = 3
_STARTS = "([=,，;；（"  # or nothing at all
_LAST_CARD = re.compile(r"(?:\((?:−[\d./]+|\d+/\d+)\)|(?<![^(\[=,])−[\d.]+|[\d.]+)$")  # (−3), (1/2), a leading −3, 12


class Editor(TextBox):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        styled(self, "bare", tr("Your answer"))
        self.setFont(font(26))
        self.setCursorWidth(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.highlighter = Highlighter(self.document())
        self.keeps_slashes = False  # where a card is a fraction, 1/3 must not be shown as 1÷3
        self._takes_words = False
        self._mistake: Span | None = None
        self.cursorPositionChanged.connect(self._decorate)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    @property
    def _as_printed(self) -> dict[int, int]:
        return _WITH_SLASHES_KEPT if self.keeps_slashes else _AS_PRINTED

    def type_in(self, text: str) -> None:
        self.insertPlainText(text)
        self.ensureCursorVisible()

    def type_card(self, value: str, may_be_raised: bool = False, may_join: bool = False) -> None:
        """Insert a card's value, spaced from a number before it unless it may join that number.

        A leading negative is bracketed only if it may be raised to a power.
        """
        before = self._before_caret()
        is_at_a_start = before.rstrip()[-1:] in _STARTS
        needs_brackets = "/" in value or ("−" in value and (may_be_raised or not is_at_a_start))
        text = f"({value})" if needs_brackets else value
        self.type_in(f" {text}" if before[-1:].isalnum() and not may_join else text)

    def erase(self) -> None:
        """Take back the last key of the keypad, or the whole of the last card."""
        cursor = self.textCursor()
        if not cursor.hasSelection():
            card = _LAST_CARD.search(self._before_caret())
            back, keep = QTextCursor.MoveOperation.PreviousCharacter, QTextCursor.MoveMode.KeepAnchor
            cursor.movePosition(back, keep, len(card[0]) if card else 1)
        cursor.removeSelectedText()

    def _before_caret(self) -> str:
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def wipe(self) -> None:
        """Delete all the text. Unlike clear(), this can be undone."""
        self.selectAll()
        self.textCursor().removeSelectedText()

    def underline_mistake(self, mistake: Span | None) -> None:
        self._mistake = mistake
        self._decorate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.type_in("\n")
            elif not self.is_composing and not event.isAutoRepeat():
                self.entered.emit()
        elif event.text() != event.text().translate(self._as_printed):
            self.type_in(event.text().translate(self._as_printed))
        else:
            super().keyPressEvent(event)

    def take_words(self, takes_words: bool) -> None:
        """Let the input method be used, for 无解, or keep it off, so that A, J, Q, K and x begin no word."""
        if takes_words != self._takes_words:
            self._takes_words = takes_words
            QApplication.inputMethod().update(Qt.InputMethodQuery.ImEnabled)

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: object) -> object:
        """Obey `take_words` and WA_InputMethodEnabled. QPlainTextEdit always asks for the input method."""
        is_wanted = self._takes_words and self.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if query == Qt.InputMethodQuery.ImEnabled and not is_wanted:
            return False
        return super().inputMethodQuery(query, *argument)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        printed = event.commitString().translate(self._as_printed)
        event.setCommitString(printed, event.replacementStart(), event.replacementLength())
        super().inputMethodEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        # Enough is kept for the checker to say that it is too long.
        self.type_in(source.text()[: 2 * MAX_ANSWER_LENGTH].translate(self._as_printed))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange) and hasattr(self, "highlighter"):
            self.highlighter.rehighlight()
            self._fit()

    def _fit(self) -> None:
        """Set the height to fit the text. A full-width bracket comes from another font, and makes its line taller."""
        document = self.document()
        blocks = (document.findBlockByNumber(at) for at in range(min(document.blockCount(), _MOST_LINES)))
        lines = max(1, round(document.size().height()))
        line = max(self.blockBoundingRect(block).height() / max(1, block.lineCount()) for block in blocks)
        usual = self.fontMetrics().lineSpacing()
        height = usual if lines == 1 else min(lines, _MOST_LINES) * max(usual, line)
        self.setFixedHeight(round(height + 2 * document.documentMargin()) + 6)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if lines > _MOST_LINES else policy.ScrollBarAlwaysOff)

    def _decorate(self) -> None:
        """Highlight the pair of brackets at the caret, and underline the mistake."""
        text = self.toPlainText()
        paired, wrong = QTextCharFormat(), QTextCharFormat()
        paired.setBackground(QColor(colours().hint_ground))
        wrong.setBackground(QColor(colours().bad_ground))
        wrong.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wrong.setUnderlineColor(QColor(colours().bad))
        highlighted = [(span, paired) for span in bracket_pair(text, self.textCursor().position())]
        if self._mistake:
            highlighted.append((self._mistake, wrong))
        selections = []
        for span, look in highlighted:
            cursor = QTextCursor(self.document())
            cursor.setPosition(qt_position(text, span[0]))
            cursor.setPosition(qt_position(text, span[1]), QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = cursor, look
            selections.append(selection)
        self.setExtraSelections(selections)
