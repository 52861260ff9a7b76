"""The grid of pupils and questions, and the keys that mark in it."""

import unicodedata

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent

from desktop.storage.assignments import NOT_ATTEMPTED, RIGHT, WRONG
from desktop.text.language import speaking, tr
from desktop.worksheets.classes.marking import MARK_SIGNS, Marking, sign_of
from desktop.worksheets.paper.phrases import section_numeral
from desktop.worksheets.widgets.classes.grid import Cell, ColumnHeader, PupilGrid

QUESTION_KEYS = "1234567890qwertyuiopasdfghjkl;zxcvbnm,./"  # a row of the keyboard to each ten
MARK_TONES = {RIGHT: "", WRONG: "bad", NOT_ATTEMPTED: "hint"}

_SAME_KEYS = {
    "。": ".",
    "、": "/",
    "−": "-",
    "【": "[",
    "】": "]",
    "=": "+",
}  # as a Chinese keyboard sends them, or no Shift
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_NARROWEST_QUESTION, _WIDEST_QUESTION, _SCORE_WIDTH, _SECTION_WIDTH, _WIDEST_NAME = 22, 56, 62, 32, 150
_ROW_HEIGHT = 26


class MarkingGrid(PupilGrid):
    """It only says which key was pressed. The dialog does the marking."""

    question_chosen = Signal(int)
    rest_left_blank = Signal(int)  # from this question on
    paper_turned = Signal(int)  # by so many
    entered, undone, cleared, absence_turned, find_requested = Signal(), Signal(), Signal(), Signal(), Signal()

    def __init__(self) -> None:
        super().__init__(tr("Marks"))
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.setMinimumHeight(5 * _ROW_HEIGHT)  # its headings, and three pupils
        self.verticalHeader().setMaximumWidth(_WIDEST_NAME)
        self.horizontalHeader().setStyleSheet("QHeaderView::section { padding: 2px 0; }")
        self._questions = 0
        self._sections: list[range] = []  # those that have a score column of their own
        for click in (self.clicked, self.doubleClicked):
            click.connect(lambda index: self._choose(index.column()))
        self.verticalHeader().sectionClicked.connect(lambda row: self.go_to(row, 0))

    def show_marking(self, marking: Marking) -> None:
        sheet, self._marking = marking.sheet, marking
        self._questions = len(sheet.sets[0])
        self._sections = sheet.sets.sections if len(sheet.sets.sections) > 1 else []
        with speaking(sheet.look.language):
            numerals = [section_numeral(at) for at in range(len(self._sections))]
        questions = [ColumnHeader(f"{at + 1}\n{key_cap(at) if at > 8 else ''}") for at in range(self._questions)]
        scores = [ColumnHeader(f"{tr('Score')}\n/{sheet.highest_score}"), *map(ColumnHeader, numerals)]
        self.fill([copy.label for copy in marking.copies], questions + scores, self._cell)
        header = self.horizontalHeader()
        for at in range(len(scores)):  # they are seen first, and come last for the keys
            header.moveSection(header.visualIndex(self._questions + at), at)
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Share the width among the questions, so that all are in sight if they can be."""
        scores = [_SCORE_WIDTH] + [_SECTION_WIDTH] * len(self._sections)
        share = (self.viewport().width() - sum(scores)) // max(1, self._questions)
        for at, width in enumerate([min(max(share, _NARROWEST_QUESTION), _WIDEST_QUESTION)] * self._questions + scores):
            self.horizontalHeader().resizeSection(at, width)

    def _cell(self, row: int, column: int) -> Cell:
        """Give a question's mark or, past the last question, a score."""
        marks = self._marking.marks[row]
        if self._marking.copies[row].is_absent:
            return Cell(tr("Absent") if column == self._questions else "", spoken=tr("Absent"))
        if marks is None:
            return Cell("?" if column == self._questions else "", spoken=tr("Not marked"))
        if column >= self._questions:
            places = [None, *self._sections][column - self._questions]
            return Cell(str(self._marking.score(row, places)), "" if places else "good")
        sign = sign_of(marks[column])
        spoken = {RIGHT: tr("Right"), WRONG: tr("Wrong"), NOT_ATTEMPTED: tr("Not attempted")}
        return Cell(MARK_SIGNS[sign], MARK_TONES[sign], spoken[sign])

    def _choose(self, place: int) -> None:
        if place < self._questions:
            self.question_chosen.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, typed, column = event.key(), typed_key(event), self.currentIndex().column()
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if column < 0:
            super().keyPressEvent(event)
        elif event.isAutoRepeat() and (is_enter or (typed.isprintable() and typed)):
            pass  # a key that is held a little too long must count once
        elif is_enter:
            self.entered.emit()
        elif key == Qt.Key.Key_Space:
            self._choose(column)
        elif key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self.undone.emit()
        elif key == Qt.Key.Key_Delete:
            self.cleared.emit()
        elif typed == "+" or event.matches(QKeySequence.StandardKey.Find):
            self.find_requested.emit()
        elif typed == "*":
            self.absence_turned.emit()
        elif typed in ("[", "]"):
            self.paper_turned.emit(1 if typed == "]" else -1)
        elif typed == "-" and column < self._questions:
            self.rest_left_blank.emit(column)
        elif typed in list(QUESTION_KEYS):
            self._choose(QUESTION_KEYS.index(typed))
        else:
            super().keyPressEvent(event)


def key_cap(place: int) -> str:
    """Name the key that marks the question at this place. Past the fortieth there is none."""
    return QUESTION_KEYS[place : place + 1].upper()


def typed_key(event: QKeyEvent) -> str:
    """Give the character on the key that was pressed, or nothing for a shortcut."""
    if event.modifiers() & _COMMANDS:
        return ""
    plain = unicodedata.normalize("NFKC", event.text()).lower()
    return _SAME_KEYS.get(plain, plain)
