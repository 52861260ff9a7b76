"""What reports, certificates and challenges share. They are pages that belong to no worksheet."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from desktop.text.language import catalogue, current_language, tr
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import MARGIN, Align, Box, Ink, Line, Page, Printout, Shape, Text


def loose_pages(paper: str, shapes_by_page: Iterable[list[Shape]]) -> list[Page]:
    """Make pages that each go to a different person, so that two-sided printing gives each its own leaf."""
    numbered = enumerate(shapes_by_page)
    return [Page(paper, False, range(at, at + 1), Printout.QUESTIONS, shapes.copy) for at, shapes in numbered]


def room_on(paper: str) -> Box:
    return Box(0, 0, *PAPER_SIZES[paper]).inset(MARGIN + 3, MARGIN + 2)


def title_shapes(title: str, beside: str, room: Box) -> list[Shape]:
    """Lay out a title, a few words to its right, and a rule under both."""
    line = room._replace(height=11)
    return [
        Text(line._replace(width=line.width * 0.62), title, 21, bold=True, ink=Ink.ACCENT),
        Text(line.beside(line.width * 0.64), beside, 13, Align.RIGHT, bold=True),
        Line(room.x, room.y + 13, room.width, Ink.ACCENT, 0.6),
    ]


def written_date(day: date) -> str:
    locale = QLocale(catalogue(current_language()).locale)
    return locale.toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy"))
