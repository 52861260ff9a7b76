from fractions import Fraction

import pytest

from desktop.lists.hands.reading import read_hands


def read(text):
    listed = read_hands(text)
    assert not listed.unreadable
    return [(" ".join(hand.cards), hand.target) for hand in listed.hands]


@pytest.mark.parametrize(
    "line",
    [
        "3 3 8 8 = 10",
        "3,3,8,8=10",
        "3388 → 10",
        "７）３ ３ ８ ８ ＝ １０",
        "3 3 8 8 -> 10 (hard)",
        "3 3 8 8 → 10: 8+(8−3−3)",
        "3 3 8 8: 8+(8-3-3) = 10",
        "3 3 8 8, target 10",
        "3 3 8 8 Target: 10",
        "Make 10 with 3, 3, 8, 8",
        "Can 3 3 8 8 make 10?",
        "用3、3、8、8算出10",
        "3 3 8 8 目标数：10",
        "用 3 3 8 8 算10点",
        "3 3 8 8 能不能得 10",
        "Use 3 3 8 8 to get 10",
    ],
)
def test_a_line_gives_its_own_target(line):
    assert read(line) == [("3 3 8 8", 10)]


@pytest.mark.parametrize(("text", "target"), [("-5", -5), ("−5", -5), ("1/2", Fraction(1, 2)), ("2.5", 2.5), ("0", 0)])
def test_any_number_may_be_a_target(text, target):
    assert read(f"3 3 8 8 = {text}") == read(f"Cards,Target\n3 3 8 8,{text}") == [("3 3 8 8", target)]


@pytest.mark.parametrize("line", ["1 2 3 4", "1 2 3 4 = ?", "1 2 3 4: 1+2=3, 3+3=6, 6*4=24", "1 2 3 4: 1+2=3"])
def test_a_step_of_a_key_is_no_target(line):
    assert read(line) == [("1 2 3 4", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Cards,Target\n3 3 8 8,10\n1 5 5 5,",
        "Target\tCards\n10\t3 3 8 8\n\t1 5 5 5",
        "No.,Card 1,Card 2,Card 3,Card 4,Goal,Score\n1,3,3,8,8,10,5\n2,1,5,5,5,,5",
        "题号,题目,目标数\n1,3 3 8 8,10.0\n2,1 5 5 5,",
        "Cards,Target\n3,3,8,8,10\n1,5,5,5",
    ],
)
def test_a_target_column_may_have_gaps(text):
    assert read(text) == [("3 3 8 8", 10), ("1 5 5 5", None)]


def test_a_title_gives_the_target_of_the_hands_under_it():
    text = "1 2 3 4\nTarget: 10\n3 3 8 8\n1 5 5 5 = 30\n算36点\n4 4 4 4"
    assert [target for _, target in read(text)] == [None, 10, 30, 36]


@pytest.mark.parametrize("cell", ["ten", "#DIV/0!", "1/0"])
def test_an_unreadable_target_is_refused_by_its_line(cell):
    listed = read_hands(f"Cards,Target\n1 5 5 5,30\n3 3 8 8,{cell}")
    assert [each.line for each in listed.unreadable] == [3]
