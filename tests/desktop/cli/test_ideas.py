import json

import pytest

from solver import check
from solver.hints.ideas import ideas_in


def test_hint_gives_the_idea_the_plan_and_three_hints(make24):
    code, output, _ = make24("hint", 3, 6, 8, 10, "--json")
    record = json.loads(output)
    assert code == 0
    assert record["idea"] == "factors"
    assert record["sign"] == "*"
    assert len(set(record["hints"])) == 3
    assert record["parts"] == [{"cards": ["3"], "make": "3"}, {"cards": ["6", "8", "10"], "make": "8"}]
    assert check(record["solution"], record["cards"]).correct


def test_an_impossible_hand_has_no_plan(make24):
    code, output, _ = make24("hint", 1, 1, 1, 1, "--json")
    record = json.loads(output)
    assert code == 1
    assert record["idea"] is None
    assert record["sign"] is None
    assert record["parts"] == []
    assert record["solution"] is None
    assert record["tries"] == []


def hint_for(make24, *arguments):
    return json.loads(make24("hint", *arguments, "--json")[1])


def test_hint_lists_the_tries_up_to_the_first_that_works(make24):
    record = hint_for(make24, 4, 7, 2, 3)
    failed = [{"cards": ["3"], "make": "3"}, {"cards": ["4", "7", "2"], "make": "8"}]
    working = [{"cards": ["4"], "make": "4"}, {"cards": ["7", "2", "3"], "make": "6"}]
    assert record["tries"] == [
        {"parts": failed, "sign": "*", "works": False},
        {"parts": working, "sign": "*", "works": True},
    ]
    assert record["parts"] == working


def test_two_and_two_that_fails_is_asked_to_make_nothing(make24):
    pairs = [each for each in hint_for(make24, 7, 7, 1, 2)["tries"] if len(each["parts"][0]["cards"]) == 2]
    assert {part["make"] for each in pairs for part in each["parts"]} == {None}


def test_a_sum_that_misses_is_told_but_not_listed(make24):
    record = hint_for(make24, 10, 9, 7, 2, "--ops", "+-")
    assert record["hints"][0] == "All together they make 28, not 24."
    assert [each["works"] for each in record["tries"]] == [True]


def test_both_cards_to_take_away_are_named(make24):
    assert "Take away 1 and 1 instead of adding" in hint_for(make24, 13, 13, 1, 1, "--ops", "+-")["hints"][1]


def test_a_hand_with_an_idea_is_given_a_try_that_shows_it(make24):
    assert hint_for(make24, 7, 3, 13, 13, "--target", 0)["idea"] is not None


def test_a_card_that_is_the_target_needs_no_step(make24):
    assert hint_for(make24, 24)["hints"] == ["You have 24 already."]


def test_grading_lists_every_idea(make24):
    assert json.loads(make24("solve", 4, 6, 7, 7, "--grade", "--json")[1])["ideas"][:2] == ["sum", "factors"]


@pytest.mark.parametrize("idea", ["sum", "factors", "near", "spare-cards", "divide-down", "fraction"])
def test_a_sheets_key_shows_the_idea_asked_for(make24, tmp_path, idea):
    _, output, _ = make24("worksheet", "--idea", idea, "--count", 8, "--out", tmp_path / "a.pdf", "--json")
    hands = json.loads(output)["hands"]
    assert [idea in ideas_in(check(hand["solutions"][0], hand["cards"]).expression) for hand in hands] == [True] * 8


def test_an_idea_chooses_from_a_list_too(make24, tmp_path):
    (tmp_path / "list.txt").write_text("3 6 8 10\n3 3 8 8\n")
    arguments = "--idea", "fraction", "--file", tmp_path / "list.txt", "--out", tmp_path / "a.pdf", "--json"
    assert [hand["cards"] for hand in json.loads(make24("worksheet", *arguments)[1])["hands"]] == [["3", "3", "8", "8"]]


def test_too_few_hands_with_an_idea_are_counted(make24, tmp_path):
    code, _, error = make24("worksheet", "--idea", "fraction", "--out", tmp_path / "a.pdf")
    assert code == 2
    assert "Only 10 hands have this idea" in error
