"""A class list's rows as cells, and what a cell looks like."""

import re
import unicodedata
from typing import NamedTuple

from desktop.lists.limits import FOR_A_CLASS, check_columns
from desktop.lists.rows import cells_of, rows_of, separator_of

HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
CHINESE_NAME = re.compile(f"[{HAN}][·•{HAN}]+")
NUMBER = re.compile(r"[A-Za-z]{0,3}\d+(?:-\d+)?[.)号]?")  # 007, S12, 3-01, 3.
GROUP = re.compile(r"(?i)\w{1,4}组|(?:group|table|team|set) \w+|\w+ (?:group|table|team)")  # 第一组, Red table
DETAIL = re.compile(r"(?i)男|女|m|f|male|female|boy|girl|.*@.*|[\d\s/.年月日-]+")  # a sex, an address, a date

_NOTE = re.compile(r"(?i)^(?:total|teacher)\b|^(?:合计|总计|共\d|班主任|备注|制表|男生|女生)|[:：]")
_PADDED_NAME = re.compile(rf"(?<![{HAN}])([{HAN}])\s+([^男女\W\da-zA-Z_])(?![{HAN}])")  # 张 三
_NEXT_NUMBERED = re.compile(r"(?<=\D)\s{1,9}(?=\d+[、.．]\s*[^\d\s])")  # the space in 1、张三 2、李四
_BULLET = re.compile(r"^[•·*-]\s+")
_SEX = re.compile(r" ?[(（](?:男|女|[MF])[)）]$")


class ClassListRow(NamedTuple):
    """One row of a class list: its line number, its text and its cells."""

    line: int
    text: str
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def parted_by(self, separator: str) -> "ClassListRow":
        """Split the row again at the header's separator, if it has that one but was split at another."""
        has_another = separator_of(self.text) != separator and separator != " " and separator in self.text
        return self._replace(cells=list(map(_tidy, cells_of(self.text, separator)))) if has_another else self

    @property
    def is_a_note(self) -> bool:
        """Whether the row is a total, the teacher's name or a remark."""
        return bool(_NOTE.search(next(filter(None, self.cells), "")))


def read_rows(text: str) -> list[ClassListRow]:
    rows = []
    for line, row in rows_of(text.removeprefix("\ufeff"), FOR_A_CLASS):
        rows.append(ClassListRow(line, row.strip(), _cells(row)))
        check_columns(line, len(rows[-1].cells))
    return rows


def _cells(row: str) -> list[str]:
    """Split a row into tidy cells. Spaces part cells only in a row with a Chinese name and no other separator."""
    if "\t" not in row:
        row = _PADDED_NAME.sub(r"\1\2", row.replace("，", ",").replace("；", ";"))
        row = _NEXT_NUMBERED.sub("、", row)
    separator = separator_of(row)
    if separator != " ":
        return [_tidy(cell) for cell in cells_of(row, separator)]
    whole = _tidy(row.strip().strip('"'))
    words = whole.split()
    is_in_columns = any(map(CHINESE_NAME.fullmatch, words))  # a Western name has spaces of its own
    return words if is_in_columns else [whole]


def _tidy(cell: str) -> str:
    """Strip a cell of invisible characters, a bullet, a bracketed sex, and the space that pads a name like 张 三."""
    shown = "".join(each for each in " ".join(cell.split()) if unicodedata.category(each) not in ("Cc", "Cf"))
    shown = _SEX.sub("", _BULLET.sub("", shown))
    return shown.replace(" ", "") if _PADDED_NAME.fullmatch(shown) else shown
