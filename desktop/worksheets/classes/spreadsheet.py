"""A class's results as an .xlsx workbook."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from desktop.storage.classes import Pupil
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import draw_text
from desktop.worksheets.classes.marking import MARK_SIGNS
from desktop.worksheets.classes.results import Results
from solver.decks import Draw
from solver.hints import Idea

_Values = Sequence[str | int | float | None]  # a float is a share
Tables = dict[str, list[_Values]]

_COLUMN_WIDTH = 16


def tables_of(results: Results) -> Tables:
    """Make the rows of each of the workbook's tables, by title."""
    tables = {
        tr("Scores"): _score_rows(results),
        tr("Ideas"): _idea_rows(results),
        tr("Most missed"): _missed_rows(results),
    }
    if len(results.given) == 1:
        tables[tr("Question by question")] = _mark_rows(results)
    return {title: list(rows) for title, rows in tables.items()}


def workbook_of(tables: Tables) -> bytes:
    """Write the tables as the bytes of an .xlsx file."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in tables.items():
        _fill(book.create_sheet(title), rows)
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def _pupil_columns(pupil: Pupil | None = None) -> _Values:
    """Give a pupil's number, name and group or, with no pupil, the headings of those columns."""
    return (pupil.number, pupil.player.name, pupil.group) if pupil else (tr("Number"), tr("Name"), tr("Group"))


def _score_rows(results: Results) -> Iterator[_Values]:
    headings = (f"{each.title}\n{each.time:%Y-%m-%d} (/{each.total})" for each in results.given)
    yield *_pupil_columns(), tr("Average"), *headings
    for pupil in results.pupils:
        yield (
            *_pupil_columns(pupil),
            results.pupil_average(pupil),
            *(results.score(pupil, each) for each in results.given),
        )


def _idea_rows(results: Results) -> Iterator[_Values]:
    yield *_pupil_columns(), *map(idea_name, Idea)
    for pupil in results.pupils:
        yield *_pupil_columns(pupil), *(results.share(pupil, idea).fraction for idea in Idea)


def _missed_rows(results: Results) -> Iterator[_Values]:
    yield tr("Hand"), tr("Wrong"), tr("Attempted")
    for puzzle, wrong, attempted, *_ in results.most_missed:
        yield draw_text(Draw(puzzle.hand, puzzle.dealt_target), puzzle.rules), wrong, attempted


def _mark_rows(results: Results) -> Iterator[_Values]:
    handouts = [results.handout(pupil, results.given[0]) for pupil in results.pupils]
    marks = [each.pupil_result.marks if each and each.pupil_result else "" for each in handouts]
    yield *_pupil_columns(), *range(1, max(map(len, marks), default=0) + 1)
    for pupil, own in zip(results.pupils, marks, strict=True):
        yield *_pupil_columns(pupil), *(MARK_SIGNS.get(mark) for mark in own)


def _fill(sheet: Any, rows: Iterable[_Values]) -> None:
    """Write the rows into a workbook's sheet, with bold headings and with shares as percentages."""
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value)
            if isinstance(value, str):  # else 007 would become 7, and =1+1 a formula
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, float):
                cell.number_format = "0%"
            if row == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
    sheet.freeze_panes = "C2"
