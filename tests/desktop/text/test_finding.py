import pytest

from desktop.text.finding import how_i_found_it
from desktop.text.language import speaking
from solver.cards import hand_of
from solver.hints import follow_routine
from solver.rules import CLASSIC, Rules
from solver.solving import Solver


def told(cards, rules=CLASSIC):
    return how_i_found_it(follow_routine(rules.tiles(hand_of(cards.split())), Solver(rules)))


@pytest.mark.parametrize(
    ("cards", "rules", "words"),
    [
        ("3 1 2 5", CLASSIC, "I kept 3, and made 8 from 1, 2 and 5. And 3 × 8 is 24!"),
        ("6 6 6 6", CLASSIC, "I added them all up, and got 24!"),
        (
            "7 5 2",
            Rules(10, operators="+-", cards=3),
            "All together they make 14. So I took away 2 instead of adding, and got 10!",
        ),
        (
            "3 3 8 8",
            CLASSIC,
            "I tried 3 × 8 first. In the end I kept 8, and made 1/3 from 3, 3 and 8. And 8 ÷ (1/3) is 24!",
        ),
        (
            "-10 -8 -12 -12",
            CLASSIC,
            "I tried (−8) × (−3) first. In the end I made 120 from −12 and −10, and 96 from −12 and −8. "
            "And 120 − 96 is 24!",
        ),
        ("75 4 9 1", Rules(300, any_cards=True), "I used just 4 and 75. And 4 × 75 is 300!"),
        ("24 5 7", Rules(any_cards=True, cards=3), "I saw that one card is 24 already."),
        ("1 3", Rules(operators="+!"), "I made 4 from 1 and 3. And 4! is 24!"),
    ],
)
def test_the_routine_is_told_in_the_first_person(cards, rules, words):
    assert told(cards, rules) == words


def test_it_is_told_in_chinese():
    with speaking("zh"):
        assert told("3 1 2 5") == "我留下 3，用 1、2 和 5 算出 8。3 × 8 就是 24！"
