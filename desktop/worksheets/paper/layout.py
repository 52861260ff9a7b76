"""A worksheet as pages, in their order. A page's shapes are worked out only when they are wanted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from desktop.text.app_refusal import AppRefusal
from desktop.text.language import speaking
from desktop.worksheets.paper import game_cards
from desktop.worksheets.paper.grid import PagePlan, plan_grid
from desktop.worksheets.paper.header_footer import footer, key_heading, question_heading
from desktop.worksheets.paper.key_layout import key_shapes, plan_key
from desktop.worksheets.paper.phrases import set_code
from desktop.worksheets.paper.question_layout import question_shapes
from desktop.worksheets.shapes import Page, Printout, Shape
from desktop.worksheets.worksheet import Worksheet


def lay_out_pages(
    sheet: Worksheet, printout: Printout = Printout.BOTH, code: str = "", only_set: int | None = None
) -> list[Page]:
    """List the sheet's pages in order: every set's questions, then the key."""
    if printout is Printout.BOTH and not sheet.look.key:
        printout = Printout.QUESTIONS
    numbers = range(len(sheet.sets)) if only_set is None else range(only_set, only_set + 1)
    pages: list[Page] = []
    with speaking(sheet.look.language):
        if sheet.look.cut_out:
            return list(_card_pages(sheet, numbers, printout, code))
        if Printout.QUESTIONS in printout:
            pages += _question_pages(sheet, numbers, code)
        if Printout.KEY in printout:
            pages += _key_pages(sheet, numbers, code)
    return on_both_sides(handouts(pages)) if sheet.look.two_sided else pages


def shortfall(sheet: Worksheet) -> AppRefusal | None:
    """Give a refusal if a page cannot hold as many questions as were asked for, or else None."""
    wanted = min(sheet.look.per_page, len(sheet.sets[0]))
    if not wanted or sheet.look.cut_out:
        return None
    with speaking(sheet.look.language):
        most = plan_grid(sheet, question_heading(sheet, 0)[1]).most_on_a_page
    return AppRefusal("too-many-to-a-page", limit=most, count=wanted) if most < wanted else None


def handouts(pages: Iterable[Page]) -> list[list[Page]]:
    """Group pages into the runs that go to one person: each set's questions to a child, and the keys to the teacher."""

    def reader(page: Page) -> range | None:
        return page.sets if page.printout is Printout.QUESTIONS else None

    return [list(run) for _, run in groupby(pages, reader)]


def on_both_sides(runs: Sequence[Sequence[Page]]) -> list[Page]:
    """Join the runs of pages, adding blank ones so that each run starts on a new leaf."""
    pages: list[Page] = []
    for run in runs:
        pages += [*blank_back(pages), *run]
    return pages


def blank_back(pages: Sequence[Page]) -> list[Page]:
    """Give the blank page that fills the last leaf of an odd number of pages, or else nothing."""
    return [replace(pages[-1], draw=None, spots={}, shows_solutions=False)] if len(pages) % 2 else []


def _page(sheet: Worksheet, sets: range, printout: Printout, draw: Callable[[], list[Shape]]) -> Page:
    """Make a page whose shapes will be worked out in the sheet's language."""

    def draw_in_its_language() -> list[Shape]:
        with speaking(sheet.look.language):
            return draw()

    return Page(sheet.look.paper, sheet.look.ink_saving, sets, printout, draw_in_its_language)


def _question_pages(sheet: Worksheet, numbers: range, code: str) -> Iterator[Page]:
    _, body = question_heading(sheet, 0)
    plans, lettering = plan_grid(sheet, body)

    def draw(number: int, count: int, plan: PagePlan) -> list[Shape]:
        heading, _ = question_heading(sheet, number)
        foot = footer(sheet, set_code(code, number, len(sheet.sets)), count, len(plans))
        return [*heading, *question_shapes(sheet, sheet.sets[number], plan, lettering), *foot]

    for number in numbers:
        for count, plan in enumerate(plans, 1):
            page = _page(sheet, range(number, number + 1), Printout.QUESTIONS, partial(draw, number, count, plan))
            yield replace(page, spots=plan.cells)


def _key_pages(sheet: Worksheet, numbers: range, code: str) -> Iterator[Page]:
    heading, body = key_heading(sheet)
    plan = plan_key(sheet, numbers, body)
    shares_keys = len(sheet.keyed(numbers)) < len(numbers)

    def draw(page: int) -> list[Shape]:
        return [*heading, *key_shapes(sheet, plan, page, body, code), *footer(sheet, code, page + 1, len(plan.pages))]

    for page, rows in enumerate(plan.pages):
        sets = numbers if shares_keys else range(rows[0].set_number, rows[-1].set_number + 1)
        yield replace(_page(sheet, sets, Printout.KEY, partial(draw, page)), shows_solutions=True)


def _card_pages(sheet: Worksheet, numbers: range, printout: Printout, code: str) -> Iterator[Page]:
    """Yield each page of game cards' fronts, and then its backs. Both go to whoever gets the cards."""
    size, step = len(sheet.sets[0]), game_cards.ACROSS * game_cards.DOWN
    leaves = [range(start, min(start + step, size)) for start in range(0, size, step)]

    def draw(side: Callable[..., list[Shape]], number: int, count: int, places: range) -> list[Shape]:
        foot = footer(sheet, set_code(code, number, len(sheet.sets)), count, len(leaves))
        return [*side(sheet, sheet.sets[number], places), *foot]

    for number in numbers:
        page_of = partial(_page, sheet, range(number, number + 1), Printout.QUESTIONS)
        for count, places in enumerate(leaves, 1):
            if Printout.QUESTIONS in printout:
                front = page_of(partial(draw, game_cards.fronts, number, count, places))
                yield replace(front, spots=game_cards.card_spots(sheet, places))
            if Printout.KEY in printout:
                yield replace(page_of(partial(draw, game_cards.backs, number, count, places)), shows_solutions=True)
