"""A class's results, and what to do about them."""

from collections.abc import Callable
from functools import cache, partial
from html import escape
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.hands.slide import Slide
from desktop.storage.assignments import AssignedSheet
from desktop.storage.classes import SchoolClass
from desktop.storage.store import Store
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import abridged_list, draw_text, listed, saved_as
from desktop.text.remark import Words
from desktop.ui.chart import Bar, BarChart, BarSegment
from desktop.ui.dialogs import ask_for_file, tell
from desktop.ui.parts import STRETCH, Choices, button, choose, column, combo, framed, label, offer, row, table
from desktop.work.files import write_whole
from desktop.work.saving import Saver
from desktop.worksheets.classes.report import report_on
from desktop.worksheets.classes.results import FEWEST_TO_JUDGE, Results, results_of
from desktop.worksheets.classes.widgets.grid import Cell, ColumnHeader, PupilGrid
from desktop.worksheets.classes.widgets.marking_dialog import MarkingDialog
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.request import usual_paper
from desktop.worksheets.slides import slide_of
from desktop.worksheets.worksheet import Worksheet
from solver.decks import Draw
from solver.hints import Idea

_SECURE, _SHAKY = 0.8, 0.55  # shares right
_SHEETS_CHARTED = 6
_SCORE_WIDTH, _IDEA_WIDTH = 104, 112
_CENTRED_AND_WRAPPED = Qt.AlignmentFlag(Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value)
_IDEAS = list(Idea)


