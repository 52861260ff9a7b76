"""A hand's solutions, for the answer key."""

from itertools import chain
from math import inf

from desktop.worksheets.question import Written
from solver.checking import check
from solver.expression import Expression
from solver.levels import Grade, easiest_first
from solver.search.sameness import Core, core_of
from solver.solving import Solver, Tiles
from solver.work import SECOND

MAX_KEY_SOLUTIONS = 20  # more than any four cards have; a longer list is cut, with its count
_LISTABLE = 9  # cards plus operators, up to which listing every solution takes only a moment
_LISTABLE_FOR_A_FULL_KEY = 10  # which is worth a longer wait
_LISTABLE_WITH_ANY_OPERATOR = 4  # cards
_WORK_FOR_MORE_WAYS = 0.2 * SECOND


def key_solutions(
    tiles: Tiles, solver: Solver, grade: Grade | None, wanted: int, for_a_full_key: bool
) -> tuple[list[Expression], bool]:
    """The easiest first, and whether they are all that there are."""
    plainest = grade.solution if grade else None
    if plainest and wanted == 1:
        return [plainest], False
    listable = _LISTABLE_FOR_A_FULL_KEY if for_a_full_key else _LISTABLE
    is_quick = solver.only_basic or len(tiles) <= _LISTABLE_WITH_ANY_OPERATOR
    if is_quick and len(tiles) + len(solver.rules.operators) <= listable:
        return easiest_first(solver.all_solutions(tiles), tiles, solver.rules), True
    found = some_solutions(tiles, solver, wanted + 1) if wanted > 1 else []
    if plainest := plainest or solver.solve(tiles):
        found.append(plainest)
    different = {core_of(solution): solution for solution in found}
    return easiest_first(different.values(), tiles, solver.rules), False


def some_solutions(tiles: Tiles, solver: Solver, wanted: int) -> list[Expression]:
    """So many different ones, if they can be found soon. Those with + − × ÷ alone come soonest."""
    found: dict[Core, Expression] = {}
    is_quick = len(tiles) <= _LISTABLE_WITH_ANY_OPERATOR
    with solver.watch.giving_up_after_work(inf if is_quick else _WORK_FOR_MORE_WAYS):
        for solution in chain(solver.basic.solutions(tiles) if solver.basic else (), solver.solutions(tiles)):
            found.setdefault(core_of(solution), solution)
            if len(found) == wanted:
                break
    return list(found.values())


def written(solution: Expression, tiles: Tiles, solver: Solver) -> Written:
    """Nothing is printed that the checker would refuse."""
    forms = Written.of(solution)
    if not check(forms.printed, tiles, solver.rules).correct:
        raise AssertionError(f"the checker refuses {forms.printed}")
    return forms
