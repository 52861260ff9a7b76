"""The system's print dialog, and what was chosen in it."""

import sys
from typing import NamedTuple

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from desktop.worksheets.paper.output import own_layout
from desktop.worksheets.paper.print_job import PrintOptions
from desktop.worksheets.request import Look

_CUPS_OPTIONS = 0xFE00  # Qt's PPK_CupsOptions, which it does not export: names and values by turns
_PARITIES = {"odd": [1], "even": [0]}


class PrintOrder(NamedTuple):
    printer: QPrinter  # set to print each page that it is given once, as it comes
    options: PrintOptions


def usual_printer(look: Look, job_name: str) -> QPrinter | None:
    """Set up the default printer for this sheet. None if the computer has no printer."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        return None
    printer.setDocName(job_name)
    printer.setPageSize(own_layout(look.paper).pageSize())
    printer.setCollateCopies(True)
    if look.two_sided or look.has_backs:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    return printer


def ask_how_to_print(parent: QWidget, printer: QPrinter, page_count: int) -> PrintOrder | None:
    """Run the system's print dialog, and give what was chosen. None if it was cancelled."""
    paper = printer.pageLayout().pageSize()
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, page_count)
    is_accepted = dialog.exec()  # the native dialogs cannot be opened without waiting
    has_chosen_paper = any(inner.result() for inner in dialog.findChildren(QDialog))
    dialog.deleteLater()
    if not is_accepted:
        return None
    if sys.platform == "linux" and not has_chosen_paper:  # Qt's own dialog has put the printer's usual paper in
        printer.setPageSize(paper)
    return PrintOrder(printer, _take_options(printer, page_count))


def _take_options(printer: QPrinter, page_count: int) -> PrintOptions:
    """Read the dialog's options from the printer and reset them there, lest it apply them a second time."""
    options = PrintOptions(
        numbers=_take_page_numbers(printer, page_count),
        copies=printer.copyCount(),
        collate=printer.collateCopies(),
        duplex=printer.duplex() != QPrinter.DuplexMode.DuplexNone,
        reverse=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
    )
    printer.setCopyCount(1)
    printer.setPageOrder(QPrinter.PageOrder.FirstPageFirst)
    printer.setPrintRange(QPrinter.PrintRange.AllPages)
    printer.setPageRanges(QPageRanges())
    return options


def _take_page_numbers(printer: QPrinter, page_count: int) -> set[int]:
    """Work out which pages were chosen, and clear CUPS's options for that.

    Under CUPS, a list of pages and "odd" or "even" are meant for the server, which counts within the range.
    """
    listed = QPageRanges.fromString(_take_cups_option(printer, "page-ranges"))
    parities = _PARITIES.get(_take_cups_option(printer, "page-set"), [0, 1])
    # Some versions of Qt give the list both to the server and as the range.
    chosen_range = printer.pageRanges() if listed.isEmpty() else QPageRanges()
    in_range = [number for number in range(1, page_count + 1) if _admits(chosen_range, number)]
    return {number for place, number in enumerate(in_range, 1) if place % 2 in parities and _admits(listed, place)}


def _admits(ranges: QPageRanges, number: int) -> bool:
    """Tell whether the page is in the ranges. Empty ranges mean all pages."""
    return ranges.isEmpty() or ranges.contains(number)


def _take_cups_option(printer: QPrinter, name: str) -> str:
    """Remove a CUPS option from the printer and give its value, which is empty if it was not set."""
    engine, key = printer.printEngine(), QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)
    words = engine.property(key) or []
    options: dict[str, str] = dict(zip(words[::2], words[1::2], strict=True))
    if name not in options:
        return ""
    value = options.pop(name)
    engine.setProperty(key, [word for option in options.items() for word in option])
    return value
