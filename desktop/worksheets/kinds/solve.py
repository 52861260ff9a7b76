"""Solve the hand: its cards or numbers, and lines to write on."""

from math import ceil

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT, TARGET, Face
from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from desktop.text.names import draw_text, hand_text, instruction
from desktop.text.verdicts import judge_no_solution
from desktop.worksheets.kinds.kind import LINE_HEIGHT, Judgement, Kind, answer_line
from desktop.worksheets.question import Question
from desktop.worksheets.shapes import Align, Box, Ink, Line, Picture, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Worksheet
from solver.notation import write_number
from solver.rules import Rules

_NUMBERS = 5.0  # the height of a hand in plain numbers
_CARD_GAP = 1.2
_ARROW = 5.5  # between a hand and its target
_SMALLEST_CARD, _LARGEST_CARD = 15.0, 20.0
_MOST_STEP_LINES = 7
_CAPTION = 15.0  # to the left of a line
_COMPACT_NUMBER, _COMPACT_TARGET = 8.8, 14.0  # widths, for two digits
_COMPACT_LINE = 9.5  # for each card


class Solve(Kind):
    name = "solve"
    shows_the_hand = True

    def title(self) -> str:
        return tr("Solve the hand")

    def instruction(self, rules: Rules, own_targets: bool) -> str:
        return instruction(rules, own_targets)

    def least_width(self, sheet: Worksheet, question: Question, compact: bool) -> float:
        faces = _faces(sheet, question)
        if sheet.look.cards:
            return len(faces) * (_SMALLEST_CARD + _CARD_GAP) + _arrow_width(sheet)
        if compact:
            return _compact_hand_width(sheet, question) + _COMPACT_LINE * len(question.hand)
        return sum(5 + 3 * len(face.value) for face in faces) + 2 * _arrow_width(sheet)

    def least_height(self, sheet: Worksheet, question: Question, width: float, compact: bool) -> float:
        writing = _writing_line_count(sheet, question) * LINE_HEIGHT
        if sheet.look.cards:
            rows = ceil(len(_faces(sheet, question)) / _cards_across(sheet, width))
            return writing + rows * (_SMALLEST_CARD * CARD_ASPECT + _CARD_GAP) - _CARD_GAP
        return writing - 0.5 if compact else writing + _NUMBERS

    def lay_out(self, sheet: Worksheet, question: Question, room: Box, compact: bool) -> list[Shape]:
        if sheet.look.cards:
            spare = max(0, room.height - self.least_height(sheet, question, room.width, compact))
            hand, height = _cards(sheet, question, room, spare)
            return [*hand, *_writing_lines(sheet, question, room.below(height))]
        if compact:
            return _in_one_row(sheet, question, room)
        hand = _numbers(sheet, question, room._replace(y=room.y - 1, height=_NUMBERS + 1.5), 15)
        return [*hand, *_writing_lines(sheet, question, room.below(_NUMBERS))]

    def as_text(self, sheet: Worksheet, question: Question) -> str:
        return draw_text(question.draw, sheet.rules)

    def key_label(self, sheet: Worksheet, question: Question) -> str:
        return hand_text(question.hand, sheet.rules)

    def judge(self, answer: str, question: Question, puzzle: Puzzle) -> Judgement:
        if not says_no_solution(answer):
            return super().judge(answer, question, puzzle)
        return Judgement(*judge_no_solution(bool(question.solutions)))


def _faces(sheet: Worksheet, question: Question) -> list[Face]:
    """List the faces to draw: the cards, then the target if it is the question's own."""
    faces = [face_of(card, sheet.rules) for card in question.hand]
    return faces if question.target is None else [*faces, target_face(question.target)]


def _arrow_width(sheet: Worksheet) -> float:
    return _ARROW if sheet.has_own_targets else 0


def _cards_across(sheet: Worksheet, width: float) -> int:
    return int((width - _arrow_width(sheet) + _CARD_GAP) / (_SMALLEST_CARD + _CARD_GAP))


def _step_line_count(sheet: Worksheet, question: Question) -> int:
    return min(len(question.hand) - 1, _MOST_STEP_LINES) if sheet.look.step_lines else 0


