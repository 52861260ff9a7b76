"""A class's results, and what to do about them."""

from functools import cache, partial
from html import escape
from itertools import islice

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.hands.slide import Slide, SlideShow
from desktop.storage.assignments import AssignedSheet
from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.store import Store
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import abridged_list, listed
from desktop.ui.chart import Bar, BarChart, BarSegment
from desktop.ui.dialogs import Dialog, tell
from desktop.ui.parts import STRETCH, Choices, button, column, combo, framed, label, offer, restyle, row, table
from desktop.work.saving import Saver
from desktop.worksheets.classes.needs import FollowUp
from desktop.worksheets.classes.ranking import ClassTakingPart, PrizeBands, ranking_of
from desktop.worksheets.classes.report import report_pages
from desktop.worksheets.classes.results import FEWEST_TO_JUDGE, SECURE, SHAKY, Results, missed_lines, results_of
from desktop.worksheets.classes.spreadsheet import tables_of
from desktop.worksheets.saved_requests import chosen_paper
from desktop.worksheets.sending import SheetSender
from desktop.worksheets.slides import slide_of
from desktop.worksheets.widgets.classes.grid import Cell, ColumnHeader
from desktop.worksheets.widgets.classes.marking_dialog import MarkingDialog
from desktop.worksheets.widgets.classes.pupil_ticks import PupilTicks
from desktop.worksheets.widgets.classes.ranking_dialog import RankingDialog
from desktop.worksheets.widgets.classes.sorted_grid import SortedGrid
from desktop.worksheets.widgets.classes.workbook_saving import ask_to_save_workbook
from desktop.worksheets.widgets.pages_dialog import PagesDialog
from desktop.worksheets.worksheet import Worksheet
from solver.hints import Idea

_SHEETS_CHARTED = 6
_SCORE_WIDTH, _AVERAGE_WIDTH, _IDEA_WIDTH = 124, 92, 112
_IDEAS = list(Idea)


