"""The hands of a stage, from the dealer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from desktop.course.stage import Stage
from desktop.hands.puzzle import Puzzle
from solver.cards import hand_of
from solver.dealing import Dealer
from solver.decks import Draw, draw_key
from solver.expression import Expression
from solver.hints import Idea, Plan, follow_routine, plan_cost, plans_for
from solver.hints.ideas import changes_nothing
from solver.hints.routine import pairs_making_ten
from solver.operators import ADD
from solver.refusal import Refusal
from solver.rules import CLASSIC, aimed_at
from solver.solving import Solver
from solver.watch import Watch
from solver.work import SECOND

_POOL = 20  # hands that a stage chooses from
_SMALL_POOL = 12  # with fewer, hands that suit the stage less well are dealt too
_MOST_HANDS_TRIED = 300  # by the routine, for one pool
_MOST_WORK_FOR_A_HAND = 4 * SECOND  # of work without a hand that suits, in a deck too large to look through
_KEPT_BACK = 2  # of the easiest, for a child who is stuck


class Exercise(NamedTuple):
    puzzle: Puzzle
    plan: Plan
    ten_is_a_dead_end: bool = False  # in a stage on making ten: two cards make it, but no solution begins so


def deal_pool(stage: Stage, watch: Watch, seed: int | None = None) -> list[Exercise]:
    """Deal the exercises that a stage chooses from, the easiest first: more than it needs, if there are so many."""
    chance = random.Random(seed)
    dealer = Dealer(Solver(stage.rules, watch))
    if stage.focus.makes_ten:
        pool = _making_ten(stage, dealer, chance)
    elif stage.key and stage.focus.idea and not stage.fixed:
        pool = _needing_the_idea(stage, dealer, chance)
    else:
        pool = list(islice(_exercises(stage, dealer, chance), _POOL))
    pool = [each for each in pool if stage.level in (None, each.puzzle.level)]
    if not pool:
        raise Refusal("no-hands")
    return sorted(pool, key=lambda each: (each.ten_is_a_dead_end, plan_cost(each.plan)))


def spread_over(pool: Sequence[Exercise], count: int, chance: random.Random) -> list[Exercise]:
    """Pick `count` exercises of evenly rising difficulty. Only a pool that is too small repeats a hand.

    Any in which making ten is a dead end are kept for the second half.
    """
    dead_ends = [each for each in pool if each.ten_is_a_dead_end]
    others = [each for each in pool if not each.ten_is_a_dead_end]
    if dead_ends and others:
        later = min(count // 2, len(dead_ends))
        return spread_over(others, count - later, chance) + spread_over(dead_ends, later, chance)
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
        dealt = dealer.deck.lay_out(draw, chance)
        if plan := plan_in_focus(stage, dealt, dealer.solver):  # of the cards as they now lie
            yield Exercise(Puzzle(dealt.hand, aimed_at(stage.rules, dealt.target), grade.level), plan)


def _needing_the_idea(stage: Stage, dealer: Dealer, chance: random.Random) -> list[Exercise]:
    """Deal hands in which the routine arrives at the stage's way by itself.

    If they are too few, add those in which it does so with other brackets, and then any that have that way at all.
    """
    arriving: list[Exercise] = []
    regrouped: list[Exercise] = []
    others: list[Exercise] = []
    for exercise in _by_the_routine(stage, dealer, chance):
        if not stage.focus.suits(exercise.plan):
            (regrouped if stage.credits(exercise.plan.solution, exercise.puzzle) else others).append(exercise)
        elif _suits_the_task(stage, exercise.plan):
            arriving.append(exercise)
        if len(arriving) == _POOL:
            break
    pool = arriving
    for second_best in (regrouped, others):
        if len(pool) < _SMALL_POOL:
            pool += islice(_replanned(stage, second_best, dealer.solver), _POOL - len(pool))
    return [_with_level(each, dealer) for each in pool]


def _making_ten(stage: Stage, dealer: Dealer, chance: random.Random) -> list[Exercise]:
    """Deal hands in which the routine begins by making ten, and as many in which making ten is a dead end."""
    working: list[Exercise] = []
    dead_ends: list[Exercise] = []
    half = _POOL // 2
    for exercise in _by_the_routine(stage, dealer, chance):
        tiles, first = exercise.puzzle.tiles, exercise.plan.next_merge
        pairs, solver = pairs_making_ten(tiles), dealer.solver.aimed_at(exercise.puzzle.dealt_target)
        if first and first.step.operator is ADD and tuple(sorted(first.places)) in pairs:
            working.append(exercise)
        elif not any(solver.solvable(_after_adding(pair, tiles)) for pair in pairs):
            dead_ends.append(exercise._replace(ten_is_a_dead_end=True))
        if min(len(working), len(dead_ends)) == half:
            break
    return [_with_level(each, dealer) for each in working[:half] + dead_ends[:half]]


def _by_the_routine(stage: Stage, dealer: Dealer, chance: random.Random) -> Iterator[Exercise]:
    """Yield hands that may suit a stage, each with the plan at which the routine arrives when nothing steers it."""
    draws = (dealer.deck.lay_out(draw, chance) for draw in dealer.deck.shuffled(chance, as_dealt=False))
    for draw in islice((draw for draw in draws if _may_suit(stage, draw, dealer.solver)), _MOST_HANDS_TRIED):
        dealer.solver.watch.check()
        puzzle = Puzzle(draw.hand, aimed_at(stage.rules, draw.target))
        if plan := follow_routine(puzzle.tiles, dealer.solver.aimed_at(draw.target))[-1].plan:
            yield Exercise(puzzle, plan)


def _replanned(stage: Stage, exercises: Sequence[Exercise], solver: Solver) -> Iterator[Exercise]:
    """Yield the exercises that can be done in the stage's way, each with the plan that the hints will lead to."""
    for puzzle, _, _ in exercises:
        plan = follow_routine(puzzle.tiles, solver.aimed_at(puzzle.dealt_target), likings=[stage.focus.suits])[-1].plan
        if plan and stage.focus.suits(plan) and _suits_the_task(stage, plan):
            yield Exercise(puzzle, plan)


