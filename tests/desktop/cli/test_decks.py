import json
from fractions import Fraction

import pytest

from solver import check
from solver.rules import PRESETS, aimed_at
from tests.driver import pdf_pages


def records(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def own_list(tmp_path):
    (tmp_path / "hands.txt").write_text("3 3 8 8 = 10\n1 5 5 5\n")
    return tmp_path / "hands.txt"


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_prints_a_sheet_whose_key_is_right(make24, tmp_path, preset):
    code, output, _ = make24(
        "worksheet", "--preset", preset, "--count", 4, "--seed", 1, "--json", "--out", tmp_path / "a.pdf"
    )
    (sheet,) = records(output)
    assert code == 0
    assert len(sheet["hands"]) == 4
    assert len(pdf_pages(tmp_path / "a.pdf")) == 2
    for hand in sheet["hands"]:
        assert check(hand["solutions"][0], hand["cards"], aimed_at(PRESETS[preset], Fraction(hand["target"]))).correct


@pytest.mark.parametrize(("flags", "targets"), [([], ["10", "24"]), (["--target", 16], ["16", "16"])])
def test_a_lines_target_counts_unless_one_is_given(make24, own_list, tmp_path, flags, targets):
    solved = records(make24("solve", "--file", own_list, "--json", *flags)[1])
    (sheet,) = records(make24("worksheet", "--file", own_list, "--json", "--out", tmp_path / "a.pdf", *flags)[1])
    assert [each["target"] for each in solved] == [each["target"] for each in sheet["hands"]] == targets


def test_output_with_targets_reads_back(make24, own_list):
    printed = make24("solve", "--file", own_list)[1]
    own_list.write_text(printed, encoding="utf-8")
    assert make24("solve", "--file", own_list)[1] == printed
    assert printed.startswith("3 3 8 8 → 10: ")


def test_nearest(make24):
    code, output, _ = make24("solve", 1, 1, 1, 1, "--nearest", "--json")
    assert code == 1
    assert records(output)[0]["nearest"]["value"] == "4"
    assert make24("solve", 5, 5, "--nearest")[:2] == (1, "No solution\nThe nearest is 25. 5×5 = 25\n")
    assert "nearest" not in records(make24("solve", 4, 6, "--nearest", "--json")[1])[0]


def test_other_flags_change_a_preset(make24):
    assert make24("solve", 3, 3, 8, 8, "--preset", "beginner")[0] == 1
    assert make24("solve", 2, 3, 4, "--preset", "adding", "--target", 9)[0] == 0
    assert make24("solve", 2, 3, 4, "--preset", "adding", "--ops", "*")[0] == 0


def test_a_deck_with_no_solvable_hand_gets_a_message(make24, tmp_path):
    code, _, error = make24("worksheet", "--preset", "adding", "--targets", 50, 60, "--out", tmp_path / "a.pdf")
    assert code == 2
    assert not (tmp_path / "a.pdf").exists()
    assert "No hand can be solved" in error


def test_a_short_form_of_a_released_flag_keeps_its_meaning(make24):
    assert make24("solve", 2, 5, "--tar", 10)[0] == 0
