"""Join the steps into one line (分步 to 综合算式): 1 + 2 = 3, 3 + 3 = 6, 6 × 4 = 24."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import JOIN_STEPS
from desktop.text.language import tr
from desktop.worksheets.kinds.kind import LINE_HEIGHT, Kind, answer_line, given_with
from desktop.worksheets.question import Question, Written
from desktop.worksheets.shapes import Box, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.expression import Expression
from solver.notation import write_steps
from solver.rules import Rules

_STEPS_HEIGHT = 6.0
_CLEARANCE = 2.5
_CHARACTER = 1.25  # the least width that reads well, with many of them spaces
_PLAIN = str.maketrans("×÷−", "*/-", " ")


class JoinSteps(Kind):
    name = "join"
    task = JOIN_STEPS

    def title(self) -> str:
        return tr("Join the steps")

    def advice(self) -> str:
        return tr("Start from the last step. Put each earlier step in place of its result.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        if not JOIN_STEPS.suits(solution, rules):
            return None
        steps = write_steps(solution)
        printed = ",  ".join(steps)
        return Written(printed, ", ".join(step.translate(_PLAIN) for step in steps), printed)

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        return map(Written.of, _commuted(solution))

    def least_width(self, sheet: Worksheet, question: Question, compact: bool) -> float:
        return _CHARACTER * len(given_with(question).printed)

    def least_height(self, sheet: Worksheet, question: Question, width: float, compact: bool) -> float:
        return _STEPS_HEIGHT + LINE_HEIGHT + (2 * _CLEARANCE if compact else 0)

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, compact: bool) -> list[Shape]:
        if compact:  # there is no frame to part it from the next
            room = room.inset(0, _CLEARANCE)
        steps = Text(room._replace(height=_STEPS_HEIGHT), given_with(question).printed, 12)
        return [steps, *answer_line(sheet, question, room)]


def _commuted(expression: Expression) -> Iterator[Expression]:
    """Yield the expression with the two sides of each + and × in either order."""
    for operands in product(*map(_commuted, expression.operands)):
        yield replace(expression, operands=operands)
        if expression.operator and expression.operator.commutative:
            yield replace(expression, operands=operands[::-1])
