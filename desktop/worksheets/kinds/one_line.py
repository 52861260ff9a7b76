"""The base class of the kinds of question that print one line of arithmetic for the child to complete."""

import re
from typing import ClassVar

from desktop.worksheets.kinds.kind import Kind, Lettering, given_with, questions_of_kind
from desktop.worksheets.question import BLANK, Question
from desktop.worksheets.shapes import Align, Box, Ink, Rectangle, Shape, Text
from desktop.worksheets.text_width import ems
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number

# (−7), (1/2), a leading −7, 2.5, 1/2, or else one sign
_PIECE = re.compile(r"\(−[\d./]+\)|\(\d+/\d+\)|(?:(?<![^(\[{])−)?[\d.]+(?:/\d+)?|.")
_FRACTION = re.compile(r"\(?(\d+/\d+)\)?")
_BLANK_HEIGHT, _ROOM_BESIDE_A_SIGN = 1.55, 0.3  # in ems
_UNSPACED = "()[]{}√!"


class OneLine(Kind):
    # These lengths are in ems.
    blank_width: ClassVar[float] = _BLANK_HEIGHT
    blank_radius: ClassVar[float] = 0.2
    room_beside_a_number: ClassVar[float] = 0.0
    blank_sign: ClassVar[str] = "□"

    def least_width(self, sheet: Worksheet, lettering: Lettering) -> float:
        return sheet.measured(self._widest_line) * lettering.em

    def least_height(self, sheet: Worksheet, question: Question, width: float, lettering: Lettering) -> float:
        return _BLANK_HEIGHT * lettering.em + (2 if lettering.compact else 3)

    def number_strip(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> Box:
        return room

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
        pieces = self._pieces(sheet, question)
        em = min(lettering.em, room.width / sheet.measured(self._widest_line))
        slot = room.middle(room.width, _BLANK_HEIGHT * em)._replace(width=0)
        shapes: list[Shape] = []
        for piece in pieces:
            slot = slot._replace(x=slot.right, width=self._piece_width(piece) * em)
            if piece == BLANK:
                blank = slot.middle(self.blank_width * em, slot.height)
                shapes.append(Rectangle(blank, self.blank_radius * em, Ink.BLACK))
            else:
                shapes.append(Text(slot, piece, lettering.size, Align.CENTRE, stacked="/" in piece))
        return shapes

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        pieces = (f"({piece})" if _FRACTION.fullmatch(piece) else piece for piece in self._pieces(sheet, question))
        return " ".join(pieces).replace(BLANK, self.blank_sign)

    def _pieces(self, sheet: Worksheet, question: Question) -> list[str]:
        """Split the printed line, with "= target", into numbers, signs, brackets and blanks.

        A fraction loses its own brackets. Stacked, it needs none, and they would give a hidden sign away.
        """
        pieces = _PIECE.findall(sheet.spelt(given_with(question)))
        bare = (match[1] if (match := _FRACTION.fullmatch(piece)) else piece for piece in pieces)
        return [*bare, "=", write_number(sheet.target_of(question))]

    def _widest_line(self, sheet: Worksheet) -> float:
        """Give the width, in ems, of the sheet's longest line of this kind."""
        lines = (self._pieces(sheet, question) for question in questions_of_kind(sheet, self.name))
        return max(sum(map(self._piece_width, pieces)) for pieces in lines)

    def _piece_width(self, piece: str) -> float:
        """Give a piece's width in ems, with the room on both sides of it."""
        if piece == BLANK:
            return self.blank_width + 2 * _ROOM_BESIDE_A_SIGN
        if any(map(str.isdigit, piece)):
            return ems(piece) + 2 * self.room_beside_a_number
        return ems(piece) + (0 if piece in _UNSPACED else 2 * _ROOM_BESIDE_A_SIGN)
