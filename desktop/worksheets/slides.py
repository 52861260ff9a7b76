"""A sheet's questions, for the projector."""

from desktop.hands.slide import Slide
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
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
    )
