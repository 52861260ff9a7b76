"""Under rules that are too slow to search, hands are built."""

import json

import pytest

from solver import Rules, Stopped, check
from solver.dealing.built import BuiltHands
from solver.decks import Deck
from solver.solving import Solver
from solver.work import SECOND

SLOW = Rules(9973, "+-*/^!√", cards=5)


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr("solver.dealing.dealer._WORK_BEFORE_BUILDING", 0.01 * SECOND)
    monkeypatch.setattr("solver.dealing.built._SAMPLE", 4)
    monkeypatch.setattr("solver.dealing.built._WORK_TO_SAMPLE", 60 * SECOND)
    monkeypatch.setattr("solver.dealing.built._MOST_WORK_FOR_A_HAND", 60 * SECOND)


def test_a_built_hand_is_dealt_and_its_hints_lead_to_its_solution(start, store):
    store.preferences.rules = SLOW
    app = start()
    app.click("Hint", "Hint", "Hint")
    solution = app.game.coach.replay
    app.click("My turn")
    app.answer(str(solution))
    assert app.game.round.solved


def test_the_few_hands_of_a_hard_deck_are_not_split_into_levels(monkeypatch):
    monkeypatch.setattr("solver.dealing.built._SAMPLE", 40)
    monkeypatch.setattr("solver.dealing.built._WORK_TO_SAMPLE", 0.3 * SECOND)
    rules = Rules(12, "+", cards=3, highest=6)
    assert len(BuiltHands(Solver(rules), Deck(rules)).levels) == 1


def test_a_sheet_of_built_hands_has_a_right_key(make24, tmp_path):
    flags = "--cards", 5, "--ops", "+-*/^!√", "--target", 9973, "--count", 3, "--ways", 2, "--json"
    hands = json.loads(make24("worksheet", "--out", tmp_path / "a.pdf", *flags)[1])["hands"]
    assert [all(check(each, hand["cards"], SLOW).correct for each in hand["solutions"]) for hand in hands] == [True] * 3


def test_a_solution_is_never_beside_an_unknown(make24, monkeypatch):
    def run_out_of_time(*_):
        raise Stopped("time")

    monkeypatch.setattr("solver.levels.Grader.grade", run_out_of_time)
    code, output, _ = make24("solve", 1, 2, 3, 4, "--grade", "--json")
    record = json.loads(output)
    assert code == 3
    assert record["solvable"] is True
    assert bool(record["solutions"]) is True


def test_a_terminal_sees_progress_and_nothing_is_left_of_it(make24, monkeypatch):
    monkeypatch.setattr("desktop.cli.progress._QUIET_AT_FIRST", 0)
    assert make24("solve", *range(1, 7), "--target", 1413)[2] == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    error = make24("solve", *range(1, 7), "--target", 1413)[2]
    assert error.startswith("\rWorking… ")
    assert error.endswith(" \r")
