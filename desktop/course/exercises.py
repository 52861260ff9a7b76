"""The hands of a stage, from the dealer."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from desktop.course.stage import Stage
from desktop.hands.puzzle import Puzzle
from solver.cards import hand_of
from solver.dealing import Dealer
from solver.decks import Draw, draw_key
from solver.hints import Idea, Plan, plan_cost, plans_for
from solver.hints.ideas import changes_nothing
from solver.refusal import Refusal
from solver.rules import CLASSIC, aimed_at
from solver.solving import Solver
from solver.watch import Watch
from solver.work import SECOND

_POOL = 20  # hands that a stage chooses from
_MOST_WORK_FOR_A_HAND = 4 * SECOND  # of work without a hand that suits, in a deck too large to look through
_KEPT_BACK = 2  # of the easiest, for a child who is stuck


class Exercise(NamedTuple):
    puzzle: Puzzle
    plan: Plan


def deal_pool(stage: Stage, watch: Watch, seed: int | None = None) -> list[Exercise]:
    """Deal the exercises that a stage chooses from, the easiest first: more than it needs, if there are so many."""
    chance = random.Random(seed)
    dealer = Dealer(Solver(stage.rules, watch))
    pool = sorted(islice(_exercises(stage, dealer, chance), _POOL), key=lambda each: plan_cost(each.plan))
    if not pool:
        raise Refusal("no-hands")
    return pool


def spread_over(pool: Sequence[Exercise], count: int, chance: random.Random) -> list[Exercise]:
    """Pick `count` exercises of evenly rising difficulty. Only a pool that is too small repeats a hand."""
    spare = max(0, len(pool) - count)
    rest = pool[min(_KEPT_BACK, spare // 2) :]
    start = chance.randrange(len(rest))  # so that a second go meets other hands
    return [rest[(start + at * len(rest)) // count] for at in range(count)]


def suitable_draws(stage: Stage, dealer: Dealer, chance: random.Random) -> Iterator[Draw]:
    """Yield the draws that suit a stage, in a random order and whatever their level."""
    fixed = [Draw(hand_of(text.split())) for text in stage.fixed]
    is_large = not dealer.deck.is_listed or stage.rules.cards > CLASSIC.cards
    watch = dealer.solver.watch
    last_found = watch.work_done
    for draw in chance.sample(fixed, len(fixed)) or dealer.deck.shuffled(chance, as_dealt=False):
        watch.check()
        if plan_in_focus(stage, draw, dealer.solver):
            yield draw
            last_found = watch.work_done
        elif is_large and watch.work_done - last_found > _MOST_WORK_FOR_A_HAND:
            return


def plan_in_focus(stage: Stage, draw: Draw, solver: Solver) -> Plan | None:
    """Find the hand's easiest plan of the kind that the stage practises, or None if the hand does not suit it."""
    if not _may_suit(stage, draw, solver):
        return None
    plans = plans_for(stage.rules.tiles(draw.hand), solver.aimed_at(draw.target))
    in_focus = (plan for plan in plans if stage.focus.idea in (None, plan.idea) and stage.focus.suits(plan))
    plan = next(in_focus, None)
    return plan if plan and _suits_the_task(stage, plan) else None


def _exercises(stage: Stage, dealer: Dealer, chance: random.Random) -> Iterator[Exercise]:
    for draw, grade in dealer.graded(suitable_draws(stage, dealer, chance)):
        if stage.level in (None, grade.level):
            dealt = dealer.deck.lay_out(draw, chance)
            if plan := plan_in_focus(stage, dealt, dealer.solver):  # of the cards as they now lie
                yield Exercise(Puzzle(dealt.hand, aimed_at(stage.rules, dealt.target), grade.level), plan)


def _may_suit(stage: Stage, draw: Draw, solver: Solver) -> bool:
    """Rule a hand in or out by the checks that are much quicker than finding its plans."""
    if stage.example:
        shown = stage.example.puzzle
        if draw_key(draw, stage.rules) == draw_key(Draw(shown.hand), shown.rules):
            return False
    tiles, aimed = stage.rules.tiles(draw.hand), solver.aimed_at(draw.target)
    basic = aimed if aimed.only_basic else aimed.basic  # no plan has any other operator
    if basic is None or not basic.solvable(tiles):
        return False
    if stage.ways > 1:
        return len(aimed.all_solutions(tiles)) >= stage.ways
    return stage.focus.idea is not Idea.FRACTION or aimed.needs_fraction(tiles)


def _suits_the_task(stage: Stage, plan: Plan) -> bool:
    if stage.shuns_idle_steps and any(map(changes_nothing, plan.solution.steps())):
        return False
    return stage.writing_task is None or stage.writing_task.suits(plan.solution, stage.rules)
