"""The role of each column of a class list, and the pupils that a row gives under those roles."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from desktop.lists.pupils.headings import HAN, KnownHeading, heading_of
from desktop.lists.pupils.table import Row
from desktop.storage.classes import ListedPupil

_CHINESE = re.compile(f"[{HAN}]+")


class Role(StrEnum):
    NAME = "name"
    PART = "part"  # of a name
    NUMBER = "number"
    GROUP = "group"
    IGNORE = "ignore"


class Columns(NamedTuple):
    """A role for each column. Each column of names gives a pupil, and so do all the parts of a name together."""

    roles: tuple[Role, ...]
    part_order: tuple[int, ...] = ()  # if it is given, the parts are joined in this order, with a space

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def with_role(self, column: int, role: Role) -> "Columns":
        """Change one column's role. A list with one name to a row has only one column of numbers, and of groups."""
        moves = role in (Role.NUMBER, Role.GROUP) and len(self.having(Role.NAME)) < 2
        roles = [Role.IGNORE if moves and each is role else each for each in self.roles]
        roles[column] = role
        return Columns(tuple(roles))

    def pupils_in(self, row: Row, headings: Sequence[str]) -> list[ListedPupil]:
        """Give a pupil for each name that the row has room for. Where a name is blank, so is the pupil's."""
        names = [row.cell(at) for at in self.having(Role.NAME)]
        if self.having(Role.PART):
            names.insert(0, self._joined_name(row, headings))
        numbers = [row.cell(at).rstrip(".)号") for at in self.having(Role.NUMBER)]
        groups = [row.value(at) for at in self.having(Role.GROUP)]
        if len(groups) == 1 and self.having(Role.GROUP) < self.having(Role.NAME)[:1] and len(numbers) < 2:
            groups *= len(names)  # a group, and then its members across the row
        blanks = [""] * len(names)
        return list(map(ListedPupil, names, numbers + blanks, groups + blanks))

    def _joined_name(self, row: Row, headings: Sequence[str]) -> str:
        """Join the parts from left to right, but with a family name last or, in a Chinese name, first."""
        if self.part_order:
            return " ".join(filter(None, map(row.cell, self.part_order)))
        parts = self.having(Role.PART)
        is_chinese = bool(_CHINESE.fullmatch("".join(map(row.cell, parts))))
        parts.sort(key=lambda at: (heading_of(headings[at]) is KnownHeading.FAMILY_NAME) != is_chinese)
        return ("" if is_chinese else " ").join(filter(None, map(row.cell, parts)))
