"""Text as numbered rows, and a row as cells. Nothing here knows of cards."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from desktop.lists.limits import MAX_HAND_LINE, Limits, check_characters, check_line, check_rows, check_size

SEPARATORS = "\t|;,、"
_MAX_CELL_LINES = 20
_BLANK = ' \t|;,"\xa0\u3000\ufeff\x1a'


class SkippedLine(NamedTuple):
    line: int
    text: str


def lines_of(text: str, limits: Limits) -> list[str]:
    """Split a list into lines, or refuse it as too large. The empty cells that pad a spreadsheet do not count."""
    check_size(len(text))
    lines = text.splitlines()
    check_rows(len(lines))
    lines = [line if len(line) <= MAX_HAND_LINE else line.rstrip(SEPARATORS + " ") for line in lines]
    for number, line in enumerate(lines, 1):
        check_line(number, len(line))
    while lines and not lines[-1].strip(_BLANK):
        lines.pop()
    check_rows(sum(bool(line.strip(_BLANK)) for line in lines), limits.rows)
    check_characters(sum(map(len, lines)), limits)
    return lines


def rows_of(text: str, limits: Limits) -> Iterator[tuple[int, str]]:
    """Yield each row that is not blank, with the number of its first line. A quoted cell may hold line breaks."""
    lines = lines_of(text, limits)
    start = 0
    while start < len(lines):
        row, length = lines[start], 1
        if '"' in row:
            _, length = _first_row(lines[start : start + _MAX_CELL_LINES], separator_of(row))
            row = " ".join(lines[start : start + length])
            check_line(start + 1, len(row))
        if row.strip(_BLANK):
            yield start + 1, row
        start += length


def separator_of(row: str) -> str:
    """Give the first of SEPARATORS that the row has outside quotes, or else a space."""
    outside_quotes = "".join(row.split('"')[::2])
    return next((separator for separator in SEPARATORS if separator in outside_quotes), " ")


def cells_of(row: str, separator: str) -> list[str]:
    cells, _ = _first_row([row.strip(" ")], separator)
    return [cell.strip() for cell in cells]


def _first_row(lines: list[str], separator: str) -> tuple[list[str], int]:
    """Parse the CSV row that starts these lines. Give its cells, and how many lines it takes."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # a quote that is never closed takes no other line with it
        return lines[0].split(separator), 1
