"""The preview of a sheet's real pages, and printing or saving them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop.text.language import tr
from desktop.text.remark import Remark, Tone
from desktop.text.verdicts import explain
from desktop.ui.dialogs import ask_for_file, ask_to_confirm, tell
from desktop.ui.parts import STRETCH, ProgressBar, button, column, combo, menu_button, row
from desktop.ui.remark_box import RemarkBox
from desktop.worksheets.clipboard import as_table
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import require_fonts
from desktop.worksheets.paper.phrases import sheet_title
from desktop.worksheets.paper.print_job import job_pages
from desktop.worksheets.request import Look
from desktop.worksheets.sending import PagesToSend, SheetSender
from desktop.worksheets.shapes import Page, Printout
from desktop.worksheets.widgets.pager import Pager
from desktop.worksheets.widgets.print_dialog import PrintOrder, ask_how_to_print, usual_printer
from desktop.worksheets.worksheet import Worksheet
from solver.refusal import Refusal

_SURPRISING_PAGES = 200  # a teacher may ask for 45 copies of 45 different sheets


class OutputPane(QWidget):
    turned = Signal(int)  # to a page of this set
    key_shown = Signal(object)  # the puzzles of its sets
    swap_requested = Signal(int, int)  # a set, and a question's place in it

    def __init__(self, sender: SheetSender) -> None:
        super().__init__()
        self._sender = sender
        self.lane = sender.saver.lane
        self._on_show: PagesToSend | None = None  # None while there is nothing to save or print
        self._only_set: int | None = None
        self._can_swap = False
        self.pager = Pager()
        self.preview = self.pager.preview
        self.pager.turned.connect(self._on_page_turned)
        self.preview.question_chosen.connect(self._request_swap)
        printouts = {"BOTH": tr("Everything"), "QUESTIONS": tr("Questions"), "KEY": tr("Answer key")}
        self.printout = combo(tr("What to print"), printouts)
        self.printout.currentIndexChanged.connect(lambda: self.show_sheet(self.sheet, self._only_set, self._can_swap))
        self.copy = menu_button(
            tr("Copy"),
            {
                tr("Copy the questions"): partial(self._copy, Printout.QUESTIONS),
                tr("Copy the answer key"): partial(self._copy, Printout.KEY),
                tr("Save this page as a picture"): self._ask_for_png,
            },
        )
        self.save = button(tr("Save PDF"), self._ask_for_pdf, keys=QKeySequence.StandardKey.Save)
        self.print = button(tr("Print"), self._ask_to_print, "primary", QKeySequence.StandardKey.Print)
        self.remark, self.progress, self.cancel = RemarkBox(), ProgressBar(), button(tr("Cancel"), self.lane.cancel)
        self.progress.setFixedWidth(120)
        for each in (self.progress, self.cancel):
            self.remark.line.addWidget(each)
        self.lane.progressed.connect(self.progress.show_share)
        self.lane.busy_changed.connect(self._on_busy_changed)
        self.buttons = row(self.printout, STRETCH, self.copy, self.save, self.print, spacing=6)
        self.setLayout(column((self.pager, 1), self.remark, self.buttons, spacing=4))
        sender.saver.ended.connect(self.say)
        self.say(None)

    @property
    def sheet(self) -> Worksheet | None:
        return self._on_show.sheet if self._on_show else None

    @property
    def pages(self) -> Sequence[Page]:
        return self.pager.pages

    def say(self, remark: Remark | None) -> None:
        """Show this remark under the preview, or "Working…" while pages are being saved or printed."""
        if self.lane.busy:
            self.remark.say(tr("Working…"))
        elif remark:
            self.remark.say(remark.words(), remark.tone)
        else:
            self.remark.say("")
        self._update_controls()

    def hold(self) -> None:
        """Disable printing and saving while the pages on show are out of date. They stay until the next ones come."""
        self._on_show = None
        self._update_controls()

    def show_sheet(self, sheet: Worksheet | None, only_set: int | None = None, can_swap: bool = False) -> None:
        """Lay out and preview the sheet, or one set of it. These same pages are what is saved or printed."""
        self._only_set, self._can_swap = only_set, can_swap
        if sheet is None:
            self.show_pages(None)
            return
        pages = lay_out_pages(sheet, Printout[self.printout.currentData()], sheet.code, only_set)
        self.show_pages(PagesToSend(pages, sheet_title(sheet), sheet, only_set))

    def show_pages(self, shown: PagesToSend | None) -> None:
        """Preview these pages, and offer to save or print them."""
        try:
            require_fonts(shown.pages if shown else [])
        except Refusal as refusal:
            shown = None
            self.remark.say(explain(refusal), Tone.BAD)
        self._on_show = shown if shown and shown.pages else None
        self.pager.show_pages(shown.pages if shown else [], self._can_swap)
        self._update_controls()

    def _on_page_turned(self, page: Page) -> None:
        """Signal which set is on show, and whose solutions if the page has any."""
        self.turned.emit(page.sets[0])
        if self.sheet and page.shows_solutions:
            self.key_shown.emit([each for number in page.sets for each in self.sheet.puzzles(number)])

    def _request_swap(self, place: int) -> None:
        if self.sheet and self.preview.page:
            self.swap_requested.emit(self.preview.page.sets[0], place)

    def _copy(self, printout: Printout) -> None:
        """Copy the questions or the key of the sets on the current page to the clipboard."""
        if self.sheet and self.preview.page:
            QGuiApplication.clipboard().setMimeData(as_table(self.sheet, self.preview.page.sets, printout))
            self.say(Remark(lambda: tr("Copied as a table. Paste it into Word or WPS."), Tone.GOOD))

    def save_pdf(self, path: Path) -> None:
        if self._on_show:
            self._sender.save_pdf(self._on_show, path)

    def save_png(self, path: Path) -> None:
        if self._on_show and self.preview.page:
            self._sender.save_png(self._on_show._replace(pages=[self.preview.page]), path)

    def _update_controls(self) -> None:
        busy = self.lane.busy
        for each in (self.copy, self.save, self.print):
            each.setEnabled(self._on_show is not None and not busy)
        self.progress.setVisible(busy)
        self.cancel.setVisible(self._sender.saver.can_cancel)
        self.remark.setVisible(bool(self.remark.text) or busy)

    def _on_busy_changed(self, busy: bool) -> None:
        if busy:
            self.say(None)

    def _file_name(self, ending: str) -> str:
        return self._on_show.name + ending if self._on_show else ending

    def _ask_for_pdf(self) -> None:
        ask_for_file(self, "PDF (*.pdf)", self.save_pdf, self._file_name(".pdf"))

    def _ask_for_png(self) -> None:
        ask_for_file(self, "PNG (*.png)", self.save_png, self._file_name(f"-{self.pager.at + 1}.png"))

    def _ask_to_print(self) -> None:
        if (shown := self._on_show) is None:
            return
        printer = usual_printer(shown.sheet.look if shown.sheet else Look(paper=shown.pages[0].paper), shown.name)
        if printer is None:
            advice = tr("This computer has no printer set up. You can save a PDF, and print that somewhere else.")
            tell(self, tr("No printer was found"), advice, tr("Save PDF")).accepted.connect(self._ask_for_pdf)
        elif order := ask_how_to_print(self, printer, len(shown.pages)):
            self._print(shown, order)

    def _print(self, shown: PagesToSend, order: PrintOrder) -> None:
        """Print the chosen pages, unless all are blank. Ask first if copies make them very many."""
        job = shown._replace(pages=job_pages(shown.pages, order.options))
        send = partial(self._sender.print_on, order.printer, job)
        if not any(page.draw for page in job.pages):
            self.say(Remark(lambda: tr("There is nothing on those pages, so nothing was printed."), Tone.HINT))
        elif order.options.copies > 1 and len(job.pages) > _SURPRISING_PAGES:
            title = tr("Print {count} pages?", len(job.pages)).format(count=f"{len(job.pages):,}")
            warning = tr("That is {copies} copies of each sheet on show.").format(copies=order.options.copies)
            ask_to_confirm(self, title, warning, tr("Print"), send)
        else:
            send()
