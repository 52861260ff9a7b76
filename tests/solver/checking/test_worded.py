"""Answers as they are published: with bullets, letters and words, an announced last step, or signed numbers."""

from random import Random

import pytest

from solver import Rules, check, define
from solver.cards import hand_of
from solver.checking.unfinished import read_draft

STEPS = [
    "• {}\n• {}\n• {}",
    "•{} •{} •{}",
    "Answer:\n● {}\n● {}\n● {}",
    "- {}\n- {}\n- {}",
    "* {}\n* {}\n* {}",
    "(a) {} (b) {} (c) {}",
    "(a){}(b){}(c){}",
    "a) {}\nb) {}\nc) {}",
    "A. {}\nB. {}\nC. {}",
    "(i) {}; (ii) {}; (iii) {}",
    "i. {}\nii. {}\niii. {}",
    "(iv) {}, {}, {}",
    "（b）{}，{}，{}",
    "Add: {}\nAdd: {}\nMultiply: {}",
    "Add {}, now add {}, lastly multiply {}",
    "First sum: {} Second sum: {} Product: {}",
    "加法：{}，再加：{}，乘法：{}",
    "首先{}，接着算{}，最后算{}",
    "{}; {}; {} KRYPTO",
    "{}\n{}\n{}\nKrypto!",
    "{}, {}, {}. I got it!",
    "{}，{}，{}，成功了！",
    "{2}\n{0}\n{1}\n{2}",
    "{2}, {0}, {1}",
    "Last step: {2}. {0}, {1}, {2}",
]


@pytest.mark.parametrize("form", STEPS)
def test_right_steps_are_right(form):
    assert check(form.format("2+3=5", "5+1=6", "6×4=24"), [1, 2, 3, 4]).cause == "correct"


