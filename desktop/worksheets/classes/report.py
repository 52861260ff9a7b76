"""One page on one pupil, for a parent. It is made from that pupil's results alone."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import chain, islice

from desktop.storage.assignments import NOT_ATTEMPTED
from desktop.storage.classes import Pupil
from desktop.storage.puzzles import numbers_of
from desktop.storage.records import SheetSet
from desktop.text.ideas import idea_in_brief, idea_name
from desktop.text.language import tr
from desktop.text.names import draw_text, sentences
from desktop.worksheets.classes.namesakes import class_line
from desktop.worksheets.classes.results import FEWEST_TO_JUDGE, Results
from desktop.worksheets.paper.key_layout import solution_lines
from desktop.worksheets.paper.loose_page import loose_pages, room_on, title_shapes, written_date
from desktop.worksheets.shapes import Align, Box, Ink, Line, Page, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.decks import Draw
from solver.hints import Idea

LoadSheet = Callable[[str], Worksheet | None]

_MOST_SHEETS = 6
_MOST_HANDS, _HANDS_ACROSS = 6, 3
_HEADING, _SHEET_ROW, _IDEA_ROW, _HAND_ROW, _ANSWERS, _WRITING_LINE = 11.0, 6.5, 10.5, 17.0, 14.0, 9.0  # heights
_NAME, _FIGURES = 104.0, 19.0  # widths


def report_pages(pupils: Sequence[Pupil], results: Results, load_sheet: LoadSheet, paper: str) -> list[Page]:
    return loose_pages(paper, (_report_on(pupil, results, load_sheet, paper) for pupil in pupils))


def _report_on(pupil: Pupil, everyones: Results, load_sheet: LoadSheet, paper: str) -> list[Shape]:
    """Lay out a page on one pupil: a summary, scores by sheet and by idea, hands to try, and room for a comment."""
    results, room = everyones.of(pupil), room_on(paper)
    sheets = [
        each for each in results.given if results.score(pupil, each) is not None or results.was_absent(pupil, each)
    ]
    sheets, hands = sheets[-_MOST_SHEETS:], _hands_to_try(pupil, results, load_sheet)
    shapes = [
        *title_shapes(pupil.player.name, class_line(pupil, results.school_class, everyones.pupils), room),
        Text(room.below(15)._replace(height=13), _summary(pupil, results), 11, wrap=True),
        *_foot(hands, room.below(room.height - _ANSWERS)),
    ]
    body = room.below(27)._replace(height=room.height - 27 - _ANSWERS)
    hand_rows = -(-len(hands) // _HANDS_ACROSS)
    least = 4 * _HEADING + len(sheets) * _SHEET_ROW + len(Idea) * _IDEA_ROW + hand_rows * _HAND_ROW + 2 * _WRITING_LINE
    scale = min(1.2, body.height / least)

    def take(height: float) -> Box:
        nonlocal body
        strip, body = body._replace(height=height * scale), body.below(height * scale)
        return strip

    if sheets:
        shapes += _heading(tr("The latest sheets"), "", take(_HEADING))
    for given in sheets:
        row, score = take(_SHEET_ROW), results.score(pupil, given)
        shapes.append(Text(row._replace(width=_NAME - 3), f"{given.time:%m-%d}   {results.title(given)}", 10))
        shapes += _note(tr("Absent"), row) if score is None else _bar(score, given.total, row)
    shapes += _heading(tr("Ways of solving"), tr("Right answers, of the questions tried"), take(_HEADING))
    for idea in Idea:
        shapes += _idea_row(idea, *results.share(pupil, idea), take(_IDEA_ROW))
    if hands:
        task = tr("Use each number once. The answers are at the foot.")
        shapes += _heading(tr("Hands to try together"), task, take(_HEADING))
        shapes += _hand_boxes([hand for hand, _ in hands], take(hand_rows * _HAND_ROW), hand_rows)
    shapes += _heading(tr("Teacher's comment"), "", take(_HEADING))
    lines = max(1, int(body.height / _WRITING_LINE))
    shapes += [Line(body.x, body.y + (body.height - 3.5) * (at + 1) / lines, body.width) for at in range(lines)]
    return shapes


def _summary(pupil: Pupil, results: Results) -> str:
    about = tr("In Make 24, children combine a few numbers with arithmetic to reach a target.")
    handouts = (results.handout(pupil, each) for each in results.given)
    marks = "".join(each.pupil_result.marks for each in handouts if each and each.pupil_result)
    average, weakest, blanks = results.pupil_average(pupil), results.weakest_idea(pupil), marks.count(NOT_ATTEMPTED)
    if average is None:
        return sentences(about, tr("No sheet has been marked yet."))
    if len(marks) < FEWEST_TO_JUDGE:
        return sentences(
            about, tr("Questions marked so far: {count}. That is too few to go by.").format(count=len(marks))
        )
    figures = tr("Sheets marked: {count}. Average score: {average}.")
    return sentences(
        about,
        figures.format(count=len(results.scores(pupil)), average=f"{average:.0%}"),
        tr("Questions not attempted: {count}.").format(count=blanks) if blanks else "",
        tr("The way to practise next is “{idea}”.").format(idea=idea_name(weakest)) if weakest else "",
    )


def _hands_to_try(pupil: Pupil, results: Results, load_sheet: LoadSheet) -> list[tuple[str, str]]:
    """List some hands with a solution of each: those that the pupil missed, then the last ones of her latest sheet."""

    def from_the_latest_sheet() -> Iterator[tuple[SheetSet, int]]:
        for given, _ in results.scores(pupil)[-1:]:
            if (handout := results.handout(pupil, given)) and handout.pupil_result:
                sheet_set = SheetSet(given.assignment.code, handout.set_number)
                yield from ((sheet_set, at) for at in reversed(range(len(handout.pupil_result.marks))))

    def worded() -> Iterator[tuple[str, str]]:
        listed = set()
        for (code, number), place in chain(results.missed_by(pupil), from_the_latest_sheet()):
            if (sheet := load_sheet(code)) and (question := sheet.sets[number][place]).solutions:
                puzzle = sheet.puzzle_of(question)
                if numbers_of(puzzle) not in listed:
                    listed.add(numbers_of(puzzle))
                    hand = draw_text(Draw(puzzle.hand, puzzle.rules.target), puzzle.rules)
                    yield hand, solution_lines(sheet, question)[0]

    return list(islice(worded(), _MOST_HANDS))


def _heading(title: str, note: str, room: Box) -> list[Shape]:
    line = room.below(room.height - 7)._replace(height=6)
    return [
        Text(line._replace(width=70), title, 13, bold=True, ink=Ink.ACCENT),
        Text(line.beside(72), note, 9, Align.RIGHT, ink=Ink.GREY),
    ]


def _idea_row(idea: Idea, right: int, tried: int, row: Box) -> list[Shape]:
    upper = row._replace(width=_NAME - 3, height=row.height * 0.48)
    shapes: list[Shape] = [
        Text(upper, idea_name(idea), 10, bold=True),
        Text(upper._replace(y=upper.bottom - 0.6), idea_in_brief(idea), 8.5, ink=Ink.GREY),
    ]
    if tried >= FEWEST_TO_JUDGE:
        return shapes + _bar(right, tried, row)
    return shapes + (
        _note(tr("Too few to go by"), row, f"{right} / {tried}") if tried else _note(tr("Not met yet"), row)
    )


def _bar(right: int, total: int, row: Box) -> list[Shape]:
    track = row.beside(_NAME)._replace(width=row.width - _NAME - _FIGURES)
    track = track.middle(track.width, 3.6)
    filled = [Rectangle(track._replace(width=track.width * right / total), 1, Ink.ACCENT, Ink.ACCENT)] if right else []
    return [Rectangle(track, 1, fill=Ink.TINT), *filled, *_note("", row, f"{right} / {total}")]


def _note(words: str, row: Box, figures: str = "") -> list[Shape]:
    """Lay out words in place of a row's bar, and the figures at its end."""
    return [
        Text(row.beside(_NAME)._replace(width=row.width - _NAME - _FIGURES), words, 9, ink=Ink.GREY),
        Text(row.beside(row.width - _FIGURES + 1), figures, 10, Align.RIGHT),
    ]