class ResultsView(QWidget):
    projection_requested = Signal(list)  # slide shows
    follow_up_requested = Signal(FollowUp)

    def __init__(self, store: Store, saver: Saver) -> None:
        super().__init__()
        self._store, self._sender = store, SheetSender(store, saver)
        self.all = self.results = Results(store, SchoolClass(0, ""), [], [], [])  # the second, on the sheets chosen
        self.scope = combo(tr("Which sheets"), {})
        self.scope.setSizeAdjustPolicy(self.scope.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.scope.currentIndexChanged.connect(self._show)
        self.views = Choices(tr("Results"), [tr("Scores"), tr("Ideas")])
        self.views.chosen.connect(self._show_grid)
        self.grid = SortedGrid(tr("Results"))
        self.grid.activated.connect(self._open_score)
        self.rank = button(tr("Ranks and prizes…"), self._open_ranking)
        self.report = button(tr("Parents' reports…"), self._open_reports)
        self.export = button(tr("Export to Excel…"), self._ask_to_export)
        buttons = row(self.rank, self.report, self.export, STRETCH, spacing=6)
        left = column(row(self.views, (self.scope, 1)), (self.grid, 1), buttons)
        self.setLayout(row((left, 1), self._build_side_panel(), spacing=12))

    def _build_side_panel(self) -> QWidget:
        self.unmarked, self.mark = label(wrap=True), button(tr("Mark it"), self._open_marking, "primary")
        self.chart = BarChart(tr("The class's average"))
        self.chart.setMaximumHeight(110)
        self.chart.setToolTip(self.chart.accessibleName())
        self.missed = table(tr("Most missed"), tr("Most missed"), tr("Wrong"))
        header = self.missed.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        self.go_over = button(tr("Go over these"), self._go_over)
        self.follow_up = button(tr("Follow up…"), self._ask_whom_to_follow_up)
        actions = row(self.go_over, self.follow_up, spacing=6)
        side = framed(column(row((self.unmarked, 1), self.mark), (self.chart, 1), (self.missed, 3), actions))
        side.setFixedWidth(340)
        return side

    def show_class(self, school_class: SchoolClass) -> None:
        self.all = results_of(self._store, school_class)
        sheets = {
            _chooser_key(each): f"{each.time:%m-%d}  {self.all.title(each)}  ({each.assignment.code})"
            for each in self.all.given[::-1]
        }
        with QSignalBlocker(self.scope):
            offer(self.scope, {"": tr("All sheets"), **sheets})
        self._show()

    @property
    def _sheet_to_mark(self) -> AssignedSheet | None:
        """The sheet that is chosen, or else the latest."""
        return self.results.given[-1] if self.results.given else None

    @property
    def _latest_marked(self) -> AssignedSheet | None:
        """The sheet that is chosen, or else the latest, among those that have any marks."""
        return next((each for each in self.results.given[::-1] if self.results.sheet_average(each) is not None), None)

    def _show(self) -> None:
        """Show the results of the chosen sheet, or of all sheets."""
        chosen = next((each for each in self.all.given if _chooser_key(each) == self.scope.currentData()), None)
        results = self.results = self.all.on(chosen) if chosen else self.all
        self._show_grid()
        self._show_unmarked()
        self._show_chart()
        self.missed.clear()
        for name, wrong, attempted in missed_lines(results):
            QTreeWidgetItem(self.missed, [name, f"{wrong} / {attempted}"])
        self.go_over.setEnabled(bool(results.most_missed))
        for each in (self.rank, self.report, self.follow_up):
            each.setEnabled(self._latest_marked is not None)
        self.export.setEnabled(bool(results.given and results.pupils))

    def _show_grid(self) -> None:
        results = self.results
        names = [pupil.label for pupil in results.pupils]
        if self.views.current == 0:
            headers = [*map(self._header_of, results.given), ColumnHeader(tr("Average"))]
            widths = [_SCORE_WIDTH] * len(results.given) + [_AVERAGE_WIDTH]
            self.grid.show_table(names, headers, cache(partial(_score_cell, results)), widths)
            self.grid.go_to(self.grid.currentIndex().row(), len(headers) - 1)  # the latest sheets are the last
        else:
            headers = [ColumnHeader(idea_name(idea)) for idea in Idea]
            self.grid.show_table(names, headers, partial(_idea_cell, results), [_IDEA_WIDTH] * len(headers))

    def _header_of(self, given: AssignedSheet) -> ColumnHeader:
        title = self.results.title(given)
        short = (
            self.grid.horizontalHeader().fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _SCORE_WIDTH - 8)
        )
        return ColumnHeader(f"{short}\n{given.time:%m-%d}  /{given.total}", f"{title} ({given.assignment.code})")

    def _show_unmarked(self) -> None:
        given = self._sheet_to_mark
        self.mark.setVisible(given is not None)
        if given is None:
            self.unmarked.setText(tr("Print named sheets for this class, and their marks will show here."))
            return
        names = [pupil.player.name for pupil in self.results.unmarked(given)]
        restyle(self.mark, "role", "primary" if names else "")
        self.unmarked.setToolTip(f"<p>{escape(listed(names))}</p>" if names else "")
        words = tr("{sheet}: {names} not yet marked.") if names else tr("{sheet}: everyone is marked.")
        sheet = self.fontMetrics().elidedText(self.results.title(given), Qt.TextElideMode.ElideRight, _SCORE_WIDTH)
        self.unmarked.setText(words.format(sheet=f"{given.time:%m-%d} {sheet}", names=abridged_list(names)))

    def _show_chart(self) -> None:
        averages = ((each, self.all.sheet_average(each)) for each in self.all.given[::-1])
        latest = list(islice(((each, share) for each, share in averages if share is not None), _SHEETS_CHARTED))
        self.chart.show_bars(
            [Bar(f"{each.time:%m-%d}", [BarSegment(share, "accent")], f"{share:.0%}") for each, share in latest[::-1]]
        )
        self.chart.setVisible(bool(latest))

    def _load_sheet(self, code: str) -> Worksheet | None:
        return self._store.sheets.load(code, Worksheet.from_json)

    def _open_sheet(self, given: AssignedSheet) -> Worksheet | None:
        """Load a sheet, or say that it cannot be loaded."""
        sheet = self._load_sheet(given.assignment.code)
        if sheet is None:
            tell(self, given.title, tr("This sheet's record is damaged, so it cannot be opened."))
        return sheet

    def _open_score(self, index: QModelIndex) -> None:
        """Open the marking dialog on the pupil and the sheet of this cell."""
        if self.views.current == 0 and index.column() < len(self.results.given):
            pupil = self.results.pupils[self.grid.order[index.row()]]
            self._open_marking(self.results.given[index.column()], pupil.player.id)

    def _open_marking(self, given: AssignedSheet | None = None, player_id: int = 0) -> None:
        if (given := given or self._sheet_to_mark) and (sheet := self._open_sheet(given)):
            class_id, _, part = given.assignment
            dialog = MarkingDialog(self, self._store, sheet, max(0, part), class_id, player_id)
            dialog.finished.connect(self._focus_grid)

    def _focus_grid(self) -> None:
        self.grid.setFocus()

    def _go_over(self) -> None:
        """Send the most missed questions to the projector. Those of a sheet that pupils shared keep their numbers."""
        results, load, slides = self.results, cache(self._load_sheet), []
        days = {each.assignment.code: f"{each.time:%m-%d}" for each in results.given if len(results.given) > 1}
        for puzzle, _, _, (code, number), place in results.most_missed:
            sheet = load(code)
            slide = slide_of(sheet, number, place) if sheet else Slide(puzzle)
            if sheet and sheet.has_shared_sets:
                slides.append(slide._replace(paper=" ".join(filter(None, (days.get(code), slide.paper)))))
            else:
                slides.append(slide._replace(number=0, paper=""))
        self.projection_requested.emit([SlideShow(tr("Most missed"), slides.copy)])

    def _ask_whom_to_follow_up(self) -> None:
        results, given = self.results, self._latest_marked
        if given is None or (sheet := self._open_sheet(given)) is None:
            return
        averages = {pupil: results.pupil_average(pupil) for pupil in results.pupils}
        notes = ["" if average is None else f"{average:.0%}" for average in averages.values()]
        ticks = PupilTicks(
            results.pupils, [pupil for pupil, share in averages.items() if share is not None and share < 1], notes
        )
        dialog = Dialog(self, tr("Who should have a follow-up?"), tr("Make their sheets"))

        def ask() -> None:
            pupil_ids = tuple(pupil.player.id for pupil in ticks.ticked)
            self.follow_up_requested.emit(FollowUp(results.school_class.id, pupil_ids, sheet, len(results.given) == 1))

        dialog.accepted.connect(ask)
        ticks.changed.connect(lambda: dialog.confirm.setEnabled(bool(ticks.ticked)))
        ticks.changed.emit()
        dialog.resize(460, 640)
        about = label(tr("Each gets a few of the hands that they missed, and fresh ones like them."), wrap=True)
        dialog.present(column(about, (ticks, 1)))

    def _open_ranking(self) -> None:
        if (given := self._latest_marked) and (sheet := self._open_sheet(given)):
            RankingDialog(self, self._store, self._sender, sheet, given)

    def _open_reports(self) -> None:
        results, load = self.results, cache(self._load_sheet)
        marked: list[Pupil] = [pupil for pupil in results.pupils if results.scores(pupil)]
        ticks, paper = PupilTicks(results.pupils, marked), chosen_paper(self._store.settings)
        title = tr("Reports for parents: {name}").format(name=results.school_class.name)
        dialog = PagesDialog(self, self._sender, title, ticks)
        ticks.changed.connect(lambda: dialog.show_pages(report_pages(ticks.ticked, results, load, paper)))
        ticks.changed.emit()

    def _ask_to_export(self) -> None:
        results, ranking = self.results, None
        if len(results.given) == 1 and (sheet := self._load_sheet(results.given[0].assignment.code)):
            (given,) = results.given
            one_class = ClassTakingPart(results.school_class, sheet, given.assignment)
            no_prizes = PrizeBands((0, 0, 0))  # they depend on the other classes
            ranking = ranking_of(self._store, sheet, given.time.date(), [one_class], no_prizes)
        ask_to_save_workbook(self, self._sender.saver, tables_of(results, ranking), results.school_class.name)


