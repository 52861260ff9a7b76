"""A page's header and footer."""

from desktop.text.language import tr
from desktop.worksheets.paper import phrases
from desktop.worksheets.paper.example_layout import EXAMPLE_HEIGHT, example_shapes
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import MARGIN, Align, Box, Ink, Line, Shape, Text
from desktop.worksheets.worksheet import Worksheet

_TITLE, _SUBTITLE, _BLANKS, _INSTRUCTION, _FOOTER = 13.0, 7.0, 9.5, 10.5, 6.5  # heights
_LABEL = 46.0  # the width of what stands beside the title
_SHARES = {"name": 1.6, "class": 1.0, "date": 1.1, "score": 1.0}  # of the line of blanks
_BLANK_NAME = 12.0


def frame_of(sheet: Worksheet) -> Box:
    """Give the part of the page that lies inside the margins."""
    return Box(0, 0, *PAPER_SIZES[sheet.look.paper]).inset(MARGIN, MARGIN)


def question_heading(sheet: Worksheet, number: int) -> tuple[list[Shape], Box]:
    """Lay out the header of this set's question pages, and give the room that is left for questions."""
    room = frame_of(sheet)
    shapes = _title(sheet, phrases.set_label(sheet, number), room)
    room = room.below(_TITLE)
    subtitle, terms = " ".join(sheet.look.subtitle.split()), phrases.terms(sheet)
    if subtitle or terms:
        line = Box(room.x, room.y + 1, room.width * (0.6 if terms else 1), _SUBTITLE - 1)
        beside = line._replace(x=line.right, width=room.width - line.width)
        shapes += [Text(line, subtitle, 11.5, bold=True), Text(beside, terms, 10.5, Align.RIGHT)]
        room = room.below(_SUBTITLE)
    if sheet.look.blanks or sheet.name_list:
        shapes += _blanks(sheet, number, room._replace(height=_BLANKS))
        room = room.below(_BLANKS)
    if sheet.introduction:
        shapes += example_shapes(sheet, sheet.introduction, room.below(2)._replace(height=EXAMPLE_HEIGHT))
        room = room.below(2 + EXAMPLE_HEIGHT)
    return _with_sentence(shapes, phrases.instruction(sheet), room)


def key_heading(sheet: Worksheet) -> tuple[list[Shape], Box]:
    """Lay out the header of the answer key's pages, and give the room that is left for answers."""
    room = frame_of(sheet)
    return _with_sentence(_title(sheet, tr("Answer key"), room), phrases.key_note(sheet), room.below(_TITLE))


def footer(sheet: Worksheet, code: str, page: int, pages: int) -> list[Shape]:
    frame = frame_of(sheet)
    left = Box(frame.x, frame.bottom - 5, frame.width / 2, 5)
    origin = [tr("Make 24"), tr("Sheet code {code}").format(code=code)] if code else [tr("Make 24")]
    page_number = tr("Page {page} of {pages}").format(page=page, pages=pages)
    return [
        Text(left, " · ".join(origin), 8, ink=Ink.GREY),
        Text(left._replace(x=left.right), page_number, 8, Align.RIGHT, ink=Ink.GREY),
    ]


def _title(sheet: Worksheet, label: str, room: Box) -> list[Shape]:
    """Lay out the sheet's title, with this label on its right and a rule below."""
    line = room._replace(height=_TITLE - 1.5)
    title = line._replace(width=line.width - _LABEL) if label else line
    return [
        Text(title, phrases.sheet_title(sheet), 21, bold=True, ink=Ink.ACCENT, wrap=True),
        Text(line.beside(title.width), label, 13, Align.RIGHT, bold=True),
        Line(room.x, room.y + _TITLE, room.width, Ink.ACCENT, 0.6),
    ]


def _with_sentence(shapes: list[Shape], sentence: str, room: Box) -> tuple[list[Shape], Box]:
    """Add a sentence below the header's shapes, and give the room between it and the footer."""
    text = Text(room.below(1)._replace(height=_INSTRUCTION - 2), sentence, 10, wrap=True)
    body = room.below(_INSTRUCTION if sentence else 2)
    return [*shapes, text], body._replace(height=body.height - _FOOTER)


def _blanks(sheet: Worksheet, number: int, row: Box) -> list[Shape]:
    """Lay out the lines for name, class, date and score. A named sheet has its name and class filled in."""
    blanks, name_list = sheet.look.blanks, sheet.name_list
    filled = {"name": name_list.recipients[number].label, "class": name_list.class_name} if name_list else {}
    if name_list and "name" not in blanks:
        blanks = "name", *blanks
    unit = min(row.width / sum(_SHARES[blank] for blank in blanks), 55)
    shapes: list[Shape] = []
    x = row.x
    for blank in blanks:
        width = unit * _SHARES[blank]
        line = Box(x, row.bottom - 5.5, width - (0 if blank == blanks[-1] else 4), 5)
        shapes.append(Text(line._replace(width=_BLANK_NAME - 1), phrases.blank_names()[blank], 10))
        line = line.beside(_BLANK_NAME)
        shapes.append(Line(line.x, row.bottom - 1, line.width))
        shapes.append(Text(line._replace(y=line.y - 1.2), filled.get(blank, ""), 13, bold=blank == "name"))
        if blank == "score" and sheet.total_points:
            shapes.append(Text(line._replace(y=line.y - 0.5), f"/ {sheet.total_points}", 10, Align.RIGHT))
        x += width
    return shapes
