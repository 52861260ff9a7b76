"""Telling a bare column of numbering from a column of cards."""

import re
from itertools import pairwise

from desktop.hand_lists.model import USUAL_CARDS
from desktop.hand_lists.rows import Row

# The second group is the first card of "1.3 3 8 8", typed with no space after its number.
_ORDINAL = re.compile(r"([0-9]{1,9})(?:\.0*|\.([1-9][0-9]*))?")


def ordinal(row: Row) -> int | None:
    """The number that this row has, if the list is numbered."""
    found = _ORDINAL.fullmatch(row.label or "" if row.label is not None or not row.cards else row.cards[0])
    return int(found[1]) if found else None


def counts_up(rows: list[Row]) -> bool:
    """Whether the rows count 1, 2, 3… in their first column."""
    rows = [row for row in rows if row.cards and row.first_is_number is None]
    if [ordinal(row) for row in rows[:3]] != [1, 2, 3]:
        return False
    bare = [row for row in rows if row.label is None]
    if all(len(row.cards) == 1 and len(row.cards[0]) < USUAL_CARDS for row in bare):
        return False
    if {_glued_card(row) for row in rows} in ({"5"}, {"25"}):  # 1.5, 2.5, 3.5
        return False
    numbers = [number for number in map(ordinal, rows) if number is not None]
    steps = list(pairwise(numbers))
    if all(len(row.cards) == USUAL_CARDS and not _glued_card(row) for row in bare):
        # These are whole hands as they stand, so only a flawless count outweighs that.
        return len(bare) == len(numbers) == len(rows) and all(after == before + 1 for before, after in steps)
    # Teachers delete rows, and start again under a new heading.
    in_step = sum(after in (before + 1, 1) and after != before for before, after in steps)
    return in_step >= 0.75 * len(steps) or all(before < after for before, after in steps)


def drop_number(row: Row) -> bool:
    """Take the bare number off the front of this row; whether it had one."""
    if row.label is not None or ordinal(row) is None:
        return False
    if card := _glued_card(row):
        row.cards[0] = card
    else:
        del row.cards[0], row.gaps[:1]
    return True


def _glued_card(row: Row) -> str | None:
    found = _ORDINAL.fullmatch(row.cards[0])
    return found[2] if found else None
