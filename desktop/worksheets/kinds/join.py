"""Join the steps into one line (分步 to 综合算式): 1 + 2 = 3, 3 + 3 = 6, 6 × 4 = 24."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import JOIN_STEPS
from desktop.text.language import tr
from desktop.worksheets.kinds.kind import (
    Kind,
    Lettering,
    answer_line,
    answer_line_width,
    given_with,
    questions_of_kind,
)
from desktop.worksheets.kinds.regrouping import regroupings
from desktop.worksheets.question import Question, Written
from desktop.worksheets.shapes import Box, Shape, Text
from desktop.worksheets.text_width import ems
from desktop.worksheets.worksheet import Worksheet
from solver.expression import Expression
from solver.notation import write_steps
from solver.rules import Rules

_BETWEEN_STEPS = ",  "
_STEPS_TO_A_COMPACT_ROW = 3
_STEP_HEIGHT, _AFTER_THE_STEPS = 1.3, 1.2  # in ems
_PLAIN = str.maketrans("×÷−", "*/-", " ")


class JoinSteps(Kind):
    name = "join"
    task = JOIN_STEPS

    def title(self) -> str:
        return tr("Join the steps")

    def advice(self) -> str:
        return tr("Start from the last step. Put each earlier step in place of its result.")

    def key_note(self) -> str:
        return tr("Another line is right only if it follows the same steps. The two sides of + or × may change places.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        if not JOIN_STEPS.suits(solution, rules):
            return None
        steps = write_steps(solution)
        printed = _BETWEEN_STEPS.join(steps)
        return Written(printed, ", ".join(step.translate(_PLAIN) for step in steps), printed)

    def rewritings(self, solution: Expression, rules: Rules) -> Iterator[Expression]:
        return regroupings(solution, rules)

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        return map(Written.of, _commuted(solution))

    def least_width(self, sheet: Worksheet, lettering: Lettering) -> float:
        steps, line = _steps_width(sheet, lettering), answer_line_width(sheet, lettering)
        return steps + line if lettering.compact else max(steps, line)

    def least_height(self, sheet: Worksheet, question: Question, width: float, lettering: Lettering) -> float:
        rows = len(_rows(question, lettering.compact))
        if lettering.compact:
            return rows * lettering.line_height
        steps = rows * _STEP_HEIGHT * lettering.em
        return steps if _has_line_beside(sheet, width, lettering) else steps + lettering.line_height

    def number_strip(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> Box:
        return _row_boxes(sheet, question, room, lettering)[0]

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
        boxes, rows = _row_boxes(sheet, question, room, lettering), _rows(question, lettering.compact)
        if _has_line_beside(sheet, room.width, lettering):
            foot = boxes[-1].middle(0, 1.2 * lettering.em).bottom
            room = room.beside(boxes[0].width)._replace(height=foot - room.y)
        steps = (Text(box, row, lettering.size) for box, row in zip(boxes, rows, strict=True))
        return [*steps, *answer_line(sheet, question, room, lettering)]


def _rows(question: Question, compact: bool) -> list[str]:
    """Divide the steps into rows: one to a row, or a few in the compact form."""
    steps, count = given_with(question).printed.split(_BETWEEN_STEPS), _STEPS_TO_A_COMPACT_ROW if compact else 1
    return [_BETWEEN_STEPS.join(steps[at : at + count]) for at in range(0, len(steps), count)]


def _row_boxes(sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Box]:
    """Give a box for each row of steps. They start at the top, or lie in the middle if the line is beside them."""
    count = len(_rows(question, lettering.compact))
    height = lettering.line_height if lettering.compact else _STEP_HEIGHT * lettering.em
    if _has_line_beside(sheet, room.width, lettering):
        room = room.middle(room.width, count * height)
    width = min(_steps_width(sheet, lettering), room.width * (0.8 if lettering.compact else 1))
    return [Box(room.x, room.y + at * height, width, height) for at in range(count)]


def _has_line_beside(sheet: Worksheet, width: float, lettering: Lettering) -> bool:
    return lettering.compact or width >= _steps_width(sheet, lettering) + answer_line_width(sheet, lettering)


def _steps_width(sheet: Worksheet, lettering: Lettering) -> float:
    """Give the width of the sheet's widest row of steps, with the space after it."""
    return (sheet.measured(_widest_row, lettering.compact) + _AFTER_THE_STEPS) * lettering.em


def _widest_row(sheet: Worksheet, compact: bool) -> float:
    return max(ems(row) for each in questions_of_kind(sheet, "join") for row in _rows(each, compact))


def _commuted(expression: Expression) -> Iterator[Expression]:
    """Yield the expression with the two sides of each + and × in either order."""
    for operands in product(*map(_commuted, expression.operands)):
        yield replace(expression, operands=operands)
        if expression.operator and expression.operator.commutative:
            yield replace(expression, operands=operands[::-1])
