"""The dialog that ranks a contest across classes, awards its prizes, and prints its winners and certificates."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QScrollArea, QWidget

from desktop.storage.assignments import AssignedSheet
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import abridged_list, listed, sentences
from desktop.text.remark import Remark, Tone
from desktop.ui.dialogs import Dialog
from desktop.ui.notices import UnsavedWarning
from desktop.ui.parts import STRETCH, button, check_box, column, combo, framed, label, literally, row, spin, styled
from desktop.ui.remark_box import RemarkBox
from desktop.worksheets.classes.awards import certificate_pages, winners_pages
from desktop.worksheets.classes.ranking import (
    MOST_WINNERS,
    PRIZE_BANDS,
    Contestant,
    PrizeBands,
    Ranking,
    classes_taking_part,
    prize_names,
    ranking_of,
)
from desktop.worksheets.classes.spreadsheet import ranking_tables
from desktop.worksheets.paper.phrases import section_numeral, section_title, sheet_title
from desktop.worksheets.sending import SheetSender
from desktop.worksheets.shapes import Page
from desktop.worksheets.widgets.classes.grid import Cell, ColumnHeader
from desktop.worksheets.widgets.classes.sorted_grid import SortedGrid
from desktop.worksheets.widgets.classes.workbook_saving import ask_to_save_workbook
from desktop.worksheets.widgets.pages_dialog import PagesDialog
from desktop.worksheets.worksheet import Worksheet

_SIDE_WIDTH, _PRIZE_WIDTH, _COLUMN_WIDTH, _NARROW_WIDTH = 230, 116, 96, 60

_Column = tuple[ColumnHeader, Callable[[Contestant], Cell], int]  # with its width


class RankingDialog(Dialog):
    def __init__(
        self, parent: QWidget, store: Store, sender: SheetSender, sheet: Worksheet, given: AssignedSheet
    ) -> None:
        super().__init__(parent, tr("Ranking: {title}").format(title=sheet_title(sheet)))
        styled(self.confirm, "").setDefault(False)
        self._store, self._sender, self._sheet, self._given = store, sender, sheet, given
        self._taking_part = classes_taking_part(store, sheet, given.assignment)
        self.grid, self.remark = SortedGrid(tr("Ranking")), RemarkBox()
        self.winners = button(tr("List of winners…"), partial(self._preview, tr("Winners"), winners_pages))
        self.certificates = button(
            tr("Certificates…"), partial(self._preview, tr("Certificates"), certificate_pages), "primary"
        )
        self.export = button(tr("Export to Excel…"), self._export)
        sender.saver.ended.connect(self._say)
        self.resize(1180, 700)
        body = row(self._side_panel(), (column((self.grid, 1), self.remark), 1), spacing=12)
        self.present(column(UnsavedWarning(store.database), (body, 1)), self.winners, self.certificates, self.export)
        self._rank()

    def _side_panel(self) -> QWidget:
        bands = self._store.settings.get(PRIZE_BANDS, PrizeBands())
        self.classes = [check_box(literally(each.school_class.name), checked=True) for each in self._taking_part]
        units = {"shares": tr("A share of the pupils"), "counts": tr("A number of pupils")}
        self.unit = combo(tr("Prizes"), units, "shares" if bands.are_shares else "counts")
        self.sizes = [spin(name, 0, MOST_WINNERS, size) for name, size in zip(prize_names(), bands.sizes, strict=True)]
        form = QFormLayout()
        for box in self.sizes:
            form.addRow(label(box.accessibleName()), box)
            box.valueChanged.connect(self._rank)
        for each in self.classes:
            each.toggled.connect(self._rank)
        self.unit.currentIndexChanged.connect(self._change_unit)
        self._tie_break = label(role="muted", wrap=True)
        classes, prizes = label(tr("Classes"), "heading"), label(tr("Prizes"), "heading")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(framed(column(classes, *self.classes, prizes, self.unit, form, self._tie_break, STRETCH)))
        scroll.setFixedWidth(_SIDE_WIDTH)
        return scroll

    def _change_unit(self) -> None:
        """Turn shares into the counts that they came to, or the reverse, so that the winners stay much the same."""
        ranked, are_shares = len(self.ranking.ranked), self.unit.currentData() == "shares"
        for prize, box in enumerate(self.sizes):
            winners = sum(each.prize == prize for each in self.ranking.entries)
            with QSignalBlocker(box):
                box.setValue(100 * winners // max(1, ranked) if are_shares else winners)
        self._rank()

    def _rank(self) -> None:
        bands = PrizeBands(tuple(box.value() for box in self.sizes), self.unit.currentData() == "shares")
        self._store.settings.put(PRIZE_BANDS, bands)
        for box in self.sizes:
            box.setSuffix("%" if bands.are_shares else "")
        chosen = [one_class for one_class, box in zip(self._taking_part, self.classes, strict=True) if box.isChecked()]
        self.ranking = ranking = ranking_of(self._store, self._sheet, self._given.time.date(), chosen, bands)
        columns = _columns(ranking)
        names, headers = [each.pupil.label for each in ranking.entries], [header for header, *_ in columns]
        widths = [width for *_, width in columns]
        self.grid.show_table(names, headers, lambda row, at: columns[at][1](ranking.entries[row]), widths)
        self._tie_break.setText(ranking.tie_break)
        self.remark.say(_summary(ranking), Tone.HINT if ranking.unmarked or ranking.prizes_lost_to_ties else Tone.PLAIN)
        for each in (self.winners, self.certificates):
            each.setEnabled(bool(ranking.winners))
        self.export.setEnabled(bool(ranking.entries))

    def _preview(self, what: str, pages_of: Callable[[Ranking, str], list[Page]]) -> None:
        dialog = PagesDialog(self, self._sender, f"{self.ranking.title} · {what}")
        dialog.show_pages(pages_of(self.ranking, self._sheet.look.paper))
        if self.ranking.unmarked:
            dialog.pane.say(Remark(partial(_not_yet_marked, self.ranking), Tone.HINT))

    def _export(self) -> None:
        name = f"{self.ranking.title} {tr('Ranking')}"
        ask_to_save_workbook(self, self._sender.saver, ranking_tables(self.ranking), name)

    def _say(self, remark: Remark) -> None:
        self.remark.say(remark.words(), remark.tone)


def _columns(ranking: Ranking) -> list[_Column]:
    def figure(entry: Contestant, score: int) -> Cell:
        return Cell(str(score), merit=score) if entry.rank else Cell()

    def total(entry: Contestant) -> Cell:
        return figure(entry, entry.score) if entry.rank else Cell(tr("Absent") if entry.is_absent else "?")

    def prize(entry: Contestant) -> Cell:
        return Cell() if entry.prize is None else Cell(entry.prize_name, "good", merit=-entry.prize)

    def section(at: int) -> _Column:
        header = ColumnHeader(section_numeral(at), section_title(ranking.sheet, at))
        return header, lambda entry: figure(entry, entry.sections[at]), _NARROW_WIDTH

    paper: _Column = ColumnHeader(tr("Their paper")), lambda entry: Cell(entry.paper), _COLUMN_WIDTH
    return [
        (
            ColumnHeader(tr("Rank")),
            lambda entry: Cell(str(entry.rank), merit=-entry.rank) if entry.rank else Cell(),
            _NARROW_WIDTH,
        ),
        (ColumnHeader(tr("Prize")), prize, _PRIZE_WIDTH),
        (ColumnHeader(f"{tr('Score')}\n/{ranking.sheet.highest_score}"), total, _NARROW_WIDTH),
        (ColumnHeader(tr("Class")), lambda entry: Cell(entry.school_class.name), _COLUMN_WIDTH),
        *map(section, range(len(ranking.sheet.sets.sections) if ranking.has_sections else 0)),
        *([paper] if ranking.has_papers else []),
    ]


def _summary(ranking: Ranking) -> str:
    counts = (
        f"{name} {sum(each.prize == prize for each in ranking.entries)}" for prize, name in enumerate(prize_names())
    )
    ranked = tr("Pupils ranked: {count}. {prizes}.").format(count=len(ranking.ranked), prizes=" · ".join(counts))
    return sentences(ranked, _lost_to_ties(ranking), _not_yet_marked(ranking))


def _lost_to_ties(ranking: Ranking) -> str:
    prizes = listed([prize_names()[prize] for prize in ranking.prizes_lost_to_ties])
    words = tr("{prizes}: no winner, as pupils who tie for a higher prize fill those places. Try other numbers.")
    return words.format(prizes=prizes) if prizes else ""


def _not_yet_marked(ranking: Ranking) -> str:
    names = abridged_list([each.pupil.player.name for each in ranking.unmarked])
    return tr("Not yet marked, and so not ranked: {names}.").format(names=names) if names else ""
