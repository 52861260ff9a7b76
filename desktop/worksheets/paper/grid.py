"""The type size and columns of a sheet, and where its questions lie. They fill each page, and none is split.

Every set of a sheet has the same grid.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

from desktop.worksheets.kinds import KINDS, kinds_under
from desktop.worksheets.kinds.kind import Lettering
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Box
from desktop.worksheets.text_width import text_width
from desktop.worksheets.worksheet import Worksheet

NUMBER_SIZE = 10.0  # of the number before a question
PAD = 2.2  # inside a question's frame

_NOTES_WIDTH = 15.0  # of the column with a question's number, where it has small print too
_SECTION_HEADING = 8.5
_GAP, _COMPACT_GUTTER = 2.0, 6.0
_SIZES, _COMPACT_SIZES = range(22, 11, -1), range(16, 9, -1)
_SMALLEST_SIZE = 4  # for a line too long for any of those
_FEWEST_ROWS = 3  # a row is no taller than it would be on a page of so many
_MOST_UNEVEN = 1.6  # how many times as tall a page's rows may be as those of the fullest page


@dataclass
class PagePlan:
    """The boxes of one page's section headings and questions."""

    headings: dict[int, Box] = field(default_factory=dict)  # by section
    cells: dict[int, Box] = field(default_factory=dict)  # by the question's place


class Grid(NamedTuple):
    pages: list[PagePlan]
    lettering: Lettering

    @property
    def most_on_a_page(self) -> int:
        return max(len(page.cells) for page in self.pages)


class _Row(NamedTuple):
    """Questions side by side."""

    section: int
    places: range
    columns: int
    height: float  # the least that they need
    heading: float  # the height of the section's heading, if that stands above them


class _Trial(NamedTuple):
    """The rows that each page can hold with this lettering and at most so many columns."""

    lettering: Lettering
    columns: int
    pages: list[list[_Row]]


def plan_grid(sheet: Worksheet, body: Box) -> Grid:
    """Place the questions on the fewest pages, in the largest type that allows, and spread them over each page."""
    options = sheet.look.per_page, sheet.shows_levels, sheet.by_day, bool(sheet.headings)
    return sheet.measured(_plan_grid, body, options)


def room_in(sheet: Worksheet, cell: Box, compact: bool) -> Box:
    """Give the part of a cell that is left for the question, beside its number."""
    number = text_width(f"({len(sheet.sets[0])})", NUMBER_SIZE, bold=not compact) + 2
    if compact:
        return cell.beside(number)
    has_hands = any(KINDS[each[0].kind].shows_the_hand for each in sheet.sets.distinct_questions)
    return cell.inset(PAD, PAD).beside(max(number, _NOTES_WIDTH) if has_hands else number + 1)


def _plan_grid(sheet: Worksheet, body: Box, options: object) -> Grid:
    """Work out the grid. `options` only keeps the grids of different looks apart in the cache."""
    lettering, _, pages = _best_trial(sheet, body)
    gutter, gap = _gutter_and_gap(lettering)
    if not sheet.look.per_page:
        pages = _evened_out(pages, body.height, gap)
    stretches = [_stretch_to_fill(rows, body.height, gap) for rows in pages]
    most = max(1, min(stretches)) * _MOST_UNEVEN
    plans = (
        _page_plan(rows, body, min(stretch, most), gutter, gap) for rows, stretch in zip(pages, stretches, strict=True)
    )
    return Grid(list(plans), lettering)


# Choosing the type and the columns


def _best_trial(sheet: Worksheet, body: Box) -> _Trial:
    """Choose the lettering and columns. The compact form is only for a week, or to fit the number asked for."""
    wanted = min(sheet.look.per_page, len(sheet.sets[0]))

    def too_few(trial: _Trial) -> int:
        return max(0, wanted - sum(len(row.places) for row in trial.pages[0]))

    def rank(trial: _Trial) -> tuple[float, ...]:
        return too_few(trial), len(trial.pages), trial.lettering.compact, -trial.lettering.size, trial.columns

    framed = min(_trials(sheet, body, compact=False), key=rank)
    has_pictures = sheet.look.cards and any(KINDS[each.kind].shows_the_hand for each in sheet.sets[0])
    if has_pictures or not (too_few(framed) or sheet.by_day):
        return framed
    return min(framed, *_trials(sheet, body, compact=True), key=rank)


def _trials(sheet: Worksheet, body: Box, compact: bool) -> Iterator[_Trial]:
    """Fill pages at each usual size at which every question fits the page's width, in one column and in two."""
    usual = _COMPACT_SIZES if compact else _SIZES
    kinds = [kinds_under(sheet.rules)[questions[0].kind] for questions in sheet.sets.distinct_questions]
    room = room_in(sheet, body, compact).width
    sizes = range(usual.start, _SMALLEST_SIZE, -1)
    fits = (size for size in sizes if all(each.least_width(sheet, Lettering(size, compact)) <= room for each in kinds))
    largest = next(fits, _SMALLEST_SIZE)
    for size in range(largest, usual.stop, -1) or [largest]:
        for columns in (1, 2):
            lettering = Lettering(size, compact)
            yield _Trial(lettering, columns, _full_pages(sheet, body, lettering, columns))


