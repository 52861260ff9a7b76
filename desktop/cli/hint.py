"""The hint command."""

from argparse import Namespace

from desktop.cli.arguments import rules_from
from desktop.cli.output import Exit, print_json
from desktop.cli.progress import Progress
from desktop.cli.solve import for_each_hand
from desktop.hands.hint_ladder import Hint, Rung
from desktop.text import coaching
from desktop.text.names import draw_text
from desktop.text.verdicts import explain
from solver.decks import Draw
from solver.hints import Plan, find_plan
from solver.notation import Style, write
from solver.solving import Solver
from solver.watch import Stopped


def hint(options: Namespace) -> int:
    progress = Progress()
    solver = Solver(rules_from(options), progress.watch)
    return for_each_hand(options, lambda draw: _hint_at(draw, solver.aimed_at(draw.target), options, progress))


def _hint_at(draw: Draw, solver: Solver, options: Namespace, progress: Progress) -> Exit:
    rules, plan = solver.rules, None
    tiles = rules.tiles(draw.hand)
    solver.watch.restart(options.timeout)
    try:
        with progress:
            plan = find_plan(tiles, solver)
    except Stopped as stop:
        hints, code = [explain(stop)], Exit.STOPPED
    else:
        hints = _each_rung(plan) if plan else [coaching.no_solution(rules)]
        code = Exit.DONE if plan else Exit.NO
    if options.json:
        hand = {"cards": [str(tile.value) for tile in tiles], "target": str(rules.target)}
        solvable = None if code is Exit.STOPPED else plan is not None
        print_json({**hand, "solvable": solvable, **_plan_json(plan), "hints": hints})
    else:
        prefix = f"{draw_text(draw, rules, ' ')}: " if options.file else ""
        print(*(prefix + line for line in hints), sep="\n")
    return code


def _each_rung(plan: Plan) -> list[str]:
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
