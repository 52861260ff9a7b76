"""The scale that was fitted to people's times, for the game that they were timed on."""

import random
from dataclasses import replace
from functools import partial
from itertools import islice

from solver.decks import Deck, has_number_cards
from solver.effort import difficulty
from solver.effort.costs import weigh_card, weigh_last_step, weigh_step
from solver.effort.weights import STANDARD_CUT_OFFS
from solver.levels.grades import LEVEL_SHARES, LEVELS, CutOffs
from solver.operators import BASIC
from solver.rules import CLASSIC, RANKS, Rules
from solver.search.folding import Fold
from solver.solving import Solver, Tiles

_TARGET = int(CLASSIC.target)
_EFFORTS = Fold(weigh_card, partial(weigh_step, _TARGET), weigh_last_step)
_RANKS = {(rank, 1) for rank in RANKS}
_SAMPLE = 60
_SAMPLE_TRIES = 600


def is_fitted_game(rules: Rules, cards: int) -> bool:
    """Tell whether this is the game that people were timed on: four playing cards to 24, with + − × ÷."""
    has_other_deck = rules.targets or rules.red_negative or has_number_cards(rules)
    if rules.in_order or rules.join_digits:
        return False
    return (cards, rules.target, rules.operators) == (CLASSIC.cards, CLASSIC.target, BASIC) and not has_other_deck


def is_fitted_hand(tiles: Tiles) -> bool:
    """Tell whether the hand is four whole numbers from 1 to 13."""
    return len(tiles) == CLASSIC.cards and _RANKS.issuperset([tile.value.as_integer_ratio() for tile in tiles])


def fitted_difficulty(tiles: Tiles, solver: Solver) -> float | None:
    """Return the hand's difficulty on the fitted scale, or None if it has no solution."""
    efforts = solver.survey(tiles, _EFFORTS)
    return difficulty([tile.value.numerator for tile in tiles], _TARGET, efforts) if efforts else None


def fitted_cut_offs(solver: Solver) -> CutOffs:
    """Return where each level begins on the fitted scale: the standard places or, for narrower rules, a sample's."""
    rules = replace(solver.rules, cards=CLASSIC.cards)
    with_classic_deck = replace(rules, highest=CLASSIC.highest, faces=CLASSIC.faces)
    if rules.highest >= CLASSIC.highest and with_classic_deck == CLASSIC:
        return STANDARD_CUT_OFFS
    draws = islice(Deck(rules).shuffled(random.Random(24), as_dealt=False), _SAMPLE_TRIES)
    scores = (fitted_difficulty(rules.tiles(draw.hand), solver) for draw in draws)
    sample = sorted(islice((score for score in scores if score is not None), _SAMPLE))
    if len(sample) < len(LEVELS):
        return STANDARD_CUT_OFFS
    return tuple(sample[int(share * len(sample))] for share in LEVEL_SHARES)
