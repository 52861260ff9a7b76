"""A hand on paper, as pictures of cards or as plain numbers, followed by its own target if it has one."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, Face
from desktop.worksheets.kinds.kind import Lettering, questions_of_kind
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Picture, Rectangle, Shape, Text
from desktop.worksheets.text_width import ems
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number

_MOST_TO_A_ROW = 8
# These lengths are in ems, so that the cards grow with the type.
_CARD, _CARD_GAP = 3.5, 0.28
_NUMBER_HEIGHT, _NUMBER_GAP, _COMPACT_NUMBER_GAP = 1.25, 1.1, 0.6
_ARROW = 1.3
_TARGET_PADDING = 0.7


class _Item(NamedTuple):
    """A card or the target, with its width in ems."""

    content: Face | str
    width: float
    is_target: bool = False


def hand_width(sheet: Worksheet, lettering: Lettering) -> float:
    """Give the width of the sheet's widest hand."""
    return sheet.measured(_widest_hand, lettering.compact) * lettering.em


def hand_height(sheet: Worksheet, question: Question, lettering: Lettering) -> float:
    rows = ceil((len(question.hand) + (question.target is not None)) / _MOST_TO_A_ROW)
    return (rows * (_row_height(sheet) + _CARD_GAP) - _CARD_GAP) * lettering.em


def hand_shapes(sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
    """Lay out the hand from the top left corner of the room."""
    em = min(lettering.em, room.width / sheet.measured(_widest_hand, lettering.compact))
    gap, height = _gap(sheet, lettering.compact) * em, _row_height(sheet) * em
    shapes: list[Shape] = []
    for at, row in enumerate(_rows(sheet, question)):
        x, y = room.x, room.y + at * (height + _CARD_GAP * em)
        for item in row:
            if item.is_target:
                shapes.append(Text(Box(x, y, _ARROW * em, height), "→", lettering.size, ink=Ink.GREY))
                x += _ARROW * em
            box = Box(x, y, item.width * em, height)
            shapes += _item_shapes(item, box, lettering.size)
            x = box.right + gap
    return shapes


def _item_shapes(item: _Item, box: Box, size: float) -> list[Shape]:
    if isinstance(item.content, Face):
        return [Picture(box, item.content)]
    number = Text(box, item.content, size, Align.CENTRE, bold=True, stacked="/" in item.content)
    return [Rectangle(box, 1.2, Ink.BLACK), number] if item.is_target else [number]


def _rows(sheet: Worksheet, question: Question) -> list[Sequence[_Item]]:
    """Divide the cards and the target into rows of about one length."""
    target = question.target
    if sheet.look.cards:
        items = [_Item(face_of(card, sheet.rules), _CARD) for card in question.hand]
        items += [] if target is None else [_Item(target_face(target), _CARD, is_target=True)]
    else:
        items = [_Item(text, _number_width(text)) for text in map(str, sheet.rules.tiles(question.hand))]
        if target is not None:
            text = write_number(target)
            items.append(_Item(text, _number_width(text) + _TARGET_PADDING, is_target=True))
    across = ceil(len(items) / ceil(len(items) / _MOST_TO_A_ROW))
    return [items[at : at + across] for at in range(0, len(items), across)]


def _number_width(text: str) -> float:
    """Give a number's width, which is at least that of two digits, so that hands line up down the page."""
    return max(ems(text, bold=True), ems("00", bold=True))


def _widest_hand(sheet: Worksheet, compact: bool) -> float:
    gap = _gap(sheet, compact)
    rows = (row for each in questions_of_kind(sheet, "solve") for row in _rows(sheet, each))
    return max(sum(item.width + gap + _ARROW * item.is_target for item in row) for row in rows) - gap


def _row_height(sheet: Worksheet) -> float:
    return _CARD * CARD_ASPECT if sheet.look.cards else _NUMBER_HEIGHT


def _gap(sheet: Worksheet, compact: bool) -> float:
    if sheet.look.cards:
        return _CARD_GAP
    return _COMPACT_NUMBER_GAP if compact else _NUMBER_GAP
