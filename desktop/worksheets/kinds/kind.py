"""What a kind of question must say for itself: how it is composed, laid out, keyed and judged."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import WritingTask
from desktop.text.verdicts import explain
from desktop.worksheets.question import Question, Written
from desktop.worksheets.request import KindName
from desktop.worksheets.shapes import Box, Shape
from desktop.worksheets.worksheet import Worksheet
from solver.checking import Verdict, check
from solver.expression import Expression
from solver.rules import Rules


class Judgement(NamedTuple):
    is_right: bool
    sentence: str

    @classmethod
    def of(cls, verdict: Verdict) -> "Judgement":
        return cls(verdict.correct, explain(verdict))


class Kind(ABC):
    name: ClassVar[KindName]
    task: ClassVar[WritingTask | None] = None
    shows_the_hand: ClassVar[bool] = False

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def instruction(self, rules: Rules, own_targets: bool) -> str: ...

    def advice(self) -> str:
        """How to go about it, for a worked example."""
        return ""

    # Composing

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        """What is given of this solution. None if it makes no good question."""
        return None

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        """The right answers, for a full key. The solution's own may be among them."""
        return iter(())

    # Laying out. A compact question has one line.

    @abstractmethod
    def least_width(self, sheet: Worksheet, question: Question, compact: bool) -> float: ...

    @abstractmethod
    def least_height(self, sheet: Worksheet, question: Question, width: float, compact: bool) -> float: ...

    @abstractmethod
    def lay_out(self, sheet: Worksheet, question: Question, room: Box, compact: bool) -> list[Shape]: ...

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        """For the clipboard, and for marking."""
        return sheet.spelt(given_with(question))

    # The key

    def key_label(self, sheet: Worksheet, question: Question) -> str:
        """What is set apart, before the answers."""
        return ""

    # Judging

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        verdict = check(answer, puzzle.tiles, puzzle.rules)
        solution = verdict.expression if verdict.correct else None
        fault = solution and self.fault(answer, solution, question, puzzle)
        return Judgement(False, fault) if fault else Judgement.of(verdict)

    def fault(self, answer: str, expression: Expression, question: Question, puzzle: Puzzle) -> str:
        """Why an answer that solves the hand does not answer the question."""
        solution = read_solution(question.solutions[0], puzzle) if self.task else None
        return self.task.fault(answer, expression, solution, puzzle) if self.task and solution else ""


def given_with(question: Question) -> Written:
    assert question.given, "only a hand to solve comes with nothing else"
    return question.given


def read_solution(line: Written, puzzle: Puzzle) -> Expression | None:
    verdict = check(line.printed, puzzle.tiles, puzzle.rules)
    return verdict.expression if verdict.correct else None
