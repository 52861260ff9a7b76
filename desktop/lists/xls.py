"""The tabs of an .xls workbook, read by xlrd."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import StringIO
from typing import Any

import xlrd

from desktop.lists.limits import Limits
from desktop.lists.workbooks import CELLS_FOR_A_TAG, MergedCell, SheetRow, Tabs, cell_text
from desktop.text.app_refusal import AppRefusal

_STYLE_RECORD = b"\xe0\x00\x14\x00"  # the code and length with which each begins
_WINDOW_RECORD = 0x3D
_TAGS_FOR_A_CELL = 4  # so that the limit on an .xlsx workbook's tags allows as many cells here


@contextmanager
def open_xls(data: bytes, limits: Limits) -> Iterator[Tabs]:
    if data.count(_STYLE_RECORD) > limits.style_tags:
        raise AppRefusal("workbook-too-large")
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True}
    with xlrd.open_workbook(file_contents=data, logfile=StringIO(), **options) as book:
        loader = _Loader(book, limits)
        shown = [(at, name) for at, name in enumerate(book.sheet_names()) if not book._sheet_visibility[at]]
        yield Tabs({name: partial(loader.read, at) for at, name in shown}, dict(shown).get(_open_tab(book), ""))


class _Loader:
    """Reads a workbook's tabs, and refuses once they have too many cells. xlrd by itself would load any number."""

    def __init__(self, book: Any, limits: Limits) -> None:
        self._book = book
        self._tags_left = float(limits.workbook_tags)

    def read(self, index: int) -> Iterator[SheetRow | MergedCell]:
        """Yield a tab's rows, and then its merged cells."""
        sheet = self._load(index)
        for at in range(sheet.nrows):
            is_hidden = at in sheet.rowinfo_map and bool(sheet.rowinfo_map[at].hidden)
            yield SheetRow(at + 1, [_cell_text(cell, self._book) for cell in sheet.row(at)], is_hidden)
        for top, end, left, _ in sheet.merged_cells:
            yield MergedCell(range(top + 1, end + 1), left)

    def _load(self, index: int) -> Any:
        """Do as xlrd's `Book.get_sheet` does, but count each cell, and the empty ones before it."""
        book = self._book
        book._position = book._sh_abs_posn[index]
        book.getbof(xlrd.biffh.XL_WORKSHEET)
        sheet = xlrd.sheet.Sheet(book, book._position, book.sheet_names()[index], index)

        def put_cell(row: int, column: int, kind: int | None, value: object, style: int) -> None:
            passed = column - (sheet.row_len(row) if row < sheet.nrows else 0)
            self._tags_left -= (1 if value == "" else _TAGS_FOR_A_CELL) + max(0, passed) / CELLS_FOR_A_TAG
            if self._tags_left < 0:
                raise AppRefusal("workbook-too-large")
            sheet.put_cell_ragged(row, column, kind, value, style)

        sheet.put_cell = put_cell
        sheet.read(book)
        return sheet


def _open_tab(book: Any) -> int:
    """Give the index of the tab that was open. xlrd would have to load every tab to tell."""
    book._position = book.base
    while (record := book.get_record_parts())[0] != xlrd.biffh.XL_EOF:
        if record[0] == _WINDOW_RECORD:
            worksheets: dict[int, int] = dict(enumerate(book._all_sheets_map))  # charts are tabs too
            return worksheets.get(int.from_bytes(record[2][10:12], "little"), 0)
    return 0


def _cell_text(cell: Any, book: Any) -> str:
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        return cell_text(xlrd.xldate_as_datetime(value, book.datemode), "")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        shown_as = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return cell_text(int(value) if value.is_integer() else value, (shown_as and shown_as.format_str) or "")
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(value, "#N/A"))
    return cell_text(bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else value, "")
