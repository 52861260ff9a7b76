import re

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


@pytest.mark.parametrize(
    ("line", "suits"),
    [
        ("8*3/3*3", False),
        ("3*8+5-5", False),
        ("(7+1-1)*3+3", False),
        ("3*8*2-24", False),
        ("6+6+(6+6)", True),
        ("3*8*1*1", True),
        ("8*(3/3)*3", True),
    ],
)
def test_steps_that_go_round_in_a_circle_are_not_set(line, suits):
    assert JOIN_STEPS.suits(read(line, " ".join(re.findall(r"\d+", line))), CLASSIC) is suits
