"""The hint command."""

from argparse import Namespace
from functools import partial

from desktop.cli.output import Exit
from desktop.cli.progress import ProgressLine
from desktop.cli.solve import for_each_hand, print_result
from desktop.text import coaching
from desktop.text.language import tr
from desktop.text.tries import story
from desktop.text.verdicts import explain
from solver.decks import Draw
from solver.hints import Idea, Plan, Try, follow_routine, ideas_of
from solver.hints.ideas import ideas_in
from solver.notation import Style, write, write_number, write_steps
from solver.solving import Solver
from solver.watch import Stopped


def hint(options: Namespace) -> int:
    """Print the hints for the hand on the command line, or for each hand of a list."""
    progress = ProgressLine()

    def answer(draw: Draw, solver: Solver) -> Exit:
        return _print_hints(draw, solver.aimed_at(draw.target), options, progress)

    return for_each_hand(options, progress.watch, answer)


def _print_hints(draw: Draw, solver: Solver, options: Namespace, progress: ProgressLine) -> Exit:
    """Follow the routine for one hand, print its hints, and return the exit code."""
    rules = solver.rules
    tries: list[Try] = []
    solver.watch.restart(options.timeout)
    try:
        with progress:
            tries = follow_routine(rules.tiles(draw.hand), solver, likings=[partial(_shows_an_idea, solver)])
    except Stopped as stop:
        hints, code = [explain(stop)], Exit.STOPPED
    else:
        hints = _hint_texts(tries) if tries else [coaching.no_solution(rules)]
        code = Exit.DONE if tries else Exit.NO
    solvable = None if code is Exit.STOPPED else bool(tries)
    result = {"solvable": solvable, **_routine_json(tries), "hints": hints} if options.json else hints
    print_result(draw, rules, result, options)
    return code


def _shows_an_idea(solver: Solver, plan: Plan) -> bool:
    """Whether a plan has an idea that `solve --grade` would list: not 4 × 0, nor a fraction that is not needed."""
    if plan.idea is Idea.FRACTION:
        return plan.idea in ideas_of(plan.tiles, solver)
    return plan.idea in ideas_in(plan.solution)


def _hint_texts(tries: list[Try]) -> list[str]:
    """Tell the tries, then the first step of the one that works, and then all of its steps."""
    working = tries[-1]
    if working.plan is None or working.next_merge is None:
        return [tr("You have {target} already.").format(target=write_number(working.target))]
    whole_way = tr("The whole way: {steps}").format(steps=tr("; ").join(write_steps(working.plan.solution)))
    return [*story(tries), coaching.next_step(working), whole_way]


def _routine_json(tries: list[Try]) -> dict[str, object]:
    """Give the fields of the try that works, and every try. A failed glance at the sum has no two parts to list."""
    plan = tries[-1].plan if tries else None
    if plan is None:
        return {"idea": None, "sign": None, "parts": [], "solution": None, "tries": []}
    listed = [_try_json(each) for each in tries if each.plan or not each.is_by_adding]
    sign, parts, solution = listed[-1]["sign"], listed[-1]["parts"], write(plan.solution, Style.PLAIN)
    return {"idea": plan.idea, "sign": sign, "parts": parts, "solution": solution, "tries": listed}


def _try_json(try_: Try) -> dict[str, object]:
    parts = [
        {
            "cards": [str(tile.value) for tile in try_.tiles_of(side)],
            "make": None if side.goal is None else str(side.goal),
        }
        for side in try_.sides
    ]
    return {"parts": parts, "sign": try_.sign.symbol if try_.sign else None, "works": try_.plan is not None}
