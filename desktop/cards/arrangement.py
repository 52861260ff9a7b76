"""Where cards lie on a table: in rows, or drawn apart into the trays of a plan."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize

from desktop.cards.button import MARGIN
from desktop.cards.painting import CARD_ASPECT

# Lengths are in slots. A slot is as wide as a card with its margins.
_SLOT_HEIGHT = (CARD_ASPECT + 2 * MARGIN) / (1 + 2 * MARGIN)
ARROW = 0.4  # between the hand and its target card
GOAL_HEIGHT = 0.42  # under a tray's cards
SIGN = 0.45  # between two trays
TOTAL = 0.95  # after them
_RIM = 0.05
_MOST_IN_ONE_ROW, _MOST_ROWS = 6, 4


class Arrangement(NamedTuple):
    slot: float  # in pixels
    spots: dict[int, QRectF]  # by place
    target: QRectF
    trays: Sequence[QRectF] = ()


def in_rows(room: QSize, count: int, present: Sequence[int], has_target: bool) -> Arrangement:
    """Lay the cards out in rows, as large as fits.

    Each card keeps its spot when others go, and the last one comes to the middle.
    """
    beside = 1 + ARROW if has_target else 0

    def slot_with(across: int) -> float:
        return min(room.width() / (across + beside), room.height() / math.ceil(count / across) / _SLOT_HEIGHT)

    most_rows = 1 if count <= _MOST_IN_ONE_ROW else _MOST_ROWS
    across = max((math.ceil(count / rows) for rows in range(1, most_rows + 1)), key=slot_with)
    slot = slot_with(across)
    height = slot * _SLOT_HEIGHT
    middle = (room.width() - beside * slot) / 2
    shown = present if len(present) == 1 else range(count)
    rows = [shown[start : start + across] for start in range(0, len(shown), across)]
    spots: dict[int, QRectF] = {}
    for number, places in enumerate(rows):
        top = (room.height() - len(rows) * height) / 2 + number * height
        spots |= _side_by_side(places, middle, top, slot)
    return Arrangement(slot, spots, _spot(middle + (across / 2 + ARROW) * slot, (room.height() - height) / 2, slot))


def in_trays(
    room: QSize,
    count: int,
    present: Sequence[int],
    has_target: bool,
    groups: Sequence[Sequence[int]],
    has_total: bool = True,
) -> Arrangement:
    """Lay each group of cards out in a tray of its own.

    A tray keeps its width as its cards merge. Cards that are in no group lie before the first.
    """
    spare = [place for place in range(count) if not any(place in group for group in groups)]
    before = len(spare) + SIGN if spare else 0
    after = 1 + ARROW if has_target else TOTAL if has_total else 0
    width = before + sum(len(group) + 2 * _RIM for group in groups) + SIGN * (len(groups) - 1) + after
    height = _SLOT_HEIGHT + GOAL_HEIGHT + _RIM
    slot = min(room.width() / width, room.height() / height)
    left, top = (room.width() - width * slot) / 2, (room.height() - height * slot) / 2
    cards_top = top + _RIM * slot
    spots = _side_by_side(spare, left + len(spare) / 2 * slot, cards_top, slot)
    left += before * slot
    trays = []
    for group in groups:
        tray = QRectF(left, top, (len(group) + 2 * _RIM) * slot, height * slot)
        left_in_it = [place for place in group if place in present]
        spots |= _side_by_side(left_in_it if len(left_in_it) == 1 else group, tray.center().x(), cards_top, slot)
        trays.append(tray)
        left = tray.right() + SIGN * slot
    return Arrangement(slot, spots, _spot(trays[-1].right() + ARROW * slot, cards_top, slot), trays)


def _side_by_side(places: Sequence[int], middle: float, top: float, slot: float) -> dict[int, QRectF]:
    return {place: _spot(middle + (at - len(places) / 2) * slot, top, slot) for at, place in enumerate(places)}


def _spot(left: float, top: float, slot: float) -> QRectF:
    return QRectF(round(left), round(top), int(slot), int(slot * _SLOT_HEIGHT))
