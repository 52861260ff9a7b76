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


class Edition(NamedTuple):
    """Some pages of a sheet."""

    sheet: Worksheet
    pages: Sequence[Page]
    only_set: int | None = None

    @property
    def code(self) -> str:
        sheet = self.sheet
        return sheet.code if self.only_set is None else set_code(sheet.code, self.only_set, len(sheet.sets))

    @property
    def name(self) -> str:
        return f"{sheet_title(self.sheet)[:_LONGEST_TITLE]} {self.code}"


class Press:
    def __init__(self, store: Store, saver: Saver) -> None:
        self._store = store
        self.saver = saver

    def save_pdf(self, edition: Edition, path: Path, layout: QPageLayout | None = None) -> None:
        title, watch = sheet_title(edition.sheet), self.saver.lane.watch
        self._save(edition, path, partial(save_pdf, edition.pages, path, title, watch, layout))

    def save_png(self, edition: Edition, path: Path) -> None:
        self._save(edition, path, partial(save_png, edition.pages[0], path))

    def print_on(self, printer: "QPrinter", edition: Edition) -> None:
        """A page that a printer has been given cannot be taken back, so this cannot be cancelled."""
        layout = printer.pageLayout()
        if printer.outputFormat() == printer.OutputFormat.PdfFormat:  # Print to File
            self.save_pdf(edition, Path(printer.outputFileName()), layout)
            return
        printer.setFullPage(True)
        unstoppable = Watch(report=self.saver.lane.watch.report)

        def send() -> Words:
            paint_pages(edition.pages, printer, layout, unstoppable)
            return lambda: _with_code(tr("Sent to the printer."), edition)

        self.keep(edition.sheet)  # first, because a job that fails may still have printed some pages
        self.saver.save(send, can_cancel=False)
        if sys.platform == "darwin":  # "Open in Preview" takes the job as it stands when the event loop resumes
            self.saver.lane.wait()

    def _save(self, edition: Edition, path: Path, write: Callable[[], None]) -> None:
        def work() -> Words:
            write()
            return lambda: _with_code(saved_as(path), edition)

        self.saver.save(work, on_saved=partial(self.keep, edition.sheet))

    def keep(self, sheet: Worksheet) -> None:
        sets = [sheet.puzzles(number) for number in range(len(sheet.sets))]
        self._store.sheets.keep(sheet.code, listed_title(sheet), sheet.to_json(), sets)
        hand_out_named(self._store, sheet)
        self._store.sheet_kept.emit(sheet.code)


def _with_code(news: str, edition: Edition) -> str:
    return sentences(news, tr("Its code is {code}.").format(code=edition.code))