def _chooser_key(given: AssignedSheet) -> str:
    return f"{given.assignment.code} {given.assignment.shared_set}"


def _tone(share: float) -> str:
    """Give the palette's tone for this share of right answers."""
    return "good" if share >= SECURE else "hint" if share >= SHAKY else "bad"


def _score_cell(results: Results, row: int, column: int) -> Cell:
    """Give a cell of the scores: each sheet from the oldest, and then the pupil's average."""
    pupil = results.pupils[row]
    if column == len(results.given):
        average = results.pupil_average(pupil)
        return Cell() if average is None else Cell(f"{average:.0%}", _tone(average), merit=average)
    given = results.given[column]
    score = results.score(pupil, given)
    if results.was_absent(pupil, given):
        return Cell(tr("Absent"))
    if score is None:
        return Cell("?", spoken=tr("Not marked")) if results.handout(pupil, given) else Cell()
    return Cell(str(score), "bad" if score / given.total < SHAKY else "", merit=score)


def _idea_cell(results: Results, row: int, column: int) -> Cell:
    share = results.share(results.pupils[row], _IDEAS[column])
    if share.fraction is None:
        return Cell()
    tone = _tone(share.fraction) if share.attempted >= FEWEST_TO_JUDGE else ""
    return Cell(f"{share.right} / {share.attempted}", tone, merit=share.fraction)
