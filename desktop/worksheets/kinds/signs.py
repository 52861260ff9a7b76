"""Fill in the signs: (1 ○ 2 ○ 3) ○ 4 = 24."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import has_only_signs_between, signs_in_order
from desktop.text.language import tr
from desktop.worksheets.kinds.kind import Judgement, given_with, read_solution
from desktop.worksheets.kinds.one_line import OneLine
from desktop.worksheets.question import BLANK, Question, Written
from solver.characters import plain_character
from solver.expression import Expression
from solver.notation import Style, write_symbol
from solver.operators import Operator
from solver.rules import Rules


class Signs(OneLine):
    name = "signs"
    blank_radius = OneLine.blank_width / 2
    blank_sign = "○"

    def title(self) -> str:
        return tr("Fill in the signs")

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        signs = " ".join(map(write_symbol, _binary_operators(rules)))
        return tr("Write one of {signs} in each circle, so that it comes out right.").format(signs=signs)

    def advice(self) -> str:
        return tr("Think what the last step could be, and work back from it.")

    def key_note(self) -> str:
        return tr("Other signs that make the target are right too. The numbers and brackets must stay as they are.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        return Written.of(_with_signs_blanked(solution)) if has_only_signs_between(solution) else None

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        fillings = product(_binary_operators(puzzle.rules), repeat=given.plain.count(BLANK))
        return (line for signs in fillings if read_solution(line := _filled(given, signs), puzzle))

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        """Check an answer, which may be the whole line or just its signs."""
        given = given_with(question)
        known = {plain_character(sign.symbol): sign for sign in _binary_operators(puzzle.rules)}
        typed = [plain for plain in map(plain_character, answer) if plain not in " ,"]
        if len(typed) == given.plain.count(BLANK) and set(typed) <= set(known):
            answer = _filled(given, [known[each] for each in typed]).printed
        return super().judge(answer, question, puzzle)

    def fault(self, answer: str, expression: Expression, question: Question, puzzle: Puzzle) -> str:
        given, signs = given_with(question), list(signs_in_order(expression))
        fits = len(signs) == given.plain.count(BLANK) and read_solution(_filled(given, signs), puzzle) == expression
        return "" if fits else tr("That makes the target, but the numbers and brackets must stay as they are.")


def _binary_operators(rules: Rules) -> list[Operator]:
    return [operator for operator in rules.operators if not operator.is_unary]


def _with_signs_blanked(expression: Expression) -> Expression:
    if expression.operator is None:
        return expression
    blank = replace(expression.operator, symbol=BLANK)
    return replace(expression, operator=blank, operands=tuple(map(_with_signs_blanked, expression.operands)))


def _filled(given: Written, signs: Sequence[Operator]) -> Written:
    """Write these signs into the line's blanks, in order."""

    def fill(line: str, style: Style) -> str:
        first, *rest = line.split(BLANK)
        return first + "".join(write_symbol(sign, style) + piece for sign, piece in zip(signs, rest, strict=True))

    return Written(*map(fill, given, Style))
