"""The other ways in which a solution of + − × ÷ can be bracketed and ordered."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from solver.expression import Expression, step
from solver.hints.ideas import changes_nothing, is_whole
from solver.search.plainest import CHAIN_OF, Chain


class _Member(NamedTuple):
    """A term of a sum, or a factor of a product."""

    expression: Expression
    is_backwards: bool  # taken away, or divided by


def regroupings(solution: Expression) -> Iterator[Expression]:
    """Yield a solution, and then the same with each other last step that it could have: 3×(2×4) for (3×2)×4.

    None of them brings in a fraction or a negative number that the solution does without.
    """
    yield solution
    chain = next((each for each in CHAIN_OF.values() if solution.operator in each), None)
    if chain is None:
        return
    members = list(_members(solution, chain))
    has_negatives = any(card.value < 0 for card in solution.cards())
    for size in range(1, len(members)):
        for places in combinations(range(len(members)), size):
            first = _joined([members[place] for place in places], chain)
            others = [member for place, member in enumerate(members) if place not in places]
            turned = [_Member(expression, not is_backwards) for expression, is_backwards in others]
            for operator, second in zip(chain, (_joined(others, chain), _joined(turned, chain)), strict=True):
                if not (first and second and (has_negatives or min(first.value, second.value) >= 0)):
                    continue
                regrouped = step(operator, first, second)
                if regrouped and (is_whole(regrouped) or not is_whole(solution)):
                    yield regrouped


def has_spare_cards(solution: Expression) -> bool:
    """Whether some cards only make a 1 or a 0 that changes nothing, wherever they stand: (4+7−7)×6."""
    return any(changes_nothing(each) for part in solution.steps() for each in regroupings(part))


def _members(expression: Expression, chain: Chain, is_backwards: bool = False) -> Iterator[_Member]:
    if expression.operator not in chain:
        yield _Member(expression, is_backwards)
        return
    left, right = expression.operands
    yield from _members(left, chain, is_backwards)
    yield from _members(right, chain, is_backwards != (expression.operator is chain.backwards))


def _joined(members: Sequence[_Member], chain: Chain) -> Expression | None:
    """Join some members, those that go backwards last. None if they all do, or if one is a 0 to divide by."""
    first, *others = sorted(members, key=lambda member: member.is_backwards)
    result = None if first.is_backwards else first.expression
    for expression, is_backwards in others:
        result = result and step(chain.backwards if is_backwards else chain.forwards, result, expression)
    return result
