"""Game cards to cut out. Each side of a card shows the whole hand to whoever sits there."""

from collections.abc import Sequence

from desktop.text.names import draw_text
from desktop.worksheets.paper.header_footer import frame_of
from desktop.worksheets.paper.key_layout import note_lines, solution_lines
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Line, Rectangle, Shape, Text, Turned
from desktop.worksheets.worksheet import Worksheet
from solver.levels import LEVELS
from solver.notation import write_number

ACROSS, DOWN = 3, 4

_SIDE = 57.0
_EDGE = 2.6  # left clear, for scissors and for a back that is a little out
_BAND = 12.0  # the depth of a row of numbers
_CIRCLE, _DOT = 17.0, 2.6  # across
_CUT_LINE, _CUT_GAP = 4.0, 1.5
_LINES_ON_A_BACK = 5
_TILE_GAP = 0.8
_QUARTERS = range(4)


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
    """Lay out a card's front: the hand along each of its four sides, and the target in the middle."""
    face = spot.inset(_EDGE, _EDGE)
    inner = face.inset(1.2, 1.2)
    row = Box(inner.x, inner.bottom - _BAND, inner.width - _BAND - 1, _BAND)
    side = _boxed_numbers([str(tile) for tile in sheet.rules.tiles(question.hand)], row)
    circle = spot.middle(_CIRCLE, _CIRCLE)
    if sheet.shows_levels:  # the level's dots go below it
        circle = circle._replace(y=circle.y - 2)
    return [
        Rectangle(face, 3.5, Ink.ACCENT),
        *(Turned(spot, quarters, side) for quarters in _QUARTERS),
        Rectangle(circle, _CIRCLE / 2, Ink.ACCENT),
        *_numeral(write_number(sheet.target_of(question)), circle.inset(2.2, 3.5), 20, Ink.ACCENT),
        *(_level_dots(question, Box(circle.x, circle.bottom + 1.4, circle.width, _DOT)) if sheet.shows_levels else ()),
    ]


def _boxed_numbers(numbers: Sequence[str], row: Box) -> list[Shape]:
    """Lay out a row of numbers, each in its own box, so that 1 and 2 are not read as 12."""
    shares = [len(number) + 1.2 for number in numbers]
    unit = (row.width + _TILE_GAP) / sum(shares)
    tile = row._replace(x=row.x - _TILE_GAP, width=0)
    shapes: list[Shape] = []
    for number, share in zip(numbers, shares, strict=True):
        tile = tile._replace(x=tile.right + _TILE_GAP, width=share * unit - _TILE_GAP)
        shapes += [
            Rectangle(tile, 1.8, fill=Ink.TINT),
            *_numeral(number, tile.inset(0.5, 1), min(21, 4.9 * unit), Ink.BLACK),
        ]
    return shapes


def _numeral(number: str, box: Box, size: float, ink: Ink) -> list[Shape]:
    """Lay out a number, underlined if it would be another number upside down."""
    text = Text(box, number, size, Align.CENTRE, bold=True, ink=ink)
    may_be_misread = set(number) <= set("−01689") and not set(number).isdisjoint("69")
    line = box.middle(min(box.width - 1, 4.2 * len(number)), 0)
    return [text, Line(line.x, box.bottom - 1, line.width, ink, 0.6)] if may_be_misread else [text]


def _level_dots(question: Question, row: Box) -> list[Shape]:
    """Draw one dot for an easy hand, and one more for each level above."""
    count = LEVELS.index(question.level) + 1 if question.level else 0
    pitch = _DOT + 1
    first = row.middle(count * pitch - 1, _DOT)._replace(width=_DOT)
    return [Rectangle(first._replace(x=first.x + at * pitch), _DOT / 2, Ink.ACCENT, Ink.ACCENT) for at in range(count)]


def _back(sheet: Worksheet, question: Question, spot: Box) -> list[Shape]:
    """Lay out a card's back: its hand and solutions.

    It has no frame, which would show up a misaligned printer, and is grey, so as not to show through.
    """
    room = spot.inset(6, 6)
    hand = room._replace(height=7).middle(min(room.width, 36), 6.5)
    lines = [*solution_lines(sheet, question), *note_lines(sheet, question)]
    if len(lines) > _LINES_ON_A_BACK:
        lines[_LINES_ON_A_BACK - 1 :] = ["…"]
    height = 7.0
    block = room.below(9).middle(room.width, height * len(lines))
    return [
        Rectangle(hand, 1.5, fill=Ink.TINT),
        Text(hand.inset(1, 0), draw_text(question.draw, sheet.rules), 11, Align.CENTRE, ink=Ink.GREY),
        *(
            Text(block.below(at * height)._replace(height=height), line, 12, Align.CENTRE, ink=Ink.GREY)
            for at, line in enumerate(lines)
        ),
    ]
