"""Game cards to cut out. A card has its hand in large numerals, and its solutions on the back."""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from desktop.text.names import draw_text
from desktop.worksheets.paper.header_footer import frame_of
from desktop.worksheets.paper.key_layout import note_lines, solution_lines
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Line, Rectangle, Shape, Text, Turned
from desktop.worksheets.text_width import em, ems, text_width
from desktop.worksheets.worksheet import Worksheet
from solver.levels import LEVELS
from solver.notation import write_number

ACROSS, DOWN = 3, 4

_SIDE = 57.0
_EDGE = 2.6  # left clear, for scissors and for a back that is a little out
_MIDDLE = 11.0  # the height of the band with the target and the level's dots
_TILE_GAP, _DOT = 1.6, 2.4
_LARGEST_NUMERAL, _TARGET_SIZE, _BACK_SIZE = 44.0, 16.0, 12.0
_TILE_HEIGHT = 1.15  # in ems, with room for an underline
_MOST_IN_TWO_ROWS = 8
_BACK_MARGIN = 6.0
_CUT_LINE, _CUT_GAP = 4.0, 1.5
_LINES_ON_A_BACK = 5


def card_spots(sheet: Worksheet, places: range, from_behind: bool = False) -> dict[int, Box]:
    """Give each card's box, by its place. They are centred, so that each back lies behind its front."""
    block = frame_of(sheet).middle(ACROSS * _SIDE, DOWN * _SIDE)
    spots = {}
    for at, place in enumerate(places):
        row, column = divmod(at, ACROSS)
        column = ACROSS - 1 - column if from_behind else column
        spots[place] = Box(block.x + column * _SIDE, block.y + row * _SIDE, _SIDE, _SIDE)
    return spots


def fronts(sheet: Worksheet, questions: Sequence[Question], places: range) -> list[Shape]:
    """Lay out a page of the fronts of these cards, with lines that show where to cut."""
    spots = card_spots(sheet, places)
    faces = (shape for place, spot in spots.items() for shape in _front(sheet, questions[place], spot))
    return [*_cut_lines(list(spots.values())), *faces]


def backs(sheet: Worksheet, questions: Sequence[Question], places: range) -> list[Shape]:
    """Lay out a page of the backs of these cards, mirrored for two-sided printing."""
    spots = card_spots(sheet, places, from_behind=True)
    return [shape for place, spot in spots.items() for shape in _back(sheet, questions[place], spot)]


def _cut_lines(spots: Sequence[Box]) -> list[Shape]:
    """Draw short lines outside the cards, in line with each cut."""
    left, top = spots[0].x, spots[0].y
    right, bottom = max(spot.right for spot in spots), spots[-1].bottom
    lines: list[Shape] = []
    for y in {top, *(spot.bottom for spot in spots)}:
        lines += [Line(x, y, _CUT_LINE, Ink.BLACK) for x in (left - _CUT_GAP - _CUT_LINE, right + _CUT_GAP)]
    for x in {left, *(spot.right for spot in spots)}:
        for y in (top - _CUT_GAP - _CUT_LINE / 2, bottom + _CUT_GAP + _CUT_LINE / 2):
            lines.append(Turned(Box(x, y, 0, 0), 1, [Line(x - _CUT_LINE / 2, y, _CUT_LINE, Ink.BLACK)]))
    return lines


def _front(sheet: Worksheet, question: Question, spot: Box) -> list[Shape]:
    """Lay out a card's front: the hand above and below, and between them the target with the level's dots."""
    face = spot.inset(_EDGE, _EDGE)
    numbers, size = _numbers(sheet, question), sheet.measured(_numeral_size)
    shapes: list[Shape] = [Rectangle(face, 3.5, Ink.ACCENT)]
    for number, tile in zip(numbers, _tiles(len(numbers), spot), strict=True):
        shapes += [Rectangle(tile, 2.2, fill=Ink.TINT), *_numeral(number, tile, size, Ink.BLACK)]
    target = write_number(sheet.target_of(question))
    height = _MIDDLE - 2 * _TILE_GAP
    badge = spot.middle(min(text_width(target, _TARGET_SIZE, bold=True) + 6, face.width / 2), height)
    shapes += [Rectangle(badge, height / 2, Ink.ACCENT), *_numeral(target, badge, _TARGET_SIZE, Ink.ACCENT)]
    dots = Box(badge.right, badge.y, face.right - badge.right, height)
    return [*shapes, *(_level_dots(question, dots) if sheet.shows_levels else ())]


