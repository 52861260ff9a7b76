"""Sending pages out, to a file or a printer. Each sheet that goes out is kept under its code."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QPageLayout

from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import saved_as, sentences
from desktop.text.remark import Words
from desktop.work.saving import Saver
from desktop.worksheets.classes.marking import hand_out_named
from desktop.worksheets.paper.output import paint_pages, save_pdf, save_png
from desktop.worksheets.paper.phrases import listed_title, set_code, sheet_title
from desktop.worksheets.shapes import Page
from desktop.worksheets.worksheet import Worksheet
from solver.watch import Watch

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_LONGEST_TITLE = 60  # in a file's name


class SheetPages(NamedTuple):
    """The pages of a sheet that are to be saved or printed."""

    sheet: Worksheet
    pages: Sequence[Page]
    only_set: int | None = None

    @property
    def code(self) -> str:
        """The sheet's code, with the set's number if only one set is wanted."""
        sheet = self.sheet
        return sheet.code if self.only_set is None else set_code(sheet.code, self.only_set, len(sheet.sets))

    @property
    def name(self) -> str:
        """A name for the file or the print job: the title and the code."""
        return f"{sheet_title(self.sheet)[:_LONGEST_TITLE]} {self.code}"


class SheetSender:
    """Saves and prints pages in a worker, and keeps their sheet in the store."""

    def __init__(self, store: Store, saver: Saver) -> None:
        self._store = store
        self.saver = saver

    def save_pdf(self, selection: SheetPages, path: Path, layout: QPageLayout | None = None) -> None:
        title, watch = sheet_title(selection.sheet), self.saver.lane.watch
        self._save(selection, path, partial(save_pdf, selection.pages, path, title, watch, layout))

    def save_png(self, selection: SheetPages, path: Path) -> None:
        self._save(selection, path, partial(save_png, selection.pages[0], path))

    def print_on(self, printer: "QPrinter", selection: SheetPages) -> None:
        """Send the pages to the printer. This cannot be cancelled, since a printer does not give pages back."""
        layout = printer.pageLayout()
        if printer.outputFormat() == printer.OutputFormat.PdfFormat:  # Print to File
            self.save_pdf(selection, Path(printer.outputFileName()), layout)
            return
        printer.setFullPage(True)
        unstoppable = Watch(report=self.saver.lane.watch.report)

        def send() -> Words:
            paint_pages(selection.pages, printer, layout, unstoppable)
            return lambda: _with_code(tr("Sent to the printer."), selection)

        self.keep(selection.sheet)  # first, because a job that fails may still have printed some pages
        self.saver.save(send, can_cancel=False)
        if sys.platform == "darwin":  # "Open in Preview" takes the job as it stands when the event loop resumes
            self.saver.lane.wait()

    def _save(self, selection: SheetPages, path: Path, write: Callable[[], None]) -> None:
        """Run `write` in the worker, then keep the sheet and report its path and code."""

        def work() -> Words:
            write()
            return lambda: _with_code(saved_as(path), selection)

        self.saver.save(work, on_saved=partial(self.keep, selection.sheet))

    def keep(self, sheet: Worksheet) -> None:
        """Store the sheet under its code, and record a named one as given to its class."""
        sets = [sheet.puzzles(number) for number in range(len(sheet.sets))]
        self._store.sheets.keep(sheet.code, listed_title(sheet), sheet.to_json(), sets)
        hand_out_named(self._store, sheet)
        self._store.sheet_kept.emit(sheet.code)


def _with_code(news: str, selection: SheetPages) -> str:
    """Add a sentence with the sheet's code to this message."""
    return sentences(news, tr("Its code is {code}.").format(code=selection.code))
