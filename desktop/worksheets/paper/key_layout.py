"""The answer key. It runs across the page as the questions do, and holds as many sets as fit."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import solution_count
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.paper.phrases import key_label, section_title, set_code
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import NARROWEST_BODY, Align, Box, Ink, Line, Rectangle, Shape, Text
from desktop.worksheets.text_width import text_width
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number, write_steps

_LINE = 5.2  # a solution
_PAD = 0.8  # above and below an entry
_SET_HEADING, _SECTION_HEADING = 9.0, 6.5
_GUTTER = 6.0
_NUMBER = 11.0
_SOLUTION_SIZE, _LABEL_SIZE, _NOTE_SIZE = 10.5, 9.0, 8.5
_WIDEST_LABEL = 64.0
_STEPS_TO_A_LINE = 3
_ENLARGEMENTS = (1.5, 1.4, 1.3, 1.2, 1.1)
_MOST_PAGES_TO_ENLARGE = 4  # a longer key fills its pages as it is


class KeyRow(NamedTuple):
    """A row of the key: entries side by side or, with no places, the heading of its section or else of its set."""

    set_number: int
    height: float  # before it is enlarged
    places: range = range(0)
    section: int | None = None


class KeyPlan(NamedTuple):
    """How a key is set: its rows on each page, its columns, and how many times the usual size it is."""

    pages: list[list[KeyRow]]
    columns: int
    enlargement: float


class _Widths(NamedTuple):
    labels: list[float]  # by section
    entry: float  # the widest
    scale: float  # of the solutions' type, below 1 if a line is too long even for one column


def plan_key(sheet: Worksheet, numbers: range, body: Box) -> KeyPlan:
    """Plan these sets' keys on the fewest pages, and then in the largest type. Equal sets have one key."""
    widest = sheet.measured(_widths).entry

    def fits(columns: int, enlargement: float) -> bool:
        return widest * enlargement <= (NARROWEST_BODY - _GUTTER * (columns - 1)) / columns

    def plan(columns: int, enlargement: float) -> KeyPlan:
        return KeyPlan(_pages(sheet, numbers, columns, body.height / enlargement), columns, enlargement)

    usual = plan(2 if fits(2, 1) else 1, 1)
    if len(usual.pages) > _MOST_PAGES_TO_ENLARGE:
        return usual
    larger = (plan(columns, each) for each in _ENLARGEMENTS for columns in (1, 2) if fits(columns, each))
    return next((each for each in larger if len(each.pages) <= len(usual.pages)), usual)


def key_shapes(sheet: Worksheet, plan: KeyPlan, page: int, body: Box, code: str) -> list[Shape]:
    """Lay out one page of the key."""
    _, columns, times = plan
    width = (body.width - _GUTTER * (columns - 1)) / columns
    shapes: list[Shape] = []
    for row in plan.pages[page]:
        strip, body = body._replace(height=row.height * times), body.below(row.height * times)
        if row.section is None:
            shapes += _set_heading(sheet, row.set_number, strip, code, times)
        elif not row.places:
            shapes.append(Text(strip.below(1), section_title(sheet, row.section), 9.5 * times, bold=True))
        for column, place in enumerate(row.places):
            cell = strip._replace(x=strip.x + column * (width + _GUTTER), width=width)
            shapes += _entry(sheet, row, place, cell, times)
    return shapes


def solution_lines(sheet: Worksheet, question: Question) -> list[str]:
    """Write each of the question's solutions as an equation, or else "No solution"."""
    target = write_number(sheet.target_of(question))
    return [f"{sheet.spelt(each)} = {target}" for each in question.solutions] or [tr("No solution")]


def note_lines(sheet: Worksheet, question: Question) -> list[str]:
    """Write the small print under a question's solutions: its steps, how many there are in all, and its idea."""
    notes = []
    if _step_line_count(sheet, question) and (
        solution := read_solution(question.solutions[0], sheet.puzzle_of(question))
    ):
        steps = write_steps(solution)
        notes += [",  ".join(steps[at : at + _STEPS_TO_A_LINE]) for at in range(0, len(steps), _STEPS_TO_A_LINE)]
    if question.total > len(question.solutions):
        notes.append(tr("… {count} in all").format(count=solution_count(question.total, question.total_is_exact)))
    return [*notes, idea_name(question.idea)] if question.idea else notes


def _pages(sheet: Worksheet, numbers: range, columns: int, height: float) -> list[list[KeyRow]]:
    """Divide these sets' rows into pages of this height, splitting a set only if it is longer than a page."""
    pages: list[list[KeyRow]] = [[]]
    room = height
    for number in sheet.keyed(numbers):
        rows = [row for row in sheet.measured(_rows_of_set, number, columns) if sheet.headings or row.places]
        if len(sheet.sets) > 1:
            rows.insert(0, KeyRow(number, _SET_HEADING))
        must_fit = sum(row.height for row in rows)
        for at, row in enumerate(rows):
            if at or must_fit > height:
                must_fit = _height_kept_together(rows, at)
            if must_fit > room and pages[-1]:
                pages.append([])
                room = height
            pages[-1].append(row)
            room -= row.height
    return pages


