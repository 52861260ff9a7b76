"""The tabs of an .xlsx workbook, read by openpyxl."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import from_excel
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.worksheet._reader import WorkSheetParser

from desktop.lists.limits import MAX_BYTES, Limits, check_size
from desktop.lists.workbooks import MergedCell, SheetRow, Tabs, cell_text
from desktop.text.app_refusal import AppRefusal

_MAX_UNPACKED = 10 * MAX_BYTES  # room for the XML of the longest list allowed
_MAX_TAGS_IN_A_ROW = 100_000  # a spreadsheet has 16,384 columns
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

    def read(self: Any) -> Iterator[SheetRow | MergedCell]:
        """Yield the rows, and then the merged cells. openpyxl's own `iter_rows` does not say which rows are hidden."""
        book = self.parent
        with self._get_source() as source:
            parser = WorkSheetParser(
                source, self._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
            )
            for line, cells in parser.parse():
                size = parser.row_dimensions.pop(str(line), {})
                is_hidden = size.get("hidden") in ("1", "true") or size.get("ht") == "0"
                yield SheetRow(line, list(map(_cell_text, self._get_row(cells))), is_hidden)
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            yield MergedCell(range(area.min_row, area.max_row + 1), area.min_col - 1)


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        """List the workbook's sheets without reading any."""
        book: Any = self.wb
        for listed, link in self.parser.find_sheets():
            if link.target in self.valid_files:
                sheet: Any = _Sheet(book, listed.name, link.target, self.shared_strings)
                sheet.sheet_state = listed.state
                book._sheets.append(sheet)


@contextmanager
def open_xlsx(data: bytes, limits: Limits) -> Iterator[Tabs]:
    with _LimitedArchive(data, limits) as archive:
        reader = _Reader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
        book: Any = reader.wb
        readers = {sheet.title: sheet.read for sheet in book.worksheets if sheet.sheet_state == "visible"}
        yield Tabs(readers, book.active.title if book.active else "")


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "n" and cell.style_array.numFmtId in _CHINESE_DATE_FORMATS:
        value = from_excel(value, cell.parent.parent.epoch)
    return cell_text(value, cell.number_format)
