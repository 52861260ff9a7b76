"""A class list as a table, and which of its rows has the headings."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from desktop.lists.limits import FOR_A_CLASS, MAX_COLUMNS, check_columns
from desktop.lists.list_text import ListText
from desktop.lists.pupils.headings import heading_of
from desktop.lists.pupils.splitting import heading_words, split_rows, tidy, with_a_pupil_to_a_row
from desktop.lists.rows import cells_of, rows_of, separator_of

_ROWS_BEFORE_HEADINGS = 20


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    is_hidden: bool
    merged: Mapping[int, str]  # by column: the text of a merged cell that begins in a row above

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def value(self, column: int) -> str:
        """Give the cell's text, or that of the merged cell which covers it."""
        return self.cell(column) or self.merged.get(column, "")


class ListTable(NamedTuple):
    rows: list[Row]
    start: int  # the index of the first row under the headings; 0 if there are none
    width: int

    @property
    def headings(self) -> list[str]:
        """The heading of each column, or empty texts if there is no row of them."""
        return [self.rows[self.start - 1].cell(at) if self.start else "" for at in range(self.width)]

    @property
    def has_known_headings(self) -> bool:
        return any(map(heading_of, self.headings))

    @property
    def body(self) -> list[Row]:
        return self.rows[self.start :]


def read_table(read: ListText, headings: Collection[str] = ()) -> ListTable:
    """Split a list into rows and cells. Any `headings` that are given, in lower case, mark the row of headings."""
    lines = with_a_pupil_to_a_row(list(rows_of(read.text.removeprefix("\ufeff"), FOR_A_CLASS)))
    texts = [text if read.tabs or "\t" in text else text.replace("，", ",").replace("；", ";") for _, text in lines]
    start = _start_of_body(texts, headings)
    rows = []
    for (line, text), cells in zip(lines, split_rows(texts, texts[start - 1] if start else ""), strict=True):
        while cells and not cells[-1]:
            cells.pop()
        check_columns(line, len(cells))
        rows.append(Row(line, text.strip(), list(map(tidy, cells)), line in read.hidden, read.merged.get(line, {})))
    width = max((len(row.cells) for row in rows), default=0)
    return ListTable(rows, start or _start_under_unknown_headings(rows), width)


def _start_of_body(texts: Sequence[str], given: Collection[str]) -> int:
    """Give the index after the early row with the most known headings, or 0.

    A word such as Student may be a value too. So a lone one in a wider row does not count if another row has it in
    the same place, or if a row as wide comes before.
    """
    rows = []
    for text in texts[:_ROWS_BEFORE_HEADINGS]:
        separator = separator_of(text)
        cells = heading_words(text) if separator == " " else cells_of(text, separator)
        rows.append([tidy(cell).casefold() for cell in cells[:MAX_COLUMNS]])
    widths = [sum(map(bool, row)) for row in rows]
    scores = []
    for at, row in enumerate(rows):
        known = {(place, cell) for place, cell in enumerate(row) if heading_of(cell)}
        recurs = any(known <= set(enumerate(other)) for other in rows if other != row and any(other[1:]))
        is_value = recurs or widths[at] in widths[:at] or "last" in row or row[0].isdecimal()
        count = 0 if len(known) == 1 and widths[at] > 1 and is_value else len(known)
        scores.append(count + MAX_COLUMNS * sum(cell in given for cell in row))
    return scores.index(max(scores)) + 1 if any(scores) else 0


def _start_under_unknown_headings(rows: Sequence[Row]) -> int:
    """Give 1 if the first row is all words, and one of them stands over a column of numbers. Otherwise give 0."""
    if len(rows) < 3 or len(rows[0].cells) < 2 or not all(rows[0].cells) or re.search(r"\d", rows[0].text):
        return 0
    return int(any(all(row.cell(at).isdecimal() for row in rows[1:]) for at in range(len(rows[0].cells))))
