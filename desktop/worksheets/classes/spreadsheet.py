"""A class's results, or a contest's ranking, as an .xlsx workbook."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from desktop.storage.classes import Pupil
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.worksheets.classes.marking import MARK_SIGNS
from desktop.worksheets.classes.ranking import Contestant, Ranking
from desktop.worksheets.classes.results import Results, missed_lines
from desktop.worksheets.paper.phrases import section_title
from solver.hints import Idea

_Values = Sequence[str | int | float | None]  # a float is a share
Tables = dict[str, list[_Values]]

_COLUMN_WIDTH, _QUESTION_WIDTH = 16, 4


def tables_of(results: Results, ranking: Ranking | None = None) -> Tables:
    """Make the rows of each table of a class's workbook, by title. The results of one sheet come with its ranking."""
    tables = {
        tr("Scores"): _score_rows(results),
        tr("Ideas"): _idea_rows(results),
        tr("Most missed"): _missed_rows(results),
    }
    return {title: list(rows) for title, rows in tables.items()} | (ranking_tables(ranking) if ranking else {})


def ranking_tables(ranking: Ranking) -> Tables:
    return {tr("Ranking"): list(_rank_rows(ranking)), tr("Question by question"): list(_mark_rows(ranking))}


def workbook_of(tables: Tables) -> bytes:
    """Write the tables as the bytes of an .xlsx file."""
    from openpyxl import Workbook  # it is slow to import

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
    headings = (f"{results.title(each)}\n{each.time:%Y-%m-%d} (/{each.total})" for each in results.given)
    yield *_pupil_columns(), tr("Average"), *headings
    for pupil in results.pupils:
        yield (
            *_pupil_columns(pupil),
            results.pupil_average(pupil),
            *(
                tr("Absent") if results.was_absent(pupil, each) else results.score(pupil, each)
                for each in results.given
            ),
        )


def _idea_rows(results: Results) -> Iterator[_Values]:
    yield *_pupil_columns(), *map(idea_name, Idea)
    for pupil in results.pupils:
        yield *_pupil_columns(pupil), *(results.share(pupil, idea).fraction for idea in Idea)


def _missed_rows(results: Results) -> Iterator[_Values]:
    yield tr("Most missed"), tr("Wrong"), tr("Attempted")
    yield from missed_lines(results)


def _entry_columns(entry: Contestant | None = None) -> _Values:
    """Give who a pupil in a contest is, and her paper or, with no entry, the headings of those columns."""
    if entry is None:
        return tr("Number"), tr("Name"), tr("Class"), tr("Their paper")
    return entry.pupil.number, entry.pupil.player.name, entry.school_class.name, entry.paper


def _rank_rows(ranking: Ranking) -> Iterator[_Values]:
    sheet, sections = ranking.sheet, range(len(ranking.sheet.sets.sections) if ranking.has_sections else 0)
    score = f"{tr('Score')} (/{sheet.highest_score})"
    yield *_entry_columns(), tr("Rank"), tr("Prize"), score, *(section_title(sheet, at) for at in sections)
    for entry in ranking.entries:
        if entry.rank:
            yield (
                *_entry_columns(entry),
                entry.rank,
                entry.prize_name,
                entry.score,
                *(entry.sections[at] for at in sections),
            )
        else:
            yield *_entry_columns(entry), None, None, tr("Absent") if entry.is_absent else tr("Not marked")


def _mark_rows(ranking: Ranking) -> Iterator[_Values]:
    yield *_entry_columns(), *range(1, len(ranking.sheet.sets[0]) + 1)
    for entry in ranking.entries:
        yield *_entry_columns(entry), *map(MARK_SIGNS.get, entry.marks)


def _fill(sheet: Any, rows: Iterable[_Values]) -> None:
    """Write the rows into a workbook's sheet, with bold headings and with shares as percentages."""
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value)
            if isinstance(value, str):  # else 007 would become 7, and =1+1 a formula
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, float):
                cell.number_format = "0%"
            if row == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[get_column_letter(column)].width = (
                    _COLUMN_WIDTH if isinstance(value, str) else _QUESTION_WIDTH
                )
    sheet.freeze_panes = "C2"
