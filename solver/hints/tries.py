"""A try is one question of the routine: can these tiles make this, and those make that?"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from solver.expression import Expression
from solver.hints.plans import Merge, Plan, merges_of
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operator
from solver.rules import Rules

_TWO_AND_TWO = 4  # tiles


class Side(NamedTuple):
    """Some tiles, and what they are to make."""

    places: tuple[int, ...]  # among the try's tiles
    goal: Fraction | None  # None if anything will do that fits the other side


@dataclass(frozen=True)
class Try:
    """The first side, the sign and the second side are to make the target."""

    tiles: tuple[Expression, ...]
    target: Fraction
    sides: tuple[Side, ...]  # only one, if all the tiles were added up or the last step is a root or a factorial
    sign: Operator | None  # None if a tile is the target already
    is_by_adding: bool = field(default=False, compare=False)
    plan: Plan | None = field(default=None, compare=False)  # None if it fails, or has not been judged
    has_harder_way: bool = field(default=False, compare=False)  # it fails only in whole numbers with + − × ÷

    @classmethod
    def of(cls, plan: Plan) -> "Try":
        """Give the try that leads to this plan."""
        return cls(plan.tiles, plan.remaining.value, tuple(Side(*group) for group in plan.groups), plan.sign, plan=plan)

    @property
    def kept(self) -> Side | None:
        """The side that is one tile, kept as it is, if just one side is."""
        alone = [side for side in self.sides if [tile.value for tile in self.tiles_of(side)] == [side.goal]]
        return alone[0] if len(alone) == 1 and len(self.sides) == 2 else None

    @property
    def rest(self) -> Side | None:
        """The other side from the tile that is kept."""
        return next((side for side in self.sides if side != self.kept), None) if self.kept else None

    @property
    def has_its_goals(self) -> bool:
        """Whether it has two sides, and says what each must make."""
        return len(self.sides) == 2 and all(side.goal is not None for side in self.sides)

    def tiles_of(self, side: Side) -> tuple[Expression, ...]:
        return tuple(self.tiles[place] for place in side.places)

    @property
    def next_merge(self) -> Merge | None:
        """The first step of its plan. Of two equal tiles, it takes the one that is on that step's side."""
        for side, part in zip(self.sides, self.plan.remaining.operands if self.plan else (), strict=False):
            if merges := merges_of(part, self.tiles_of(side)):
                return Merge(merges[0].step, tuple(side.places[at] for at in merges[0].places))
        return self.plan.next_merge if self.plan else None

    def asks_the_same_as(self, other: "Try") -> bool:
        """Whether the two differ only in which of some equal tiles they use, or in goals that one leaves open."""
        return _question(self) == _question(other)


def adding_all(tiles: tuple[Expression, ...], target: Fraction) -> Try:
    """Give the first glance at some tiles: what they make if all are added. It is a try that has not been judged."""
    total = sum((tile.value for tile in tiles), Fraction(0))
    return Try(tiles, target, (Side(tuple(range(len(tiles))), total),), ADD, is_by_adding=True)


def keeping(
    tiles: tuple[Expression, ...], place: int, sign: Operator, target: Fraction, leads: bool | None = None
) -> Try | None:
    """Give the try that keeps one tile, with one of + − × ÷. None if no number could fit, as in 0 × □ = 24.

    `leads` says whether the tile comes before the sign. Left out, it is put where a player would expect it.
    """
    kept = tiles[place].value
    if leads is None:
        leads = sign.commutative or (kept > target if sign is SUBTRACT else 0 < target < kept and not kept % target)
    if sign is ADD:
        goal = target - kept
    elif sign is SUBTRACT:
        goal = kept - target if leads else target + kept
    elif kept == 0 or (sign is DIVIDE and leads and target == 0):
        return None
    elif sign is MULTIPLY:
        goal = target / kept
    else:
        goal = kept / target if leads else target * kept
    sides = Side((place,), kept), Side(tuple(other for other in range(len(tiles)) if other != place), goal)
    return Try(tiles, target, sides if leads else sides[::-1], sign)


