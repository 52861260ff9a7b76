"""A try as it is drawn on the cards, so that a child who barely reads can follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from desktop.hands.standing import Standing
from solver.hints import Side, Try


@dataclass(frozen=True)
class Guidance:
    try_: Try
    standing: Sequence[Standing]  # when it was made, in the order of its tiles
    shows_step: bool = False  # the tiles of the next step are lit

    @property
    def on_the_cards(self) -> Try:
        """The try, with each side holding the places of its cards in place of those of its tiles."""
        return replace(self.try_, sides=tuple(Side(self._cards_at(places), goal) for places, goal in self.try_.sides))

    @property
    def not_kept(self) -> tuple[int, ...]:
        """The places of the cards in the smaller puzzle. There are none if no tile is kept."""
        return self._cards_at(self.try_.rest.places) if self.try_.rest else ()

    def lit(self, standing: Sequence[Standing]) -> tuple[int, ...]:
        """Give the places of the cards in the next step, until that step or another has been taken."""
        merge = self.try_.next_merge
        return self._cards_at(merge.places) if merge and self.shows_step and len(standing) == len(self.standing) else ()

    def carried_to(self, standing: Sequence[Standing]) -> Try | None:
        """Give the same try, not yet judged, on the tiles that are there now. None if a step has mixed its sides."""
        sides = []
        for cards, goal in self.on_the_cards.sides:
            places = tuple(at for at, each in enumerate(standing) if set(each.places) <= set(cards))
            if sum(len(standing[at].places) for at in places) != len(cards):
                return None
            sides.append(Side(places, goal))
        tiles = tuple(each.tile for each in standing)
        return Try(tiles, self.try_.target, tuple(sides), self.try_.sign) if len(tiles) > 1 else None

    def _cards_at(self, tiles: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(place for at in tiles for place in self.standing[at].places))
