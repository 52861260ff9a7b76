"""The routine by which a player finds a solution: keep one card, ask what the others must make, and try again.

The order of the tries depends only on the tiles and the target, never on the answer, so a child can learn it.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations

from solver.expression import Expression, step
from solver.hints.ideas import Idea, idea_of
from solver.hints.planner import Liking, find_plan
from solver.hints.plans import Plan
from solver.hints.tries import Side, Try, adding_all, factor_order, may_need_negatives, only_adds, tries_in_order
from solver.levels import MAX_GRADED_CARDS
from solver.operators import ADD, BASIC, MULTIPLY, SUBTRACT
from solver.search.sameness import Core, core_of
from solver.solving import Solver, Tiles

TILES_TRIED_ALOUD = 4  # with more, there are too many failing tries to show

_TEN = 10


def follow_routine(
    tiles: Tiles, solver: Solver, known: Collection[Core] = (), likings: Iterable[Liking] = ()
) -> list[Try]:
    """List the tries in order, up to the first that works. Tiles that cannot make the target have none.

    A try that works is passed over if its solution is `known` or is not liked, so long as another will do.
    """
    tiles, likings = tuple(tiles), list(likings)
    basic = solver if solver.only_basic else solver.basic
    failed: list[Try] = []
    if basic and len(tiles) <= MAX_GRADED_CARDS and all(map(solver.rules.allows, tiles)) and basic.solvable(tiles):
        needed = tuple(basic.fewest_cards(tiles)) if basic.rules.any_cards else tiles
        lists_failures = len(needed) == len(tiles) <= TILES_TRIED_ALOUD
        for each in _judged_tries(needed, basic.under(replace(basic.rules, any_cards=False))):
            if each.plan is None:
                failed += [each] if lists_failures else []
            elif core_of(each.plan.solution) in known or not all(likes(each.plan) for likes in likings):
                lists_failures = False  # so that those listed are still an unbroken run
            else:
                working = each if needed == tiles else Try.of(replace(each.plan, tiles=tiles))
                return [*(_with_harder_way(failure, solver) for failure in failed), working]
    plan = find_plan(tiles, solver, known, likings)
    return [*(_with_harder_way(failure, solver) for failure in failed), Try.of(plan)] if plan else []


def judge_try(try_: Try, solver: Solver) -> Try:
    """Give a player's own try with its plan, if there is any way for it to work under the rules."""
    return _worked_out(try_, solver, fractions=True)


def pairs_making_ten(tiles: Tiles) -> list[tuple[int, int]]:
    """List the places of each two tiles that add up to ten."""
    pairs = combinations(range(len(tiles)), 2)
    return [(first, second) for first, second in pairs if tiles[first].value + tiles[second].value == _TEN]


def _judged_tries(tiles: tuple[Expression, ...], solver: Solver) -> Iterator[Try]:
    """Yield each try in turn, with its plan if it works: all in whole numbers first, and then with fractions."""
    rules = solver.rules
    if not rules.in_order and (only_adds(rules) or sum(tile.value for tile in tiles) == rules.target):
        yield from _by_adding(tiles, solver)
    is_whole = rules.target.denominator == 1
    failed: set[Try] = set()
    for fractions in (False,) if rules.whole else (False, True) if is_whole else (True,):
        for each in tries_in_order(tiles, rules, fractions):
            judged = _worked_out(each, solver, fractions)
            if judged.plan or each not in failed:
                yield judged
            failed.add(each)


def _by_adding(tiles: tuple[Expression, ...], solver: Solver) -> Iterator[Try]:
    """Add them all. If that is too much, take away tiles worth half the excess, since each then counts twice."""
    rules, places = solver.rules, tuple(range(len(tiles)))
    total = sum((tile.value for tile in tiles), Fraction(0))
    if total != rules.target:
        yield adding_all(tiles, rules.target)
    for taken in (some for size in range(len(tiles)) for some in combinations(places, size)):
        if 2 * sum(tiles[place].value for place in taken) == total - rules.target:
            solution = _added_up([tiles[place] for place in places if place not in taken])
            if taken:
                taken_away = _added_up([tiles[place] for place in taken])
                solution = Expression(rules.target, SUBTRACT, (solution, taken_away))
            if solution.operator and rules.allows(solution):
                yield replace(Try.of(Plan(Idea.SUM, tiles, solution)), is_by_adding=True)


