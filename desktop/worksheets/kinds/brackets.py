"""Put in the brackets: 1 + 2 + 3 × 4 = 24. It is never right without them."""

from collections.abc import Iterator, Sequence

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import ADD_BRACKETS, signs_in_order, without_brackets
from desktop.text.language import tr
from desktop.worksheets.kinds.one_line import OneLine
from desktop.worksheets.kinds.regrouping import regroupings
from desktop.worksheets.question import Written
from solver.expression import Expression, step
from solver.notation import Style
from solver.operators import Operator
from solver.rules import Rules
from solver.search.sameness import core_of

_MOST_CARDS_REARRANGED = 8


class Brackets(OneLine):
    name = "brackets"
    task = ADD_BRACKETS
    room_beside_a_number = 0.4

    def title(self) -> str:
        return tr("Put in the brackets")

    def advice(self) -> str:
        return tr("Brackets say: do this first.")

    def key_note(self) -> str:
        return tr("Other brackets that make the target are right too. The numbers and signs must stay as they are.")

    def compose(self, solution: Expression, rules: Rules) -> Written | None:
        spellings = (without_brackets(solution, style) for style in Style)
        return Written(*spellings) if ADD_BRACKETS.suits(solution, rules) else None

    def rewritings(self, solution: Expression, rules: Rules) -> Iterator[Expression]:
        """Regroup a solution only if no sign binds tighter than another: the solver then writes no brackets."""
        has_one_precedence = len({each.precedence for each in rules.operators}) == 1
        return regroupings(solution, rules) if has_one_precedence else iter(())

    def other_answers(self, given: Written, solution: Expression, puzzle: Puzzle) -> Iterator[Written]:
        """Yield each really different bracketing that makes the target. Brackets that change nothing do not count."""
        cards, rules = list(solution.cards()), puzzle.rules
        trees = _groupings(cards, list(signs_in_order(solution))) if len(cards) <= _MOST_CARDS_REARRANGED else ()
        right = (each for each in trees if each.value == rules.target and rules.allows(each))
        seen = {core_of(solution)}
        for each in sorted(right, key=lambda each: len(str(each))):
            if core_of(each) not in seen:
                seen.add(core_of(each))
                yield Written.of(each)


def _groupings(cards: Sequence[Expression], signs: Sequence[Operator]) -> Iterator[Expression]:
    """Yield every way of bracketing these cards and signs, in the order given."""
    if not signs:
        yield cards[0]
    for at, sign in enumerate(signs):
        for left in _groupings(cards[: at + 1], signs[:at]):
            for right in _groupings(cards[at + 1 :], signs[at + 1 :]):
                if joined := step(sign, left, right):
                    yield joined
