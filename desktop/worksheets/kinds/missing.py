"""Find the missing number: (1 + □ + 3) × 4 = 24. Exactly one fits."""

import random
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from desktop.worksheets.kinds.kind import Judgement, given_with, read_solution
from desktop.worksheets.kinds.one_line import OneLine
from desktop.worksheets.question import BLANK, Question, Written
from desktop.worksheets.worksheet import Worksheet
from solver.characters import plain_character
from solver.decks import card_counts
from solver.expression import Expression, step
from solver.operators import BASIC
from solver.rules import Rules

_OTHER_NUMBERS = range(-100, 101)
# Under + − × ÷, either every number fits or only one does. A few tell which, though one may divide by 0.
_FEW_OTHER_NUMBERS = range(101, 105)


class Missing(OneLine):
    name = "missing"
    blank_width = 2.0

    def title(self) -> str:
        return tr("Find the missing number")

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        return tr("Write the missing number in each box.")

    def advice(self) -> str:
        return tr("Work out what you can, and then try a number in the box.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        """Blank out one card, chosen so that no other number fits in its place."""
        if len(card_counts(rules)) == 1:  # as in Four fours, where every answer would be the same
            return None
        is_basic = all(each.operator in BASIC for each in solution.steps())
        others = _FEW_OTHER_NUMBERS if is_basic else _OTHER_NUMBERS
        choices = list(_with_a_blank(solution)) if solution.operator else []
        random.Random(str(solution)).shuffle(choices)
        for card, blanked in choices:
            is_natural = card.denominator == 1 and card >= 0
            if is_natural and all(_value_with(blanked, other) != solution.value for other in others if other != card):
                return Written.of(blanked)
        return None

    def key_label(self, sheet: Worksheet, question: Question) -> str:
        return _missing_number(question)

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        """Check an answer, which may be the whole line or just the missing number."""
        number, typed = _missing_number(question), "".join(map(plain_character, answer)).strip()
        if not typed.removeprefix("-").isdecimal():
            return super().judge(answer, question, puzzle)
        if typed.lstrip("0") == number.lstrip("0"):
            return Judgement(True, tr("That is right!"))
        return Judgement(False, tr("That is not the missing number."))

    def fault(self, answer: str, expression: Expression, question: Question, puzzle: Puzzle) -> str:
        is_the_line = expression == read_solution(question.solutions[0], puzzle)
        return "" if is_the_line else tr("That makes the target, but the numbers and brackets must stay as they are.")


def _missing_number(question: Question) -> str:
    before, _, after = given_with(question).plain.partition(BLANK)
    return question.solutions[0].plain.removeprefix(before).removesuffix(after)


def _with_a_blank(expression: Expression) -> Iterator[tuple[Fraction, Expression]]:
    """Yield each card's value, and the expression with a blank in that card's place."""
    if expression.operator is None:
        yield expression.value, replace(expression, decimal=BLANK)
    for at, operand in enumerate(expression.operands):
        for card, blanked in _with_a_blank(operand):
            operands = *expression.operands[:at], blanked, *expression.operands[at + 1 :]
            yield card, replace(expression, operands=operands)


def _value_with(blanked: Expression, number: int) -> Fraction | None:
    """Evaluate the expression with this number in its blank. None if a step is undefined."""
    if blanked.operator is None:
        return Fraction(number) if blanked.decimal == BLANK else blanked.value
    values = [_value_with(operand, number) for operand in blanked.operands]
    operands = [Expression(value) for value in values if value is not None]
    result = step(blanked.operator, *operands) if len(operands) == len(values) else None
    return result.value if result else None
