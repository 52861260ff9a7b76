"""Paste or open a class list, and see what was read."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.lists.files import load_text
from desktop.lists.list_box import ListBox
from desktop.lists.pupils import NAMES, ClassList, read_names
from desktop.lists.rows import lines_of
from desktop.storage.classes import MAX_PUPILS, ListedPupil, Pupil
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.lists import crowded_lines_warning
from desktop.text.names import sentences
from desktop.text.remark import Tone
from desktop.text.verdicts import explain
from desktop.ui.dialogs import ask_for_file
from desktop.ui.parts import STRETCH, button, column, label, line_edit, row, table
from desktop.ui.remark_box import RemarkBox
from desktop.ui.theme import colours
from desktop.work.jobs import Failure, Lane

_LONGEST_CLASS_NAME = 30
_MOST_SKIPPED_SHOWN = 50


class NamesForm(QWidget):
    """The form that takes the names for a new class, or for more pupils in one."""

    confirmed = Signal()
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pupils: list[ListedPupil] = []
        self._present: Sequence[Pupil] = ()  # in the class already
        self._lane = Lane(self)
        self._heading = label(role="title")
        self.name = line_edit(tr("The class's name"))
        self.name.setMaxLength(_LONGEST_CLASS_NAME)
        self.text = ListBox(
            tr("Class list"), tr("Paste the names here, one to a line, with or without pupil numbers"), NAMES.limits
        )
        self.text.refused.connect(self._show_failure)
        self.report = table(tr("What was read"), tr("Number"), tr("Name"), tr("Group"))
        self.report.header().setMinimumSectionSize(110)
        self.remark = RemarkBox()
        self.cancel = button(tr("Cancel"), self.cancelled.emit)
        self.confirm = button("", self.confirmed.emit, "primary")
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._read_names)
        self.text.textChanged.connect(self._on_edit)
        kinds = tr("Class lists") + " (*.txt *.csv *.tsv *.xlsx);;" + tr("All files") + " (*)"
        opener = button(tr("Open a file…"), lambda: ask_for_file(self, kinds, self.open_file))
        buttons = row(opener, (self.remark, 1), self.cancel, self.confirm)
        self.setLayout(
            column(row(self._heading, self.name, STRETCH, spacing=16), (row(self.text, self.report), 1), buttons)
        )

    def begin(self, heading: str, usual_name: str = "", present: Sequence[Pupil] = ()) -> None:
        """Empty the form for a new list.

        `usual_name` is the default name of a new class; `present`, who is in an old one.
        """
        self._present = present
        self._heading.setText(heading)
        self.name.clear()
        self.name.setPlaceholderText(usual_name)
        self.name.setVisible(bool(usual_name))
        self.confirm.setText(tr("Make the class") if usual_name else tr("Add them"))
        self.text.clear()
        self.text.setFocus()
        self._show(ClassList([], [], []))

    @property
    def class_name(self) -> str:
        return " ".join(self.name.text().split()) or self.name.placeholderText()

    def open_file(self, path: Path) -> None:
        """Load a class list from a file into the text box, in the worker."""

        def load() -> str:
            text = "\n".join(lines_of(load_text(path, NAMES), NAMES.limits))
            read_names(text)  # one that is too long is refused before the editor has to hold it
            return text

        self._lane.start(load, self.text.setPlainText, self._show_failure)

    def _on_edit(self) -> None:
        self.confirm.setEnabled(False)
        self._pause.start()

    def _read_names(self) -> None:
        text = self.text.toPlainText()
        self._lane.start(lambda: read_names(text), self._show, self._refuse)

    def _refuse(self, failure: Failure) -> None:
        """Clear the table of names, and say why the list cannot be read."""
        self.report.clear()
        self._show_failure(failure)

    def _show_failure(self, failure: Failure) -> None:
        self.remark.say(explain(failure), Tone.BAD)

    def _show(self, listed: ClassList) -> None:
        """Show the pupils and skipped lines that were read, and allow confirming if they can be added."""
        known = {(each.player.name, each.number) for each in self._present if each.number}
        self.pupils = [each for each in listed.pupils if (each.name, each.number) not in known]
        skipped, repeats = listed.skipped, len(listed.pupils) - len(self.pupils)
        self.report.clear()
        for each in skipped[:_MOST_SKIPPED_SHOWN]:
            item = QTreeWidgetItem(
                self.report, [tr("Line {line} skipped: {text}").format(line=each.line, text=each.text[:80])]
            )
            item.setFirstColumnSpanned(True)
            item.setForeground(0, QColor(colours().muted))
        for name, number, group in self.pupils:
            QTreeWidgetItem(self.report, [number, name, group])
        count = len(self._present) + len(self.pupils)
        self.confirm.setEnabled(bool(self.pupils) and count <= MAX_PUPILS and not self._pause.isActive())
        if count > MAX_PUPILS:
            self.remark.say(explain(AppRefusal("too-many-pupils", limit=MAX_PUPILS, count=count)), Tone.BAD)
        elif listed.pupils:
            doubts = sentences(
                tr("Already in the class, and left out: {count}.").format(count=repeats) if repeats else "",
                crowded_lines_warning(listed.crowded),
            )
            left_out = tr("Lines skipped in all: {count}.").format(count=len(skipped)) if skipped else ""
            read = tr("Pupils read: {count}.").format(count=len(self.pupils))
            self.remark.say(sentences(read, left_out, doubts), Tone.HINT if doubts else Tone.GOOD)
        else:
            self.remark.say(explain(AppRefusal("no-names-listed")) if skipped else "")