@pytest.mark.parametrize("form", STEPS)
@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        ("1 2 3 4", "2+3=5 5+1=6 6×4=25"),
        ("1 2 3 4", "2+3=6 6×1=6 6×4=24"),
        ("1 2 3 4", "2+3=5 5+1=6 6+4=24"),
        ("1 2 3 4", "2+3=5 5+1=6 6+4=10"),
        ("1 2 3 4", "2×3=6 6×1=6 6×5=24"),
        ("1 2 3 4", "2+3=5 5+3=8 8×3=24"),
        ("1 2 3 5", "2+3=5 5+1=6 6×4=24"),
        ("1 1 2 3 4", "2+3=5 5+1=6 6×4=24"),
        ("2 3 4", "2+3=5 5+1=6 6×4=24"),
    ],
)
def test_wrong_steps_stay_wrong(form, cards, steps):
    assert not check(form.format(*steps.split()), cards.split()).correct


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("1 2 3 4", "• (1+2+3)×4"),
        ("1 2 3 4", "(a) (1+2+3)×4"),
        ("1 2 3 4", "(1+2+3)×4 Krypto!"),
        ("1 2 3 4", "4×6=24, (1+2+3)×4=24"),
        ("1 2 3 4", "24=4×6, 1+3=4, 2+4=6, 4×6=24"),
        ("3 13 14 7", "8 x 3 = 24\n14 - 13 = 1\n1 + 7 = 8\n8 x 3 = 24"),
        ("A 4 6", "(A)(4)(6)"),
        ("Q 2", "Qx2"),
        ("2 -3 4 -1", "(+2)×(-3)×(+4)×(-1)"),
        ("2 -3 4 -1", "(-3)×(-1)=(+3), (+3)×(+2)=+6, (+6)×(+4)=24"),
        ("4 9 5 -8", "4×(9+5-8)"),
        ("4 9 5 -8", "9+5=14, 14−8=6, 6×4=24"),
        ("4 9 5 -8", "9+5=14, −8=6, ×4=24"),
        ("8 -8 11", "(11-8)×8"),
        ("8 -8 40", "40-8-8"),
        ("-8 2 40", "40-8×2"),
        ("-4 2 32", "2×(-4)=-8, 32-8=24"),
        ("-1/2 1 48", "(1-1/2)×48"),
        ("-3 -5 32", "- 3 - 5 = -8\n- 8 + 32 = 24"),
        ("-3 -5 32", "- -3 - 5 = -8\n- -8 + 32 = 24"),
    ],
)
def test_right_answers(cards, answer):
    assert check(answer, cards.split()).cause == "correct"


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("3 21", "-3+21=24"),
        ("3 21", "- 3 + 21 = 24"),
        ("3 21", "Answer:\n- 3 + 21 = 24"),
        ("3 21", "minus 3+21=24"),
        ("3 21", "负3+21=24"),
        ("5 5 1", "- 5×5=25\n- 1=24"),
        ("4 3 2", "• 4×3=12\n• 2=24"),
        ("4 6", "(A)(4)(6)=24"),
        ("4 6", "(k) 4×6=24"),
        ("4 6", "4×6(x)"),
        ("4 6", "× 4×6"),
        ("4 6", "4×6=24, 4"),
        ("4 6", "4×6 squared"),
        ("4 6", "4×6=24 plus one"),
        ("4 6", "4×6=24 divided by two"),
        ("4 6", "4×6=24 JxQ"),
        ("4 6", "4×6=24k"),
        ("4 6", "4×6=24的一半"),
        ("4 6", "4×6=24再乘三"),
        ("4 6", "half of 4×6"),
        ("4 6", "JxQ:4×6"),
        ("1 2 4 4", "(a) 2+4=6 (b) 6×4=24"),
        ("1 2 3 4", "8×3=24, (1+2+3)×4=24"),
        ("1 2 3 4", "6×4=25, (1+2+3)×4=24"),
        ("1 2 3 4", "6×4=24, 6×4=24"),
        ("1 2 3 4", "6×4=24, 2×3=6"),
        ("4 9 5 -8", "4×(9+5+8)"),
        ("4 9 5 -8", "4×(9+5+(+8))"),
        ("4 9 5 -8", "4×(9+5-(+8))"),
        ("16 -8", "16-8=24"),
        ("40 -8", "40-8-8"),
        ("88 -8 2", "88-8^2"),
        ("3 5 26", "3-5=-2, 26-2=24"),
        ("-2 12", "(+2)×12"),
    ],
)
def test_wrong_answers(cards, answer):
    assert not check(answer, cards.split(), Rules(operators="+-*/^")).correct


def test_a_minus_before_an_own_operator_is_no_sign():
    rules = Rules(operators=["+-", define("a★b = a+b")])
    assert not check("30-8★2", [30, -8, 2], rules).correct


def test_a_sum_of_signed_cards_has_the_value_that_is_written():
    random = Random(25)
    for _ in range(300):
        cards = [random.choice([-1, 1]) * random.randint(1, 4) for _ in range(4)]
        text = "".join(f"{card:+}" for card in cards).lstrip("+")
        assert check(text, cards, Rules(sum(cards))).correct, text
        assert not check(text, cards, Rules(sum(cards) + 2)).correct, text


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("1 2 3 4", "• 2+3=5 • 5+1=6 • 6×4=24"),
        ("1 2 3 4", "(a) 2+3=5 (b) 5+1=6 (c) 6×4=24"),
        ("1 2 3 4", "(i) 2+3=5, (ii) 5+1=6, (iii) 6×4=24"),
        ("1 2 3 4", "Add: 2+3=5, add: 5+1=6, multiply: 6×4=24 done"),
        ("2 -3 4 -1", "(+2)×(-3)×(+4)×(-1)"),
        ("4 9 5 -8", "4×(9+5-8)"),
    ],
)
def test_a_right_answer_is_not_nagged_at_any_key(cards, answer):
    tiles = Rules().tiles(hand_of(cards.split()))
    for length in range(len(answer) + 1):
        assert read_draft(answer[:length], tiles, Rules()).mistake is None, answer[:length]
