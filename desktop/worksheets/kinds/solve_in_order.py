"""Numbers that may not move, in a row with room between them for signs and brackets: 5   5   5   5 = 24."""

from desktop.worksheets.kinds.kind import Lettering, questions_of_kind, result_text, widest_result
from desktop.worksheets.kinds.solve import Solve
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Line, Shape, Text
from desktop.worksheets.text_width import ems
from desktop.worksheets.worksheet import Worksheet

_ROOM_BETWEEN = 2.2  # in ems: enough for ) × (
_BELOW_THE_MIDDLE = 0.75  # the line to write on, in ems


class SolveInOrder(Solve):
    """A hand to solve, laid out as a row. In all else it is the same kind of question."""

    def least_width(self, sheet: Worksheet, lettering: Lettering) -> float:
        return sheet.measured(_widest_row) * lettering.em

    def least_height(self, sheet: Worksheet, question: Question, width: float, lettering: Lettering) -> float:
        return question.ways * lettering.line_height

    def number_strip(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> Box:
        return room._replace(height=room.height / question.ways)

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
        """Lay out the row once for each answer that is asked for, with the numbers spread over the room."""
        numbers, result = list(map(str, sheet.rules.tiles(question.hand))), result_text(sheet, question)
        em = min(lettering.em, room.width / sheet.measured(_widest_row))
        size, line_length = lettering.size * em / lettering.em, room.width - (sheet.measured(widest_result) + 0.3) * em
        pitch, height = line_length / len(numbers), room.height / question.ways
        shapes: list[Shape] = []
        for way in range(question.ways):
            strip = Box(room.x, room.y + way * height, room.width, height)
            for at, number in enumerate(numbers):
                slot = strip._replace(x=room.x + at * pitch, width=pitch)
                shapes.append(Text(slot, number, size, Align.CENTRE, bold=True, stacked="/" in number))
            shapes.append(Line(room.x, strip.y + height / 2 + _BELOW_THE_MIDDLE * em, line_length, Ink.FAINT))
            shapes.append(Text(strip.beside(line_length + 0.3 * em), result, size))
        return shapes


def _widest_row(sheet: Worksheet) -> float:
    hands = (sheet.rules.tiles(each.hand) for each in questions_of_kind(sheet, "solve"))
    numbers = max(len(hand) * (max(ems(str(tile), bold=True) for tile in hand) + _ROOM_BETWEEN) for hand in hands)
    return numbers + 0.3 + sheet.measured(widest_result)
