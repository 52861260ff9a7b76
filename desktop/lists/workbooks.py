"""One tab of a workbook as text, whichever format the workbook is in."""

import csv
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from fractions import Fraction
from io import StringIO
from typing import NamedTuple

from desktop.lists.limits import Limits, check_characters, check_columns, check_line, check_rows
from desktop.lists.list_text import ListText
from desktop.text.app_refusal import AppRefusal
from solver.refusal import Refusal

CELLS_FOR_A_TAG = 8  # empty cells, which take as long to pass over


class SheetRow(NamedTuple):
    line: int  # from 1
    cells: list[str]
    is_hidden: bool


class MergedCell(NamedTuple):
    lines: range
    column: int  # its first, from 0


TabReader = Callable[[], Iterable[SheetRow | MergedCell]]  # the rows in order, and then the merged cells


class Tabs(NamedTuple):
    """The tabs of a workbook that are not hidden. None is read until it is wanted."""

    readers: Mapping[str, TabReader]  # by name
    open_tab: str  # when the workbook was saved


def read_workbook(
    opening: AbstractContextManager[Tabs], tab: str, is_wanted: Callable[[str], bool], limits: Limits
) -> ListText:
    """Read the tab that is named. If none is, read the open one if it `is_wanted`, or else the first that is."""
    try:
        # The warnings are about styles and extensions, which do not matter here.
        with warnings.catch_warnings(action="ignore"), opening as (readers, open_tab):
            names = [tab] if tab else sorted(readers, key=lambda name: name != open_tab)
            unwanted = []
            for name in names:
                read = _tab_text(readers[name], limits)._replace(tabs=tuple(readers), tab=name)
                if len(names) == 1 or is_wanted(read.text):
                    return read
                unwanted.append(read)
            return unwanted[0]
    except Refusal:
        raise
    except Exception as error:  # the libraries pass on whatever their own readers raise
        if isinstance(error.__cause__, Refusal):
            raise error.__cause__ from None
        raise AppRefusal("file-format") from error


def cell_text(value: object, number_format: str) -> str:
    """Write a cell's value much as the spreadsheet shows it."""
    if isinstance(value, int) and set(number_format) == {"0"}:  # a pupil's number, such as 007
        return str(value).zfill(len(number_format))
    if isinstance(value, float):
        return str(Fraction(value).limit_denominator(1000)) if "?/" in number_format else f"{value:.15g}"
    return " ".join(str(value).removesuffix(" 00:00:00").split())


def _tab_text(reader: TabReader, limits: Limits) -> ListText:
    """Read a tab's rows and merged cells, refusing as soon as it passes a limit."""
    rows: dict[int, list[str]] = {}
    hidden = set()
    merged: dict[int, dict[int, str]] = {}
    cell_count = characters = 0
    for each in reader():
        if isinstance(each, MergedCell):
            cell_count += len(each.lines)
            for line, text in _lines_under(each, rows):
                merged.setdefault(line, {})[each.column] = text
        else:
            cell_count += 1 + len(each.cells)
            check_line(each.line, sum(map(len, each.cells)))
            if joined := "\t".join(each.cells).rstrip("\t"):
                check_rows(each.line)
                check_columns(each.line, joined.count("\t") + 1)
                characters += len(joined)
                check_characters(characters, limits)
                rows[each.line] = joined.split("\t")
                if each.is_hidden:
                    hidden.add(each.line)
        if cell_count > CELLS_FOR_A_TAG * limits.workbook_tags:
            raise AppRefusal("workbook-too-large")
    written = StringIO()
    lines = (rows.get(line, []) for line in range(1, max(rows, default=0) + 1))
    csv.writer(written, delimiter="\t", lineterminator="\n").writerows(lines)
    return ListText(written.getvalue().rstrip("\n"), frozenset(hidden), merged)


def _lines_under(cell: MergedCell, rows: Mapping[int, list[str]]) -> Iterator[tuple[int, str]]:
    """Yield the lines after its first that a merged cell covers, each with the cell's text."""
    for text in rows.get(cell.lines.start, [])[cell.column : cell.column + 1]:
        yield from ((line, text) for line in cell.lines[1:] if line in rows)
