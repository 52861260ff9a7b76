"""Sheets that were printed or saved: pick one from the list, or type its code."""

from functools import cache, partial
from html import escape

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.sheets import KeptSheet
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.ui.dialogs import ask_for_name, ask_to_confirm
from desktop.ui.parts import button, column, combo, direct_edit, label, literally, menu_button, row, table
from desktop.worksheets.classes.handing_out import (
    can_be_given,
    classes_without,
    give_to_class,
    give_to_pupil,
    pupils_without,
)
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.paper.phrases import set_name
from desktop.worksheets.request import MAX_TITLE_LENGTH, SCHOOL_DAYS
from desktop.worksheets.slides import slide_shows_of
from desktop.worksheets.widgets.classes.marking_dialog import MarkingDialog
from desktop.worksheets.widgets.kept_row_painter import KeptRowPainter
from desktop.worksheets.worksheet import CODE_LENGTH, Worksheet, read_code

_CODE = Qt.ItemDataRole.UserRole


class KeptSheets(QWidget):
    chosen = Signal()
    play_requested = Signal(list)
    projection_requested = Signal(list)  # slide shows

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.sheet: Worksheet | None = None
        self._set_on_show = 0
        self._just_kept = ""  # the code of a sheet that went out since the list was filled
        self.code = direct_edit(tr("Sheet code"), placeholder=tr("The code at the foot of the sheet"))
        self.code.textChanged.connect(self._find)
        self.rows = table(tr("Printed sheets"), "")
        self.rows.setHeaderHidden(True)
        self.rows.setItemDelegate(KeptRowPainter(self.rows))
        self.rows.header().setSectionResizeMode(self.rows.header().ResizeMode.Stretch)
        self._kept: dict[str, KeptSheet] = {}
        self._outline = cache(lambda code: store.sheets.load_outline(code, Worksheet.from_json))
        self.rows.currentItemChanged.connect(self._on_row_chosen)
        self.note = label(role="muted", wrap=True)
        self.sets = combo(tr("Which sheet of the set"), {})
        self.sets.activated.connect(self._on_set_chosen)
        self.play = button(tr("Play on screen"), self._play)
        self.go_over = button(tr("Go over it"), self._project, name=tr("Go over it on the projector"))
        self.mark = button(tr("Mark it"), self._open_marking, "primary")
        self.rename, self.delete = button(tr("Rename…"), self._rename), button(tr("Delete…"), self._delete)
        self.give = menu_button(tr("Give to"), {})
        self.give.menu().aboutToShow.connect(self.list_whom_to_give)
        buttons = (
            row(self.rename, self.delete, self.play, spacing=4),
            row(self.give, self.go_over, self.mark, spacing=4),
        )
        self.setLayout(column(self.code, (self.rows, 1), self.note, self.sets, *buttons, spacing=6))
        store.sheet_kept.connect(self._on_sheet_kept)
        store.players_deleted.connect(self._on_players_deleted)

    @property
    def only_set(self) -> int | None:
        """The number of the chosen set, or None while all sets are chosen."""
        number: int | None = self.sets.currentData()
        return number

    def reload(self) -> None:
        """List the sheets again. The one just printed is chosen, or else the one that was chosen before."""
        code, only_set = self.sheet.code if self.sheet else "", self.only_set
        if self._just_kept not in ("", code):
            code, only_set = self._just_kept, None
            self._clear_code()
        self._just_kept = ""
        with QSignalBlocker(self.rows):
            self.rows.clear()
            self._kept = {kept.code: kept for kept in self._store.sheets.all()}
            for kept in self._kept.values():
                description = _description(kept, self._outline(kept.code))
                listed = QTreeWidgetItem(self.rows, [description])
                listed.setData(0, _CODE, kept.code)
                listed.setToolTip(0, f"<p style='white-space: pre'>{escape(description)}</p>")
        if item := self._item_with_code(code):
            self._load(item, only_set)
        else:
            self._clear_code()
            self._load(self.rows.topLevelItem(0))

    def follow_preview(self, set_number: int) -> None:
        """Note which set the preview shows, since that is the one to play or mark."""
        self._set_on_show = set_number
        sheet = self.sheet
        if sheet and not sheet.name_list and sheet.look.labels != "letter" and 1 < len(sheet.sets) > set_number:
            self.mark.setText(tr("Mark {set}").format(set=set_name(sheet, set_number)))
        else:
            self.mark.setText(tr("Mark it"))

    def _on_sheet_kept(self, code: str) -> None:
        """Have a sheet that was just printed or saved chosen when the list is next filled."""
        self._just_kept = code
        if self.isVisible() and code not in self._kept:  # it was still being saved when this list was opened
            self.reload()
        elif self.isVisible():
            self._just_kept = ""

    def _on_players_deleted(self) -> None:
        if self.isVisible():
            self.reload()

    def _item_with_code(self, code: str) -> QTreeWidgetItem | None:
        return self.rows.topLevelItem(list(self._kept).index(code)) if code in self._kept else None

    def _find(self, typed: str) -> None:
        """Show the sheet with the typed code. If there is none show nothing, lest another be printed in its place."""
        code, only_set = read_code(typed)
        if len(code) < CODE_LENGTH:
            return
        item = self._item_with_code(code)
        if item is None:
            self._show(None, note=tr("No sheet has that code."))
        else:
            self._load(item, only_set)

    def _on_row_chosen(self, item: QTreeWidgetItem | None) -> None:
        self._clear_code()
        self._load(item)

    def _on_set_chosen(self) -> None:
        self._clear_code()
        self.chosen.emit()

    def _clear_code(self) -> None:
        with QSignalBlocker(self.code):
            self.code.clear()

    def _load(self, item: QTreeWidgetItem | None, only_set: int | None = None) -> None:
        """Load and show the sheet of this row, or say why that cannot be done."""
        if item is None:
            self._show(None, note=tr("Each sheet that you print or save is kept here, to reprint, play or mark."))
            return
        sheet = self._store.sheets.load(item.data(0, _CODE), Worksheet.from_json)
        if sheet is None:
            self._show(None, note=tr("This sheet's record is damaged, so it cannot be opened."), damaged=item)
        elif only_set is not None and only_set not in range(len(sheet.sets)):
            self._show(None, note=tr("No sheet has that code."))
        else:
            self._show(sheet, only_set)

    def _show(
        self,
        sheet: Worksheet | None,
        only_set: int | None = None,
        note: str = "",
        damaged: QTreeWidgetItem | None = None,
    ) -> None:
        """Make this the chosen sheet, and update the list, the chooser of sets and the buttons to match."""
        self.sheet = sheet
        with QSignalBlocker(self.rows):
            item = self._item_with_code(sheet.code) if sheet else damaged
            self.rows.setCurrentIndex(self.rows.indexFromItem(item) if item else QModelIndex())
        count = len(sheet.sets) if sheet else 0
        self.sets.clear()
        self.sets.addItem(tr("All {count} sheets", count).format(count=count), None)
        for number in range(count):
            self.sets.addItem(set_name(sheet, number) if sheet else "", number)
        self.sets.setCurrentIndex(0 if only_set is None else only_set + 1)
        self.sets.setVisible(count > 1)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        for each in (self.play, self.go_over, self.mark, self.rename):
            each.setEnabled(sheet is not None)
        if sheet and sheet.name_list and not self._store.classes.find(sheet.name_list.class_id):
            self.mark.setEnabled(False)
        self.give.setVisible(bool(self._store.classes.all()))
        self.give.setEnabled(sheet is not None and can_be_given(sheet))
        self.delete.setEnabled(item is not None)
        self.chosen.emit()

    @property
    def _current_kept(self) -> KeptSheet:
        return list(self._kept.values())[self.rows.currentIndex().row()]

    def _rename(self) -> None:
        kept = self._current_kept

        def rename(name: str) -> None:
            self._store.sheets.rename(kept.code, name)
            self.reload()

        ask_for_name(self, tr("Its name in this list"), kept.title, lambda _: True, rename, MAX_TITLE_LENGTH)

    def _delete(self) -> None:
        kept = self._current_kept

        def delete() -> None:
            self._store.sheets.delete(kept.code)
            self.reload()
            self.rows.setFocus()

        warning = tr(
            "“{title}” ({code}) can then no longer be printed or marked. Its scores will be deleted too."
        ).format(title=kept.title, code=kept.code)
        ask_to_confirm(self, tr("Delete this sheet?"), warning, tr("Delete"), delete)

    def list_whom_to_give(self) -> None:
        """Fill the menu with the pupils who joined later, and the classes that have not had the sheet."""
        menu, sheet, store = self.give.menu(), self.sheet, self._store
        menu.clear()
        if sheet is None:
            return
        for pupil in pupils_without(store, sheet):
            menu.addAction(literally(pupil.label), partial(self._give_to_pupil, sheet, pupil))
        menu.addSeparator()
        for school_class in classes_without(store, sheet):
            menu.addAction(literally(school_class.name), partial(self._give_to_class, sheet, school_class))
        if len(menu.actions()) == 1:
            menu.addAction(tr("Everyone has had it")).setEnabled(False)

    def _give_to_pupil(self, sheet: Worksheet, pupil: Pupil) -> None:
        longer = give_to_pupil(self._store, sheet, pupil)
        self._show_as_given(longer, pupil.player.name, only_set=len(longer.sets) - 1)

    def _give_to_class(self, sheet: Worksheet, school_class: SchoolClass) -> None:
        self._show_as_given(give_to_class(self._store, sheet, school_class), school_class.name)

    def _show_as_given(self, sheet: Worksheet, name: str, only_set: int | None = None) -> None:
        self._store.results_changed.emit()
        self._clear_code()
        self.reload()
        self._show(sheet, only_set, note=tr("The same questions are ready to print for {name}.").format(name=name))

    def _play(self) -> None:
        if self.sheet:
            self.play_requested.emit(self.sheet.puzzles(self._set_on_show))

    def _project(self) -> None:
        if sheet := self.sheet:
            self.projection_requested.emit(slide_shows_of(sheet, self._set_on_show))

    def _open_marking(self) -> None:
        if self.sheet:
            name_list, only_set = self.sheet.name_list, self.only_set
            player_id = name_list.recipients[only_set].player_id if name_list and only_set is not None else 0
            dialog = MarkingDialog(self, self._store, self.sheet, self._set_on_show, player_id=player_id)
            dialog.finished.connect(lambda: self.mark.setFocus())


def _description(kept: KeptSheet, outline: Worksheet | None) -> str:
    """Describe a sheet for the list, in four lines: its title, code and time, kind and size, and first question."""
    kind_and_size = first = ""
    if kept.contents:
        sets, size, question = kept.contents
        words = tr("{sets} sheets of {count} questions", size) if sets > 1 else tr("{count} questions", size)
        kind_and_size = words.format(sets=sets, count=size)
        if outline:
            kind_and_size = f"{_kind_name(outline, sets)} · {kind_and_size}"
            question = KINDS[outline.sets[0][0].kind].as_text(outline, outline.sets[0][0])
        first = f"(1)  {question}"
    return "\n".join((kept.title, f"{kept.code} · {kept.time:%Y-%m-%d %H:%M}", kind_and_size, first))


def _kind_name(outline: Worksheet, sets: int) -> str:
    """Name what a sheet of so many sets is: game cards, a week, or its kinds of question."""
    if outline.look.cut_out:
        return tr("Game cards")
    if outline.by_day or (sets == SCHOOL_DAYS and outline.look.labels not in ("number", "letter")):
        return tr("A week")
    first, *others = outline.sets[0]
    return tr("Mixed questions") if others else KINDS[first.kind].title()
