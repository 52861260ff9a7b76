"""The hints for a hand, each telling more than the one before. The table and the projector both use them."""

from enum import IntEnum
from typing import NamedTuple

from desktop.text import ideas
from desktop.text.language import tr
from solver.hints import Plan
from solver.notation import write_steps


class Rung(IntEnum):
    """How much a hint tells, from least to most."""

    IDEA = 1
    PLAN = 2
    STEP = 3
    SOLUTION = 4


class Hint(NamedTuple):
    plan: Plan
    rung: Rung

    @property
    def lit(self) -> tuple[int, ...]:
        """The places, among the plan's tiles, of those to light up for the next step."""
        merge = self.plan.next_merge
        return merge.places if merge and self.rung >= Rung.STEP else ()

    def words(self) -> str:
        if self.rung is Rung.STEP or self.plan.next_merge is None:
            return ideas.next_step(self.plan)
        if self.rung is Rung.SOLUTION:
            return tr("The whole way: {steps}").format(steps=tr("; ").join(write_steps(self.plan.solution)))
        return ideas.method(self.plan) if self.rung is Rung.IDEA else ideas.plan_sentences(self.plan)

    def ends_like(self, plan: Plan) -> bool:
        """Whether the two plans have the same cards make the same values, on each side of the last step."""
        return _last_step(plan) == _last_step(self.plan)


def next_hint(plan: Plan, earlier: Hint | None) -> Hint:
    """Give the hint that follows the earlier one. The plan may be from a later position, or for another way."""
    lowest = Rung.STEP if len(list(plan.remaining.steps())) <= 1 else Rung.IDEA
    if earlier is None:
        return Hint(plan, lowest)
    if earlier.plan.tiles == plan.tiles:
        return Hint(plan, Rung(min(earlier.rung + 1, Rung.SOLUTION)))
    knows_the_plan = earlier.rung >= Rung.PLAN and earlier.ends_like(plan)
    return Hint(plan, Rung.STEP if knows_the_plan else max(lowest, Rung.PLAN))


def _last_step(plan: Plan) -> object:
    sides = ((side.value, sorted(card.value for card in side.cards())) for side in plan.solution.operands)
    return plan.sign, sorted(sides)
