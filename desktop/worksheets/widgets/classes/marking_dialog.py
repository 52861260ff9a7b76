"""The dialog for marking a class's copies of a sheet: a key for each wrong answer, and Enter for each pupil."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.storage.assignments import RIGHT
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import abridged_list
from desktop.text.remark import Tone
from desktop.ui.dialogs import Dialog
from desktop.ui.notices import UnsavedWarning
from desktop.ui.parts import button, column, combo, label, line_edit, offer, row, styled
from desktop.ui.remark_box import RemarkBox
from desktop.ui.screen import SMALLEST_WINDOW
from desktop.worksheets.classes.marking import MARK_SIGNS, Marking, sign_of
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.paper.key_layout import solution_lines
from desktop.worksheets.paper.phrases import key_label, set_code, set_label, sheet_title
from desktop.worksheets.question import Question
from desktop.worksheets.widgets.classes.key_table import KeyLine, KeyTable
from desktop.worksheets.widgets.classes.marking_grid import MARK_TONES, MarkingGrid, key_cap
from desktop.worksheets.widgets.classes.pupil_finder import PupilFinder
from desktop.worksheets.worksheet import Worksheet

_LONGEST_NAMES = 36  # characters, in a list of matches
_WIDEST_PAPER = 190  # pixels; any wider, and a small dialog has no room for the pupil's name
_LEAST_HEIGHT_WITH_A_TITLE = 620  # the title bar has the same words
_HEIGHT_WITHOUT_THE_KEY, _KEY_SHARE = 345, 0.7  # the key has this share of any more height


class MarkingDialog(Dialog):
    def __init__(
        self, parent: QWidget, store: Store, sheet: Worksheet, number: int, class_id: int = 0, player_id: int = 0
    ) -> None:
        """Open on the set with this number, and on the pupil with `player_id` if there is one."""
        super().__init__(parent, _title(store, sheet, number))
        styled(self.confirm, "").setDefault(False)
        self._store, self._sheet, self._number = store, sheet, number
        self._first_player = player_id
        self._waiting_answer = ""  # until its question is named
        self._news_of_finishing = ""  # as it was last shown
        self._is_out_of_order = False  # this pupil was found by number or name, so the next will be too
        self._row_before_search = 0
        whose = {"0": tr("Players"), **{str(each.id): each.name for each in store.classes.all()}}
        self.whose = combo(tr("Whose sheets"), whose, str(class_id or _likeliest_class(store, sheet)))
        self.progress, self.name = label(role="heading"), label(role="heading")
        self.grid, self.key = MarkingGrid(), KeyTable(len(sheet.sets[0]))
        self.finder = PupilFinder(lambda typed: self.marking.find(typed))
        self.finder.setFixedWidth(170)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.paper = combo(tr("Their paper"), {})
        self.paper.setToolTip(tr("Their paper") + "  ([ ])")
        self.paper.setSizeAdjustPolicy(self.paper.SizeAdjustPolicy.AdjustToContents)
        self.paper.setMaximumWidth(_WIDEST_PAPER)
        self.absent = button(tr("Absent") + "  (*)", self._turn_absence)
        self.unmark = button(tr("Clear marks"), self._clear_marks, name=tr("Take this pupil's marks back"))
        self.answer = line_edit(tr("Their answer"), placeholder=tr("An answer that is not on the key"))
        self.next = button(tr("Save, and next"), self._save_and_go_on, "primary")
        self.remark, self.unsaved = RemarkBox(), UnsavedWarning(store.database)
        self._connect_signals()
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(1340, 700)
        pupil = row(self.finder, (self.name, 1), self.paper, self.absent, self.unmark, self.next)
        body = column(self.unsaved, (self.grid, 1), pupil, self.key, self.remark, spacing=6)
        self.present(body, self.whose, self.progress, self.answer, button(tr("Check"), self._judge))
        self.answer.setMinimumWidth(300)
        self.whose.setVisible(sheet.name_list is None and len(whose) > 1)
        self._load_pupils()
        self.remark.keep_room_for(2)

    def _connect_signals(self) -> None:
        grid = self.grid
        self.whose.currentIndexChanged.connect(self._load_pupils)
        grid.selectionModel().currentChanged.connect(self._on_cursor_moved)
        grid.question_chosen.connect(self._choose_question)
        grid.rest_left_blank.connect(lambda place: self._change(partial(self.marking.stop_at, place=place)))
        grid.paper_turned.connect(lambda by: self._change_paper((self.paper.currentIndex() + by) % self.paper.count()))
        grid.entered.connect(self._save_and_go_on)
        grid.undone.connect(self._undo)
        grid.cleared.connect(self._clear_marks)
        grid.absence_turned.connect(self._turn_absence)
        grid.find_requested.connect(self._start_finding)
        self.key.chosen.connect(self._choose_question)
        self.paper.activated.connect(self._change_paper)
        self.finder.started.connect(self._note_row_before_search)
        self.finder.moved.connect(self._show_match)
        self.finder.accepted.connect(self._take_match)
        self.finder.dropped.connect(self._drop_search)
        self.finished.connect(lambda: self._store.results_changed.emit())
        self._store.database.obstacle_changed.connect(self._on_saving_changed)

    @property
    def _row(self) -> int:
        return self.grid.currentIndex().row()

    @property
    def _waiting_rows(self) -> list[int]:
        return list(filter(self.marking.is_waiting, range(len(self.marking.copies))))

    def _load_pupils(self) -> None:
        """Fill the grid with the chosen class's pupils, or the players, and their saved marks."""
        self.marking = marking = Marking(self._store, self._sheet, self._number, int(self.whose.currentData()))
        offer(self.paper, {str(number): _paper_name(self._sheet, number) for number in marking.papers})
        self.paper.setVisible(len(self._sheet.different_sets) > 1)
        self.paper.setEnabled(len(marking.papers) > 1)
        self.absent.setVisible(marking.is_for_a_class)
        self.grid.show_marking(marking)
        self.grid.go_to(self._first_row(), 0)
        self.grid.setFocus()
        for each in (self.next, self.unmark, self.absent, self.answer, self.finder):
            each.setEnabled(bool(marking.copies))
        self._show_instructions()
        self._show_marks()

    def _first_row(self) -> int:
        """Choose the row to start on: the pupil asked for, else the current player, else the first not yet marked."""
        copies = self.marking.copies
        on_show = (at for at, each in enumerate(copies) if each.player.id == self._first_player)
        playing = (at for at, each in enumerate(copies) if each.player == self._store.player)
        return next(chain(on_show, () if self.marking.is_for_a_class else playing, self._waiting_rows), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Size the key by the dialog's height alone, so that its questions stay in place as the remark changes."""
        self.title_label.setVisible(self.height() >= _LEAST_HEIGHT_WITH_A_TITLE)
        self.key.fit_height(int(_KEY_SHARE * (self.height() - _HEIGHT_WITHOUT_THE_KEY)))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.focusWidget() is self.answer:
            self._judge()
        elif event.key() == Qt.Key.Key_Escape and (self._waiting_answer or self.focusWidget() is self.answer):
            self.answer.clear()
            self._go_back_to_the_grid(self._is_out_of_order)
        else:
            super().keyPressEvent(event)

    # Going from pupil to pupil

    def _save_and_go_on(self) -> None:
        """Confirm this pupil's marks and move to the next pupil. If an answer is typed, judge it instead."""
        if self._waiting_answer or self.answer.text().strip():  # else a wrong answer would be saved as right
            self._judge()
            self.grid.setFocus()
            return
        self._change(self.marking.confirm)
        self._go_on()

    def _go_on(self) -> None:
        """Ask whose paper is next, or move down a row. After the last row comes the first pupil not yet marked."""
        if self._is_out_of_order and self._waiting_rows:
            self._start_finding()
        else:
            is_last = self._row == len(self.marking.copies) - 1
            self.grid.go_to(next(iter(self._waiting_rows), self._row) if is_last else self._row + 1, 0)
            self._go_back_to_the_grid(is_out_of_order=False)
        self.grid.horizontalScrollBar().setValue(0)  # where the scores are
        if not self._waiting_rows:
            self._say_all_are_marked()

    def _start_finding(self) -> None:
        self.finder.end_search()
        self.finder.setFocus()
        self.remark.say(
            tr("Whose paper is next? Type a number or a name, and press Enter. Esc goes back to the list."), Tone.HINT
        )

    def _note_row_before_search(self) -> None:
        self._row_before_search = self._row

    def _go_to_row_before_search(self) -> None:
        if self.finder.is_searching:
            self.grid.go_to(self._row_before_search, 0)

    def _drop_search(self) -> None:
        self._go_to_row_before_search()
        self._go_back_to_the_grid(is_out_of_order=False)

    def _show_match(self) -> None:
        """Select the pupil who matches what is typed or, if nobody does, the one from before the search."""
        found, names = self.finder.current, [self.marking.copies[row].label for row in self.finder.matches]
        if found is None:
            self._go_to_row_before_search()
        if not self.finder.text().strip():
            self._start_finding()
        elif found is None:
            words = tr(
                "No pupil here has that number or name. One who joined later is given the sheet in Printed sheets."
            )
            self.remark.say(words, Tone.BAD)
        else:
            self.grid.go_to(found, 0)
            words = tr("Enter takes {name}. ↓ goes through {names}.") if len(names) > 1 else tr("Enter takes {name}.")
            name = self.marking.copies[found].label
            self.remark.say(words.format(name=name, names=abridged_list(names, _LONGEST_NAMES)), Tone.HINT)

    def _take_match(self) -> None:
        """Start marking the pupil who was found or, with nothing typed, the first who is waiting."""
        found = self.finder.current
        self.grid.go_to(next(iter(self._waiting_rows), self._row) if found is None else found, 0)
        self._go_back_to_the_grid(is_out_of_order=found is not None)
        if self.marking.marks[self._row]:
            self.remark.say(tr("This paper has been marked already. Any key now changes its marks."), Tone.HINT)

    def _go_back_to_the_grid(self, is_out_of_order: bool) -> None:
        self._is_out_of_order = is_out_of_order
        self.grid.setFocus()
        self._show_instructions()

    def _on_cursor_moved(self, now: QModelIndex, before: QModelIndex) -> None:
        if now.row() != before.row():  # an answer that was typed, but not yet marked, was the other pupil's
            self.answer.clear()
            if self._waiting_answer:
                self._show_instructions()
        self._show_key()

    # Marking

    def _change(self, change: Callable[[int], object]) -> None:
        """Make a change to the current pupil's row, and show it."""
        change(self._row)
        self._show_marks()

    def _choose_question(self, place: int) -> None:
        """Judge the waiting answer against this question or, if there is none, change its mark."""
        if self._row < 0:
            return
        self.grid.go_to(self._row, place)
        self.grid.setFocus()
        if self._waiting_answer:
            self._judge_at(place, self._waiting_answer)
        else:
            self._change(partial(self.marking.turn, place=place))

    def _change_paper(self, paper: int) -> None:
        self.grid.setFocus()
        if paper != self.marking.paper_of(self._row):
            self._change(partial(self.marking.change_paper, paper=paper))
            words = tr("{name} is now marked against “{paper}”. Backspace undoes that.")
            self.remark.say(words.format(name=self.name.text(), paper=self.paper.currentText()), Tone.HINT)

    def _turn_absence(self) -> None:
        if not self.marking.is_for_a_class:
            return
        had_marks = self.marking.marks[self._row] is not None
        self._change(self.marking.turn_absence)
        self._go_back_to_the_grid(self._is_out_of_order)
        if had_marks:
            self.remark.say(tr("Absent now, in place of the marks. Backspace brings them back."), Tone.HINT)
        elif self.marking.copies[self._row].is_absent:
            self._go_on()

    def _clear_marks(self) -> None:
        self._change(self.marking.clear)
        self._go_back_to_the_grid(self._is_out_of_order)

    def _undo(self) -> None:
        row = self.marking.undo()
        if row is not None:
            self.grid.go_to(row, 0)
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

    # What is shown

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
        marks, absent = self.marking.marks, sum(each.is_absent for each in self.marking.copies)
        words = tr("Marked: {done} of {total} · Absent: {absent}") if absent else tr("Marked: {done} of {total}")
        done = sum(each is not None for each in marks)
        self.progress.setText(words.format(done=done, total=len(marks) - absent, absent=absent))
        self.grid.redraw()
        self._show_key()

    def _show_key(self) -> None:
        """Show the current pupil's name, paper and answer key under the grid."""
        if self._row not in range(len(self.marking.copies)):
            self.key.show_lines([], -1)
            self.name.setText("")
            return
        marks, sheet, lines = self.marking.marks[self._row], self._sheet, []
        self.name.setText(self.marking.copies[self._row].label)
        self.paper.setCurrentIndex(self.marking.paper_of(self._row))
        for at, question in enumerate(self.marking.questions(self._row)):
            line = KeyLine(key_cap(at), KINDS[question.kind].key_label(sheet, question), _solution(sheet, question))
            sign = sign_of(marks[at]) if marks else RIGHT
            lines.append(line if sign == RIGHT else line._replace(sign=MARK_SIGNS[sign], tone=MARK_TONES[sign]))
        self.key.show_lines(lines, self.grid.currentIndex().column())


def _paper_name(sheet: Worksheet, number: int) -> str:
    """Name a set by its label, or else by whom it is for, in words that are not taken for a choice of pupil."""
    name = key_label(sheet, number)
    return name if set_label(sheet, number) else tr("Sheet for {name}").format(name=name)


def _solution(sheet: Worksheet, question: Question) -> str:
    """Write a question's first solution, with its target only if that is its own."""
    is_plain = question.solutions and question.target is None
    return sheet.spelt(question.solutions[0]) if is_plain else solution_lines(sheet, question)[0]


def _title(store: Store, sheet: Worksheet, number: int) -> str:
    """Name the sheet that is being marked, with its day and its code, so that it is not taken for another."""
    kept = store.sheets.find(sheet.code)
    name, day = (kept.title, f"{kept.time:%Y-%m-%d}") if kept else (sheet_title(sheet), "")
    is_one_set = sheet.name_list is None and sheet.look.labels != "letter"
    which = set_label(sheet, number) if is_one_set else ""
    code = set_code(sheet.code, number, len(sheet.sets)) if is_one_set else sheet.code
    return " · ".join(filter(None, (tr("Mark “{title}”").format(title=name), which, day, code)))


def _likeliest_class(store: Store, sheet: Worksheet) -> int:
    """Give the id of the class that was last given this sheet, or 0."""
    return next((each.class_id for each in reversed(store.assignments.of_sheet(sheet.code))), 0)
