"""What a hint shows on the cards, so that a child who barely reads can follow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from desktop.play.round import Round, Standing
from desktop.text.coaching import Rung
from solver.hints import Group, Plan
from solver.operators import Operator

Click = int | Operator  # a place on the table, or a sign's key


@dataclass(frozen=True)
class Guidance:
    plan: Plan
    standing: Sequence[Standing]  # when it was given, in the order of the plan's tiles
    rung: Rung

    @cached_property
    def groups(self) -> list[Group]:
        """The plan's, by the places of their cards, from the second rung on."""
        if self.rung < Rung.PLAN:
            return []
        return [Group(self._cards_at(group.places), group.goal) for group in self.plan.groups]

    def lit(self, standing: Sequence[Standing]) -> tuple[int, ...]:
        """The places of the next step, until it or another has been taken."""
        merge = self.plan.next_merge
        if self.rung < Rung.STEP or merge is None or len(standing) != len(self.standing):
            return ()
        return self._cards_at(merge.places)

    def next_click(self, played: Round) -> Click | None:
        """For one who combines: what takes the next step a click further."""
        merge = self.plan.next_merge
        if merge is None or merge.step.operator is None or self.rung < Rung.STEP or played.tiles != self.plan.tiles:
            return None
        operator = merge.step.operator
        places = [self.standing[at].places[-1] for at in merge.places]
        if operator.commutative and played.picked == places[-1]:
            places.reverse()
        if played.picked != places[0]:
            must_put_down = played.operator is not None
            return played.picked if must_put_down else places[0]
        return places[-1] if played.operator is operator else operator

    def is_kept_to(self, standing: Sequence[Standing]) -> bool:
        """Whether no tile mixes the groups, and there are still two to keep apart."""
        groups = [set(group.places) for group in self.groups]
        touched = ((group, set(each.places)) for group in groups for each in standing)
        return len(standing) > 1 and all(places <= group or places.isdisjoint(group) for group, places in touched)

    def ends_like(self, plan: Plan) -> bool:
        return _ending(plan) == _ending(self.plan)

    def _cards_at(self, tiles: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(place for at in tiles for place in self.standing[at].places))


def _ending(plan: Plan) -> object:
    """Which cards make what, on each side of the last step."""
    sides = ((side.value, sorted(card.value for card in side.cards())) for side in plan.solution.operands)
    return plan.sign, sorted(sides)
