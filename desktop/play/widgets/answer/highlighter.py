"""Colours for numbers and operators, and the partner of a bracket."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextDocument

from desktop.ui.theme import colours
from solver.reading.parsing import MAX_ANSWER_LENGTH
from solver.reading.statements import likeliest_tokens
from solver.reading.tokens import Span, TokenKind


def qt_position(text: str, index: int) -> int:
    """Convert an index in the text to Qt's count in UTF-16, where an emoji takes two places."""
    return len(text[:index].encode("utf-16-le", "surrogatepass")) // 2


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.own_symbols: Sequence[str] = ()

    def highlightBlock(self, text: str) -> None:
        palette = {
            TokenKind.NUMBER: colours().number,
            TokenKind.LETTER: colours().number,
            TokenKind.OPERATOR: colours().operator,
        }
        for token in likeliest_tokens(text[:MAX_ANSWER_LENGTH], self.own_symbols):
            start, end = qt_position(text, token.start), qt_position(text, token.end)
            self.setFormat(start, end - start, QColor(palette.get(token.kind, colours().ink)))


def bracket_pair(text: str, caret: int) -> list[Span]:
    """Find the bracket beside the caret, which is a Qt position, and its partner."""
    opened = []
    for token in likeliest_tokens(text[:MAX_ANSWER_LENGTH]):
        if token.kind is TokenKind.OPEN:
            opened.append(token.span)
        elif token.kind is TokenKind.CLOSE and opened:
            pair = [opened.pop(), token.span]
            if any(caret == qt_position(text, index) for span in pair for index in span):
                return pair
    return []
