import pytest

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import ADD_BRACKETS, JOIN_STEPS, without_brackets
from solver import check
from solver.cards import hand_of
from solver.rules import CLASSIC


def read(text, cards):
    return check(text, cards.split()).expression


def test_a_negative_card_keeps_its_brackets():
    assert without_brackets(read("-3*(2+(-7)-3)", "-3 2 -7 3")) == "(−3)×2+(−7)−3"


@pytest.mark.parametrize(
    ("task", "typed", "fault"),
    [
        (ADD_BRACKETS, "((1+2)+3)*4", ""),
        (ADD_BRACKETS, "4*(1+2+3)", "Only add brackets"),
        (ADD_BRACKETS, "1+2+3=6, 6*4=24", "one line"),
        (JOIN_STEPS, "4*(1+2+3)", ""),
        (JOIN_STEPS, "1*2*3*4", "does not follow"),
    ],
)
def test_a_right_sum_must_also_do_the_task(task, typed, fault):
    said = task.fault(typed, read(typed, "1 2 3 4"), read("(1+2+3)*4", "1 2 3 4"), Puzzle(hand_of("1234"), CLASSIC))
    assert fault in said
    assert bool(said) == bool(fault)
