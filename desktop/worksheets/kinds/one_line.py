"""The base class of the kinds of question that print one line of arithmetic for the child to complete."""

import re
from typing import ClassVar

from desktop.worksheets.kinds.kind import Kind, given_with
from desktop.worksheets.question import BLANK, Question
from desktop.worksheets.shapes import Align, Box, Ink, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number

_PIECE = re.compile(r"\(−[\d./]+\)|[\d.]+(?:/\d+)?|.")  # (−7), 2.5, 1/2, or else one sign
_DIGIT, _SIGN, _BRACKET = 3.3, 4.6, 2.0  # widths, at the type size below
_TYPE_SIZE = 15
_BLANK_HEIGHT = 7.2
_LEAST_SCALE = 0.85


class OneLine(Kind):
    blank_width: ClassVar[float] = _BLANK_HEIGHT
    blank_radius: ClassVar[float] = 1.0
    blank_sign: ClassVar[str] = "□"
    room_round_numbers: ClassVar[float] = 0.4

    def least_width(self, sheet: Worksheet, question: Question, compact: bool) -> float:
        return _LEAST_SCALE * sum(map(self._piece_width, self._pieces(sheet, question)))

    def least_height(self, sheet: Worksheet, question: Question, width: float, compact: bool) -> float:
        return _BLANK_HEIGHT + (0.8 if compact else 3)

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, compact: bool) -> list[Shape]:
        pieces = self._pieces(sheet, question)
        scale = min(1, room.width / sum(map(self._piece_width, pieces)))
        slot = room.middle(room.width, _BLANK_HEIGHT * scale)._replace(width=0)
        shapes: list[Shape] = []
        for piece in pieces:
            slot = slot._replace(x=slot.right, width=self._piece_width(piece) * scale)
            if piece == BLANK:
                blank = slot.middle(self.blank_width * scale, slot.height)
                shapes.append(Rectangle(blank, self.blank_radius, Ink.BLACK))
            else:
                shapes.append(Text(slot, piece, _TYPE_SIZE * scale, Align.CENTRE))
        return shapes

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        return " ".join(self._pieces(sheet, question)).replace(BLANK, self.blank_sign)

    def _pieces(self, sheet: Worksheet, question: Question) -> list[str]:
        """Split the printed line, with "= target", into numbers, signs, brackets and blanks."""
        return [*_PIECE.findall(sheet.spelt(given_with(question))), "=", write_number(sheet.target_of(question))]

    def _piece_width(self, piece: str) -> float:
        if piece == BLANK:
            return self.blank_width + 1.2
        if piece.endswith(")") and len(piece) > 1:
            return _DIGIT * (len(piece) - 2) + 2 * _BRACKET + self.room_round_numbers
        if piece[-1].isdigit():
            return _DIGIT * len(piece) + self.room_round_numbers
        return _BRACKET if piece in "()[]{}" else _SIGN
