"""Where the questions lie. They fill each page, and none is split. Every set of a sheet has the same grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop.worksheets.kinds import KINDS
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import NARROWEST_BODY, Box
from desktop.worksheets.worksheet import Worksheet

PAD = 2.2  # inside a question's frame
LABEL, COMPACT_LABEL = 15.0, 9.5  # the column with a question's number
SECTION_HEADING = 8.5

_GAP, _COMPACT_GUTTER = 2.0, 6.0
_STRETCH, _STRETCH_WHEN_COUNTED = 1.7, 2.4  # how far a question may grow when the page has room
_HALVINGS = 7


class _CellSize(NamedTuple):
    """The columns, and the least height of a cell, that a section's questions need."""

    columns: int
    height: float


@dataclass
class PagePlan:
    """The boxes of one page's section headings and questions."""

    headings: dict[int, Box] = field(default_factory=dict)  # by section
    cells: dict[int, Box] = field(default_factory=dict)  # by the question's place


class Grid(NamedTuple):
    pages: list[PagePlan]
    is_compact: bool  # a question has one line, and no frame

    @property
    def most_on_a_page(self) -> int:
        return max(len(page.cells) for page in self.pages)


def plan_grid(sheet: Worksheet, body: Box) -> Grid:
    """Place the questions on pages, in compact form only if that is needed to fit the number asked for."""
    roomy = _stretched_grid(sheet, body, compact=False)
    wanted = min(sheet.look.per_page, len(sheet.sets[0]))
    if sheet.look.cards or len(_fill_pages(sheet, body, False, 1)[0].cells) >= wanted:
        return roomy
    return _stretched_grid(sheet, body, compact=True)


def room_in(cell: Box, compact: bool) -> Box:
    """Give the part of a cell that is left for the question, beside its number."""
    return cell.beside(COMPACT_LABEL) if compact else cell.inset(PAD, PAD).beside(LABEL)


def _stretched_grid(sheet: Worksheet, body: Box, compact: bool) -> Grid:
    """Make the cells as tall as they can be without taking a further page, which also evens the pages out."""
    tightest = best = _fill_pages(sheet, body, compact, 1)
    low, high = 1.0, _STRETCH_WHEN_COUNTED if sheet.look.per_page else _STRETCH
    keeps_count = sheet.look.per_page > 0
    for _ in range(_HALVINGS):
        stretch = (low + high) / 2
        pages = _fill_pages(sheet, body, compact, stretch)
        has_lost_one = keeps_count and len(pages[0].cells) < len(tightest[0].cells)
        if len(pages) > len(tightest) or has_lost_one or _overflows(pages, body):
            high = stretch
        else:
            low, best = stretch, pages
    return Grid(best, compact)


def _overflows(pages: Sequence[PagePlan], body: Box) -> bool:
    return any(page.cells[max(page.cells)].bottom > body.bottom for page in pages)


def _fill_pages(sheet: Worksheet, body: Box, compact: bool, stretch: float) -> list[PagePlan]:
    """Place the questions row by row and page by page, in cells of `stretch` times their least height."""
    sizes = sheet.measured(_cell_sizes, compact)
    most = sheet.look.per_page or len(sheet.sets[0])
    gutter, gap = (_COMPACT_GUTTER, 0.0) if compact else (_GAP, _GAP)
    pages, y = [PagePlan()], body.y
    for section, (places, (columns, least)) in enumerate(zip(sheet.sets.sections, sizes, strict=True)):
        width, height = _cell_width(body.width, columns, gutter), least * stretch
        place = places.start
        while place < places.stop:
            heading = SECTION_HEADING if sheet.headings and place == places.start else 0
            is_full = y + heading + height > body.bottom or len(pages[-1].cells) == most
            if is_full and pages[-1].cells:
                pages.append(PagePlan())
                y = body.y
            page = pages[-1]
            if heading:
                page.headings[section] = Box(body.x, y, body.width, heading)
                y += heading
            for column in range(min(columns, places.stop - place, most - len(page.cells))):
                page.cells[place] = Box(body.x + column * (width + gutter), y, width, height)
                place += 1
            y += height + gap
    return pages


def _cell_width(body_width: float, columns: int, gutter: float) -> float:
    return (body_width - gutter * (columns - 1)) / columns


def _cell_sizes(sheet: Worksheet, compact: bool) -> list[_CellSize]:
    return [_cell_size(sheet, questions, compact) for questions in sheet.sets.distinct_questions]


def _cell_size(sheet: Worksheet, questions: Sequence[Question], compact: bool) -> _CellSize:
    """Work out the columns and the cell height that fit all of these questions."""

    def room_with(columns: int) -> float:
        width = _cell_width(NARROWEST_BODY, columns, _COMPACT_GUTTER if compact else _GAP)
        return room_in(Box(0, 0, width, 0), compact).width

    widest = max(KINDS[each.kind].least_width(sheet, each, compact) for each in questions)
    columns = 2 if widest <= room_with(2) else 1
    width = room_with(columns)
    tallest = max(KINDS[each.kind].least_height(sheet, each, width, compact) for each in questions)
    return _CellSize(columns, tallest if compact else tallest + 2 * PAD)
