"""Which rows of a class list are pupils: the ticks that they start with, and those that the teacher changes."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from desktop.lists.files import Subject
from desktop.lists.limits import FOR_A_CLASS
from desktop.lists.list_text import ListText
from desktop.lists.pupils.columns import Columns, Role
from desktop.lists.pupils.guessing import guess_columns
from desktop.lists.pupils.headings import heading_of, is_class_heading
from desktop.lists.pupils.patterns import DETAIL, is_a_note
from desktop.lists.pupils.table import ListTable, Row, read_table
from desktop.lists.source import RowKey, row_keys
from desktop.storage.classes import MAX_PUPILS, ListedPupil
from desktop.text.app_refusal import AppRefusal
from desktop.text.lists import LeftOut

MAX_NAME_LENGTH = 60
_MOST_VALUES = 40  # in a column by which rows can be chosen
_DIGIT = re.compile(r"\d")


class Entry(NamedTuple):
    """A row, with the pupils that it would give."""

    key: RowKey
    row: Row
    pupils: list[ListedPupil]  # one for each column of names, so some may be blank
    reason: LeftOut | None  # why it starts unticked

    @property
    def named(self) -> list[ListedPupil]:
        return [each for each in self.pupils if each.name]


class ClassList:
    """A table under some roles, with a tick for each row. The dicts that are given are changed in place."""

    def __init__(
        self,
        table: ListTable,
        columns: Columns,
        ticks: dict[RowKey, bool] | None = None,
        unwanted: dict[int, set[str]] | None = None,
        present: Collection[tuple[str, str]] = (),
    ) -> None:
        """`unwanted` has the values that are left out, by column; `present`, the class's names with their numbers."""
        self.table, self.columns = table, columns
        self._ticks = {} if ticks is None else ticks
        self._unwanted = {} if unwanted is None else unwanted
        self._numbered = {(name, number) for name, number in present if number}
        self._present = present
        self.entries = self._judge_rows()

    @property
    def has_names(self) -> bool:
        return bool(self.columns.having(Role.NAME, Role.PART))

    def can_tick(self, entry: Entry) -> bool:
        return bool(entry.named) and entry.reason != "present"

    def is_wanted(self, entry: Entry) -> bool:
        """Whether the row has none of the values that were left out."""
        return not any(entry.row.value(column) in values for column, values in self._unwanted.items())

    def is_ticked(self, entry: Entry) -> bool:
        return self.can_tick(entry) and self._ticks.get(entry.key, self.is_wanted(entry) and not entry.reason)

    def choices(self) -> dict[int, Counter[str]]:
        """Count the values of each column by which rows can be chosen, which has a few that repeat."""
        rows = [each.row for each in self.entries if each.reason not in ("title", "headings", "note")]
        others = self.columns.having(Role.IGNORE, Role.GROUP)
        counts = {column: Counter(row.value(column) for row in rows) for column in others}
        return {column: each for column, each in counts.items() if 1 < len(each) <= min(_MOST_VALUES, len(rows) - 1)}

    def take_only(self, column: int, value: str) -> None:
        """Untick the rows with any other value in this column, in place of an earlier choice by the column."""
        self._unwanted[column] = set()
        self._leave_out(column, {row.value(column) for row in self.table.rows} - {value})

    def leave_out(self, column: int, value: str) -> None:
        self._leave_out(column, {value})

    def reset_ticks(self) -> None:
        self._ticks.clear()
        self._unwanted.clear()

    def pupils(self) -> list[ListedPupil]:
        """Give the pupils of the ticked rows, down each column of names. Refuses too many, or too long a name."""
        ticked = list(filter(self.is_ticked, self.entries))
        for entry in ticked:
            if any(len(text) > MAX_NAME_LENGTH for pupil in entry.named for text in pupil):
                too_long = AppRefusal("name-too-long", limit=MAX_NAME_LENGTH)
                raise AppRefusal("on-line", line=entry.row.line, because=too_long)
        by_column = zip(*(entry.pupils for entry in ticked), strict=True)
        found = [each for column in by_column for each in column if each.name and each[:2] not in self._numbered]
        if len(found) > MAX_PUPILS:
            raise AppRefusal("too-many-pupils", limit=MAX_PUPILS, count=len(found))
        return found

    def shared_class(self) -> str:
        """Give the class that all the ticked rows have in the list's column of classes. Empty if there is none."""
        ticked = list(filter(self.is_ticked, self.entries))
        columns = (at for at, heading in enumerate(self.table.headings) if is_class_heading(heading))
        classes = {each.row.value(column) for column in islice(columns, 1) for each in ticked}
        return classes.pop() if len(classes) == 1 else ""

    def _leave_out(self, column: int, values: set[str]) -> None:
        self._unwanted.setdefault(column, set()).update(values)
        for entry in self.entries:
            if entry.row.value(column) in values:
                self._ticks.pop(entry.key, None)

    def _judge_rows(self) -> list[Entry]:
        headings, rows = self.table.headings, self.table.rows
        entries = []
        for at, (key, row) in enumerate(zip(row_keys(row.text for row in rows), rows, strict=True)):
            pupils = self.columns.pupils_in(row, headings)
            entries.append(Entry(key, row, pupils, self._own_reason(at, row, pupils)))
        lacking = self._lacking([each for each in entries if not each.reason]) if self.has_names else {}
        return [each._replace(reason=each.reason or lacking.get(each.key) or self._repeat(each)) for each in entries]

    def _own_reason(self, at: int, row: Row, pupils: Sequence[ListedPupil]) -> LeftOut | None:
        """Say why a row is no pupil, whatever the other rows have."""
        start = self.table.start
        if at < start - 1:
            return "title"
        is_all_headings = start and all(map(heading_of, filter(None, row.cells)))  # in a second language, say
        if is_all_headings or (start and row.cells == self.table.rows[start - 1].cells):
            return "headings"
        if row.is_hidden:
            return "hidden"
        names = [each.name for each in pupils]
        has_number = any(_DIGIT.search(each.number) for each in pupils)
        signs = [is_a_note(row.cells), any(names) and is_a_note(names)]
        if all(signs) if has_number and any(names) else any(signs):
            return "note"
        return "no-name" if self.has_names and not any(names) else None

    def _lacking(self, entries: Sequence[Entry]) -> dict[RowKey, LeftOut]:
        """Find the rows that lack what the others have: a name in words, and a number.

        In a list without numbers, they are the rows with none of the details that three in four have. Groups and
        marks are often blank, so they do not count.
        """
        found: dict[RowKey, LeftOut] = {}
        unnumbered = [each.key for each in entries if not any(_DIGIT.search(pupil.number) for pupil in each.pupils)]
        if 2 * len(unnumbered) <= len(entries):
            found.update((key, "no-number") for key in unnumbered)
        elif usual := [at for at in self.columns.having(Role.IGNORE) if _is_usual_detail(at, entries)]:
            found.update((each.key, "no-details") for each in entries if not any(map(each.row.value, usual)))
        nameless = [each.key for each in entries if all(DETAIL.fullmatch(pupil.name) for pupil in each.named)]
        if 2 * len(nameless) <= len(entries):
            found.update((key, "no-name") for key in nameless)
        return found

    def _repeat(self, entry: Entry) -> LeftOut | None:
        """Say whether the class has a row's pupils already. Without both numbers, they may be namesakes instead."""
        if not entry.named:
            return None
        if all(each[:2] in self._numbered for each in entry.named):
            return "present"
        return "namesake" if all(map(self._may_be_present, entry.named)) else None

    def _may_be_present(self, pupil: ListedPupil) -> bool:
        numbers = [number for name, number in self._present if name.casefold() == pupil.name.casefold()]
        return any(not (number and pupil.number) for number in numbers)


def _is_usual_detail(column: int, entries: Sequence[Entry]) -> bool:
    in_words = sum(any(map(str.isalpha, each.row.value(column))) for each in entries)
    return 4 * in_words >= 3 * len(entries)


def _has_pupils(text: str) -> bool:
    """Whether a tab looks like a class list, even one whose column of names is in doubt."""
    table = read_table(ListText(text))
    rows = [each for each in ClassList(table, guess_columns(table)).entries if not each.reason]
    return len(rows) > (0 if table.start else 1)


# Names are not prose, so charset-normalizer is not to refuse a text because its characters are rare.
NAMES = Subject(_has_pupils, {"threshold": 1.0}, FOR_A_CLASS)
