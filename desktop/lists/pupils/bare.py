"""A class list with no header, where each cell is judged by what it looks like."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from desktop.lists.pupils.cells import CHINESE_NAME, DETAIL, GROUP, HAN, NUMBER, ClassListRow
from desktop.lists.rows import separator_of
from desktop.storage.classes import ListedPupil

_NUMBERED = re.compile(rf"\(?(\d+)(?:[.):．）号]\s*|\s+|(?=[{HAN}]))(\D.*)")  # 1. Ann, 01张三
_ONE_WORD = re.compile("[A-Za-z]+")
_TITLE = re.compile(
    r"(?i)^(?:class|year|grade|form)\b|\b(?:list|roster|register|school)$|(?:班|名单|名册|表|小学|学校|学期)$"
)
_LED_BY_GROUP = re.compile(rf"({GROUP.pattern.removeprefix('(?i)')})\s*[:：]\s*(.*)", re.IGNORECASE)  # 第一组：张三


def without_header(rows: Sequence[ClassListRow]) -> Iterator[tuple[int, ListedPupil]]:
    """Yield each pupil of a list that has no header, with the number of their line."""
    rows = list(dropwhile(_is_a_title, rows))
    nameless = _columns_of_few_values(rows) | _columns_beside_full_names(rows)
    groups: list[str] = []  # the latest headings: one for all, or one over each column
    for row in rows:
        if led := _LED_BY_GROUP.fullmatch(row.cell(0)):
            groups, row = [led[1]], row._replace(cells=[led[2], *row.cells[1:]])
        elif all(map(GROUP.fullmatch, filter(None, row.cells))):
            groups = row.cells
            continue
        elif row.is_a_note and not _NUMBERED.match(row.text):
            continue
        if len(list(filter(None, groups))) > 1:
            parts = [(group, [row.cell(at)]) for at, group in enumerate(groups)]
        else:
            kept = [cell for at, cell in enumerate(row.cells) if at not in nameless or GROUP.fullmatch(cell)]
            parts = [("".join(groups), kept)]
        for group, cells in parts:
            pupils = pupils_in(cells, joiner=_joiner_of(row) if len(rows) > 1 else "")
            yield from ((row.line, pupil._replace(group=pupil.group or group)) for pupil in pupils)


def pupils_in(cells: Sequence[str], joiner: str = "") -> list[ListedPupil]:
    """Find the pupils in one row's cells. Given a joiner, join two Western names into one, as in Smith, Ann."""
    group = next(filter(GROUP.fullmatch, cells), "")
    others = [cell for cell in cells if cell and cell != group]
    pupils = [each._replace(group=group) for each in _pair_names_and_numbers(others)]
    if len(pupils) < 2 or any(each.number for each in pupils[1:]):
        return pupils
    first, second, *more = pupils
    if not CHINESE_NAME.fullmatch(first.name):
        are_halves = joiner and not more and not (" " in first.name and " " in second.name)
        return [first._replace(name=first.name + joiner + second.name)] if are_halves else pupils
    if first.number:  # what follows is a remark, or a parent
        return [first]
    return [each for each in pupils if CHINESE_NAME.fullmatch(each.name)] if joiner else pupils  # and not its pinyin


def _pair_names_and_numbers(cells: Sequence[str]) -> list[ListedPupil]:
    """Make a pupil of each name, with the number before it or, if the row starts with a name, the one after."""
    pupils: list[ListedPupil] = []
    number = ""
    numbers_follow = bool(cells) and not NUMBER.fullmatch(cells[0])
    for cell in cells:
        if NUMBER.fullmatch(cell):
            number = cell.rstrip(".)号")
            if numbers_follow and pupils and not pupils[-1].number:
                pupils[-1] = pupils[-1]._replace(number=number)
        elif numbered := _NUMBERED.fullmatch(cell):
            pupils.append(ListedPupil(numbered[2], numbered[1]))
        elif len(cells) == 1 or not DETAIL.fullmatch(cell):
            pupils.append(ListedPupil(cell, "" if numbers_follow else number))
            number = ""
    return pupils


def _joiner_of(row: ClassListRow) -> str:
    """Give the text to put between the two halves of a name in this row."""
    return ", " if separator_of(row.text) == "," else " "


def _is_a_title(row: ClassListRow) -> bool:
    return sum(map(bool, row.cells)) <= 2 and not row.text[0].isdigit() and bool(_TITLE.search(row.text.strip(" ,\t")))


def _columns_of_few_values(rows: Sequence[ClassListRow]) -> set[int]:
    """Find the columns that repeat too much to be names, such as the class. Western surnames may repeat."""
    columns = _columns(rows)
    few = {at for at, cells in enumerate(columns) if len(cells) > 2 and len(set(cells)) <= (len(cells) + 1) // 2}
    others = [cell for at, cells in enumerate(columns) if at not in few for cell in cells if not NUMBER.fullmatch(cell)]
    if not any(CHINESE_NAME.fullmatch(cell) or " " in cell for cell in others):
        few.discard(0)
    return few if others else set()


def _columns_beside_full_names(rows: Sequence[ClassListRow]) -> set[int]:
    """Find the columns of single words after a column of full names such as Ann Lee. They are not surnames."""
    columns = _columns(rows)
    for at, cells in enumerate(columns):
        if len(cells) > 2 and all(" " in cell for cell in cells):
            return {later for later in range(at + 1, len(columns)) if all(map(_ONE_WORD.fullmatch, columns[later]))}
    return set()


def _columns(rows: Sequence[ClassListRow]) -> list[list[str]]:
    """Give the cells of each column, without the empty ones."""
    width = max((len(row.cells) for row in rows), default=0)
    return [[cell for row in rows if (cell := row.cell(at))] for at in range(width)]
