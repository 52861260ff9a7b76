"""A plan parts the tiles in two, and says what each group must make. So following it cannot lead to a dead end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from solver.expression import Expression, graft, places_of_cards, step
from solver.hints.ideas import Idea, scales
from solver.operators import Operator


class Group(NamedTuple):
    """Some tiles, and what they make."""

    places: tuple[int, ...]  # among the tiles
    goal: Fraction


class Merge(NamedTuple):
    """A step, as it is taken on the table. Its result comes to lie at the last of its places."""

    step: Expression
    places: tuple[int, ...]


@dataclass(frozen=True)
class Plan:
    """One way from some tiles to the target."""

    idea: Idea | None
    tiles: tuple[Expression, ...]
    remaining: Expression  # the steps still to take; its leaves are the tiles' values

    @cached_property
    def solution(self) -> Expression:
        """The whole expression, from the cards on."""
        return graft(self.remaining, self.tiles)

    @property
    def sign(self) -> Operator | None:
        """The operator of the last step; None if a tile is the target already."""
        return self.remaining.operator

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """The tiles on each side of the last step, with what they make. Tiles that are not needed are in none."""
        places = iter(places_of_cards(self.remaining, self.tiles))
        sides = self.remaining.operands or (self.remaining,)
        return tuple(Group(tuple(sorted(next(places) for _ in side.cards())), side.value) for side in sides)

    @property
    def next_merge(self) -> Merge | None:
        return next(iter(merges_of(self.remaining, self.tiles)), None)

    def ends_like(self, other: "Plan") -> bool:
        """Whether the same cards make the same values on each side of the last step, in both plans."""
        return _last_step(self) == _last_step(other)

    def in_reading_order(self) -> "Plan":
        """Turn each + and × the way round in which it is best explained."""
        if self.sign is None:
            return self
        sides = [
            _longer_side_first(*pair) for pair in zip(self.remaining.operands, self.solution.operands, strict=True)
        ]
        if self.sign.commutative and self._leads(self.solution.operands[1]) > self._leads(self.solution.operands[0]):
            sides.reverse()
        return replace(self, remaining=Expression(self.remaining.value, self.sign, tuple(sides)))

    def _leads(self, side: Expression) -> tuple[int, Fraction]:
        """Say how strongly a side should come first: the kept card, the product that gets close, or the target."""
        if self.idea is Idea.FACTORS:
            return -_size(side), -abs(side.value)
        if self.idea is Idea.NEAR:
            return scales(side), side.value
        if self.idea is Idea.SPARE_CARDS:
            return side.value == self.remaining.value, side.value
        return _size(side), side.value


def merges_of(expression: Expression, tiles: Sequence[Expression]) -> list[Merge]:
    """List an expression's steps in order, each with the places of the tiles that it takes."""
    unused = iter(places_of_cards(expression, tiles))
    merges: list[Merge] = []

    def work_out(node: Expression) -> tuple[Expression, int]:
        if node.operator is None:
            place = next(unused)
            return tiles[place], place
        operands, places = zip(*map(work_out, node.operands), strict=True)
        result = step(node.operator, *operands) or node
        merges.append(Merge(result, places))
        return result, places[-1]

    work_out(expression)
    return merges


def _last_step(plan: Plan) -> object:
    sides = ((side.value, sorted(card.value for card in side.cards())) for side in plan.solution.operands)
    return plan.sign, sorted(sides)


def _longer_side_first(steps: Expression, whole: Expression) -> Expression:
    """Put the longer side of each + and × first, which saves brackets. `whole` is the same, down to the cards."""
    if steps.operator is None:
        return steps
    sides = [_longer_side_first(*pair) for pair in zip(steps.operands, whole.operands, strict=True)]
    if steps.operator.commutative and _size(whole.operands[1]) > _size(whole.operands[0]):
        sides.reverse()
    return Expression(steps.value, steps.operator, tuple(sides))


def _size(expression: Expression) -> int:
    return len(list(expression.cards()))
