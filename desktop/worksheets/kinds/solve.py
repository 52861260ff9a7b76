"""Solve the hand: its cards or numbers, and lines to write on."""

from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from desktop.text.names import draw_text, hand_text, instruction
from desktop.text.verdicts import judge_no_solution
from desktop.worksheets.kinds.hand_layout import hand_height, hand_shapes, hand_width
from desktop.worksheets.kinds.kind import (
    Judgement,
    Kind,
    Lettering,
    answer_line,
    answer_line_width,
    questions_of_kind,
)
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Box, Ink, Line, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.rules import Rules

_MOST_STEP_LINES = 7
_CAPTION = 15.0  # to the left of a line
_COMPACT_LINE = 2.15  # its length for each card, in ems
_MOST_CARDS_FOR_A_LINE = 6  # more cards do not make it longer
_AFTER_THE_HAND, _AFTER_A_COMPACT_HAND = 5.0, 2.0


class Solve(Kind):
    name = "solve"
    shows_the_hand = True

    def title(self) -> str:
        return tr("Solve the hand")

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        return instruction(rules, own_targets)

    def least_width(self, sheet: Worksheet, lettering: Lettering) -> float:
        hand = hand_width(sheet, lettering)
        if not lettering.compact:
            return max(hand, answer_line_width(sheet, lettering))
        cards = min(sheet.measured(_most_cards), _MOST_CARDS_FOR_A_LINE)
        return hand + _AFTER_A_COMPACT_HAND + cards * _COMPACT_LINE * lettering.em

    def least_height(self, sheet: Worksheet, question: Question, width: float, lettering: Lettering) -> float:
        hand = hand_height(sheet, question, lettering)
        writing = _writing_line_count(sheet, question) * lettering.line_height
        if lettering.compact:
            return max(hand, writing - 0.5)
        return max(hand, writing) if _has_lines_beside(sheet, width, lettering) else hand + writing

    def number_strip(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> Box:
        if lettering.compact:
            return room._replace(height=room.height / _writing_line_count(sheet, question))
        return super().number_strip(sheet, question, room, lettering)

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
        hand = room._replace(height=hand_height(sheet, question, lettering))
        if lettering.compact:
            first = self.number_strip(sheet, question, room, lettering)
            hand = first.middle(room.width, hand.height) if hand.height < first.height else hand
            width = min(hand_width(sheet, lettering), room.width * 0.8)
            lines = _compact_lines(sheet, question, room.beside(width + _AFTER_A_COMPACT_HAND), lettering)
        elif _has_lines_beside(sheet, room.width, lettering):
            hand = room.middle(room.width, hand.height)
            beside = room.beside(hand_width(sheet, lettering) + _AFTER_THE_HAND)
            if question.ways == 1:
                beside = beside._replace(height=hand.bottom - room.y)
            lines = _writing_lines(sheet, question, beside, lettering)
        else:
            lines = _writing_lines(sheet, question, room.below(hand.height), lettering)
        return [*hand_shapes(sheet, question, hand, lettering), *lines]

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        return draw_text(question.draw, sheet.rules)

    def key_note(self) -> str:
        return tr("Any other answer that follows the rules and makes the target is right too.")

    def key_label(self, sheet: Worksheet, question: Question) -> str:
        return hand_text(question.hand, sheet.rules)

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        if not says_no_solution(answer):
            return super().judge(answer, question, puzzle)
        return Judgement(*judge_no_solution(bool(question.solutions)))


def _most_cards(sheet: Worksheet) -> int:
    return max(len(each.hand) for each in questions_of_kind(sheet, "solve"))


def _has_lines_beside(sheet: Worksheet, width: float, lettering: Lettering) -> bool:
    """Tell whether the lines to write on go beside the hand. Those for steps need the margin for captions."""
    spare = width - hand_width(sheet, lettering) - _AFTER_THE_HAND
    return not sheet.look.step_lines and spare >= answer_line_width(sheet, lettering)


def _step_line_count(sheet: Worksheet, question: Question) -> int:
    return min(len(question.hand) - 1, _MOST_STEP_LINES) if sheet.look.step_lines else 0


def _writing_line_count(sheet: Worksheet, question: Question) -> int:
    return _step_line_count(sheet, question) + question.ways


def _compact_lines(sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
    """Lay out the lines of a compact question, which do not end in the target."""
    count = _writing_line_count(sheet, question)
    pitch = room.height / count
    return [Line(room.x, room.y + (at + 0.5) * pitch + 0.6 * lettering.em, room.width) for at in range(count)]


def _writing_lines(sheet: Worksheet, question: Question, room: Box, lettering: Lettering) -> list[Shape]:
    """Lay out the lines to write on: one for each step if those are wanted, then one for each answer."""
    steps, count = _step_line_count(sheet, question), _writing_line_count(sheet, question)
    shapes: list[Shape] = []
    for at in range(count):
        line = room._replace(height=(at + 1) * room.height / count)
        if at < steps:
            shapes.append(Line(line.x, line.bottom, line.width, Ink.FAINT))
        else:
            shapes += answer_line(sheet, question, line, lettering)
        is_clear_of_the_label = sheet.look.cards or at > 0
        if steps and is_clear_of_the_label:
            caption = tr("Step {number}").format(number=at + 1) if at < steps else tr("In one line")
            shapes.append(Text(Box(line.x - _CAPTION, line.bottom - 4, _CAPTION - 1.5, 4), caption, 7.5, ink=Ink.GREY))
    return shapes
