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
from desktop.worksheets.classes.handing_out import keep_sheet
from desktop.worksheets.paper.output import paint_pages, save_pdf, save_png
from desktop.worksheets.paper.phrases import set_code
from desktop.worksheets.shapes import Page
from desktop.worksheets.worksheet import Worksheet
from solver.watch import Watch

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_LONGEST_TITLE = 60  # in a file's name


class PagesToSend(NamedTuple):
    """Pages that are to be saved or printed, with the sheet that they belong to, if any."""

    pages: Sequence[Page]
    title: str
    sheet: Worksheet | None = None
    only_set: int | None = None

    @property
    def code(self) -> str:
        """The sheet's code, with the set's number if only one set is wanted."""
        if self.sheet is None:
            return ""
        return (
            self.sheet.code if self.only_set is None else set_code(self.sheet.code, self.only_set, len(self.sheet.sets))
        )

    @property
    def name(self) -> str:
        """A name for the file or the print job: the title and the code."""
        return f"{self.title[:_LONGEST_TITLE]} {self.code}".strip()


class SheetSender:
    """Saves and prints pages in a worker, and keeps their sheet in the store."""

    def __init__(self, store: Store, saver: Saver) -> None:
        self._store = store
        self.saver = saver

    def save_pdf(self, selection: PagesToSend, path: Path, layout: QPageLayout | None = None) -> None:
        write = partial(save_pdf, selection.pages, path, selection.title, self.saver.lane.watch, layout)
        self._save(selection, path, write)

    def save_png(self, selection: PagesToSend, path: Path) -> None:
        self._save(selection, path, partial(save_png, selection.pages[0], path))

    def print_on(self, printer: "QPrinter", selection: PagesToSend) -> None:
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

    def _save(self, selection: PagesToSend, path: Path, write: Callable[[], None]) -> None:
        """Run `write` in the worker, then keep the sheet and report its path and code."""

        def work() -> Words:
            write()
            return lambda: _with_code(saved_as(path), selection)

        self.saver.save(work, on_saved=partial(self.keep, selection.sheet))

    def keep(self, sheet: Worksheet | None) -> None:
        if sheet:
            keep_sheet(self._store, sheet)


def _with_code(news: str, selection: PagesToSend) -> str:
    """Add a sentence with the sheet's code to this message."""
    return sentences(news, tr("Its code is {code}.").format(code=selection.code) if selection.code else "")
