"""A class list whose header says what each column is."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from desktop.lists.pupils.bare import pupils_in
from desktop.lists.pupils.cells import CHINESE_NAME, ClassListRow
from desktop.lists.rows import separator_of
from desktop.storage.classes import ListedPupil

_WHOSE = "(?:(?:pupil|student|child)s?)?(?:legal|preferred)?"  # Pupil's legal surname
_ROLES = {  # by a heading without spaces or case. The first that fits counts.
    "": "(?:家长|父|母|监护|老师|班级|拼音|parent|guardian|teacher|class|user|school|middle).*",
    "last": f"{_WHOSE}(?:surname|lastname|familyname)s?|姓",
    "first": f"{_WHOSE}(?:forename|firstname|givenname)s?|first|名",
    "last, after first": "last",  # by itself it may be somebody's surname
    "nickname": f"{_WHOSE}nickname",
    "name": r"\w{0,9}names?|pupils?|students?|child|(?:学生|學生)?(?:姓名|名字)|学生",
    "number": r"\w{0,2}[学學]号|學號|座号|考号|(?:pupil|student|roll)?(?:number|id)|(?:pupil|student|roll)no",
    "count": r"\w{0,2}序号|序號|编号|no|#",
    "registration": "学籍号|upn",
    "group": "group|set|table|team|组|组别|小组|分组|组号",
}
_NUMBERS = ("number", "count", "registration")  # the best first
_ROWS_BEFORE_A_HEADER = 10
_LONGEST_HEADING = 200  # characters that are looked at


class _Block(NamedTuple):
    """The columns that describe one pupil."""

    names: list[int]
    number: int | None
    group: int | None


def find_header(rows: Sequence[ClassListRow]) -> int | None:
    """Give the index of the header among the first rows, or None."""
    return next((at for at, row in enumerate(rows[:_ROWS_BEFORE_A_HEADER]) if _blocks(_headings(row))), None)


def under_header(header: ClassListRow, rows: Sequence[ClassListRow]) -> Iterator[tuple[int, ListedPupil]]:
    """Yield each pupil in the rows under a header, with the number of their line."""
    headings = _headings(header)
    separator = separator_of(header.text)
    is_spaced = separator == " "
    rows = [row.parted_by(separator) for row in rows if row.cells != header.cells and not row.is_a_note]
    for place, block in enumerate(_blocks(headings)):
        found = []
        for row in rows:
            if len(headings) == 1:
                found += [(row.line, each) for each in pupils_in([", ".join(filter(None, row.cells))])]
            elif is_spaced and len(row.cells) != len(headings):
                if place == 0:  # the row is read whole, so only once
                    found += [(row.line, each) for each in pupils_in(row.cells)]
            elif name := _full_name([row.cell(at) for at in block.names]):
                found.append((row.line, ListedPupil(name, row.cell(block.number), row.cell(block.group))))
        yield from _with_merged_groups(found)


def _headings(row: ClassListRow) -> list[str]:
    """Give a row's cells or, if it is one cell of known headings parted by spaces, its words."""
    words = row.text.split()
    is_in_words = len(row.cells) == 1 and not _role(row.cells[0]) and all(map(_role, words))
    return words if is_in_words else row.cells


def _role(heading: str) -> str:
    """Give the key of `_ROLES` that a heading matches, or "" for a column to ignore."""
    bare = re.sub(r"[\s.:：_'’*]|\(.*\)|（.*）", "", heading[:_LONGEST_HEADING]).casefold()
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, bare)), "")


def _blocks(headings: Sequence[str]) -> list[_Block]:
    """Find the columns for each pupil of a row; a wide list has several side by side. Empty if this is no header."""
    roles = list(map(_role, headings))

    def columns(role: str) -> list[int]:
        return [at for at, each in enumerate(roles) if each == role]

    whole, first, last = columns("name"), columns("first")[:1], columns("last")[:1]
    if first and not last:
        last = columns("last, after first")[:1]
    if first and last:
        names = [last + first if headings[last[0]] == "姓" else first + last]
    elif last:  # beside Surname, Name is the first name
        names = [whole[:1] + last]
    else:
        named = whole or first or columns("nickname")
        names = [[at] for at in named if headings[at] == headings[named[0]]]
    numbers = next(filter(None, map(columns, _NUMBERS)), [])
    blocks = zip_longest(names, numbers[: len(names)], columns("group")[: len(names)])
    return [_Block(*block) for block in blocks]


def _full_name(parts: Sequence[str]) -> str:
    return ("" if CHINESE_NAME.fullmatch("".join(parts)) else " ").join(parts).strip()


def _with_merged_groups(found: Sequence[tuple[int, ListedPupil]]) -> Iterator[tuple[int, ListedPupil]]:
    """Fill in the groups that are blank because a spreadsheet names a merged cell only on its first row."""
    groups = [pupil.group for _, pupil in found if pupil.group]
    are_merged = bool(found and found[0][1].group) and len(set(groups)) == len(groups) > 1
    group = ""
    for line, pupil in found:
        group = pupil.group or (group if are_merged else "")
        yield line, pupil._replace(group=group)
