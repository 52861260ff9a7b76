"""The solve command."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from desktop.cli.arguments import rules_from
from desktop.cli.output import Exit, print_json
from desktop.cli.progress import Progress
from desktop.text.coaching import nearest_sentence
from desktop.text.language import tr
from desktop.text.names import draw_text, level_name
from desktop.text.verdicts import explain
from solver.cards import hand_of
from solver.decks import Draw
from solver.expression import Expression
from solver.hints import Idea, ideas_of
from solver.levels import Grade, Grader
from solver.notation import Style, write, write_equation
from solver.refusal import Refusal
from solver.solving import Nearest, Solver
from solver.watch import Stopped

_ALLOCATIONS_BETWEEN_COLLECTIONS = 1_000_000  # a search keeps most of what it makes, so collecting finds little


@dataclass
class _Findings:
    """As far as the search got."""

    solutions: list[Expression] = field(default_factory=list)
    grade: Grade | None = None
    ideas: list[Idea] = field(default_factory=list)
    is_impossible: bool = False
    nearest: Nearest | None = None
    stopped: Stopped | None = None


def solve(options: Namespace) -> int:
    progress = Progress()
    solver = Solver(rules_from(options), progress.watch)
    grader = Grader(solver)

    def answer(draw: Draw) -> Exit:
        aimed = solver.aimed_at(draw.target)
        with progress:
            found = _search(draw, aimed, grader, options)
        return _tell(draw, aimed, found, options)

    return for_each_hand(options, answer)


def for_each_hand(options: Namespace, answer: Callable[[Draw], Exit]) -> Exit:
    """The hand on the command line, or those of the list."""
    if not options.file:
        _suggest_spaces(options.hand)
        return answer(Draw(hand_of(options.hand)))
    from desktop.cli.lists import name_lines, read_list

    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    listed = read_list(options)
    if name_lines({each.line: each.refusal for each in listed.unreadable}):
        return Exit.REFUSED
    codes = {answer(Draw(hand_of(each.cards), each.target)) for each in listed.hands}
    return Exit.STOPPED if Exit.STOPPED in codes else Exit.DONE


def _suggest_spaces(words: list[str]) -> None:
    """On the command line 3388 is one number, although a list or the window would read four cards."""
    if len(words) > 1:
        return
    from desktop.lists.hands.reading import read_hand

    with suppress(Refusal):
        if len(hand := read_hand(words[0])) > 1:
            advice = tr("“{text}” is taken as one number. For {count} cards, write {cards}")
            cards = " ".join(card.name for card in hand)
            print("make24:", advice.format(text=words[0], count=len(hand), cards=cards), file=sys.stderr)


def _tell(draw: Draw, solver: Solver, found: _Findings, options: Namespace) -> Exit:
    if options.json:
        print_json(_record(draw, solver, found, options))
    else:
        prefix = f"{draw_text(draw, solver.rules, ' ')}: " if options.file else ""
        print("\n".join([prefix + line for line in _lines(found)]))
    if found.stopped:
        return Exit.STOPPED
    return Exit.DONE if found.solutions else Exit.NO


def _search(draw: Draw, solver: Solver, grader: Grader, options: Namespace) -> _Findings:
    tiles = solver.rules.tiles(draw.hand)
    found = _Findings()
    solver.watch.restart(options.timeout)
    try:
        if options.all:
            found.solutions = solver.all_solutions(
                tiles, None if solver.lists_at_once(tiles) else found.solutions.append
            )
        elif solution := solver.solve(tiles):
            found.solutions = [solution]
        found.is_impossible = not found.solutions
        if options.grade and found.solutions:
            found.grade = grader.grade(tiles, draw.target)
            found.ideas = ideas_of(tiles, solver) if found.grade else []
        if options.nearest and found.is_impossible:
            found.nearest = solver.nearest(tiles)
    except Stopped as stop:
        found.stopped = stop
    return found


def _record(draw: Draw, solver: Solver, found: _Findings, options: Namespace) -> dict[str, object]:
    is_undecided = found.stopped and not (found.is_impossible or found.solutions)
    record: dict[str, object] = {
        "cards": [str(tile.value) for tile in solver.rules.tiles(draw.hand)],
        "target": str(solver.rules.target),
        "solvable": None if is_undecided else bool(found.solutions),
        "solutions": [write(solution, Style.PLAIN) for solution in found.solutions],
    }
    if options.grade:
        record["difficulty"] = round(found.grade.difficulty, 4) if found.grade else None
        record["level"] = found.grade.level if found.grade else None
        record["ideas"] = found.ideas
    if found.nearest:
        nearest = found.nearest.expression
        record["nearest"] = {"value": str(nearest.value), "solution": write(nearest, Style.PLAIN)}
    return record


def _lines(found: _Findings) -> list[str]:
    lines = [str(solution) for solution in found.solutions]
    if found.is_impossible:
        lines.append(tr("No solution"))
    if found.nearest:
        lines.append(f"{nearest_sentence(found.nearest)} {write_equation(found.nearest.expression)}")
    if found.stopped:
        lines.append(explain(found.stopped))
    if found.grade:
        lines[0] += f"  [{level_name(found.grade.level)}]"
    return lines
