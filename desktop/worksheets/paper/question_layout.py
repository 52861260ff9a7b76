"""A page's questions, each with its number, under the headings of their sections."""

from collections.abc import Sequence

from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.paper.grid import COMPACT_LABEL, LABEL, PAD, PagePlan, room_in
from desktop.worksheets.paper.phrases import section_instruction, section_title
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Worksheet

_NOTE = 3.6  # its height


def question_shapes(sheet: Worksheet, questions: Sequence[Question], plan: PagePlan, compact: bool) -> list[Shape]:
    shapes: list[Shape] = []
    for section, box in plan.headings.items():
        shapes += _section_heading(sheet, section, box)
    for place, cell in plan.cells.items():
        question = questions[place]
        shapes += (_compact_label if compact else _label)(place + 1, _notes(sheet, question), cell)
        shapes += KINDS[question.kind].lay_out(sheet, question, room_in(cell, compact), compact)
    return shapes


def _section_heading(sheet: Worksheet, section: int, box: Box) -> list[Shape]:
    band = Box(box.x, box.y + 1.5, box.width, box.height - 2.5)
    words = band.inset(2, 0)
    instruction = section_instruction(sheet, section)
    title = words._replace(width=words.width * 0.5 if instruction else words.width)
    return [
        Rectangle(band, 1, Ink.FAINT, fill=Ink.TINT),
        Text(title, section_title(sheet, section), 10.5, bold=True),
        Text(words.beside(title.width), instruction, 9, Align.RIGHT),
    ]


def _notes(sheet: Worksheet, question: Question) -> list[str]:
    """List the small print beside a question's number: its level, and whether it needs a fraction or several ways."""
    notes = []
    if sheet.shows_levels and KINDS[question.kind].shows_the_hand:
        notes += [level_name(question.level)] if question.level else []
        notes += [tr("Fraction")] if question.needs_fraction else []
    if question.ways > 1:
        notes.append(tr("{count} ways", question.ways).format(count=question.ways))
    return notes


def _label(number: int, notes: Sequence[str], cell: Box) -> list[Shape]:
    """Lay out a question's frame, number and notes."""
    first = Box(cell.x + PAD, cell.y + PAD - 1, LABEL - 1.5, 6.5)
    lines = (Box(first.x, first.bottom + _NOTE * at, first.width, _NOTE) for at in range(len(notes)))
    return [
        Rectangle(cell),
        Text(first, f"({number})", 11, bold=True, ink=Ink.ACCENT),
        *(Text(line, note, 7.5, ink=Ink.GREY) for line, note in zip(lines, notes, strict=True)),
    ]


def _compact_label(number: int, notes: Sequence[str], cell: Box) -> list[Shape]:
    """Lay out a compact question's number and notes."""
    first = cell._replace(width=COMPACT_LABEL - 1, height=min(cell.height, 13))
    corner = Box(cell.right - 30, cell.y, 30, 2.5)
    return [
        Text(first, f"({number})", 9, ink=Ink.ACCENT),
        Text(corner, " · ".join(notes), 6, Align.RIGHT, ink=Ink.GREY),
    ]
