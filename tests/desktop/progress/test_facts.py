import random

import pytest
from PySide6.QtWidgets import QLabel

from desktop.hands.puzzle import Puzzle
from desktop.progress.facts import wrong_results
from desktop.storage.attempt import Attempt
from solver.cards import hand_of
from solver.checking import check
from solver.expression import Expression, step
from solver.notation import write_number, write_operation, write_steps
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT
from solver.rules import CLASSIC


def puzzle(cards):
    return Puzzle(hand_of(cards.split()), CLASSIC)


def record_round(store, cards, *answers):
    hand = puzzle(cards)
    for at, answer in enumerate(answers):
        verdict = check(answer, hand.tiles, hand.rules).reason
        store.record(Attempt(hand, verdict, answer, 20, first=at == 0, round=int(cards.replace(" ", "")), slips=at))


def mistakes_shown(start):
    app = start()
    page = app.go("progress")
    app.click("Mistakes")
    return [each.text() for each in page.slips.findChildren(QLabel) if each.isVisible()][1:]


@pytest.mark.parametrize(
    ("cards", "answer", "found"),
    [
        ("7 3 1 1", "7×3=20", [("3 × 7 = 21", "20")]),
        ("9 2 3 1", "9−2=7, 7×3=20", [("3 × 7 = 21", "20")]),
        ("3 4 4 1", "4+4=8, 8×1=8, 3×8=21", [("3 × 8 = 24", "21")]),
        ("3 4 3 1", "4+3=7, 7×1=7, 3×7=24", [("3 × 7 = 21", "24")]),
        ("3 4 3 1", "4+3=8, 8×1=8, 8×3=25", [("3 + 4 = 7", "8"), ("3 × 8 = 24", "25")]),
        ("3 3 8 8", "3−8=5", [("3 − 8 = −5", "5")]),
        ("3 3 8 8", "8÷3=8/3, 3−8/3=2/3", [("3 − 8/3 = 1/3", "2/3")]),
        ("1 2 3 4", "20 = 4 x 3", [("3 × 4 = 12", "20")]),
        ("1 2 3 4", "3*4=12, +2=15", [("2 + 12 = 14", "15")]),
        ("1 2 3 4", "1+2+3×4=24", []),
        ("8 4 3 1", "8÷4×3=5", []),
        ("1 2 3 4", "1+2=3+3=6×4=24", []),
        ("1 2 3 4", "3×(", []),
    ],
)
def test_only_a_false_result_of_a_single_step_is_a_missed_fact(cards, answer, found):
    assert [(*write_steps(fact), said) for fact, said in wrong_results(answer, puzzle(cards))] == found


def test_a_wrong_result_is_found_after_any_true_steps():
    chance = random.Random(24)
    for _ in range(300):
        hand = puzzle(" ".join(str(chance.randint(1, 10)) for _ in range(4)))
        tiles, steps = list(hand.tiles), []
        for _ in range(chance.randint(1, 3)):
            chance.shuffle(tiles)
            operands = tiles.pop(), tiles.pop()
            last = step(chance.choice([ADD, SUBTRACT, MULTIPLY, DIVIDE]), *operands) or step(ADD, *operands)
            steps += write_steps(last)
            tiles.append(Expression(last.value))
        said = write_number(
            chance.choice([each for each in (last.value + 1, last.value - 2, 24) if each != last.value])
        )
        answer = ", ".join(each.replace(" ", "") for each in [*steps[:-1], f"{write_operation(last)}={said}"])
        found = [(fact.operator, fact.value, result) for fact, result in wrong_results(answer, hand)]
        assert found == [(last.operator, last.value, said)], answer


def test_missed_facts_come_first_with_every_wrong_result_and_are_not_quoted_again(start, store):
    record_round(store, "3 4 3 1", "4+3=7, 7×1=7, 3×7=24")
    record_round(store, "9 2 3 1", "9−2=6", "9−2=7, 7×3=20", "9−2=7, 7×3=20")
    record_round(store, "1 2 3 4", "1+2+3+4")
    assert mistakes_shown(start) == [
        "Sums to practise",
        *("3 × 7 = 21", "said 20, 24", "3 times"),
        *("9 − 2 = 7", "said 6", "1 time"),
        *("Made another number", "in 1 hand", "1  2  3  4: “1+2+3+4”", "That makes 10."),
    ]


def test_at_most_eight_facts_are_listed_and_of_equals_the_latest(start, store):
    for card in range(1, 11):
        record_round(store, f"{card} 10 1 1", f"{card}×10=7")
    facts = [text for text in mistakes_shown(start) if "=" in text]
    assert facts == [f"{card} × 10 = {card}0" for card in range(10, 2, -1)]


def test_facts_that_are_often_missed_lead_to_their_stage(start, store):
    for cards in ("3 7 1 1", "3 7 1 2", "3 7 1 3", "3 7 1 4", "3 7 1 5"):
        record_round(store, cards, "3×7=24")
    assert start().go("progress").advice.text().endswith("one mistake keeps coming: times tables.")
