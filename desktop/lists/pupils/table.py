"""A class list's text as a table of tidy cells."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from desktop.lists.limits import FOR_A_CLASS, MAX_COLUMNS, check_columns, check_rows
from desktop.lists.list_text import ListText
from desktop.lists.pupils.headings import HAN, heading_of
from desktop.lists.pupils.patterns import GROUP
from desktop.lists.rows import cells_of, rows_of, separator_of

_ROWS_BEFORE_HEADINGS = 20
_PADDED_NAME = re.compile(rf"(?<![{HAN}])([{HAN}])\s+(?![男女])([{HAN}])(?![{HAN}])")  # 张 三
_NUMBERED = re.compile(rf"[(（]?(\d+)(?:[.,):、．）号]\s*|\s+|(?=[{HAN}]))(\D.*)")  # 1. Ann, 01张三
_BEFORE_A_NUMBERED_NAME = re.compile(r"(?<=\D)\s(?=\d+[、.．]\s?[^\d\s])")  # the space in 1、张三 2、李四
_SURNAME_FIRST = re.compile(rf"[^,\d{HAN}]+, [^,\d\s{HAN}]+|[^,\d\s{HAN}]+, [^,\d{HAN}]+")  # Lee, Ann
_DECORATION = re.compile(r"^[•·*-]\s+| ?[(（](?:男|女|[MF])[)）]$")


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


class Table(NamedTuple):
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


def read_table(read: ListText, headings: Collection[str] = ()) -> Table:
    """Split a list into rows and cells. Any `headings` that are given, in lower case, mark the row of headings."""
    lines = _with_a_pupil_to_a_row(list(rows_of(read.text.removeprefix("\ufeff"), FOR_A_CLASS)))
    texts = [text if read.tabs or "\t" in text else text.replace("，", ",").replace("；", ";") for _, text in lines]
    start = _start_of_body(texts, headings)
    rows = []
    for (line, text), cells in zip(lines, _split(texts, texts[start - 1] if start else ""), strict=True):
        while cells and not cells[-1]:
            cells.pop()
        check_columns(line, len(cells))
        rows.append(Row(line, text.strip(), list(map(tidy, cells)), line in read.hidden, read.merged.get(line, {})))
    return Table(rows, start or _start_under_unknown_headings(rows), max((len(row.cells) for row in rows), default=0))


def _with_a_pupil_to_a_row(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Give a row to each name that is written in a run."""
    rows = []
    for line, text in lines:
        parts = [text] if "\t" in text else _names_in_a_run(text, is_the_only_line=len(lines) == 1)
        check_columns(line, len(parts))
        rows += [(line, part) for part in parts if part.strip()]
    check_rows(len(rows), FOR_A_CLASS.rows)
    return rows


def _names_in_a_run(text: str, is_the_only_line: bool) -> list[str]:
    """Split `张三、李四`, `第一组：张三、李四`, `1. Ann 2. Ben`, or a list that is just `Ann, Ben, Cy`."""
    group, *members = re.split("[:：]", text, maxsplit=1)
    if members and GROUP.fullmatch(group.strip()):
        return [f"{group}\t{name}" for name in re.split("[、,，;；]", members[0])]
    separator = separator_of(text.replace("，", ","))
    if not re.search(r"[\d:：]", text) and (separator == "、" or is_the_only_line):
        cells = _loose_cells(text) if separator in " 、" else cells_of(text.replace("，", ","), separator)
        if (separator in " 、" or len(cells) > 2) and not any(map(heading_of, cells)):
            return cells
    return _BEFORE_A_NUMBERED_NAME.split(text)


def _start_of_body(texts: Sequence[str], given: Collection[str]) -> int:
    """Give the index after the early row with the most known headings, or 0.

    A word such as Student may be a value too. So a lone one in a wider row does not count if another row has it in
    the same place, or if a row as wide comes before.
    """
    rows = []
    for text in texts[:_ROWS_BEFORE_HEADINGS]:
        separator = separator_of(text)
        cells = _heading_words(text) if separator == " " else cells_of(text, separator)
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


def _heading_words(text: str) -> list[str]:
    """Split a row with no separator into words if they are several headings, or else leave it whole."""
    words = _PADDED_NAME.sub(r"\1\2", text).split()
    is_one = heading_of(text.strip()) or not (all(map(heading_of, words)) or re.search(f"[{HAN}]", text))
    return [text.strip()] if is_one else words


def _split(texts: Sequence[str], heading_row: str) -> list[list[str]]:
    """Split every row at the list's one separator or, if it has none, into a number and words."""
    separator = _separator(texts, heading_row)
    if separator == "," and heading_row and ", " not in heading_row:
        width = len(cells_of(heading_row, ","))
        return [_comma_cells(text, width) for text in texts]
    if separator:
        return [cells_of(text, separator) for text in texts]
    rows = [_heading_words(text) if text == heading_row else _loose_cells(text) for text in texts]
    if len(_heading_words(heading_row)) < 2 and any(_NUMBERED.fullmatch(text.strip()) for text in texts):
        return [cells if cells[0].isdecimal() else ["", *cells] for cells in rows]  # to keep the names in one column
    return rows


def _separator(texts: Sequence[str], heading_row: str) -> str:
    """Give the headings' separator, or else the one that at least half of the rows have. Empty if there is none."""
    if heading_row and separator_of(heading_row) != " ":
        return separator_of(heading_row)
    found = [separator_of(text) for text in texts]
    if "\t" in found:
        return "\t"
    if heading_row or all(_SURNAME_FIRST.fullmatch(text.strip()) for text in texts if separator_of(text) in "|;,"):
        return ""
    return next((each for each in "|;," if 2 * found.count(each) >= len(found)), "")


def _comma_cells(text: str, width: int) -> list[str]:
    """Split a row at commas. If that gives more cells than headings, a comma before a space is part of a name."""
    cells = cells_of(text, ",")
    return re.split(",(?! )", text) if len(cells) > width and '"' not in text else cells


def _loose_cells(text: str) -> list[str]:
    """Split off a leading number. Spaces part only Chinese words, since a Western name has spaces of its own."""
    text = tidy(cells_of(text.strip(), "\t")[0] if text.strip() else "")
    numbered = _NUMBERED.fullmatch(text)
    number, rest = ([numbered[1]], numbered[2]) if numbered else ([], text)
    if not re.search(f"[{HAN}]{{2}}", joined := _PADDED_NAME.sub(r"\1\2", rest)):
        return [*number, rest]
    return [*number, *re.split(r"[\s、,;]+(?![(（])", joined)]


def tidy(cell: str) -> str:
    """Strip a cell of invisible characters, a bullet, a bracketed sex, and the space that pads a name like 张 三."""
    shown = "".join(each for each in " ".join(cell.split()) if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    if formula := re.fullmatch(r'="(.*)"', shown):  # how exports keep the zeros of 007
        return formula[1]
    shown = _DECORATION.sub("", shown).strip()
    return shown.replace(" ", "") if _PADDED_NAME.fullmatch(shown) else shown
