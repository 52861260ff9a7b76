"""A hand's solutions, for the answer key."""

from math import inf

from desktop.hands.solutions import Solutions, list_solutions
from desktop.worksheets.question import Written
from solver.checking import check
from solver.expression import Expression
from solver.levels import Grade
from solver.solving import Solver, Tiles
from solver.work import SECOND

MAX_KEY_SOLUTIONS = 20  # more than any four cards have; a longer list is cut, with its count
_LISTABLE = 9  # cards plus operators, up to which listing every solution takes only a moment
_LISTABLE_FOR_A_FULL_KEY = 10  # which is worth a longer wait
_LISTABLE_WITH_ANY_OPERATOR = 4  # cards
_WORK_FOR_MORE_WAYS = 0.2 * SECOND


def key_solutions(tiles: Tiles, solver: Solver, grade: Grade | None, wanted: int, for_a_full_key: bool) -> Solutions:
    """Find a hand's solutions for the key, the easiest first. All are listed where that is quick."""
    plainest = grade.solution if grade else None
    if plainest and wanted == 1:
        return Solutions([plainest], is_complete=False)
    listable = _LISTABLE_FOR_A_FULL_KEY if for_a_full_key else _LISTABLE
    is_quick = solver.only_basic or len(tiles) <= _LISTABLE_WITH_ANY_OPERATOR
    if is_quick and len(tiles) + len(solver.rules.operators) <= listable:
        return list_solutions(tiles, solver, work=inf)
    return some_solutions(tiles, solver, wanted + 1 if wanted > 1 else 0, plainest)


def some_solutions(tiles: Tiles, solver: Solver, wanted: int, known: Expression | None = None) -> Solutions:
    """List so many different solutions, if they can be found soon."""
    work = inf if len(tiles) <= _LISTABLE_WITH_ANY_OPERATOR else _WORK_FOR_MORE_WAYS
    return list_solutions(tiles, solver, known, wanted, work)


def written(solution: Expression, tiles: Tiles, solver: Solver) -> Written:
    """Write the solution in each style, making sure that the checker accepts what will be printed."""
    forms = Written.of(solution)
    if not check(forms.printed, tiles, solver.rules).correct:
        raise AssertionError(f"the checker refuses {forms.printed}")
    return forms