def tries_in_order(tiles: tuple[Expression, ...], rules: Rules, fractions: bool = False) -> Iterator[Try]:
    """Yield the routine's tries, none of them judged. With `fractions`, the rest may be asked for a fraction."""
    target, with_negatives = rules.target, may_need_negatives(tiles, rules.target, rules)
    different = {tile.value: place for place, tile in reversed(list(enumerate(tiles)))}
    largest_first = [different[value] for value in sorted(different, key=abs, reverse=True)]

    def keep(places: list[int], sign: Operator, leads: bool) -> Iterator[Try]:
        kept = _ends_to_keep(tiles, places, sign, leads) if rules.in_order else [(place, leads) for place in places]
        for each, is_first in ((keeping(tiles, place, sign, target, is_first), is_first) for place, is_first in kept):
            if each is None:
                continue
            goal = each.sides[1 if is_first else 0].goal or Fraction(0)
            if (fractions or goal.denominator == 1) and (with_negatives or goal >= 0):
                yield each

    factors = sorted(
        filter(lambda place: tiles[place].value, largest_first),
        key=lambda place: factor_order(tiles[place].value, target),
    )
    divisors = [place for place in reversed(largest_first) if abs(tiles[place].value) != 1]
    in_order = [
        keep(factors if target else [], MULTIPLY, leads=True),
        keep(largest_first if fractions else [], DIVIDE, leads=True),
        keep(largest_first, ADD, leads=True),
        keep([place for place in largest_first if tiles[place].value != target], SUBTRACT, leads=True),
        keep(largest_first, SUBTRACT, leads=False),
        *(_two_and_two(tiles, sign, rules) for sign in (MULTIPLY, ADD, SUBTRACT)),
        keep(divisors, DIVIDE, leads=False),
        keep([] if fractions else largest_first, DIVIDE, leads=True),
        _two_and_two(tiles, DIVIDE, rules),
    ]
    if len(tiles) > 1:
        yield from (each for tries in in_order for each in tries if each.sign in rules.operators)


def _ends_to_keep(
    tiles: tuple[Expression, ...], places: list[int], sign: Operator, leads: bool
) -> list[tuple[int, bool]]:
    """List which of the first and last tiles have the values at these places, each with whether it leads."""
    first, last = (0, True), (len(tiles) - 1, False)
    ends = [first, last] if sign.commutative else [first if leads else last]
    return [end for place in places for end in ends if tiles[end[0]].value == tiles[place].value]


def factor_order(factor: Fraction, target: Fraction) -> tuple[int, Fraction, Fraction]:
    """Give a key that sorts the factors of 24 as 3, 8, 4, 6, 2, 12, 1, 24. Other numbers follow, the largest first."""
    smaller = min(abs(factor), abs(target / factor)) if factor else Fraction(0)
    if not factor or (target / factor).denominator > 1:
        return 3, -abs(factor), factor
    return {Fraction(2): 1, Fraction(1): 2}.get(smaller, 0), smaller, abs(factor)


def may_need_negatives(tiles: tuple[Expression, ...], target: Fraction, rules: Rules) -> bool:
    """Whether a side may have to be negative. That is so if a subtraction cannot always be turned round."""
    can_turn_round = ADD in rules.operators and not rules.in_order
    return target < 0 or any(tile.value < 0 for tile in tiles) or not (rules.whole or can_turn_round)


def only_adds(rules: Rules) -> bool:
    """Whether cards may move and the only signs are + and −, where the routine begins by adding all the cards."""
    return ADD in rules.operators and set(rules.ways_to_merge) <= {ADD, SUBTRACT} and not rules.in_order


def _two_and_two(tiles: tuple[Expression, ...], sign: Operator, rules: Rules) -> Iterator[Try]:
    """Yield each different way to part four tiles into pairs: both ways round, for − and ÷, if they may move."""
    asked: list[Try] = []
    firsts = [(0, 1)] if rules.in_order else combinations(range(len(tiles)), 2)
    for first in firsts if len(tiles) == _TWO_AND_TWO else ():
        second = tuple(place for place in range(len(tiles)) if place not in first)
        each = Try(tiles, rules.target, (Side(first, None), Side(second, None)), sign)
        if not any(map(each.asks_the_same_as, asked)):
            asked.append(each)
            yield each


def _question(try_: Try) -> object:
    sides = [sorted(tile.value for tile in try_.tiles_of(side)) for side in try_.sides]
    return try_.target, try_.sign, sorted(sides) if try_.sign and try_.sign.commutative else sides
