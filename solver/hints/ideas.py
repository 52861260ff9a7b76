"""The methods that good players try in turn, and which of them a solution uses."""

from enum import StrEnum
from functools import cache

from solver.expression import Expression
from solver.operators import BASIC
from solver.traits import Trait, own_traits, traits_in


class Idea(StrEnum):
    """A method that solves many hands. They are listed in the order in which they are learnt."""

    SUM = "sum"  # 9+8+8−1
    FACTORS = "factors"  # 3×(10+6−8)
    NEAR = "near"  # 5×5−(3−2)
    SPARE_CARDS = "spare-cards"  # 4×6×(8−7)
    DIVIDE_DOWN = "divide-down"  # (7×7−1)÷2
    FRACTION = "fraction"  # 8÷(3−8÷3)


def ideas_in(solution: Expression) -> list[Idea]:
    """List a solution's ideas, the most telling first. One with operators other than + − × ÷ has none."""
    steps = list(solution.steps())
    if not steps or any(step.operator not in BASIC for step in steps):
        return []
    return list(ideas_with(traits_in(solution)))


@cache
def ideas_with(traits: Trait) -> tuple[Idea, ...]:
    """Give the ideas of any solution that has these traits."""
    if Trait.FRACTION in traits:
        return (Idea.FRACTION,)
    holds = {
        Idea.SUM: Trait.NOT_A_SUM not in traits,
        Idea.SPARE_CARDS: Trait.CHANGES_NOTHING in traits,
        Idea.FACTORS: Trait.MULTIPLIES in traits,
        Idea.DIVIDE_DOWN: Trait.DIVIDES in traits,
        Idea.NEAR: (Trait.ADJUSTS | Trait.SCALING) in traits,
    }
    return tuple(idea for idea, held in holds.items() if held)


def idea_of(solution: Expression) -> Idea | None:
    """Give the one idea that best describes a solution."""
    return next(iter(ideas_in(solution)), None)


def is_whole(expression: Expression) -> bool:
    return expression.value.denominator == 1 and all(map(is_whole, expression.operands))


def scales(step: Expression) -> bool:
    """Whether the last step multiplies or divides, and not by 1 or 0."""
    return Trait.SCALING in own_traits(step)


def changes_nothing(step: Expression) -> bool:
    return Trait.CHANGES_NOTHING in own_traits(step)
