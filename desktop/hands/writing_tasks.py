"""Two tasks in which a solution is given and must be written as one line. The course and paper both set them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from solver.checking import Reason, check
from solver.checking.verdicts import ends_in_one_line
from solver.expression import Expression
from solver.notation import Style, write, write_symbol
from solver.operators import Operator
from solver.rules import Rules
from solver.search.sameness import core_of


class WritingTask(ABC):
    @abstractmethod
    def instruction(self) -> str: ...

    @abstractmethod
    def suits(self, solution: Expression, rules: Rules) -> bool:
        """Whether this solution makes a good question."""

    @abstractmethod
    def _another_way(self, answer: Expression, solution: Expression) -> str:
        """Say so, if the answer is not the solution that was given."""

    def fault(self, typed: str, answer: Expression, solution: Expression, puzzle: Puzzle) -> str:
        """Say why an answer that solves the hand does not do the task. Nothing is said of one that does."""
        fault = self._another_way(answer, solution)
        if fault or ends_in_one_line(typed, puzzle.tiles, puzzle.rules):
            return fault
        return tr("Those steps are right. Now write them as one line, with no commas.")


class _JoinSteps(WritingTask):
    def instruction(self) -> str:
        return tr("Write these steps as one line.")

    def suits(self, solution: Expression, rules: Rules) -> bool:
        return len(list(solution.steps())) > 1 and not goes_in_a_circle(solution)

    def _another_way(self, answer: Expression, solution: Expression) -> str:
        is_the_same = core_of(answer) == core_of(solution)
        return "" if is_the_same else tr("That works, but it does not follow the steps that are given.")


class _AddBrackets(WritingTask):
    def instruction(self) -> str:
        return tr("Put in brackets, so that it comes out right.")

    def suits(self, solution: Expression, rules: Rules) -> bool:
        if not has_only_signs_between(solution):
            return False
        return check(without_brackets(solution), list(solution.cards()), rules).reason not in (None, Reason.RULE)

    def _another_way(self, answer: Expression, solution: Expression) -> str:
        line = without_brackets(solution)
        if has_only_signs_between(answer) and without_brackets(answer) == line:
            return ""
        return tr("That works, but it is another way. Only add brackets to {line}.").format(line=line)


JOIN_STEPS, ADD_BRACKETS = _JoinSteps(), _AddBrackets()


def goes_in_a_circle(solution: Expression) -> bool:
    """Whether a step undoes the one before it (8 × 3 = 24, 24 ÷ 3 = 8), or comes back to an earlier step's result."""
    for step in solution.steps():
        for at, before in enumerate(step.operands):
            if before.value == step.value:  # it goes nowhere, as × 1 does
                continue
            others = (each.value for place, each in enumerate(step.operands) if place != at)
            undoes = sorted((step.value, *others)) == sorted(each.value for each in before.operands)
            if undoes or any(earlier.value == step.value for earlier in before.steps()):
                return True
    return False


def without_brackets(solution: Expression, style: Style = Style.PRINTED) -> str:
    """Write a solution's cards and signs in order. Only a card that is negative or a fraction keeps its brackets."""
    texts = (write(card, style) for card in solution.cards())
    first, *others = (text if text.replace(".", "").isdigit() else f"({text})" for text in texts)
    signs = (write_symbol(sign, style) for sign in signs_in_order(solution))
    return first + "".join(sign + card for sign, card in zip(signs, others, strict=True))


def has_only_signs_between(solution: Expression) -> bool:
    """Whether it has steps, and no root or factorial."""
    return solution.operator is not None and all(len(step.operands) == 2 for step in solution.steps())


def signs_in_order(expression: Expression) -> Iterator[Operator]:
    """Yield an expression's operators as they are written, from left to right."""
    if expression.operator:
        *before, last = expression.operands
        for operand in before:
            yield from signs_in_order(operand)
        yield expression.operator
        yield from signs_in_order(last)
