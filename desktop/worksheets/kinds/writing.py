"""The line on which an answer is written."""

from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Line, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number

LINE_HEIGHT = 8.5  # the least that a child's handwriting needs


def answer_line(sheet: Worksheet, question: Question, room: Box) -> list[Shape]:
    """Lay out a line to write on along the foot of the room, ending in "= target"."""
    result = f"= {write_number(sheet.target_of(question))}"
    width = min(3 + 2.3 * len(result), room.width / 2)
    return [
        Line(room.x, room.bottom, room.width - width),
        Text(Box(room.right - width, room.bottom - 5, width, 5), result, 11, Align.RIGHT),
    ]
