"""Putting a worksheet together from a request and its questions."""

from dataclasses import replace

from desktop.course.stage import Stage
from desktop.text.ideas import method, plan_sentences
from desktop.text.language import current_language, speaking
from desktop.worksheets.composing.composer import SheetExample
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.question import Sets
from desktop.worksheets.request import Request
from desktop.worksheets.worksheet import Heading, Introduction, NameList, Worksheet
from solver.decks import Draw
from solver.expression import Expression
from solver.notation import write_equation, write_steps


def assemble(
    request: Request, sets: Sets, example: SheetExample | None = None, name_list: NameList | None = None
) -> Worksheet:
    """Make the worksheet of these sets, with its headings and its worked example in the sheet's language."""
    content, topic = request.content, request.content.topic
    look = replace(request.look, language=request.look.language or current_language())
    if topic and topic.example:
        look = replace(look, step_lines=look.step_lines or topic.task == "steps", prints_levels=False)
    days = (Heading(),) * content.days
    headings = days or tuple(Heading(section.heading, section.points) for section in content.sections)
    sheet = Worksheet(content.rules, look, sets, headings=headings, name_list=name_list, by_day=bool(days))
    with speaking(look.language):
        introduction = _stage_introduction(topic) if topic else None
        return replace(sheet, introduction=introduction or (example and _example_introduction(sheet, example)))


def _stage_introduction(stage: Stage) -> Introduction | None:
    if stage.example is None:
        return None
    puzzle, solution, sentences, _ = stage.example
    draw = Draw(puzzle.hand, puzzle.dealt_target)
    working = _working(solution, in_one_line=stage.task != "steps")
    return Introduction(stage.title(), stage.instruction(), draw, tuple(words() for words in sentences), working)


def _example_introduction(sheet: Worksheet, example: SheetExample) -> Introduction | None:
    question, plan = example
    kind = KINDS[question.kind]
    solution = read_solution(question.solutions[0], sheet.puzzle_of(question))
    if solution is None:
        return None
    if not kind.shows_the_hand:
        sentences: tuple[str, ...] = kind.as_text(sheet, question), kind.advice()
    elif plan:
        sentences, solution = (method(plan), plan_sentences(plan)), plan.solution
    else:
        sentences = ()
    return Introduction("", "", question.draw, sentences, _working(solution, in_one_line=True))


def _working(solution: Expression, in_one_line: bool) -> str:
    """Write out the solution's steps, followed by the whole of it in one line if that is asked for."""
    steps = ",   ".join(write_steps(solution))
    return f"{steps}   →   {write_equation(solution)}" if in_one_line else steps
