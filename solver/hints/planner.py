"""Finding the ideas of some tiles, and the plan that a child would follow most easily."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from solver.expression import Expression
from solver.hints.ideas import Idea, ideas_in, ideas_with, is_whole, scales
from solver.hints.plans import Plan
from solver.levels import MAX_GRADED_CARDS
from solver.levels.schoolwork import schoolwork
from solver.operators import Precedence
from solver.search.sameness import Core, core_of
from solver.solving import Solver, Tiles
from solver.traits import traits_of

Liking = Callable[[Plan], bool]

_LISTED_IN_FULL = 4  # tiles
_IDEAS = tuple(Idea)

# Added to a plan's schoolwork. They are a judgement: a method that serves most hands is worth a little more arithmetic.
_IDEA_COSTS = {Idea.SUM: -1.0, Idea.FACTORS: -1.0, Idea.NEAR: -0.5, Idea.SPARE_CARDS: -0.5, Idea.DIVIDE_DOWN: 1.0}
_KEEPS_A_FACTOR = -1.5
_EACH_STEP_AWAY, _FAR = 0.3, Fraction(10)  # of a product from the target
_EACH_PART_OF_A_WHOLE = 0.7  # fifths are easier than elevenths


def ideas_of(tiles: Tiles, solver: Solver) -> list[Idea]:
    """List every idea by which the tiles can be solved."""
    if solver.only_basic and len(tiles) <= _LISTED_IN_FULL:
        by_solution = set(map(ideas_with, traits_of(tiles, solver)))
    else:
        by_solution = {tuple(ideas_in(solution)) for solution in _basic_solutions(tiles, solver)}
    without_fractions = by_solution - {(Idea.FRACTION,)}
    found = set().union(*(without_fractions or by_solution))  # fractions count only if all have them
    return [idea for idea in _IDEAS if idea in found]


def plans_for(tiles: Tiles, solver: Solver) -> list[Plan]:
    """List the plans that use only + − × ÷, the easiest first."""
    solutions = _basic_solutions(tiles, solver)
    named = [Plan(idea, tuple(tiles), solution) for solution in solutions for idea in ideas_in(solution)]
    plans = named or [Plan(None, tuple(tiles), solution) for solution in solutions]
    plans.sort(key=plan_cost)
    return plans if solver.rules.in_order else [plan.in_reading_order() for plan in plans]


def find_plan(
    tiles: Tiles, solver: Solver, known: Collection[Core] = (), likings: Iterable[Liking] = ()
) -> Plan | None:
    """Choose a plan, if there is one: first a solution not yet `known`, then by each liking, then the easiest."""
    rules = solver.rules
    if not all(map(rules.allows, tiles)) and not rules.any_cards:
        return None
    plans = plans_for(tiles, solver) or _plans_without_ideas(tiles, solver, wanted=len(known) + 1)
    is_new: list[Liking] = [lambda plan: core_of(plan.solution) not in known] if known else []
    for liking in (*is_new, *likings):
        plans = list(filter(liking, plans)) or plans
    return next(iter(plans), None)


def plan_cost(plan: Plan) -> float:
    """Say how hard a plan is for a child. Lower is easier."""
    cost = schoolwork(plan.remaining) + (_IDEA_COSTS.get(plan.idea, 0) if plan.idea else 0)
    sides = plan.remaining.operands
    if plan.idea is Idea.FACTORS and any(side.operator is None for side in sides):
        cost += _KEEPS_A_FACTOR
    gaps = (abs(side.value - plan.remaining.value) for side in sides if scales(side))
    if plan.idea is Idea.NEAR:
        cost += _EACH_STEP_AWAY * float(min([*gaps, _FAR]))
    if plan.idea is Idea.FRACTION:
        cost += _EACH_PART_OF_A_WHOLE * max(step.value.denominator for step in plan.remaining.steps())
    return cost


def _basic_solutions(tiles: Tiles, solver: Solver) -> list[Expression]:
    """List solutions with + − × ÷, at least one for each possible last step. They have fractions only if all do."""
    basic = solver if solver.only_basic else solver.basic
    if basic is None:
        return []
    bare: Tiles = _bare(tiles)
    if len(bare) > _LISTED_IN_FULL and basic.rules.any_cards:
        bare = basic.fewest_cards(bare)
    if not bare:
        return []
    if len(bare) <= _LISTED_IN_FULL:
        found = list(basic.expressions(bare, negatives=False))
    else:
        found = list(_of_a_large_hand(bare, basic))
    return [each for each in found if not any(step.makes_a_fraction for step in each.steps())] or found


def _of_a_large_hand(tiles: Tiles, solver: Solver) -> Iterator[Expression]:
    """Yield some solutions of a hand that has too many to list: one for each last step, or just one above six cards."""
    solution = solver.solve(tiles)
    if solution is None:
        return
    yield solution
    if len(tiles) > MAX_GRADED_CARDS:
        return
    yield from solver.endings(tiles, fractions=not is_whole(solution))
    adding = [operator for operator in solver.rules.operators if operator.precedence is Precedence.SUM]
    if adding and (total := solver.under(replace(solver.rules, operators=tuple(adding))).solve(tiles)):
        yield total


def _plans_without_ideas(tiles: Tiles, solver: Solver, wanted: int) -> list[Plan]:
    """List a few plans that use other operators, and so have no idea. Those are slow to search for."""
    if solver.only_basic:
        return []
    plans = (Plan(None, tuple(tiles), each) for each in solver.solutions(tiles))
    # Roots and factorials may stack too high on those already in a tile.
    return list(islice((plan for plan in plans if solver.rules.allows(plan.solution)), wanted))


def _bare(tiles: Tiles) -> list[Expression]:
    """Give the tiles' values, without the steps that made them."""
    return [Expression(tile.value, decimal=tile.decimal) for tile in tiles]
