"""Which of the pages on show go to the printer, how often, and in what order."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import chain

from desktop.worksheets.paper.layout import blank_back, handouts, on_both_sides
from desktop.worksheets.shapes import Page, Printout


@dataclass(frozen=True)
class PrintOptions:
    """What was chosen in the print dialog."""

    numbers: Container[int] | None = None  # of pages as the preview counts them, from 1; None is all
    copies: int = 1
    collate: bool = True
    duplex: bool = False
    reverse: bool = False


def job_pages(shown: Sequence[Page], options: PrintOptions) -> list[Page]:
    """List the pages to print, with the dialog's options applied. A key that goes with questions is printed once."""
    pages = [page for number, page in enumerate(shown, 1) if options.numbers is None or number in options.numbers]
    if options.duplex:  # the preview's blank pages may no longer fall where they are needed
        pages = [page for page in pages if page.draw]
    questions = [page for page in pages if page.printout is Printout.QUESTIONS]
    keys = [page for page in pages if page.printout is Printout.KEY]
    runs = [*_copies(questions, options), keys] if questions else _copies(keys, options)
    runs = [run for run in runs if run]
    pages = on_both_sides(runs) if options.duplex else list(chain(*runs))
    if not options.reverse:
        return pages
    whole_leaves = [*pages, *blank_back(pages)] if options.duplex else pages
    return whole_leaves[::-1]


def _copies(pages: list[Page], options: PrintOptions) -> list[list[Page]]:
    """Repeat the pages for each copy, collated or not, as runs that each start on a new leaf."""
    runs = handouts(pages)
    if options.collate:
        return runs * options.copies
    sides = 2 if options.duplex else 1
    leaves = [run[start : start + sides] for run in runs for start in range(0, len(run), sides)]
    return [leaf for leaf in leaves for _ in range(options.copies)]
