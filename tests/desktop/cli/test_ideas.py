import json

import pytest

from solver import check
from solver.hints.ideas import ideas_in


def test_hint_gives_the_idea_the_plan_and_four_rungs(make24):
    code, output, _ = make24("hint", 3, 6, 8, 10, "--json")
    record = json.loads(output)
    assert code == 0
    assert record["idea"] == "factors"
    assert record["sign"] == "*"
    assert len(record["hints"]) == 4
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
