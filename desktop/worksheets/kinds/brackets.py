"""Put in the brackets: 1 + 2 + 3 × 4 = 24. It is never right without them."""

from collections.abc import Iterator, Sequence

from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from desktop.worksheets.kinds.kind import given_with
from desktop.worksheets.kinds.one_line import OneLine, has_only_signs_between, signs_in_order
from desktop.worksheets.question import Question, Written
from solver.checking import Reason, check
from solver.expression import Expression, step
from solver.notation import Style, write, write_symbol
from solver.operators import Operator
from solver.rules import Rules
from solver.search.sameness import core_of

_MOST_CARDS_REARRANGED = 8


class Brackets(OneLine):
    name = "brackets"
    room_round_numbers = 5.0

    def title(self) -> str:
        return tr("Put in the brackets")

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        return tr("Put in brackets, so that it comes out right.")

    def advice(self) -> str:
        return tr("Brackets say: do this first.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        if not has_only_signs_between(solution):
            return None
        line = _without_brackets(solution)
        makes_the_target = check(line.printed, list(solution.cards()), rules).reason in (None, Reason.RULE)
        return None if makes_the_target else line

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        """One for each different way: brackets that change nothing make no other answer."""
        cards, rules = list(solution.cards()), puzzle.rules
        trees = _groupings(cards, list(signs_in_order(solution))) if len(cards) <= _MOST_CARDS_REARRANGED else ()
        right = (each for each in trees if each.value == rules.target and rules.allows(each))
        seen = {core_of(solution)}
        for each in sorted(right, key=lambda each: len(str(each))):
            if core_of(each) not in seen:
                seen.add(core_of(each))
                yield Written.of(each)

    def fault(self, answer: str, expression: Expression, question: Question, puzzle: Puzzle) -> str:
        if has_only_signs_between(expression) and _without_brackets(expression) == given_with(question):
            return ""
        return tr("That works, but it is another way. Only add brackets to {line}.").format(
            line=given_with(question).printed
        )


def _without_brackets(solution: Expression) -> Written:
    """A card that is negative or a fraction keeps its own."""

    def spell(style: Style) -> str:
        texts = (write(card, style) for card in solution.cards())
        first, *others = (text if text.replace(".", "").isdigit() else f"({text})" for text in texts)
        signs = (write_symbol(sign, style) for sign in signs_in_order(solution))
        return first + "".join(sign + card for sign, card in zip(signs, others, strict=True))

    return Written(*map(spell, Style))


def _groupings(cards: Sequence[Expression], signs: Sequence[Operator]) -> Iterator[Expression]:
    if not signs:
        yield cards[0]
    for at, sign in enumerate(signs):
        for left in _groupings(cards[: at + 1], signs[:at]):
            for right in _groupings(cards[at + 1 :], signs[at + 1 :]):
                if joined := step(sign, left, right):
                    yield joined
