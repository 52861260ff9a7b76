"""The lines of a class list, split into rows and cells."""

import re
import unicodedata
from collections.abc import Sequence

from desktop.lists.limits import FOR_A_CLASS, check_columns, check_rows
from desktop.lists.pupils.headings import HAN, heading_of
from desktop.lists.pupils.patterns import GROUP
from desktop.lists.rows import cells_of, separator_of

_PADDED_NAME = re.compile(rf"(?<![{HAN}])([{HAN}])\s+(?![男女])([{HAN}])(?![{HAN}])")  # 张 三
_NUMBERED = re.compile(rf"[(（]?(\d+)(?:[.,):、．）号]\s*|\s+|(?=[{HAN}]))(\D.*)")  # 1. Ann, 01张三
_BEFORE_A_NUMBERED_NAME = re.compile(r"(?<=\D)\s(?=\d+[、.．]\s?[^\d\s])")  # the space in 1、张三 2、李四
_SURNAME_FIRST = re.compile(rf"[^,\d{HAN}]+, [^,\d\s{HAN}]+|[^,\d\s{HAN}]+, [^,\d{HAN}]+")  # Lee, Ann
_DECORATION = re.compile(r"^[•·*-]\s+| ?[(（](?:男|女|[MF])[)）]$")


def with_a_pupil_to_a_row(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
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
        is_prose = len(cells) > 2 and re.search(f"[,;] |[{HAN}]", text)  # and not one pupil's row of a CSV file
        if (separator in " 、" or is_prose) and not any(map(heading_of, cells)):
            return cells
    return _BEFORE_A_NUMBERED_NAME.split(text)


def heading_words(text: str) -> list[str]:
    """Split a row with no separator into words if they are several headings, or else leave it whole."""
    words = _PADDED_NAME.sub(r"\1\2", text).split()
    is_one = heading_of(text.strip()) or not (all(map(heading_of, words)) or re.search(f"[{HAN}]", text))
    return [text.strip()] if is_one else words


def split_rows(texts: Sequence[str], heading_row: str) -> list[list[str]]:
    """Split every row at the list's one separator or, if it has none, into a number and words."""
    separator = _separator(texts, heading_row)
    if separator == "," and heading_row and ", " not in heading_row:
        width = len(cells_of(heading_row, ","))
        return [_comma_cells(text, width) for text in texts]
    if separator:
        return [cells_of(text, separator) for text in texts]
    rows = [heading_words(text) if text == heading_row else _loose_cells(text) for text in texts]
    if len(heading_words(heading_row)) < 2 and any(_NUMBERED.fullmatch(text.strip()) for text in texts):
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
