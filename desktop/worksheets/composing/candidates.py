"""The hands that a section may have, in the order in which it should take them."""

import random
from collections.abc import Callable, Iterator
from itertools import islice

from desktop.course.exercises import suitable_draws
from desktop.text.app_refusal import AppRefusal
from desktop.worksheets.composing.question_maker import QuestionMaker
from solver.dealing import Dealer
from solver.decks import Draw
from solver.levels import Grade
from solver.rules import CLASSIC
from solver.work import SECOND

_MOST_PUT_LAST = 2000  # a deck may be too large ever to come to its end
_MOST_WORK_FOR_A_HAND = 4 * SECOND  # of work without a hand that suits
_LONGEST_WAIT_FOR_BETTER = 3 * SECOND  # of work, with hands so large that they are slow to look through
_TRIES_FOR_AN_IMPOSSIBLE = 200  # in a deck too large to look through


def candidates(
    maker: QuestionMaker, dealer: Dealer, chance: random.Random, is_stale: Callable[[Draw], bool]
) -> Iterator[tuple[Draw, Grade]]:
    """Yield the hands that suit a section, with their grades.

    Stale hands come last, as do those with only one solution when several are asked for.
    """
    content, topic = maker.content, maker.content.topic
    wants_two_ways = content.ways > 1 and maker.kind.shows_the_hand
    draws = suitable_draws(topic, dealer, chance) if topic else dealer.deck.shuffled(chance, as_dealt=False)
    last: list[tuple[Draw, Grade]] = []
    watch = dealer.solver.watch
    started = last_found = watch.work_done
    for draw, grade in dealer.graded(draws) if topic else dealer.stock(draws, chance):
        if not content.mix and grade.level not in content.levels:
            continue
        if not maker.suits(draw):
            if watch.work_done - last_found > dealer.limit(_MOST_WORK_FOR_A_HAND):
                break
            continue
        is_second_best = is_stale(draw) or (wants_two_ways and not dealer.built and not maker.has_two_ways(draw))
        can_wait = watch.work_done - started < _LONGEST_WAIT_FOR_BETTER or len(draw.hand) <= CLASSIC.cards
        if is_second_best and can_wait and len(last) < _MOST_PUT_LAST:
            last.append((draw, grade))
        else:
            yield draw, grade
        last_found = watch.work_done
    yield from last


def impossible_hands(
    dealer: Dealer, chance: random.Random, least: int, wanted: int, is_stale: Callable[[Draw], bool]
) -> list[Draw]:
    """Find up to `wanted` impossible hands, the stale ones last. Refuse if there are fewer than `least`."""
    solver = dealer.solver
    tries = None if dealer.deck.is_listed else _TRIES_FOR_AN_IMPOSSIBLE * least
    fresh: list[Draw] = []
    stale: list[Draw] = []
    with solver.watch.giving_up_after_work(dealer.limit(_MOST_WORK_FOR_A_HAND)):
        for draw in islice(dealer.deck.shuffled(chance), tries):
            solver.watch.check()
            if len(fresh) == wanted:
                break
            if not solver.solvable(solver.rules.tiles(draw.hand), draw.target):
                (stale if is_stale(draw) else fresh).append(draw)
    found = [*fresh, *stale][:wanted]
    if len(found) < least:
        raise AppRefusal("too-few-impossible", available=len(found), wanted=least)
    return found
