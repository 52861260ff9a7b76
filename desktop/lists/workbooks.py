"""An .xlsx workbook as tab-separated text, a line for each row."""

import csv
import warnings
from collections.abc import Callable
from fractions import Fraction
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import from_excel
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

from desktop.lists.limits import MAX_BYTES, Limits, check_characters, check_columns, check_line, check_rows, check_size
from desktop.text.app_refusal import AppRefusal
from solver.refusal import Refusal

_MAX_UNPACKED = 10 * MAX_BYTES  # room for the XML of the longest list allowed
_MAX_TAGS_IN_A_ROW = 100_000  # a spreadsheet has 16,384 columns
_CELLS_FOR_A_TAG = 8  # empty cells, which take as long to pass over
_CHINESE_DATE_FORMATS = {*range(27, 37), *range(50, 59)}  # built into Excel, and unknown to openpyxl


class _LimitedArchive(ZipFile):
    """A workbook's zip archive, which refuses to unpack more XML than can be parsed quickly.

    Only the tags that are read count, so pictures and other sheets may be large.
    """

    def __init__(self, data: bytes, limits: Limits) -> None:
        super().__init__(BytesIO(data))
        check_size(sum(member.file_size for member in self.infolist()), _MAX_UNPACKED)
        self._tags_left = limits.workbook_tags
        self._most_at_once = limits.style_tags

    def open(self, *arguments: Any, **options: Any) -> Any:
        member: Any = super().open(*arguments, **options)
        read, tags_in_row = member.read, 0

        def counted_read(size: int = -1) -> bytes:
            nonlocal tags_in_row
            xml: bytes = read(size)
            tags = xml.count(b"<")
            self._tags_left -= tags
            tags_in_row = 0 if b"row>" in xml or b"si>" in xml else tags_in_row + tags  # si is a shared string
            if self._tags_left < 0 or tags_in_row > _MAX_TAGS_IN_A_ROW or tags > self._most_at_once:
                raise AppRefusal("workbook-too-large")
            return xml

        member.read = counted_read
        return member


class _Sheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        """Skip finding the sheet's size. Some programs record a wrong one, and without one openpyxl reads it all."""


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        """List the workbook's sheets without reading any."""
        book: Any = self.wb
        for listed, link in self.parser.find_sheets():
            if link.target in self.valid_files:
                sheet: Any = _Sheet(book, listed.name, link.target, self.shared_strings)
                sheet.sheet_state = listed.state
                book._sheets.append(sheet)


def workbook_text(data: bytes, is_wanted: Callable[[str], bool], limits: Limits) -> str:
    """Give one sheet as text: the one open when the workbook was saved if `is_wanted`, or else the first that is."""
    try:
        # The warnings are about styles and extensions, which do not matter here.
        with warnings.catch_warnings(action="ignore"), _LimitedArchive(data, limits) as archive:
            reader = _Reader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            book = reader.wb
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets.sort(key=lambda sheet: sheet is not book.active)
            texts = (_sheet_text(sheet, limits) for sheet in sheets)
            return next((text for text in texts if len(sheets) == 1 or is_wanted(text)), "")
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        if isinstance(error.__cause__, Refusal):
            raise error.__cause__ from None
        raise AppRefusal("file-format") from error


def _sheet_text(sheet: Any, limits: Limits) -> str:
    """Write a sheet as tab-separated lines, refusing as soon as it passes a limit."""
    text = StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    cell_count = characters = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        check_line(number, sum(len(cell.value) for cell in row if isinstance(cell.value, str)))
        cells = "\t".join(map(_cell_text, row)).rstrip("\t")
        if cells:
            check_rows(number)
            check_columns(number, cells.count("\t") + 1)
            characters += len(cells)
            check_characters(characters, limits)
        writer.writerow(cells.split("\t") if cells else [])
        cell_count += 1 + len(row)  # with the empty rows and cells, which the file leaves out
        if cell_count > _CELLS_FOR_A_TAG * limits.workbook_tags:
            raise AppRefusal("workbook-too-large")
    return text.getvalue().rstrip("\n")


def _cell_text(cell: Any) -> str:
    """Write a cell's value much as the spreadsheet shows it."""
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "n" and cell.style_array.numFmtId in _CHINESE_DATE_FORMATS:
        value = from_excel(value, cell.parent.parent.epoch)
    if isinstance(value, int) and set(cell.number_format) == {"0"}:  # a pupil's number, such as 007
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, float):
        is_fraction = "?/" in cell.number_format
        return str(Fraction(value).limit_denominator(1000)) if is_fraction else f"{value:.15g}"
    return " ".join(str(value).removesuffix(" 00:00:00").split())