def _numbers(sheet: Worksheet, question: Question) -> list[str]:
    return [str(tile) for tile in sheet.rules.tiles(question.hand)]


def _tiles(count: int, spot: Box) -> list[Box]:
    """Give a box for each of so many numbers, in centred rows above and below the middle of the card."""
    room = spot.inset(_EDGE + _TILE_GAP, _EDGE + _TILE_GAP)
    rows = 2 if count <= _MOST_IN_TWO_ROWS else 4
    across = ceil(count / rows)
    pitch, drop = (room.width + _TILE_GAP) / across, (room.height - _MIDDLE + 2 * _TILE_GAP) / rows
    tiles = []
    for at in range(count):
        row, column = divmod(at, across)
        indent = max(0, across * (row + 1) - count) / 2
        y = room.y + row * drop + (_MIDDLE - _TILE_GAP if row >= rows / 2 else 0)
        tiles.append(Box(room.x + (column + indent) * pitch, y, pitch - _TILE_GAP, drop - _TILE_GAP))
    return tiles


def _numeral_size(sheet: Worksheet) -> float:
    """Give the largest type size at which every number on the sheet's cards fits its box."""
    size = _LARGEST_NUMERAL
    for question in chain(*sheet.sets.distinct_questions):
        numbers = _numbers(sheet, question)
        tile = _tiles(len(numbers), Box(0, 0, _SIDE, _SIDE))[0]
        widest = max(ems(number, bold=True) for number in numbers)
        size = min(size, 0.9 * tile.width / em(widest), tile.height / em(_TILE_HEIGHT))
    return size


def _numeral(number: str, box: Box, size: float, ink: Ink) -> list[Shape]:
    """Lay out a number, underlined if it would be another number to someone across the table."""
    text = Text(box, number, size, Align.CENTRE, bold=True, ink=ink)
    may_be_misread = set(number) <= set("−01689") and not set(number).isdisjoint("69")
    line = box.middle(min(box.width, 0.8 * text_width(number, size, bold=True)), 0.94 * em(size))
    return [text, Line(line.x, line.bottom, line.width, ink, em(size) / 20)] if may_be_misread else [text]


def _level_dots(question: Question, row: Box) -> list[Shape]:
    """Draw one dot for an easy hand, and one more for each level above."""
    count = LEVELS.index(question.level) + 1 if question.level else 0
    pitch = _DOT + 1
    first = row.middle(count * pitch - 1, _DOT)._replace(width=_DOT)
    return [Rectangle(first._replace(x=first.x + at * pitch), _DOT / 2, Ink.ACCENT, Ink.ACCENT) for at in range(count)]


def _solution_size(sheet: Worksheet) -> float:
    """Give the type size at which every solution on the sheet fits the back of its card."""
    lines = (
        line for each in chain(*sheet.sets.distinct_questions) if each.solutions for line in solution_lines(sheet, each)
    )
    return min(_BACK_SIZE, (_SIDE - 2 * _BACK_MARGIN) / em(max(map(ems, lines), default=1)))


def _back(sheet: Worksheet, question: Question, spot: Box) -> list[Shape]:
    """Lay out a card's back: its hand and solutions.

    It has no frame, which would show up a misaligned printer, and is grey, so as not to show through.
    """
    room = spot.inset(_BACK_MARGIN, _BACK_MARGIN)
    hand = room._replace(height=7).middle(min(room.width, 36), 6.5)
    lines = [*solution_lines(sheet, question), *note_lines(sheet, question)]
    if len(lines) > _LINES_ON_A_BACK:
        lines[_LINES_ON_A_BACK - 1 :] = ["…"]
    height, size = 7.0, sheet.measured(_solution_size)
    block = room.below(9).middle(room.width, height * len(lines))
    return [
        Rectangle(hand, 1.5, fill=Ink.TINT),
        Text(hand.inset(1, 0), draw_text(question.draw, sheet.rules), 11, Align.CENTRE, ink=Ink.GREY),
        *(
            Text(block.below(at * height)._replace(height=height), line, size, Align.CENTRE, ink=Ink.GREY)
            for at, line in enumerate(lines)
        ),
    ]
