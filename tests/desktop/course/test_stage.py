import re
from dataclasses import replace

import pytest

from desktop.course.contents import stages
from desktop.hands.puzzle import Puzzle
from solver import check
from solver.cards import hand_of


def is_credited(stage, answer):
    cards = re.findall(r"(?<=\()-\d+|\d+", answer)
    verdict = check(answer, cards, stage.rules)
    assert verdict.correct
    return stage.credits(verdict.expression, Puzzle(hand_of(cards), stage.rules))


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("keep-3", "2*3*(1+3)"),
        ("keep-3", "(3*2)*(5-1)"),
        ("keep-3", "3*8*5/5"),
        ("keep-3", "(7+9)*3/2"),
        ("two-a-side", "2*(3*(1+3))"),
        ("times-then-add", "3+7*3"),
        ("close-below", "3*7+5-2"),
        ("close-below", "3*7-2+5"),
        ("close-above", "5*5-3+2"),
        ("close-above", "5+(3*7-2)"),
        ("spare-cards", "4*(6*(9-8))"),
        ("spare-cards", "(9-8)*6*4"),
        ("spare-cards", "7+4*6-7"),
        ("spare-cards", "(4+7-7)*6"),
        ("divide-down", "(7+9)/2*3"),
        ("negatives", "(-4)*2*(1+(-4))"),
        ("choose-an-idea", "9+8+8-1"),
    ],
)
def test_an_idea_is_credited_however_it_is_bracketed(key, answer):
    assert is_credited(stages()[key], answer)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("keep-3", "4*(3+2+1)"),
        ("keep-3", "3*7+5-2"),
        ("keep-3", "(7+1)*9/3"),
        ("two-a-side", "3*(10+6-8)"),
        ("close-below", "9+8+8-1"),
        ("close-below", "5*6-4-2"),
        ("close-above", "3*7+2+1"),
        ("spare-cards", "3*(10+6-8)"),
        ("spare-cards", "4*(7-(9-8))"),
        ("divide-down", "3*(10+6-8)"),
    ],
)
def test_another_way_is_not_credited(key, answer):
    assert not is_credited(stages()[key], answer)


def test_outside_the_course_any_way_will_do():
    stage = replace(stages()["keep-3"], key="")
    assert is_credited(stage, "9+8+8-1")
    assert stage.way() == ""


def test_just_the_stages_with_an_idea_have_a_way():
    assert all(bool(stage.way()) == bool(stage.focus.idea) for stage in stages().values())


def test_the_way_names_the_card_and_what_the_rest_must_make():
    assert stages()["keep-3"].way() == "Keep a 3, and make 8."
