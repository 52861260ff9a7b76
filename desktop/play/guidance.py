"""What a hint shows on the cards, so that a child who barely reads can follow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from desktop.hands.hint_ladder import Hint, Rung
from desktop.play.round import Round, Standing
from solver.hints import Group, Plan
from solver.operators import Operator

Click = int | Operator  # a place on the table, or a sign's key


@dataclass(frozen=True)
class Guidance:
    """A hint, tied to the places on the table: which cards to group, which to light, and what to click next."""

    hint: Hint
    standing: Sequence[Standing]  # when it was given, in the order of the plan's tiles

    @property
    def plan(self) -> Plan:
        return self.hint.plan

    @cached_property
    def groups(self) -> list[Group]:
        """The plan's groups, by the places of their cards. There are none before the second rung."""
        if self.hint.rung < Rung.PLAN:
            return []
        return [Group(self._cards_at(group.places), group.goal) for group in self.plan.groups]

    def lit(self, standing: Sequence[Standing]) -> tuple[int, ...]:
        """Return the places to light for the next step, or none once any step has been taken."""
        return self._cards_at(self.hint.lit) if len(standing) == len(self.standing) else ()

    def next_click(self, played: Round) -> Click | None:
        """Find the card or sign that a player who combines should click next to follow the hint."""
        merge = self.plan.next_merge
        if (
            merge is None
            or merge.step.operator is None
            or self.hint.rung < Rung.STEP
            or played.tiles != self.plan.tiles
        ):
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

    def _cards_at(self, tiles: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(place for at in tiles for place in self.standing[at].places))
