"""Where each level begins on the schoolwork scale, for one deck."""

import random
from bisect import bisect_left
from itertools import islice, pairwise

from solver.decks import Deck
from solver.levels.grades import LEVEL_SHARES, CutOffs
from solver.levels.schoolwork import plainest_solution, schoolwork
from solver.presets import PRESET_DATA
from solver.rules import Rules, preset_key
from solver.solving import Solver

ENOUGH_HANDS = 12  # for a level to be offered: one sheet's worth

_SHARES = (LEVEL_SHARES, LEVEL_SHARES[:2], (0.5,))  # for four levels, three and two
_LEEWAY = 0.25  # by how much a level may be larger or smaller than its share
_SAMPLES = {3: (120, 4000), 4: (120, 4000), 5: (60, 300), 6: (40, 80)}  # by cards: solvable hands, in so many tries
_PRESET_SAMPLE = (240, 4000)  # nobody waits for these


def preset_cut_offs(rules: Rules) -> CutOffs | None:
    """Give what `sampled_cut_offs` is known to find for these rules, if they are a preset's."""
    key = preset_key(rules)
    return PRESET_DATA[key].cut_offs if key else None


def sampled_cut_offs(rules: Rules, solver: Solver) -> CutOffs:
    """Find where each level begins by solving a sample of the deck. A small deck gets fewer levels."""
    draws = iter(Deck(rules).shuffled(random.Random(24), as_dealt=False))
    size, tries = _PRESET_SAMPLE if preset_cut_offs(rules) else _SAMPLES[rules.cards]
    sample = []
    for draw in islice(draws, tries):
        solver.watch.check()
        if solution := plainest_solution(rules.tiles(draw.hand), solver.aimed_at(draw.target)):
            sample.append(schoolwork(solution))
        if len(sample) == size:
            break
    return cut_offs_of(sorted(sample), is_whole_deck=next(draws, None) is None)


def cut_offs_of(sample: list[float], is_whole_deck: bool = False) -> CutOffs:
    """Part a sorted sample of scores into as many levels as it has hands for, and return where they begin."""
    if not sample:
        return ()
    for shares in _SHARES:
        cut_offs = tuple(_cut_off(sample, share) for share in shares)
        starts = [0, *(bisect_left(sample, cut_off) for cut_off in cut_offs), len(sample)]
        smallest_level = min(end - start for start, end in pairwise(starts))
        if smallest_level >= (ENOUGH_HANDS if is_whole_deck else 1):
            return cut_offs
    return ()


def _cut_off(sample: list[float], share: float) -> float:
    """Return the score in the widest gap near this share of the sample, where the sort of work changes."""
    middle = int(share * len(sample))
    reach = int(_LEEWAY * min(middle, len(sample) - middle))
    widest = max(range(middle - reach, middle + reach + 1), key=lambda at: sample[at] - sample[at - 1])
    return round((sample[widest - 1] + sample[widest]) / 2, 3)
