import pytest

from solver import Rules
from solver.cards import hand_of
from solver.checking.unfinished import read_draft


@pytest.mark.parametrize(
    ("text", "used", "value", "mistake"),
    [
        ("", set(), None, None),
        ("(", set(), None, None),
        ("(3+", {1}, None, None),
        ("(3+8)×(", {1, 2}, 11, None),
        ("3×1", {1}, None, None),
        ("3×1+", {1}, None, "not-a-card"),
        ("3×7", {1}, None, "not-a-card"),
        ("3+3+", {1}, None, "card-used-up"),
        ("3×8=2", {1, 2}, None, None),
        ("3×8=2, ", {1, 2}, None, "wrong-result"),
        ("3+8=11, 11+8", {1, 2, 3}, 19, None),
        ("3 8 8", {1, 2, 3}, None, "missing-operator"),
        ("3+×", {1}, None, "missing-number"),
        ("3+8)", {1, 2}, None, "unopened-bracket"),
        ("Answ", set(), None, None),
        ("Answer: 3+8", {1, 2}, 11, None),
        ("第一", set(), None, None),
        ("1) 3+8=11 2", {1, 2}, 11, None),
        ("1) 3+8=11 2) 11+", {1, 2}, 11, None),
        ("1) 3+7", {1}, None, "not-a-card"),
        ("3×8=24, ÷", {1, 2}, 24, None),
        ("3×8=24, -10", {0, 1, 2}, 14, None),
        ("3×8=24, -10=15, ", {0, 1, 2}, None, "wrong-result"),
        ("3÷8=0,", {1, 2}, None, None),
        ("3÷8=0,375; 0,375×8", {1, 2, 3}, 3, None),
        ("24=", set(), None, None),
        ("24=(3", {1}, None, None),
        ("3+b", {1}, None, "unknown-character"),
    ],
)
def test_a_draft_is_not_nagged_for_being_unfinished(text, used, value, mistake):
    draft = read_draft(text, Rules().tiles(hand_of([10, 3, 8, 8])), Rules())
    assert draft.used == used
    assert draft.value == value
    assert (draft.mistake and draft.mistake.cause) == mistake
