"""Choosing hands by level, and sharing them out among a worksheet's sets."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from desktop.text.app_refusal import AppRefusal
from desktop.worksheets.request import Content
from solver.decks import Draw
from solver.levels import LEVELS, Grade, Level
from solver.refusal import Refusal

TRIES_TO_DIFFER = 200

Hardness = Callable[[Draw], tuple[int, float]]


class Tier(NamedTuple):
    """A class of equally hard hands. Every set takes the same number from each tier."""

    level: Level
    needs_fraction: bool


class HandGroup(NamedTuple):
    """Hands that can stand in for each other, and how many of them each set takes."""

    hands: Sequence[Draw]
    taken: int  # by each sheet


Pools = dict[Tier, list[Draw]]
Mix = Counter[Tier]  # how many hands of each a sheet takes


def choose_hands(
    candidates: Iterable[tuple[Draw, Grade]],
    content: Content,
    hardness: Hardness,
    chance: random.Random,
    earlier: Sequence[frozenset[Draw]],
    must_differ: bool,
) -> list[list[Draw]]:
    """Choose each set's hands, equally hard question by question. Sets share no hand while enough exist.

    `earlier` is what each sheet already has, in other sections.
    """
    pools, mix = _gather(candidates, content)
    tiers = {hand: tier for tier, pool in pools.items() for hand in pool}
    hardnesses = {hand: hardness(hand) for hand in tiers}

    def order(hand: Draw) -> tuple[int, bool, float]:
        level, difficulty = hardnesses[hand]
        return level, tiers[hand].needs_fraction, difficulty

    graded = [group for tier, pool in pools.items() for group in _split(sorted(pool, key=order), mix[tier])]
    sheets = _share_out(list(tiers), graded, _groups_by_level(pools, mix), chance, earlier, must_differ)
    return [sorted(hands, key=order) for hands in sheets]


def _gather(candidates: Iterable[tuple[Draw, Grade]], content: Content) -> tuple[Pools, Mix]:
    """Collect hands by tier until every set has enough, and work out how many a set takes from each tier."""
    exact = Counter({level: count for level, count in zip(LEVELS, content.mix, strict=False) if count > 0})
    pools: Pools = {Tier(level, fraction): [] for level in exact or content.levels for fraction in (False, True)}
    mix: Mix = Counter()
    for hand, grade in candidates:
        tier = Tier(grade.level, grade.needs_fraction and content.sets > 1)
        has_enough = tier.level in exact and _count_at_level(mix, tier.level) >= exact[tier.level]
        if tier in pools and not has_enough:
            pools[tier].append(hand)
            mix[tier] = len(pools[tier]) // content.sets
            if mix.total() == content.size:
                return pools, mix
    _require_one_sheet(Counter({tier: len(pool) for tier, pool in pools.items()}), exact, content)
    for level, count in exact.items():
        _top_up(mix, {tier: pool for tier, pool in pools.items() if tier.level is level}, count)
    _top_up(mix, pools, content.size)
    return pools, mix


def _count_at_level(counts: Mix, level: Level) -> int:
    return counts[Tier(level, False)] + counts[Tier(level, True)]


def _require_one_sheet(available: Mix, exact: Counter[Level], content: Content) -> None:
    """Refuse, with the most exact cause, if there are too few hands for even one set."""
    size, total = content.size, available.total()
    if content.idea and total < size:
        raise AppRefusal("too-few-with-idea", available=total, wanted=size)
    if total < size and (content.needs or content.kind != "solve"):
        raise AppRefusal("too-few-that-suit" if total else "none-that-suit", available=total, wanted=size)
    has_one_level = not exact and len(content.levels) == 1
    wanted = dict.fromkeys(content.levels, size) if has_one_level else exact
    for level, count in wanted.items():
        if _count_at_level(available, level) < count:
            raise AppRefusal("too-few-at-level", level=level, available=_count_at_level(available, level), wanted=count)
    if not total:
        raise Refusal("no-hands")
    if total < size:
        raise AppRefusal("too-few-hands", available=total, wanted=size)


def _top_up(mix: Mix, pools: Pools, size: int) -> None:
    """Raise the mix to this size when sets must share hands, each time from the tier that would share least."""
    while sum(mix[tier] for tier in pools) < size:
        roomiest = max(pools, key=lambda tier: len(pools[tier]) / (mix[tier] + 1))
        mix[roomiest] += 1


def _split(hands: list[Draw], count: int) -> list[HandGroup]:
    """Cut sorted hands into this many groups of like hands, one for each question."""
    ends = [len(hands) * at // count for at in range(count + 1)] if count else []
    return [HandGroup(hands[start:end], 1) for start, end in pairwise(ends)]


def _groups_by_level(pools: Pools, mix: Mix) -> list[HandGroup]:
    levels = dict.fromkeys(tier.level for tier in pools)
    return [
        HandGroup(pools[Tier(level, False)] + pools[Tier(level, True)], _count_at_level(mix, level)) for level in levels
    ]


def _share_out(
    every_hand: list[Draw],
    graded: list[HandGroup],
    loose: list[HandGroup],
    chance: random.Random,
    earlier: Sequence[frozenset[Draw]],
    must_differ: bool,
) -> list[list[Draw]]:
    """Give each set the least used hands of the `graded` groups or, if those are too small, of the `loose` ones."""
    place_of = {hand: place for place, hand in enumerate(every_hand)}  # a hand is slow to hash, and its place is not
    graded_places, loose_places = (
        [([place_of[hand] for hand in group.hands], group.taken) for group in groups] for groups in (graded, loose)
    )
    uses = [0] * len(every_hand)
    sheets: list[list[Draw]] = []
    seen: set[frozenset[Draw]] = set()
    for own in earlier:
        owned = {place_of.get(hand) for hand in own}
        for tries in range(TRIES_TO_DIFFER):
            lots = [(place in owned, used + chance.random() * (1 + tries)) for place, used in enumerate(uses)]
            groups = graded_places if tries < TRIES_TO_DIFFER / 2 else loose_places
            chosen = [place for places, taken in groups for place in sorted(places, key=lots.__getitem__)[:taken]]
            hands = [every_hand[place] for place in sorted(chosen, key=lots.__getitem__)]
            if own.isdisjoint(hands) and not (must_differ and own.union(hands) in seen):
                break
        else:
            if not own.isdisjoint(hands):
                raise AppRefusal("too-few-hands", available=len(set(every_hand) - own), wanted=len(hands))
            raise AppRefusal("too-few-for-sets", sets=len(earlier))
        seen.add(own.union(hands))
        sheets.append(hands)
        for place in chosen:
            uses[place] += 1
    return sheets
