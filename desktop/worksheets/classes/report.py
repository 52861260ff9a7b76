"""One page on one pupil, for a parent. It is made from that pupil's results alone."""

from collections.abc import Sequence
from datetime import date

from desktop.storage.assignments import NOT_ATTEMPTED
from desktop.storage.classes import Pupil
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import draw_text, sentences
from desktop.worksheets.classes.results import Results
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import MARGIN, Align, Box, Ink, Line, Page, Printout, Rectangle, Shape, Text
from solver.decks import Draw
from solver.hints import Idea

_BarFigures = tuple[str, float, str]  # its name, its share, and its figures

_MOST_SHEETS = 12
_MOST_HANDS, _HANDS_ACROSS = 6, 3
_ROW, _HEADING = 7.0, 13.0  # heights
_NAME, _FIGURES = 78.0, 24.0  # widths


def report_on(pupil: Pupil, everyones: Results, paper: str) -> Page:
    """Lay out a page on one pupil: a summary, scores by sheet and by idea, and hands to try."""
    results = everyones.of(pupil)
    room = Box(0, 0, *PAPER_SIZES[paper]).inset(MARGIN + 4, MARGIN + 2)
    about = f"{results.school_class.name} · {date.today():%Y-%m-%d}"
    shapes: list[Shape] = [
        Text(room._replace(height=11, width=room.width * 0.62), pupil.label, 21, bold=True, ink=Ink.ACCENT),
        Text(room._replace(height=11).beside(room.width * 0.64), about, 11, Align.RIGHT),
        Line(room.x, room.y + 13, room.width, Ink.ACCENT, 0.6),
        Text(room.below(15)._replace(height=16), _summary(pupil, results), 12, wrap=True),
        Text(room.below(room.height - 5), tr("Make 24"), 8, ink=Ink.GREY),
    ]
    room = room.below(30)
    for title, bars in (
        (tr("The latest sheets"), _sheet_bars(pupil, results)),
        (tr("Ideas"), _idea_bars(pupil, results)),
    ):
        if bars:
            shapes += [_heading(title, room), *_bar_shapes(bars, room.below(_HEADING))]
            room = room.below(_HEADING + _ROW * len(bars))
    shapes += _missed_hand_shapes(results, room)
    return Page(paper, False, range(1), Printout.QUESTIONS, shapes.copy)


def _summary(pupil: Pupil, results: Results) -> str:
    average, weakest = results.pupil_average(pupil), results.weakest_idea(pupil)
    if average is None:
        return tr("No sheet has been marked yet.")
    count = len(results.scores(pupil))
    pupil_results = (handout.pupil_result for each in results.given if (handout := results.handout(pupil, each)))
    blanks = sum(pupil_result.marks.count(NOT_ATTEMPTED) for pupil_result in pupil_results if pupil_result)
    return sentences(
        tr("Sheets marked: {count}. Average score: {average}.").format(count=count, average=f"{average:.0%}"),
        tr("Questions not attempted: {count}.").format(count=blanks) if blanks else "",
        tr("The idea to practise next is “{idea}”.").format(idea=idea_name(weakest)) if weakest else "",
    )


def _sheet_bars(pupil: Pupil, results: Results) -> list[_BarFigures]:
    return [
        (f"{each.time:%Y-%m-%d}  {each.title}", score / each.total, f"{score} / {each.total}")
        for each, score in results.scores(pupil)[-_MOST_SHEETS:]
    ]


def _idea_bars(pupil: Pupil, results: Results) -> list[_BarFigures]:
    shares = ((idea, results.share(pupil, idea)) for idea in Idea)
    return [(idea_name(idea), right / tried, f"{right} / {tried}") for idea, (right, tried) in shares if tried]


def _heading(title: str, room: Box) -> Text:
    return Text(room.below(5)._replace(height=_HEADING - 6), title, 13, bold=True, ink=Ink.ACCENT)


def _bar_shapes(bars: Sequence[_BarFigures], room: Box) -> list[Shape]:
    shapes: list[Shape] = []
    for at, (name, share, figures) in enumerate(bars):
        row = room.below(at * _ROW)._replace(height=_ROW)
        track = row.beside(_NAME)._replace(width=row.width - _NAME - _FIGURES).inset(0, 1.6)
        shapes += [
            Text(row._replace(width=_NAME - 3), name, 10),
            Rectangle(track, 1, fill=Ink.TINT),
            Rectangle(track._replace(width=track.width * share), 1, Ink.ACCENT, Ink.ACCENT),
            Text(row.beside(row.width - _FIGURES + 2), figures, 10, Align.RIGHT),
        ]
    return shapes


def _missed_hand_shapes(results: Results, room: Box) -> list[Shape]:
    puzzles = [each.puzzle for each in results.most_missed if not each.puzzle.impossible][:_MOST_HANDS]
    shapes: list[Shape] = [_heading(tr("Hands to try together"), room)] if puzzles else []
    width = room.width / _HANDS_ACROSS
    for at, puzzle in enumerate(puzzles):
        row, column = divmod(at, _HANDS_ACROSS)
        box = Box(room.x + column * width, room.y + _HEADING + row * 13, width - 3, 11)
        hand = draw_text(Draw(puzzle.hand, puzzle.rules.target), puzzle.rules)
        shapes += [Rectangle(box), Text(box.inset(2, 0), hand, 13, Align.CENTRE)]
    return shapes
