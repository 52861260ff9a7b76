"""The dialog for marking a class's copies of a sheet: a key for each wrong answer, and Enter for each pupil."""

import unicodedata
from html import escape
from itertools import chain

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.storage.assignments import NOT_ATTEMPTED, RIGHT, WRONG
from desktop.storage.store import Store
from desktop.text.language import speaking, tr
from desktop.text.remark import Tone
from desktop.ui.dialogs import Dialog
from desktop.ui.notices import UnsavedWarning
from desktop.ui.parts import button, column, combo, framed, label, line_edit, row, table
from desktop.ui.remark_box import RemarkBox
from desktop.ui.screen import SMALLEST_WINDOW
from desktop.worksheets.classes.marking import MARK_SIGNS, Marking, highest_score, sign_of
from desktop.worksheets.classes.widgets.grid import Cell, ColumnHeader, PupilGrid
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.paper.key_layout import solution_lines
from desktop.worksheets.paper.phrases import section_numeral, set_code, set_label, sheet_title
from desktop.worksheets.worksheet import Worksheet

QUESTION_KEYS = "1234567890qwertyuiopasdfghjkl;zxcvbnm,./"  # a row of the keyboard to each ten

_SAME_KEYS = {"。": ".", "、": "/", "−": "-"}  # as a Chinese keyboard sends them; NFKC covers the others
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_TONES = {RIGHT: "", WRONG: "bad", NOT_ATTEMPTED: "hint"}
_QUESTION_WIDTH, _ROOMY_WIDTH, _SCORE_WIDTH = 34, 48, 66
_FEW_QUESTIONS = 12
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class MarkingDialog(Dialog):
    def __init__(
        self, parent: QWidget, store: Store, sheet: Worksheet, number: int, class_id: int = 0, player_id: int = 0
    ) -> None:
        """Open on the set with this number, and on the pupil with `player_id` if there is one."""
        super().__init__(parent, _title(store, sheet, number))
        self.confirm.setDefault(False)
        self._store, self._sheet, self._number = store, sheet, number
        self._first_player = player_id
        self._size = len(sheet.sets[0])
        self._waiting_answer = ""  # until its question is named
        self._news_of_finishing = ""  # as it was last shown
        whose = {"0": tr("Players"), **{str(each.id): each.name for each in store.classes.all()}}
        self.whose = combo(tr("Whose sheets"), whose, str(class_id or _likeliest_class(store, sheet)))
        self.whose.currentIndexChanged.connect(self._load_pupils)
        self.progress, self.name = label(role="heading"), label(role="heading", wrap=True)
        self.grid = PupilGrid(tr("Marks"))
        self.grid.installEventFilter(self)
        for click in (self.grid.clicked, self.grid.doubleClicked):
            click.connect(lambda index: self._choose_question(index.column()))
        self.grid.verticalHeader().sectionClicked.connect(lambda row: self.grid.go_to(row, 0))
        self.grid.selectionModel().currentChanged.connect(self._on_cursor_moved)
        self.key = table(tr("Answer key"), "", "", "")
        self.key.setHeaderHidden(True)
        self.key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.key.setStyleSheet("QTreeView::item { padding: 2px 4px; }" if self._size > _FEW_QUESTIONS else "")
        for click in (self.key.itemClicked, self.key.itemDoubleClicked):
            click.connect(lambda item: self._choose_question(self.key.indexOfTopLevelItem(item)))
        self.answer = line_edit(tr("Their answer"), placeholder=tr("An answer that is not on the key? Type it here"))
        self.remark = RemarkBox()
        self.remark.setMinimumHeight(52)
        side = framed(column(self.name, (self.key, 1)))
        side.setFixedWidth(350)
        self.next = button(tr("Save, and next"), self._save_and_go_on, "primary")
        self.unmark = button(tr("Clear marks"), self._clear_marks, name=tr("Take this pupil's marks back"))
        answer = row((self.answer, 1), button(tr("Check"), self._judge), self.unmark, self.next)
        self.finished.connect(lambda: store.results_changed.emit())
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(1280, 700)
        self.unsaved = UnsavedWarning(store.database)
        store.database.obstacle_changed.connect(self._on_saving_changed)
        body = row((column((self.grid, 1), answer, self.remark), 1), side, spacing=12)
        self.present(column(self.unsaved, (body, 1)), self.whose, self.progress)
        self.whose.setVisible(sheet.name_list is None and len(whose) > 1)
        self._load_pupils()

    @property
    def _row(self) -> int:
        return self.grid.currentIndex().row()

    def _load_pupils(self) -> None:
        """Fill the grid with the chosen class's pupils, or the players, and their saved marks."""
        self.marking = marking = Marking(self._store, self._sheet, self._number, int(self.whose.currentData()))
        sheet = self._sheet
        with speaking(sheet.look.language):
            sections = [section_numeral(at) for at in range(len(sheet.sets.sections))] if self._sections else []
        keys = (QUESTION_KEYS[at : at + 1].upper() for at in range(self._size))
        width = _QUESTION_WIDTH if self._size > _FEW_QUESTIONS else _ROOMY_WIDTH
        questions = [ColumnHeader(f"{at}\n{key}" if at > 9 else f"{at}\n") for at, key in enumerate(keys, 1)]
        scores = [ColumnHeader(f"{tr('Score')}\n/{highest_score(sheet)}"), *map(ColumnHeader, sections)]
        self.grid.fill([copy.label for copy in marking.copies], questions + scores, self._cell, width)
        header = self.grid.horizontalHeader()
        for at in range(len(scores)):  # they are seen first, and come last for the keys
            header.resizeSection(self._size + at, _SCORE_WIDTH if at == 0 else _QUESTION_WIDTH + 6)
            header.moveSection(header.visualIndex(self._size + at), at)
        self.grid.go_to(self._first_row(), 0)
        self.grid.setFocus()
        for each in (self.next, self.unmark, self.answer):
            each.setEnabled(bool(marking.copies))
        self._show_instructions()
        self._show_marks()

    @property
    def _sections(self) -> list[range]:
        """The sections that get a score column of their own: none, if there is only one."""
        sections = self._sheet.sets.sections
        return sections if len(sections) > 1 else []

    def _first_row(self) -> int:
        """Choose the row to start on: the pupil asked for, else the current player, else the first not yet marked."""
        copies, marks = self.marking.copies, self.marking.marks
        on_show = (at for at, each in enumerate(copies) if each.player.id == self._first_player)
        playing = (at for at, each in enumerate(copies) if each.player == self._store.player)
        unmarked = (at for at, each in enumerate(marks) if each is None)
        return next(chain(on_show, () if self.marking.is_for_a_class else playing, unmarked), 0)

    def _cell(self, row: int, column: int) -> Cell:
        """Give a cell of the grid: a question's mark or, past the last question, a score."""
        marks = self.marking.marks[row]
        if marks is None:
            return Cell("?" if column == self._size else "", spoken=tr("Not marked"))
        if column >= self._size:
            places = [None, *self._sections][column - self._size]
            return Cell(str(self.marking.score(row, places)), "" if places else "good")
        sign = sign_of(marks[column])
        spoken = {RIGHT: tr("Right"), WRONG: tr("Wrong"), NOT_ATTEMPTED: tr("Not attempted")}
        return Cell(MARK_SIGNS[sign], _TONES[sign], spoken[sign])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._row >= 0:
            return self._take_key(event)
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        """Act on a key pressed in the grid, and tell whether it was one of the marking keys."""
        typed, column = _typed_key(event), self.grid.currentIndex().column()
        is_a_question = typed in list(QUESTION_KEYS)
        if event.isAutoRepeat() and (is_a_question or event.key() in (*_ENTER, Qt.Key.Key_Space)):
            return True  # a key that is held a little too long must count once
        if event.key() in _ENTER:
            self._save_and_go_on()
        elif event.key() == Qt.Key.Key_Space:
            self._choose_question(column)
        elif event.key() == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.key() == Qt.Key.Key_Delete:
            self._clear_marks()
        elif event.key() == Qt.Key.Key_Escape and self._waiting_answer:
            self._show_instructions()
        elif typed == "-" and column < self._size:
            self.marking.stop_at(self._row, column)
            self._show_marks()
        elif is_a_question:
            self._choose_question(QUESTION_KEYS.index(typed))
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and self.focusWidget() is self.answer:
            self._judge()
        elif event.key() == Qt.Key.Key_Escape and self.focusWidget() is self.answer:
            self.answer.clear()
            self.grid.setFocus()
        else:
            super().keyPressEvent(event)

    def _choose_question(self, place: int) -> None:
        """Judge the waiting answer against this question or, if there is none, change its mark."""
        if place >= self._size:
            return
        self.grid.go_to(self._row, place)
        if self._waiting_answer:
            self._judge_at(place, self._waiting_answer)
        else:
            self.marking.turn(self._row, place)
            self._show_marks()

    def _save_and_go_on(self) -> None:
        """Confirm this pupil's marks and move to the next pupil. If an answer is typed, judge it instead."""
        if self._waiting_answer or self.answer.text().strip():  # else a wrong answer would be saved as right
            self._judge()
            self.grid.setFocus()
            return
        self.marking.confirm(self._row)
        self.grid.go_to(min(self._row + 1, len(self.marking.copies) - 1), 0)
        self.grid.horizontalScrollBar().setValue(0)  # where the scores are
        self.grid.setFocus()
        self._show_instructions()
        self._show_marks()
        if None not in self.marking.marks:
            self._say_all_are_marked()

    def _say_all_are_marked(self) -> None:
        if self._store.database.has_unsaved_changes:
            self.remark.say(tr("All are marked, but the marks are NOT saved yet."), Tone.BAD)
        else:
            self.remark.say(tr("All are marked, and the marks are saved."), Tone.GOOD)
        self._news_of_finishing = self.remark.text

    def _on_saving_changed(self) -> None:
        """Update the "all are marked" remark when saving starts to fail or works again."""
        if self.remark.text == self._news_of_finishing:
            self._say_all_are_marked()

    def _undo(self) -> None:
        row = self.marking.undo()
        if row is not None:
            self.grid.go_to(row, 0)
            self._show_instructions()
            self._show_marks()

    def _on_cursor_moved(self, now: QModelIndex, before: QModelIndex) -> None:
        if now.row() != before.row():  # an answer that was typed, but not yet marked, was the other pupil's
            self.answer.clear()
            if self._waiting_answer:
                self._show_instructions()
        self._show_key()

    def _clear_marks(self) -> None:
        self.marking.clear(self._row)
        self._show_instructions()
        self._show_marks()

    def _judge(self) -> None:
        """Judge the typed answer, or ask which question it is for if its cards do not tell."""
        answer = self.answer.text().strip()
        if not answer:
            return
        self.answer.clear()
        self.grid.setFocus()
        place = self.marking.place_of(self._row, answer)
        if place is None:
            self._waiting_answer = answer
            question = tr("Which question is “{answer}” for? Press its key, or click it. Esc drops it.")
            self.remark.say(question.format(answer=answer[:40]), Tone.HINT)
        else:
            self._judge_at(place, answer)

    def _judge_at(self, place: int, answer: str) -> None:
        """Judge the answer against this question, and show the result."""
        self._waiting_answer = ""
        is_right, sentence = self.marking.judge(self._row, place, answer)
        self.grid.go_to(self._row, place)
        self.remark.say(f"({place + 1})  {sentence}", Tone.GOOD if is_right else Tone.BAD)
        self._show_marks()

    def _show_instructions(self) -> None:
        """Drop any waiting answer, and show how to mark."""
        self._waiting_answer = ""
        self.remark.say(
            tr(
                "Press the key of each wrong answer, then Enter. Twice is not attempted; "
                "− does that from the cursor on. ↓ passes over a pupil, and Backspace undoes."
            )
        )

    def _show_marks(self) -> None:
        marks = self.marking.marks
        done = sum(each is not None for each in marks)
        self.progress.setText(tr("Marked: {done} of {total}").format(done=done, total=len(marks)))
        self.grid.redraw()
        self._show_key()

    def _show_key(self) -> None:
        """Show the current pupil's name, score and answer key beside the grid."""
        if self._row not in range(len(self.marking.copies)):
            self.key.clear()
            self.name.setText("")
            return
        marks = self.marking.marks[self._row]
        parts = " + ".join(str(self.marking.score(self._row, places)) for places in self._sections)
        score = f"{parts} = {self.marking.score(self._row)}".removeprefix(" = ") if marks else ""
        self.name.setText(f"{self.marking.copies[self._row].label}    {score}")
        for at, question in enumerate(self.marking.questions(self._row)):
            kind, sign = KINDS[question.kind], MARK_SIGNS[sign_of(marks[at])] if marks and not marks[at].right else ""
            hand, solution = kind.key_label(self._sheet, question), solution_lines(self._sheet, question)[0]
            item = self.key.topLevelItem(at) or QTreeWidgetItem(self.key)  # making them again would slow each key
            for column_at, text in enumerate((f"{at + 1} {sign}", hand, solution)):
                item.setText(column_at, text)
            item.setToolTip(2, f"<p>{escape(marks[at].answer)}</p>" if marks and marks[at].answer else "")
        if current_item := self.key.topLevelItem(self.grid.currentIndex().column()):
            self.key.setCurrentItem(current_item)


def _title(store: Store, sheet: Worksheet, number: int) -> str:
    """Name the sheet that is being marked, with its day and its code, so that it is not taken for another."""
    kept = store.sheets.find(sheet.code)
    name, day = (kept.title, f"{kept.time:%Y-%m-%d}") if kept else (sheet_title(sheet), "")
    which = set_label(sheet, number) if sheet.name_list is None else ""
    code = set_code(sheet.code, number, len(sheet.sets)) if sheet.name_list is None else sheet.code
    return " · ".join(filter(None, (tr("Mark “{title}”").format(title=name), which, day, code)))


def _typed_key(event: QKeyEvent) -> str:
    """Give the character on the key that was pressed, or nothing for a shortcut."""
    if event.modifiers() & _COMMANDS:
        return ""
    return _SAME_KEYS.get(event.text()) or unicodedata.normalize("NFKC", event.text()).lower()


def _likeliest_class(store: Store, sheet: Worksheet) -> int:
    """Give the id of a class that was given this sheet before, or 0."""
    return next(iter(store.assignments.classes_given(sheet.code)), 0)