def _full_pages(sheet: Worksheet, body: Box, lettering: Lettering, most_columns: int) -> list[list[_Row]]:
    """Put as many rows on each page as fit, or as hold the number of questions asked for."""
    most = sheet.look.per_page or len(sheet.sets[0])
    _, gap = _gutter_and_gap(lettering)
    pages: list[list[_Row]] = [[]]
    used, count = 0.0, 0
    for section, (places, samples) in enumerate(zip(sheet.sets.sections, sheet.measured(_samples), strict=True)):
        columns, height = _cell_size(sheet, samples, body, lettering, most_columns)
        place = places.start
        while place < places.stop:
            heading = _SECTION_HEADING if sheet.headings and place == places.start else 0
            if pages[-1] and (used + heading + height > body.height or count == most):
                pages.append([])
                used, count = 0.0, 0
            across = min(columns, places.stop - place, most - count)
            pages[-1].append(_Row(section, range(place, place + across), columns, height, heading))
            used, count, place = used + heading + height + gap, count + across, place + across
    return pages


def _samples(sheet: Worksheet) -> list[list[Question]]:
    """Pick one question of each height from each section, so that no size has to be tried on them all."""
    lettering = Lettering(_SIZES[-1], compact=False)
    kinds = kinds_under(sheet.rules)
    return [
        list({kinds[each.kind].least_height(sheet, each, 0, lettering): each for each in questions}.values())
        for questions in sheet.sets.distinct_questions
    ]


def _cell_size(
    sheet: Worksheet, samples: Sequence[Question], body: Box, lettering: Lettering, most_columns: int
) -> tuple[int, float]:
    """Work out the columns, and the least height of a cell, that fit these questions of one section."""

    def room_with(columns: int) -> float:
        width = _cell_width(body.width, columns, _gutter_and_gap(lettering)[0])
        return room_in(sheet, body._replace(width=width), lettering.compact).width

    kind = kinds_under(sheet.rules)[samples[0].kind]
    columns = most_columns if kind.least_width(sheet, lettering) <= room_with(most_columns) else 1
    tallest = max(kind.least_height(sheet, each, room_with(columns), lettering) for each in samples)
    return columns, tallest if lettering.compact else tallest + 2 * PAD


def _gutter_and_gap(lettering: Lettering) -> tuple[float, float]:
    """Give the space between columns, and that between rows."""
    return (_COMPACT_GUTTER, 0.0) if lettering.compact else (_GAP, _GAP)


def _cell_width(body_width: float, columns: int, gutter: float) -> float:
    return (body_width - gutter * (columns - 1)) / columns


# Spreading the rows


def _evened_out(full: list[list[_Row]], height: float, gap: float) -> list[list[_Row]]:
    """Share the rows evenly among as many pages. Sections stay whole if that takes no more."""
    rows = list(chain(*full))
    blocks = [list(run) for _, run in groupby(rows, lambda row: row.section)]
    heights = [_height(each, gap) for each in blocks]
    if max(heights) > height + gap or _page_count(heights, height + gap) > len(full):
        blocks = [[row] for row in rows]
        heights = [_height(each, gap) for each in blocks]
    pages = []
    for pages_left in range(len(full), 0, -1):
        share, count = sum(heights) / pages_left, _fitting_count(heights, height + gap)
        while (
            count > 1
            and sum(heights[: count - 1]) > share - 0.01
            and _page_count(heights[count - 1 :], height + gap) < pages_left
        ):
            count -= 1
        pages.append(list(chain(*blocks[:count])))
        blocks, heights = blocks[count:], heights[count:]
    return pages if all(pages) and not blocks else full


def _height(rows: Sequence[_Row], gap: float) -> float:
    """Give the least height of these rows, each with the gap below it."""
    return sum(row.heading + row.height + gap for row in rows)


def _fitting_count(heights: Sequence[float], room: float) -> int:
    """Count the heights, from the first, that fit the room. The first always does."""
    for count, height in enumerate(heights):
        room -= height
        if room < 0:
            return max(1, count)
    return len(heights)


def _page_count(heights: Sequence[float], room: float) -> int:
    count = 0
    while heights:
        count, heights = count + 1, heights[_fitting_count(heights, room) :]
    return count


def _stretch_to_fill(rows: Sequence[_Row], height: float, gap: float) -> float:
    """Give the factor by which these rows must grow to fill the page."""
    spare = height + gap - _height(rows, gap)
    tallest = max(row.height for row in rows)
    return min(1 + spare / sum(row.height for row in rows), max(1, height / _FEWEST_ROWS / tallest))


def _page_plan(rows: Sequence[_Row], body: Box, stretch: float, gutter: float, gap: float) -> PagePlan:
    page, y = PagePlan(), body.y
    for row in rows:
        if row.heading:
            page.headings[row.section] = Box(body.x, y, body.width, row.heading)
            y += row.heading
        width = _cell_width(body.width, row.columns, gutter)
        for column, place in enumerate(row.places):
            page.cells[place] = Box(body.x + column * (width + gutter), y, width, row.height * stretch)
        y += row.height * stretch + gap
    return page