class ResultsView(QWidget):
    projection_requested = Signal(object)  # slides
    follow_up_requested = Signal(list)  # puzzles

    def __init__(self, store: Store, saver: Saver) -> None:
        super().__init__()
        self._store, self._saver = store, saver
        self.all = self.results = Results(store, SchoolClass(0, ""), [], [], [])  # the second, on the sheets chosen
        self.scope = combo(tr("Which sheets"), {})
        self.scope.setSizeAdjustPolicy(self.scope.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.scope.currentIndexChanged.connect(self._show)
        self.views = Choices(tr("Results"), [tr("Scores"), tr("Ideas")])
        self.views.chosen.connect(self._show_grid)
        self.grid = PupilGrid(tr("Results"))
        self.grid.horizontalHeader().sectionClicked.connect(self._choose_column)
        self.grid.horizontalHeader().setDefaultAlignment(_CENTRED_AND_WRAPPED)
        self.grid.horizontalHeader().setFixedHeight(44)
        self.grid.activated.connect(self._open_score)
        self.report = button(tr("Report on this pupil…"), self._ask_for_report)
        self.export = button(tr("Export to Excel…"), self._ask_to_export)
        left = column(row(self.views, (self.scope, 1)), (self.grid, 1), row(self.report, self.export, STRETCH))
        self.setLayout(row((left, 1), self._build_side_panel(), spacing=12))

    def _build_side_panel(self) -> QWidget:
        self.unmarked, self.mark = label(wrap=True), button(tr("Mark it"), self._open_marking, "primary")
        self.chart = BarChart(tr("The class's average"))
        self.chart.setMaximumHeight(110)
        self.chart.setToolTip(self.chart.accessibleName())
        self.missed = table(tr("Most missed"), tr("Most missed"), tr("Wrong"))
        self.go_over = button(tr("Go over these"), self._go_over)
        self.follow_up = button(tr("Print a follow-up"), self._follow_up)
        actions = row(self.go_over, self.follow_up, spacing=6)
        side = framed(column(row((self.unmarked, 1), self.mark), (self.chart, 1), (self.missed, 3), actions))
        side.setFixedWidth(330)
        return side

    def show_class(self, school_class: SchoolClass) -> None:
        self.all = results_of(self._store, school_class)
        sheets = {
            _chooser_key(each): f"{each.time:%m-%d}  {each.title}  ({each.assignment.code})"
            for each in self.all.given[::-1]
        }
        with QSignalBlocker(self.scope):
            offer(self.scope, {"": tr("All sheets"), **sheets})
        self._show()

    @property
    def _sheet_to_mark(self) -> AssignedSheet | None:
        """The sheet that is chosen, or else the latest."""
        return self.results.given[-1] if self.results.given else None

    def _show(self) -> None:
        """Show the results of the chosen sheet, or of all sheets."""
        chosen = next((each for each in self.all.given if _chooser_key(each) == self.scope.currentData()), None)
        results = self.results = self.all.on(chosen) if chosen else self.all
        self._show_grid()
        self._show_unmarked()
        self._show_chart()
        self.missed.clear()
        for puzzle, wrong, attempted, *_ in results.most_missed:
            hand = draw_text(Draw(puzzle.hand, puzzle.dealt_target), puzzle.rules)
            QTreeWidgetItem(self.missed, [f"{hand}      ", f"{wrong} / {attempted}"])
        self.go_over.setEnabled(bool(results.most_missed))
        self.follow_up.setEnabled(any(not each.puzzle.impossible for each in results.most_missed))
        for each in (self.report, self.export):
            each.setEnabled(bool(results.given and results.pupils))

    def _show_grid(self) -> None:
        results = self.results
        names = [pupil.label for pupil in results.pupils]
        if self.views.current == 0:
            sheets = [
                ColumnHeader(f"{each.time:%m-%d}  /{each.total}\n{each.assignment.code}", each.title)
                for each in results.given[::-1]
            ]
            headers = [ColumnHeader(tr("Average")), *sheets]
            self.grid.fill(names, headers, cache(partial(_score_cell, results)), _SCORE_WIDTH)
        else:
            headers = [ColumnHeader(idea_name(idea)) for idea in Idea]
            self.grid.fill(names, headers, partial(_idea_cell, results), _IDEA_WIDTH)

    def _show_unmarked(self) -> None:
        given = self._sheet_to_mark
        self.mark.setVisible(given is not None)
        if given is None:
            self.unmarked.setText(tr("Print named sheets for this class, and their marks will show here."))
            return
        pupils = self.results.unmarked(given)
        names = [pupil.player.name for pupil in pupils]
        self.unmarked.setToolTip(f"<p>{escape(listed(names))}</p>" if names else "")
        words = tr("{date}: not yet marked are {names}.") if pupils else tr("{date}: everyone is marked.")
        self.unmarked.setText(
            words.format(date=f"{given.time:%m-%d} {given.assignment.code}", names=abridged_list(names))
        )

    def _show_chart(self) -> None:
        averages = ((each, self.all.sheet_average(each)) for each in self.all.given[::-1])
        latest = list(islice(((each, share) for each, share in averages if share is not None), _SHEETS_CHARTED))
        self.chart.show_bars(
            [Bar(f"{each.time:%m-%d}", [BarSegment(share, "accent")], f"{share:.0%}") for each, share in latest[::-1]]
        )
        self.chart.setVisible(bool(latest))

    def _choose_column(self, at: int) -> None:
        """Narrow the results to the sheet whose column heading was clicked."""
        if self.views.current == 0 and at > 0:
            choose(self.scope, _chooser_key(self.results.given[-at]))

    def _load_sheet(self, code: str) -> Worksheet | None:
        return self._store.sheets.load(code, Worksheet.from_json)

    def _open_score(self, index: QModelIndex) -> None:
        """Open the marking dialog on the pupil and the sheet of this cell."""
        if self.views.current == 0 and index.column() > 0:
            self._open_marking(self.results.given[-index.column()], self.results.pupils[index.row()].player.id)

    def _open_marking(self, given: AssignedSheet | None = None, player_id: int = 0) -> None:
        if given := given or self._sheet_to_mark:
            class_id, code, part = given.assignment
            if sheet := self._load_sheet(code):
                dialog = MarkingDialog(self, self._store, sheet, max(0, part), class_id, player_id)
                dialog.finished.connect(self._focus_grid)
            else:
                tell(self, given.title, tr("This sheet's record is damaged, so it cannot be opened."))

    def _focus_grid(self) -> None:
        self.grid.setFocus()

    def _go_over(self) -> None:
        """Send the most missed questions to the projector. They are numbered only if all pupils had the same sheet."""
        load, slides = cache(self._load_sheet), []
        for puzzle, _, _, (code, number), place in self.results.most_missed:
            sheet = load(code)
            slide = slide_of(sheet, number, place) if sheet else Slide(puzzle)
            is_shared = (
                sheet is not None
                and len(self.results.given) == 1
                and (not sheet.name_list or sheet.name_list.versions == 1)
            )
            slides.append(slide if is_shared else slide._replace(number=0))
        self.projection_requested.emit(slides)

    def _follow_up(self) -> None:
        """Ask for a new sheet of the most missed hands."""
        self.follow_up_requested.emit([each.puzzle for each in self.results.most_missed if not each.puzzle.impossible])

    def _ask_for_report(self) -> None:
        pupil = self.results.pupils[self.grid.currentIndex().row()]
        page = report_on(pupil, self.results, usual_paper())
        write = partial(save_pdf, [page], title=pupil.player.name, watch=self._saver.lane.watch)
        self._ask_to_save("PDF (*.pdf)", f"{pupil.label}.pdf", write)

    def _ask_to_export(self) -> None:
        from desktop.worksheets.classes.spreadsheet import tables_of, workbook_of  # openpyxl is slow to import

        tables, name = tables_of(self.results), f"{self.results.school_class.name}.xlsx"
        self._ask_to_save("Excel (*.xlsx)", name, lambda path: write_whole(path, workbook_of(tables)))

    def _ask_to_save(self, file_type: str, name: str, write: Callable[[Path], None]) -> None:
        """Ask where to save a file, and then `write` it in the worker."""

        def save(path: Path) -> Words:
            write(path)
            return partial(saved_as, path)

        ask_for_file(self, file_type, lambda path: self._saver.save(partial(save, path)), name)


def _chooser_key(given: AssignedSheet) -> str:
    return f"{given.assignment.code} {given.assignment.shared_set}"


def _tone(share: float) -> str:
    """Give the palette's tone for this share of right answers."""
    return "good" if share >= _SECURE else "hint" if share >= _SHAKY else "bad"


def _score_cell(results: Results, row: int, column: int) -> Cell:
    """Give a cell of the scores: the pupil's average in the first column, then each sheet from the newest."""
    pupil = results.pupils[row]
    if column == 0:
        average = results.pupil_average(pupil)
        return Cell() if average is None else Cell(f"{average:.0%}", _tone(average))
    given = results.given[-column]
    score = results.score(pupil, given)
    if score is None:
        return Cell("?", spoken=tr("Not marked")) if results.handout(pupil, given) else Cell()
    return Cell(str(score), "bad" if score / given.total < _SHAKY else "")


def _idea_cell(results: Results, row: int, column: int) -> Cell:
    right, attempted = results.share(results.pupils[row], _IDEAS[column])
    tone = _tone(right / attempted) if attempted >= FEWEST_TO_JUDGE else ""
    return Cell(f"{right} / {attempted}" if attempted else "", tone)