def _added_up(tiles: Tiles) -> Expression:
    """Add the tiles' values, beginning with two that make ten, or else with the largest."""
    values = sorted((tile.value for tile in tiles), reverse=True)
    first = next((pair for pair in combinations(values, 2) if sum(pair) == _TEN), ())
    for value in first:
        values.remove(value)
    total, *others = map(Expression, (*first, *values))
    for other in others:
        total = Expression(total.value + other.value, ADD, (total, other))
    return total


def _worked_out(try_: Try, solver: Solver, fractions: bool) -> Try:
    """Give the try with a plan if its sides can make what it asks of them, or else as it is."""
    for goals in _goals_to_try(try_, solver):
        asked = zip(try_.sides, goals, strict=True)
        made = [_made(try_.tiles_of(side), goal, solver, fractions) for side, goal in asked]
        operands = [each for each in made if each]
        if len(operands) == len(made) and try_.sign:
            solution = Expression(try_.target, try_.sign, tuple(operands))
            if solver.rules.allows(solution):
                sides = tuple(Side(side.places, goal) for side, goal in zip(try_.sides, goals, strict=True))
                return replace(try_, sides=sides, plan=Plan(_idea_of(solution), try_.tiles, solution))
    return try_


def _goals_to_try(try_: Try, solver: Solver) -> list[tuple[Fraction, ...]]:
    """List what the sides could each make. A try of two tiles and two tiles leaves that open."""
    goals = tuple(side.goal for side in try_.sides if side.goal is not None)
    if goals or try_.sign is None:
        return [goals]
    left, right = (_values_of_a_pair(try_.tiles_of(side), solver) for side in try_.sides)
    pairs = [(first, second) for first in left for second in right if try_.sign.apply(first, second) == try_.target]
    if not may_need_negatives(try_.tiles, try_.target, solver.rules):
        pairs = [pair for pair in pairs if min(pair) >= 0]
    if try_.sign is MULTIPLY and try_.target:
        return sorted(pairs, key=lambda pair: (factor_order(pair[0], try_.target), pair))
    return sorted(pairs, key=lambda pair: (min(map(abs, pair)), pair))


def _values_of_a_pair(pair: Tiles, solver: Solver) -> set[Fraction]:
    """Give all that two tiles can make under the rules, using both."""
    if solver.only_basic:
        return {each.value for each in _steps_on(pair, solver)}
    return {each.value for each in solver.under(replace(solver.rules, any_cards=False)).reachable(pair)}


def _made(tiles: Tiles, goal: Fraction, solver: Solver, fractions: bool) -> Expression | None:
    """Make a goal from some tiles, by the routine again. The leaves of the result are the tiles' values."""
    if not fractions and goal.denominator > 1:
        return None
    bare = tuple(Expression(tile.value, decimal=tile.decimal) for tile in tiles)
    if len(bare) == 1 and bare[0].value == goal:
        return bare[0]
    if len(bare) == 2 and (steps := [each for each in _steps_on(bare, solver) if each.value == goal]):
        return steps[0]
    smaller = solver.under(replace(solver.rules, target=goal, targets=None))
    asked = tiles if solver.rules.join_digits else bare  # a result must not be taken for a digit
    if not (smaller.solvable(asked) if fractions else not smaller.needs_fraction(asked)):
        return None
    tries = follow_routine(asked, smaller)
    return replace(tries[-1].plan.remaining, value=goal) if tries and tries[-1].plan else None


def _steps_on(pair: Tiles, solver: Solver) -> Iterator[Expression]:
    """Yield each step with + − × ÷ that the rules allow on two tiles, with the larger tile first where it may be."""
    bare = [Expression(tile.value, decimal=tile.decimal) for tile in pair]
    orders = [tuple(bare)] if solver.rules.in_order else list(permutations(sorted(bare, key=lambda tile: -tile.value)))
    for operator in BASIC:
        for operands in orders:
            if (result := step(operator, *operands)) and not solver.rules.objection(result):
                yield result


def _idea_of(solution: Expression) -> Idea | None:
    """Name a solution's idea. One such as 12+12×(3−2) has none of its own, and counts as getting close."""
    ends_by_adding = solution.operator in (ADD, SUBTRACT) and all(each.operator in BASIC for each in solution.steps())
    return idea_of(solution) or (Idea.NEAR if ends_by_adding else None)


def _with_harder_way(failure: Try, solver: Solver) -> Try:
    """Note whether a try that was given up could work after all, with a fraction or with another operator."""
    if failure.is_by_adding or (solver.rules.whole and solver.only_basic):
        return failure
    return replace(failure, has_harder_way=judge_try(failure, solver).plan is not None)
