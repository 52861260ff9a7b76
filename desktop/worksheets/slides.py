"""A sheet's questions, for the projector."""

from functools import partial

from desktop.hands.slide import Slide, SlideShow
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.paper.phrases import key_label
from desktop.worksheets.question import Question
from desktop.worksheets.worksheet import Worksheet


def slide_of(sheet: Worksheet, set_number: int, place: int) -> Slide:
    """Make the projector's slide for the question at this place in this set."""
    question = sheet.sets[set_number][place]
    kind, puzzle = KINDS[question.kind], sheet.puzzle_of(question)
    return Slide(
        puzzle,
        number=place + 1,
        posed="" if kind.shows_the_hand else kind.as_text(sheet, question),
        solution=read_solution(question.solutions[0], puzzle) if question.solutions else None,
        judge=lambda answer: kind.judge(answer, question, puzzle),
        paper=key_label(sheet, set_number) if len(sheet.keyed(range(len(sheet.sets)))) > 1 else "",
        instruction=_instruction(sheet, question),
    )


def slide_shows_of(sheet: Worksheet, first_set: int) -> list[SlideShow]:
    """Make a slide show of each of a sheet's different sets, beginning with this one."""

    def slides(number: int) -> list[Slide]:
        return [slide_of(sheet, number, place) for place in range(len(sheet.sets[number]))]

    numbers = sheet.keyed([*range(first_set, len(sheet.sets)), *range(first_set)])
    return [SlideShow(key_label(sheet, number), partial(slides, number)) for number in numbers]


def _instruction(sheet: Worksheet, question: Question) -> str:
    """Word what the sheet asks besides the rules, which the projector states if they are unusual."""
    kind = KINDS[question.kind]
    task = "" if kind.shows_the_hand else kind.instruction(sheet.puzzle_of(question).rules, False)
    own = " ".join(sheet.look.instruction.split()) if kind.shows_the_hand or not sheet.headings else ""
    ways = tr("Ways to find: {count}.").format(count=question.ways) if question.ways > 1 else ""
    return sentences(own or task, ways)