def _hand_boxes(hands: Sequence[str], room: Box, rows: int) -> list[Shape]:
    width, height = (room.width + 3) / _HANDS_ACROSS, room.height / rows
    shapes: list[Shape] = []
    for at, hand in enumerate(hands):
        row, column = divmod(at, _HANDS_ACROSS)
        box = Box(room.x + column * width, room.y + row * height + 0.5, width - 3, height - 2)
        top = box.inset(2.5, 1)._replace(height=7)
        shapes += [
            Rectangle(box),
            Text(top._replace(width=6), f"({at + 1})", 9, bold=True, ink=Ink.ACCENT),
            Text(top.beside(7), hand, 12, Align.CENTRE),
        ]
    return shapes


def _foot(hands: Sequence[tuple[str, str]], room: Box) -> list[Shape]:
    """Lay out the answers in small print, and the date."""
    width = (room.width + 3) / _HANDS_ACROSS
    shapes: list[Shape] = [
        Text(room.below(room.height - 4), f"{tr('Make 24')} · {written_date(date.today())}", 8, ink=Ink.GREY)
    ]
    for at, (_, solution) in enumerate(hands):
        row, column = divmod(at, _HANDS_ACROSS)
        shapes.append(
            Text(
                Box(room.x + column * width, room.y + row * 4.2, width - 3, 4.2),
                f"({at + 1})  {solution}",
                8.5,
                ink=Ink.GREY,
            )
        )
    return shapes
