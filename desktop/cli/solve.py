"""The solve command."""

import gc
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from desktop.cli.arguments import rules_from
from desktop.cli.output import Exit, print_json, warn
from desktop.cli.progress import ProgressLine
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
from solver.rules import Rules
from solver.solving import Nearest, Solver
from solver.watch import Stopped, Watch

_ALLOCATIONS_BETWEEN_COLLECTIONS = 1_000_000  # a search keeps most of what it makes, so collecting finds little


@dataclass
class _SearchResult:
    """What a search found out about one hand, as far as it got."""

    solutions: list[Expression] = field(default_factory=list)
    grade: Grade | None = None
    ideas: list[Idea] = field(default_factory=list)
    is_impossible: bool = False
    nearest: Nearest | None = None
    stopped: Stopped | None = None


def solve(options: Namespace) -> int:
    """Solve the hand on the command line, or each hand of a list, and print the results."""
    progress = ProgressLine()
    grader_of = cache(Grader)

    def answer(draw: Draw, solver: Solver) -> Exit:
        aimed = solver.aimed_at(draw.target)
        with progress:
            found = _search(draw, aimed, grader_of(solver), options)
        print_result(draw, aimed.rules, _result_json(found, options) if options.json else _result_lines(found), options)
        if found.stopped:
            return Exit.STOPPED
        return Exit.DONE if found.solutions else Exit.NO

    return for_each_hand(options, progress.watch, answer)


def for_each_hand(options: Namespace, watch: Watch, answer: Callable[[Draw, Solver], Exit]) -> Exit:
    """Call `answer` with the hand on the command line, or with each of the list, and return the exit code."""
    if not options.file:
        _suggest_spaces(options.hand)
        return answer(Draw(hand_of(options.hand)), Solver(rules_from(options), watch))
    from desktop.cli.lists import read_list, warn_of_faults
    from desktop.lists.hands.model import rules_for

    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    listed = read_list(options)
    if warn_of_faults({each.line: each.refusal for each in listed.unreadable}):
        return Exit.REFUSED
    solver = Solver(rules_for(listed, rules_from(options)), watch)
    codes = {answer(Draw(hand_of(each.cards), each.target), solver) for each in listed.hands}
    return Exit.STOPPED if Exit.STOPPED in codes else Exit.DONE


def _suggest_spaces(words: list[str]) -> None:
    """Warn if a lone argument such as 3388, which here is one number, looks like several cards."""
    if len(words) > 1:
        return
    from desktop.lists.hands.reading import read_hand

    with suppress(Refusal):
        if len(hand := read_hand(words[0])) > 1:
            advice = tr("“{text}” is taken as one number. For {count} cards, write {cards}")
            cards = " ".join(card.name for card in hand)
            warn(advice.format(text=words[0], count=len(hand), cards=cards))


def print_result(draw: Draw, rules: Rules, result: dict[str, object] | list[str], options: Namespace) -> None:
    """Print a record as JSON, after the hand's cards and target; or lines, each after the hand if it is from a list."""
    if isinstance(result, dict):
        cards = [str(tile.value) for tile in rules.tiles(draw.hand)]
        print_json({"cards": cards, "target": str(rules.target), **result})
    else:
        prefix = f"{draw_text(draw, rules, ' ')}: " if options.file else ""
        print("\n".join([prefix + line for line in result]))


def _search(draw: Draw, solver: Solver, grader: Grader, options: Namespace) -> _SearchResult:
    """Solve one hand and find whatever else the options ask for. If it is stopped, keep what was found."""
    tiles = solver.rules.tiles(draw.hand)
    found = _SearchResult()
    solver.watch.restart(options.timeout)
    try:
        if options.all:
            on_found = None if solver.lists_at_once(tiles) else found.solutions.append
            found.solutions = solver.all_solutions(tiles, on_found)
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


def _result_json(found: _SearchResult, options: Namespace) -> dict[str, object]:
    is_undecided = found.stopped and not (found.is_impossible or found.solutions)
    record: dict[str, object] = {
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


def _result_lines(found: _SearchResult) -> list[str]:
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
