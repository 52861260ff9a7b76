"""Dealing a date's three hands, which are the same for everyone who plays one deck."""

import random
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from itertools import islice

from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import graded_puzzle
from solver.dealing import Dealer
from solver.decks import Draw
from solver.levels import Level
from solver.refusal import Refusal
from solver.rules import Rules
from solver.solving import Solver
from solver.watch import Watch

HANDS_OF_A_DAY = 3

_MOST_LOOKED_AT = 2000


def hands_of(
    day: date, rules: Rules, watch: Watch, is_spoilt: Callable[[Puzzle], bool] = lambda puzzle: False
) -> list[Puzzle]:
    """Deal one hand at each of the deck's three lowest levels, none needing a fraction.

    A spoilt hand gives way to the next of its level. A hash orders the deck, so every computer agrees.
    """
    from hashlib import sha256  # here, so that the first hand need not wait for it

    def lot(draw: Draw) -> bytes:
        target = [] if draw.target is None else [str(draw.target)]
        return sha256(" ".join([day.isoformat(), *(card.name for card in draw.hand), *target]).encode()).digest()

    dealer, chance = Dealer(Solver(rules, watch)), random.Random(day.toordinal())
    levels = [dealer.levels[min(place, len(dealer.levels) - 1)] for place in range(HANDS_OF_A_DAY)]
    draws = dealer.deck.shuffled(chance)
    stock = dealer.stock(sorted(draws, key=lot) if dealer.deck.is_listed else draws, chance)
    found: dict[Level, list[Puzzle]] = defaultdict(list)
    others: list[Puzzle] = []  # for a deck too small to have every hand that is wanted
    for draw, grade in islice(stock, _MOST_LOOKED_AT):
        others.append(graded_puzzle(draw, rules, grade))
        # One hand of every level is laid out, wanted or not. That uses up chance, and so decides the others' suits.
        is_wanted = len(found[grade.level]) < max(levels.count(grade.level), 1)
        if is_wanted and not grade.needs_fraction and not is_spoilt(others[-1]):
            found[grade.level].append(graded_puzzle(dealer.deck.lay_out(draw, chance), rules, grade))
        if all(len(found[level]) >= levels.count(level) for level in levels):
            break
    if not others:
        raise Refusal("no-hands")
    others.sort(key=is_spoilt)
    return [found[level].pop(0) if found[level] else others[at % len(others)] for at, level in enumerate(levels)]
