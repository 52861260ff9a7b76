"""A page's questions, each with its number, under the headings of their sections."""

from collections.abc import Sequence

from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.worksheets.kinds import KINDS, kinds_under
from desktop.worksheets.kinds.kind import Lettering
from desktop.worksheets.paper.grid import NUMBER_SIZE, PAD, PagePlan, room_in
from desktop.worksheets.paper.phrases import section_instruction, section_title
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Worksheet

_NUMBER, _NOTE, _COMPACT_NOTE = 5.0, 3.4, 2.2  # heights


def question_shapes(
    sheet: Worksheet, questions: Sequence[Question], plan: PagePlan, lettering: Lettering
) -> list[Shape]:
    shapes: list[Shape] = []
    for section, box in plan.headings.items():
        shapes += _section_heading(sheet, section, box)
    for place, cell in plan.cells.items():
        question = questions[place]
        kind, room = kinds_under(sheet.rules)[question.kind], room_in(sheet, cell, lettering.compact)
        strip, notes = kind.number_strip(sheet, question, room, lettering), _notes(sheet, question)
        if lettering.compact:
            shapes += _compact_label(place + 1, notes, cell, strip, lettering)
        else:
            shapes += _label(place + 1, notes, cell, strip)
        shapes += kind.lay_out(sheet, question, room, lettering)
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


def _label(number: int, notes: Sequence[str], cell: Box, strip: Box) -> list[Shape]:
    """Lay out a question's frame, and its number and notes to the left of the strip."""
    first = _left_of(strip, cell.x + PAD)
    lines = (Box(first.x, first.bottom + _NOTE * at, first.width, _NOTE) for at in range(len(notes)))
    return [
        Rectangle(cell),
        Text(first, f"({number})", NUMBER_SIZE, bold=True, ink=Ink.ACCENT),
        *(Text(line, note, 7.5, ink=Ink.GREY) for line, note in zip(lines, notes, strict=True)),
    ]


def _compact_label(number: int, notes: Sequence[str], cell: Box, strip: Box, lettering: Lettering) -> list[Shape]:
    """Lay out a compact question's number to the left of the strip, and its notes under the hand."""
    under = Box(strip.x, strip.middle(0, lettering.em).bottom - 0.3, strip.width, _COMPACT_NOTE)
    return [
        Text(_left_of(strip, cell.x), f"({number})", NUMBER_SIZE, ink=Ink.ACCENT),
        Text(under, " · ".join(notes), 6, ink=Ink.GREY),
    ]


def _left_of(strip: Box, x: float) -> Box:
    """Give the box for a number that starts at x and is level with the middle of the strip."""
    return strip.middle(0, _NUMBER)._replace(x=x, width=strip.x - x - 1)
