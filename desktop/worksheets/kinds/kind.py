"""The base class of the kinds of question, and the functions that they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import WritingTask
from desktop.text.verdicts import explain
from desktop.worksheets.question import Question, Written
from desktop.worksheets.request import KindName
from desktop.worksheets.shapes import Box, Line, Shape, Text
from desktop.worksheets.text_width import em, ems
from desktop.worksheets.worksheet import Worksheet
from solver.checking import check
from solver.expression import Expression
from solver.hints import Idea, idea_of
from solver.notation import write_number
from solver.rules import Rules

_LEAST_LINE_HEIGHT = 8.5  # that a child's handwriting needs
_LINE_HEIGHT = 1.85  # in ems
_LEAST_LINE = 54.0  # the length that an answer needs
_NUMBER_STRIP = 5.0


class Lettering(NamedTuple):
    """How all the questions of a sheet are set."""

    size: float  # in points
    compact: bool  # a question has no frame, and its line is beside it

    @property
    def em(self) -> float:
        """The type size in millimetres."""
        return em(self.size)

    @property
    def line_height(self) -> float:
        """The least height of a line to write on."""
        return max(_LEAST_LINE_HEIGHT, _LINE_HEIGHT * self.em)


class Judgement(NamedTuple):
    """Whether an answer is right, with a sentence that says why."""

    is_right: bool
    sentence: str


class Kind(ABC):
    """A way of asking about a hand: how the question is composed, laid out, shown in the key and judged."""

    name: ClassVar[KindName]
    task: ClassVar[WritingTask | None] = None
    shows_the_hand: ClassVar[bool] = False

    @abstractmethod
    def title(self) -> str: ...

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        """Tell the child what to do. A kind without a `task` must override this."""
        assert self.task
        return self.task.instruction()

    def advice(self) -> str:
        """Say how to go about such a question, for a worked example."""
        return ""

    # Composing

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        """Make the line that the question prints from this solution. None if it makes no good question."""
        return None

    def rewritings(self, solution: Expression, rules: Rules) -> Iterator[Expression]:
        """Yield other ways to write a solution, which are tried if no solution of the hand makes a good question."""
        return iter(())

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        """Yield the right answers, for a full key. The solution's own may be among them."""
        return iter(())

    # Laying out

    @abstractmethod
    def least_width(self, sheet: Worksheet, lettering: Lettering) -> float:
        """Give the width that the sheet's widest question of this kind needs."""

    @abstractmethod
    def least_height(self, sheet: Worksheet, question: Question, width: float, lettering: Lettering) -> float: ...

    @abstractmethod
    def lay_out(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]: ...

    def number_strip(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> Box:
        """Give the strip of the room that the question's number is level with."""
        return room._replace(height=_NUMBER_STRIP)

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        """Write the question as plain text, for the clipboard and the projector."""
        return sheet.spelt(given_with(question))

    # The key

    def key_note(self) -> str:
        """Say which answers are right besides those in the key. Empty if there are none."""
        return ""

    def key_label(self, sheet: Worksheet, question: Question) -> str:
        """Give the short text that stands before the question's answers in the key."""
        return ""

    # Judging

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        """Check a typed answer: it must solve the hand, and do what this kind of question asks."""
        verdict = check(answer, puzzle.tiles, puzzle.rules)
        solution = verdict.expression if verdict.correct else None
        fault = solution and self.fault(answer, solution, question, puzzle)
        return Judgement(False, fault) if fault else Judgement(verdict.correct, explain(verdict))

    def fault(self, answer: str, expression: Expression, question: Question, puzzle: Puzzle) -> str:
        """Say why an answer that solves the hand does not answer the question. Empty if it does."""
        solution = read_solution(question.solutions[0], puzzle) if self.task else None
        return self.task.fault(answer, expression, solution, puzzle) if self.task and solution else ""


def given_with(question: Question) -> Written:
    """Give the line that is printed in place of the question's hand."""
    assert question.given, "only a hand to solve comes with nothing else"
    return question.given


def read_solution(line: Written, puzzle: Puzzle) -> Expression | None:
    """Parse a written line into its expression. None unless it solves the puzzle."""
    verdict = check(line.printed, puzzle.tiles, puzzle.rules)
    return verdict.expression if verdict.correct else None


def idea_of_question(question: Question, puzzle: Puzzle) -> Idea | None:
    """Give the idea that a question was dealt to practise, or else the one that its key uses."""
    return question.idea or (_idea_of_line(question.solutions[0], puzzle) if question.solutions else None)


@lru_cache(maxsize=4096)
def _idea_of_line(line: Written, puzzle: Puzzle) -> Idea | None:
    solution = read_solution(line, puzzle)
    return idea_of(solution) if solution else None


def questions_of_kind(sheet: Worksheet, kind: KindName) -> Iterator[Question]:
    return (each for questions in sheet.sets.distinct_questions for each in questions if each.kind == kind)


def answer_line(sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
    """Lay out a line to write on along the foot of the room, ending in "= target"."""
    width, height = min(_result_width(sheet, lettering), room.width / 2), 1.2 * lettering.em
    result = Box(room.right - width, room.bottom - height, width, height).beside(lettering.em / 2)
    return [Line(room.x, room.bottom, room.width - width), Text(result, result_text(sheet, question), lettering.size)]


def answer_line_width(sheet: Worksheet, lettering: Lettering) -> float:
    """Give the least width of a line to write on, with its "= target"."""
    return _LEAST_LINE + _result_width(sheet, lettering)


def _result_width(sheet: Worksheet, lettering: Lettering) -> float:
    return (sheet.measured(widest_result) + 0.5) * lettering.em


def result_text(sheet: Worksheet, question: Question) -> str:
    """Write the "= target" that ends a question's line."""
    return f"= {write_number(sheet.target_of(question))}"


def widest_result(sheet: Worksheet) -> float:
    """Give the width, in ems, of the sheet's longest "= target"."""
    return max(ems(result_text(sheet, each)) for questions in sheet.sets.distinct_questions for each in questions)