def _with_level(exercise: Exercise, dealer: Dealer) -> Exercise:
    grade = dealer.grade(Draw(exercise.puzzle.hand, exercise.puzzle.dealt_target))
    return exercise._replace(puzzle=replace(exercise.puzzle, level=grade.level if grade else None))


def _after_adding(pair: tuple[int, int], tiles: Sequence[Expression]) -> list[Expression]:
    first, second = (tiles[place].value for place in pair)
    return [Expression(first + second), *(tile for place, tile in enumerate(tiles) if place not in pair)]


def _may_suit(stage: Stage, draw: Draw, solver: Solver) -> bool:
    """Rule a hand in or out by the checks that are much quicker than finding its plans."""
    tiles, aimed = stage.rules.tiles(draw.hand), solver.aimed_at(draw.target)
    if not stage.focus.has_its_cards(tiles):
        return False
    if stage.example:
        shown = stage.example.puzzle
        if draw_key(draw, stage.rules) == draw_key(Draw(shown.hand, shown.dealt_target), stage.rules):
            return False
    basic = aimed if aimed.only_basic else aimed.basic  # no plan has any other operator
    if basic is None or not basic.solvable(tiles):
        return False
    if stage.failing_tries and len(follow_routine(tiles, aimed)) <= stage.failing_tries:
        return False
    if stage.ways > 1:
        return len(aimed.all_solutions(tiles)) >= stage.ways
    return stage.focus.idea is not Idea.FRACTION or aimed.needs_fraction(tiles)


def _suits_the_task(stage: Stage, plan: Plan) -> bool:
    if stage.shuns_idle_steps and any(map(changes_nothing, plan.solution.steps())):
        return False
    return stage.writing_task is None or stage.writing_task.suits(plan.solution, stage.rules)
