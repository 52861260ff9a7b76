"""A class list, as schools keep it: with or without a header and pupil numbers, in one block or several."""

from collections import Counter
from typing import NamedTuple

from desktop.lists.files import Subject
from desktop.lists.limits import FOR_A_CLASS
from desktop.lists.pupils.bare import without_header
from desktop.lists.pupils.cells import read_rows
from desktop.lists.pupils.headed import find_header, under_header
from desktop.lists.rows import SkippedLine
from desktop.storage.classes import MAX_PUPILS, ListedPupil
from desktop.text.app_refusal import AppRefusal

MAX_NAME_LENGTH = 60


class ClassList(NamedTuple):
    pupils: list[ListedPupil]
    skipped: list[SkippedLine]
    crowded: list[int]  # lines that gave several pupils, with no header or number to say that all are pupils


def read_names(text: str) -> ClassList:
    """Read the pupils in a class list. Refuses too many pupils, or too long a name."""
    rows = read_rows(text)
    header = find_header(rows)
    found = list(without_header(rows) if header is None else under_header(rows[header], rows[header + 1 :]))
    if len(found) > MAX_PUPILS:
        raise AppRefusal("too-many-pupils", limit=MAX_PUPILS, count=len(found))
    for line, pupil in found:
        if max(map(len, pupil)) > MAX_NAME_LENGTH:
            raise AppRefusal("on-line", line=line, because=AppRefusal("name-too-long", limit=MAX_NAME_LENGTH))
    used = {line for line, _ in found}
    skipped = [SkippedLine(row.line, row.text) for row in rows if row.line not in used]
    unnumbered = Counter(line for line, pupil in found if header is None and not pupil.number)
    return ClassList([pupil for _, pupil in found], skipped, [line for line, count in unnumbered.items() if count > 1])


NAMES = Subject(lambda text: bool(read_names(text).pupils), {}, FOR_A_CLASS)
