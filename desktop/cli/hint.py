"""The hint command."""

from argparse import Namespace

from desktop.cli.arguments import rules_from
from desktop.cli.output import Exit
from desktop.cli.progress import ProgressLine
from desktop.cli.solve import for_each_hand, print_result
from desktop.hands.hint_ladder import Hint, Rung
from desktop.text import coaching
from desktop.text.verdicts import explain
from solver.decks import Draw
from solver.hints import Plan, find_plan
from solver.notation import Style, write
from solver.solving import Solver
from solver.watch import Stopped


def hint(options: Namespace) -> int:
    """Print the hints for the hand on the command line, or for each hand of a list."""
    progress = ProgressLine()
    solver = Solver(rules_from(options), progress.watch)
    return for_each_hand(options, lambda draw: _print_hints(draw, solver.aimed_at(draw.target), options, progress))


def _print_hints(draw: Draw, solver: Solver, options: Namespace, progress: ProgressLine) -> Exit:
    """Find a plan for one hand, print its hints, and return the exit code."""
    rules, plan = solver.rules, None
    solver.watch.restart(options.timeout)
    try:
        with progress:
            plan = find_plan(rules.tiles(draw.hand), solver)
    except Stopped as stop:
        hints, code = [explain(stop)], Exit.STOPPED
    else:
        hints = _hint_texts(plan) if plan else [coaching.no_solution(rules)]
        code = Exit.DONE if plan else Exit.NO
    solvable = None if code is Exit.STOPPED else plan is not None
    result = {"solvable": solvable, **_plan_json(plan), "hints": hints} if options.json else hints
    print_result(draw, rules, result, options)
    return code


def _hint_texts(plan: Plan) -> list[str]:
    """Word the hint at each rung, from the gentlest, leaving out repeats."""
    return list(dict.fromkeys(Hint(plan, rung).words() for rung in Rung))


def _plan_json(plan: Plan | None) -> dict[str, object]:
    if plan is None:
        return {"idea": None, "sign": None, "parts": [], "solution": None}
    parts = [
        {"cards": [str(plan.tiles[place].value) for place in group.places], "make": str(group.goal)}
        for group in plan.groups
    ]
    sign = plan.sign.symbol if plan.sign else None
    return {"idea": plan.idea, "sign": sign, "parts": parts, "solution": write(plan.solution, Style.PLAIN)}
