"""The first guess at the role of each column of a class list."""

from desktop.lists.pupils.columns import Columns, Role
from desktop.lists.pupils.headings import KnownHeading, heading_of
from desktop.lists.pupils.patterns import DETAIL, GROUP, NUMBER, is_a_note
from desktop.lists.pupils.table import ListTable

_NUMBERED_NAME = Role.NUMBER, Role.NAME
_MAY_BE_GIVEN = ("name", "nombre", "名字")


def guess_columns(table: ListTable) -> Columns:
    """Guess the roles: a column has a role only if nothing else could have it.

    Under known headings, that is the column whose heading says so most plainly. Otherwise it is the list's only column
    of words, of numbers that all differ, or of groups; numbers just before the names are theirs. If that leaves no
    column of names, the caller must ask.
    """
    found = _by_headings(table) if table.has_known_headings else _by_content(table)
    return Columns(tuple(found.get(at, Role.IGNORE) for at in range(table.width)))


def _by_headings(table: ListTable) -> dict[int, Role]:
    headings = table.headings
    said = {at: heading_of(text) for at, text in enumerate(headings) if any(row.cell(at) for row in table.body)}

    def best(*kinds: KnownHeading) -> list[int]:
        """Give the columns under the first of these kinds of heading that the table has."""
        return next(filter(None, ([at for at in said if said[at] is kind] for kind in kinds)), [])

    def like_the_first(columns: list[int]) -> list[int]:
        return [at for at in columns if headings[at] == headings[columns[0]]]

    whole = best(KnownHeading.NAME, KnownHeading.CHINESE_NAME, KnownHeading.ENGLISH_NAME, KnownHeading.PREFERRED_NAME)
    family, given = best(KnownHeading.FAMILY_NAME), best(KnownHeading.GIVEN_NAME)
    if family and not given:  # beside Surname, Name is the given name
        given = [at for at in whole if headings[at].casefold() in _MAY_BE_GIVEN] or best(KnownHeading.PREFERRED_NAME)
    if family and given:
        are_several = len(like_the_first(family)) > 1
        roles = {} if are_several else dict.fromkeys((family[0], given[0]), Role.PART)
    else:
        names = whole or ([] if _has_other_words(table, said) else given)
        roles = dict.fromkeys(names, Role.NAME) if names == like_the_first(names) else {}
    side_by_side = max(1, list(roles.values()).count(Role.NAME))
    numbers = best(KnownHeading.NUMBER, KnownHeading.ID, KnownHeading.COUNT, KnownHeading.REGISTRATION)
    roles |= dict.fromkeys(like_the_first(numbers)[:side_by_side], Role.NUMBER)
    return roles | dict.fromkeys(best(KnownHeading.GROUP)[:side_by_side], Role.GROUP)


def _has_other_words(table: ListTable, said: dict[int, KnownHeading | None]) -> bool:
    """Whether a column of words has a heading that is not known, and so might hold the rest of the name."""
    return any(said[at] is None and _content_of(table, at) is Role.NAME for at in said)


def _by_content(table: ListTable) -> dict[int, Role]:
    contents = [_content_of(table, at) for at in range(table.width)]
    roles = {at: role for at, role in enumerate(contents) if contents.count(role) == 1}
    return roles | {at: Role.NUMBER for at in range(table.width) if (contents[at], roles.get(at + 1)) == _NUMBERED_NAME}


def _content_of(table: ListTable, column: int) -> Role:
    """Give the role that most of a column's cells look fit for."""
    cells = [cell for row in table.body if not is_a_note(row.cells) and (cell := row.cell(column))]
    numbers = list(filter(NUMBER.fullmatch, cells))
    if cells and 2 * len(numbers) >= len(cells):
        return Role.NUMBER if len(set(numbers)) == len(numbers) else Role.IGNORE
    for pattern, role in ((GROUP, Role.GROUP), (DETAIL, Role.IGNORE)):
        if 2 * len(list(filter(pattern.fullmatch, cells))) > len(cells):
            return role
    return Role.NAME if cells else Role.IGNORE