def _height_kept_together(rows: Sequence[KeyRow], at: int) -> float:
    """Give a row's height, plus that of what must follow a heading on the same page."""
    return rows[at].height + (0 if rows[at].places else _height_kept_together(rows, at + 1))


def _set_heading(sheet: Worksheet, number: int, strip: Box, code: str, times: float) -> list[Shape]:
    line = strip.below(2.5 * times)._replace(height=strip.height - 3.5 * times)
    return [
        Text(line._replace(width=line.width * 0.7), key_label(sheet, number), 11.5 * times, bold=True, ink=Ink.ACCENT),
        Text(line, set_code(code, number, len(sheet.sets)), 8, Align.RIGHT, ink=Ink.GREY),
        Line(strip.x, strip.bottom - 0.6, strip.width, Ink.ACCENT, 0.3),
    ]


def _entry(sheet: Worksheet, row: KeyRow, place: int, cell: Box, times: float) -> list[Shape]:
    """Lay out one question's part of the key, at so many times the usual size: number, label, solutions and notes."""
    question, widths = sheet.sets[row.set_number][place], sheet.measured(_widths)
    first = cell.below(_PAD * times)._replace(height=_LINE * times)
    number = first._replace(width=(_NUMBER - 1) * times)
    shapes: list[Shape] = [Text(number, f"({place + 1})", 9.5 * times, bold=True, ink=Ink.ACCENT)]
    line = first.beside(_NUMBER * times)
    if label := KINDS[question.kind].key_label(sheet, question):
        label_width = widths.labels[row.section or 0]
        tag = line._replace(width=(label_width - 3) * times).inset(0, 0.2)
        shapes += [Rectangle(tag, 1, fill=Ink.TINT), Text(tag.inset(1, 0), label, _LABEL_SIZE * times, Align.CENTRE)]
        line = line.beside(label_width * times)
    for lines_of, size, ink in ((solution_lines, _SOLUTION_SIZE, Ink.BLACK), (note_lines, _NOTE_SIZE, Ink.GREY)):
        for text in lines_of(sheet, question):
            shapes.append(Text(line, text, size * widths.scale * times, ink=ink))
            line = line._replace(y=line.bottom)
    return shapes


def _widths(sheet: Worksheet) -> _Widths:
    """Measure the key's labels and entries at the usual size."""
    label_widths = [max(_label_width(sheet, each) for each in questions) for questions in sheet.sets.distinct_questions]
    line_widths = [max(_lines_width(sheet, each) for each in questions) for questions in sheet.sets.distinct_questions]
    widths = list(zip(label_widths, line_widths, strict=True))
    scale = min(1, *((NARROWEST_BODY - _NUMBER - label) / lines for label, lines in widths))
    return _Widths(label_widths, _NUMBER + max(map(sum, widths)), scale)


def _label_width(sheet: Worksheet, question: Question) -> float:
    label = KINDS[question.kind].key_label(sheet, question)
    return min(text_width(label, _LABEL_SIZE) + 5.5, _WIDEST_LABEL) if label else 0


def _lines_width(sheet: Worksheet, question: Question) -> float:
    """Give the width of the longest of a question's solutions and rows of steps."""
    steps = note_lines(sheet, question)[: _step_line_count(sheet, question)]
    solutions = (text_width(line, _SOLUTION_SIZE) for line in solution_lines(sheet, question))
    return max((*solutions, *(text_width(line, _NOTE_SIZE) for line in steps)))


def _rows_of_set(sheet: Worksheet, number: int, columns: int) -> list[KeyRow]:
    counts = [_entry_line_count(sheet, question) for question in sheet.sets[number]]
    rows = []
    for section, places in enumerate(sheet.sets.sections):
        rows.append(KeyRow(number, _SECTION_HEADING, section=section))
        for start in places[::columns]:
            stop = min(start + columns, places.stop)
            rows.append(KeyRow(number, max(counts[start:stop]) * _LINE + 2 * _PAD, range(start, stop), section))
    return rows


def _entry_line_count(sheet: Worksheet, question: Question) -> int:
    notes = (question.total > len(question.solutions)) + (question.idea is not None)
    return (len(question.solutions) or 1) + _step_line_count(sheet, question) + notes


def _step_line_count(sheet: Worksheet, question: Question) -> int:
    """Count the lines that the first solution's steps take in the key. Each of its signs is a step."""
    if not (sheet.look.step_lines and question.solutions and KINDS[question.kind].shows_the_hand):
        return 0
    signs = sum(not (character.isdigit() or character in "().") for character in question.solutions[0].plain)
    return ceil(signs / _STEPS_TO_A_LINE)
