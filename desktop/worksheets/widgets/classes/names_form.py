"""Paste or open a class list, say what its columns hold, and tick its pupils."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop.lists.pupils.class_list import NAMES, ClassList, Entry
from desktop.lists.pupils.columns import Role
from desktop.lists.pupils.guessing import guess_columns
from desktop.lists.pupils.table import ListTable, read_table
from desktop.lists.source import ListSource
from desktop.lists.widgets.list_form import ListForm
from desktop.lists.widgets.preview import PreviewRow
from desktop.lists.widgets.role_header import RoleHeader
from desktop.storage.classes import MAX_PUPILS, ListedPupil, Pupil
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.lists import left_out_reasons
from desktop.text.names import sentences
from desktop.text.remark import Tone
from desktop.text.verdicts import explain
from desktop.ui.parts import STRETCH, button, column, label, line_edit, literally, menu_button, row
from desktop.ui.remark_box import RemarkBox
from desktop.work.jobs import Failure, Lane
from desktop.worksheets.classes.draft import ListDraft
from solver.refusal import Refusal

_LONGEST_CLASS_NAME = 30
_LONGEST_IN_A_MENU = 30  # characters
_NO_TABLE = ListTable([], 0, 0)


class NamesForm(QWidget):
    """The form that takes the names for a new class, or for more pupils in one. Its state is kept in the draft."""

    confirmed = Signal()
    cancelled = Signal()

    def __init__(self, draft: ListDraft) -> None:
        super().__init__()
        self.pupils: list[ListedPupil] = []
        self._draft = draft
        self._present: Sequence[Pupil] = ()  # in the class already
        self._usual_name = ""
        self._listed = ClassList(_NO_TABLE, guess_columns(_NO_TABLE))
        self._lane = Lane(self)
        self._heading = label(role="title")
        self.name = line_edit(tr("The class's name"))
        self.name.setMaxLength(_LONGEST_CLASS_NAME)
        placeholder = tr("Paste the names here, one to a line, with or without pupil numbers")
        self.form = ListForm(NAMES, tr("Class list"), placeholder, can_edit_files=False)
        self.text = self.form.text
        self.header = RoleHeader(self.form.preview)
        self.choose_rows = menu_button(tr("Choose rows"), {})
        self.form.bar.addWidget(self.choose_rows)
        self.choose_rows.hide()  # until a list has been read
        self.remark = RemarkBox()
        self.cancel = button(tr("Cancel"), self._cancel)
        self.confirm = button("", self.confirmed.emit, "primary")
        self.confirm.setEnabled(False)
        buttons = row((self.remark, 1), self.cancel, self.confirm)
        self.setLayout(column(row(self._heading, self.name, STRETCH, spacing=16), (self.form, 1), buttons))
        self.name.textChanged.connect(self._keep_name)
        self.form.changing.connect(lambda: self.confirm.setEnabled(False))
        self.form.changed.connect(self._read)
        self.form.ticked.connect(self._show_ticks)
        self.form.failed.connect(self._show_failure)
        self.header.role_chosen.connect(self._set_role)

    def begin(self, heading: str, usual_name: str = "", present: Sequence[Pupil] = ()) -> None:
        """Show the draft's list.

        `usual_name` is the default name of a new class; `present`, who is in an old one.
        """
        self._present, self._usual_name = present, usual_name
        self._heading.setText(heading)
        self.name.setText(self._draft.name)
        self.name.setPlaceholderText(usual_name)
        self.name.setVisible(bool(usual_name))
        self.confirm.setText(tr("Make the class") if usual_name else tr("Add them"))
        self.form.show_source(self._draft.source)
        self.form.focus()

    @property
    def class_name(self) -> str:
        return " ".join(self.name.text().split()) or self.name.placeholderText()

    def _cancel(self) -> None:
        self.form.show_source(ListSource())  # so that a list still being read does not come back as the draft
        self.cancelled.emit()

    def _keep_name(self, name: str) -> None:
        self._draft.name = name

    def _read(self) -> None:
        """Start splitting the list into a table, in the worker."""
        source = self.form.source
        if source is not self._draft.source:
            self._draft.start_on(source)
        self.confirm.setEnabled(False)
        if source.read.text:
            self._lane.start(partial(read_table, source.read), self._show_table, self._refuse)
        else:
            self._lane.abandon()
            self._show_table(_NO_TABLE)

    def _refuse(self, failure: Failure) -> None:
        self._show_table(_NO_TABLE)
        self._show_failure(failure)

    def _show_failure(self, failure: Failure) -> None:
        self.remark.say(explain(failure), Tone.BAD)

    def _set_role(self, place: int, role: Role) -> None:
        self._draft.columns = self._listed.columns.with_role(place, role)
        self._show_table(self._listed.table)

    def _show_table(self, table: ListTable) -> None:
        draft = self._draft
        draft.fit_to(table.headings)
        columns = draft.columns or guess_columns(table)
        present = {(each.player.name, each.number) for each in self._present}
        self._listed = ClassList(table, columns, draft.source.ticks, draft.unwanted, present)
        self._show_ticks()
        self.form.preview.fit_column(0)
        titles = [heading or tr("Column {number}").format(number=at) for at, heading in enumerate(table.headings, 1)]
        self.header.show_roles(columns.roles, titles, is_asking=not self._listed.has_names)
        self._offer_choices(titles)

    def _show_ticks(self) -> None:
        listed = self._listed
        headings = [tr("Pupil"), *[""] * listed.table.width] if listed.entries else [tr("What was read")]
        unused = [at + 1 for at in listed.columns.having(Role.IGNORE)] if listed.has_names else []
        self.form.preview.show_rows(headings, list(map(self._preview_row, listed.entries)), unused)
        self._offer_name()
        self.pupils = []
        try:
            self.pupils = self._ticked_pupils()
        except Refusal as refusal:
            advice = tr("Use “Choose rows” to take one class.") if refusal.cause == "too-many-pupils" else ""
            self.remark.say(sentences(explain(refusal), advice), Tone.BAD)
        else:
            self.remark.say(*self._summary())
        self.confirm.setEnabled(bool(self.pupils) and not self.form.is_changing and not self._lane.busy)

    def _offer_name(self) -> None:
        """Offer the class that the ticked rows share as the name, which stands unless another is typed."""
        shared = " ".join(self._listed.shared_class().split())
        name = tr("Class {number}").format(number=shared) if shared.isdecimal() else shared
        self.name.setPlaceholderText(name[:_LONGEST_CLASS_NAME] or self._usual_name)

    def _repeated_numbers(self) -> list[str]:
        """List the numbers of ticked pupils that another pupil, ticked or in the class, has too."""
        ticked = [each.number for each in self.pupils if each.number]
        counts = Counter([*ticked, *(each.number for each in self._present)])
        return [number for number in dict.fromkeys(ticked) if counts[number] > 1]

    def _repeated_names(self) -> list[str]:
        """List the names of ticked pupils who have no number to tell them from another of that name."""
        counts = Counter([*(each.name for each in self.pupils), *(each.player.name for each in self._present)])
        return [each.name for each in self.pupils if counts[each.name] > 1 and not each.number]

    def _ticked_pupils(self) -> list[ListedPupil]:
        pupils = self._listed.pupils()
        if (count := len(self._present) + len(pupils)) > MAX_PUPILS:
            raise AppRefusal("too-many-pupils", limit=MAX_PUPILS, count=count)
        return pupils

    def _preview_row(self, entry: Entry) -> PreviewRow:
        """Make a row that begins with its pupil's name, or with the reason why it is left out."""
        listed = self._listed
        is_ticked = listed.is_ticked(entry)
        names = " / ".join(each.name for each in entry.named)
        first = left_out_reasons()[entry.reason] if entry.reason and not is_ticked else names
        is_plain = is_ticked or not (listed.has_names or entry.reason)
        cells = [first, *map(entry.row.value, range(listed.table.width))]
        tick = is_ticked if listed.can_tick(entry) else None
        filled = list(filter(None, entry.row.cells))
        if entry.reason in ("title", "note") and len(filled) == 1 and not is_ticked:  # it would widen its column
            return PreviewRow(entry.key, filled, tick, "muted", is_spanned=True)
        return PreviewRow(entry.key, cells, tick, "ink" if is_plain else "muted", entry.reason == "headings")

    def _summary(self) -> tuple[str, Tone]:
        """Ask for the column of names, or say how many pupils are ticked and how many rows are in doubt."""
        listed = self._listed
        if self.form.source.is_empty:
            return "", Tone.PLAIN
        if not listed.entries:
            return explain(AppRefusal("no-names-listed")), Tone.HINT
        if not listed.has_names:
            return tr("Which column has the names? Choose “Name” above it, or “Part of a name” above two."), Tone.HINT
        reasons = [each.reason for each in listed.entries if listed.is_wanted(each) and not listed.is_ticked(each)]
        repeats = reasons.count("present")
        doubtful = sum(each not in (None, "title", "headings", "present") for each in reasons)
        numbers, names = self._repeated_numbers(), self._repeated_names()
        warning = tr("Pupil numbers repeat, such as {number}. Is this more than one class?")
        advice = tr("More than one pupil is called {name}. Numbers would tell them apart.")
        summary = sentences(
            tr("Pupils ticked: {count}.").format(count=len(self.pupils)),
            tr("Already in the class, and left out: {count}.").format(count=repeats) if repeats else "",
            tr("Unticked rows to check: {count}.").format(count=doubtful) if doubtful else "",
            warning.format(number=numbers[0]) if numbers else "",
            advice.format(name=names[0]) if names else "",
        )
        return summary, Tone.GOOD if self.pupils and not (repeats or doubtful or numbers or names) else Tone.HINT

    def _offer_choices(self, titles: Sequence[str]) -> None:
        """Fill the menu that takes, or leaves out, the rows with some value in a column."""
        listed, menu = self._listed, self.choose_rows.menu()
        choices = listed.choices() if listed.has_names else {}
        self.choose_rows.setVisible(bool(choices))
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        for words, change in ((tr("Take only"), listed.take_only), (tr("Leave out"), listed.leave_out)):
            by_column = menu.addMenu(words)
            for place, counts in choices.items():
                by_value = by_column.addMenu(literally(titles[place][:_LONGEST_IN_A_MENU]))
                for value, count in counts.items():
                    text = literally(value[:_LONGEST_IN_A_MENU]) or tr("(blank)")
                    self._add_action(by_value, f"{text}\t{count}", partial(change, place, value))
        menu.addSeparator()
        self._add_action(menu, tr("Reset the ticks"), listed.reset_ticks)

    def _add_action(self, menu: QMenu, text: str, change: Callable[[], None]) -> None:
        def choose() -> None:
            change()
            self._show_ticks()
            self.form.preview.scroll_to_first_ticked()

        menu.addAction(text).triggered.connect(choose)
