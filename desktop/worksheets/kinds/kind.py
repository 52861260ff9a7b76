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
from desktop.worksheets.shapes import Align, Box, Line, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.checking import check
from solver.expression import Expression
from solver.hints import Idea, idea_of
from solver.notation import write_number
from solver.rules import Rules

LINE_HEIGHT = 8.5  # the least that a child's handwriting needs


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

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        """Yield the right answers, for a full key. The solution's own may be among them."""
        return iter(())

    # Laying out. A compact question has one line.

    @abstractmethod
    def least_width(self, sheet: Worksheet, question: Question, compact: bool) -> float: ...

    @abstractmethod
    def least_height(self, sheet: Worksheet, question: Question, width: float, compact: bool) -> float: ...

    @abstractmethod
    def lay_out(self, sheet: Worksheet, question: Question, room: Box, compact: bool) -> list[Shape]: ...

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        """Write the question as plain text, for the clipboard and the projector."""
        return sheet.spelt(given_with(question))

    # The key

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


def answer_line(sheet: Worksheet, question: Question, room: Box) -> list[Shape]:
    """Lay out a line to write on along the foot of the room, ending in "= target"."""
    result = f"= {write_number(sheet.target_of(question))}"
    width = min(3 + 2.3 * len(result), room.width / 2)
    return [
        Line(room.x, room.bottom, room.width - width),
        Text(Box(room.right - width, room.bottom - 5, width, 5), result, 11, Align.RIGHT),
    ]
