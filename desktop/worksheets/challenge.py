"""The challenge of making each number from 1 to 100 from one hand: finding its answers, and its two pages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from desktop.hands.puzzle import CHALLENGE_TARGETS, Puzzle
from desktop.text.language import tr
from desktop.text.names import hand_text, instruction
from desktop.worksheets.paper.loose_page import room_on, title_shapes
from desktop.worksheets.shapes import Align, Box, Ink, Line, Page, Printout, Rectangle, Shape, Text
from solver.expression import Expression
from solver.operators import BASIC
from solver.rules import Rules
from solver.solving import Solver
from solver.watch import Watch
from solver.work import SECOND

_WORK_FOR_A_TARGET = 1 * SECOND
_COLUMNS, _ROWS = 4, 25
_HEADER, _FOOTER, _NUMBER_WIDTH = 30.0, 14.0, 8.0


@dataclass(frozen=True)
class Challenge:
    puzzle: Puzzle
    solutions: dict[int, Expression | None]  # None if it cannot be made; a target that is undecided is missing

    @property
    def title(self) -> str:
        numbers = hand_text(self.puzzle.hand, self.puzzle.rules, tr(", "))
        return tr("Make 1 to 100 from {numbers}").format(numbers=numbers)

    @property
    def impossible(self) -> list[int]:
        return [target for target, solution in self.solutions.items() if solution is None]

    def pages(self, paper: str) -> list[Page]:
        """Lay out the sheet, and then its key."""
        return [
            Page(paper, False, range(1), Printout.QUESTIONS, partial(_sheet_shapes, self, paper)),
            Page(paper, False, range(1), Printout.KEY, partial(_key_shapes, self, paper)),
        ]


def solve_challenge(puzzle: Puzzle, watch: Watch) -> Challenge:
    """Search for a short answer to each target. One that takes too much work is left undecided."""
    solver, solutions = Solver(puzzle.rules, watch), {}
    plainer = [solver.under(rules) for rules in _with_fewer_operators(puzzle.rules)]
    for target in CHALLENGE_TARGETS:
        watch.check()
        with watch.giving_up_after_work(_WORK_FOR_A_TARGET):
            solutions[target] = solver.aimed_at(Fraction(target)).solve(puzzle.tiles)
            for each in plainer if solutions[target] else ():
                found = solutions[target], each.aimed_at(Fraction(target)).solve(puzzle.tiles)
                solutions[target] = min(filter(None, found), key=lambda solution: len(str(solution)))
        watch.report(target / len(CHALLENGE_TARGETS))
    return Challenge(puzzle, solutions)


def _with_fewer_operators(rules: Rules) -> list[Rules]:
    """Give the rules with just those of + − × ÷ that they have, and then with each one of their other operators too."""
    basic = tuple(each for each in rules.operators if each in BASIC)
    choices = [basic, *((*basic, each) for each in rules.operators if each not in BASIC)]
    return [replace(rules, operators=each) for each in choices if 0 < len(each) < len(rules.operators)]


def _sheet_shapes(challenge: Challenge, paper: str) -> list[Shape]:
    def line(target: int, room: Box) -> list[Shape]:
        return [] if target in challenge.impossible else [Line(room.x, room.bottom - 1, room.width, Ink.FAINT)]

    room = room_on(paper)
    name = room._replace(height=11).beside(room.width * 0.66)
    note = tr("A shaded number cannot be made. How many of the others can you find?") if challenge.impossible else ""
    return [
        *_frame(challenge, room, "", note),
        Text(name, tr("Name"), 10, ink=Ink.GREY),
        Line(name.x + 13, name.bottom - 3, name.width - 13),
        *_grid(challenge, room, line),
    ]


def _key_shapes(challenge: Challenge, paper: str) -> list[Shape]:
    def answer(target: int, room: Box) -> list[Shape]:
        if target not in challenge.solutions:
            return [Text(room, tr("not known"), 9, ink=Ink.GREY)]
        return [Text(room, str(challenge.solutions[target] or ""), 10.5)]

    room, impossible = room_on(paper), challenge.impossible
    note = tr("Cannot be made ({count}): {numbers}").format(count=len(impossible), numbers=_in_runs(impossible))
    return [*_frame(challenge, room, tr("Answer key"), note if impossible else ""), *_grid(challenge, room, answer)]


def _frame(challenge: Challenge, room: Box, beside_the_title: str, note: str) -> list[Shape]:
    """Lay out the title and the rules above the grid, and a note below it."""
    rules = instruction(challenge.puzzle.rules, own_targets=True)
    return [
        *title_shapes(challenge.title, beside_the_title, room),
        Text(room.below(15)._replace(height=_HEADER - 17), rules, 11, wrap=True),
        Text(room.below(room.height - _FOOTER + 2), note, 10, ink=Ink.GREY, wrap=True),
    ]


def _grid(challenge: Challenge, room: Box, fill: Callable[[int, Box], list[Shape]]) -> list[Shape]:
    """Lay out the targets down the columns, each followed by what `fill` puts in the room beside it."""
    width, height = (room.width + 3) / _COLUMNS, (room.height - _HEADER - _FOOTER) / _ROWS
    shapes: list[Shape] = []
    for at, target in enumerate(CHALLENGE_TARGETS):
        across, down = divmod(at, _ROWS)
        cell = Box(room.x + across * width, room.y + _HEADER + down * height, width - 3, height)
        is_impossible = target in challenge.impossible
        if is_impossible:
            shapes.append(Rectangle(cell.inset(0, 0.8), 1.5, Ink.TINT, Ink.TINT))
        ink = Ink.FAINT if is_impossible else Ink.BLACK
        shapes.append(Text(cell._replace(width=_NUMBER_WIDTH), str(target), 11, Align.RIGHT, bold=True, ink=ink))
        shapes += fill(target, cell.beside(_NUMBER_WIDTH + 2))
    return shapes


def _in_runs(numbers: list[int]) -> str:
    """List rising numbers, with each run of neighbours as its ends: "3, 7–9"."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    runs = (str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True))
    return tr(", ").join(runs)