def _writing_line_count(sheet: Worksheet, question: Question) -> int:
    return _step_line_count(sheet, question) + question.ways


def _cards(sheet: Worksheet, question: Question, room: Box, spare: float) -> tuple[list[Shape], float]:
    """Lay out the hand as pictures of cards, and give the height that they take."""
    faces = _faces(sheet, question)
    across = min(len(faces), _cards_across(sheet, room.width))
    rows = ceil(len(faces) / across)
    fits = (room.width - _arrow_width(sheet) + _CARD_GAP) / across - _CARD_GAP
    width = min(fits, _LARGEST_CARD, _SMALLEST_CARD + spare / 3 / rows / CARD_ASPECT)
    height = width * CARD_ASPECT
    shapes: list[Shape] = []
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        box = Box(room.x + column * (width + _CARD_GAP), room.y + row * (height + _CARD_GAP), width, height)
        if face.suit == TARGET:
            box = box._replace(x=box.x + _ARROW)
            shapes.append(_arrow_before(box))
        shapes.append(Picture(box, face))
    return shapes, rows * (height + _CARD_GAP) - _CARD_GAP


def _numbers(sheet: Worksheet, question: Question, room: Box, size: float) -> list[Shape]:
    """Lay out the hand as a row of plain numbers, followed by its own target if it has one."""
    texts = [str(tile) for tile in sheet.rules.tiles(question.hand)]
    slots = [max(2, len(text)) + 1.5 for text in texts]
    target = "" if question.target is None else write_number(question.target)
    target_width = min(_ARROW + 3 + 3.2 * len(target), room.width / 2) if target else 0
    unit = min((room.width - target_width) / sum(slots), 4.1)
    shapes: list[Shape] = []
    x = room.x
    for text, slot in zip(texts, slots, strict=True):
        shapes.append(Text(room._replace(x=x, width=(slot - 0.7) * unit), text, size, Align.CENTRE, bold=True))
        x += slot * unit
    if target:
        box = room._replace(x=x + _ARROW, width=target_width - _ARROW)
        shapes += [_arrow_before(box), Rectangle(box, 1.5, Ink.BLACK), Text(box, target, size, Align.CENTRE, bold=True)]
    return shapes


def _arrow_before(target: Box) -> Text:
    return Text(target._replace(x=target.x - _ARROW, width=_ARROW - _CARD_GAP), "→", 14, ink=Ink.GREY)


def _compact_hand_width(sheet: Worksheet, question: Question) -> float:
    numbers = sum(max(2, len(str(tile))) + 1.5 for tile in sheet.rules.tiles(question.hand)) / 3.5
    return numbers * _COMPACT_NUMBER + (_COMPACT_TARGET + 3 if sheet.has_own_targets else 0)


def _in_one_row(sheet: Worksheet, question: Question, room: Box) -> list[Shape]:
    """Lay out a compact question: the hand, and beside it lines that do not end in the target."""
    count = _writing_line_count(sheet, question)
    width = min(_compact_hand_width(sheet, question), room.width * 0.65)
    first = room._replace(height=room.height / count)
    hand = _numbers(sheet, question, first.middle(room.width, 6)._replace(width=width), 12)
    lines = room.beside(width + 1)
    return [*hand, *(Line(lines.x, first.bottom + at * first.height - 1, lines.width) for at in range(count))]


def _writing_lines(sheet: Worksheet, question: Question, room: Box) -> list[Shape]:
    """Lay out the lines to write on: one for each step if those are wanted, then one for each answer."""
    steps, count = _step_line_count(sheet, question), _writing_line_count(sheet, question)
    shapes: list[Shape] = []
    for at in range(count):
        line = room._replace(height=(at + 1) * room.height / count)
        if at < steps:
            shapes.append(Line(line.x, line.bottom, line.width, Ink.FAINT))
        else:
            shapes += answer_line(sheet, question, line)
        is_clear_of_the_label = sheet.look.cards or at > 0
        if steps and is_clear_of_the_label:
            caption = tr("Step {number}").format(number=at + 1) if at < steps else tr("In one line")
            shapes.append(Text(Box(line.x - _CAPTION, line.bottom - 4, _CAPTION - 1.5, 4), caption, 7.5, ink=Ink.GREY))
    return shapes
