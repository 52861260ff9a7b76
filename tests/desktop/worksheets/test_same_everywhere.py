"""A seed gives the same sheet on every computer, whatever was asked for before it."""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.request import Content
from solver import Rules
from solver.cards import hand_of
from solver.decks import Draw
from solver.hints import Idea
from solver.watch import Watch
from solver.work import SECOND

SMALL_LIMITS = {  # in seconds' worth of work: low enough to be reached, and soon
    "solver.dealing.built._WORK_TO_SAMPLE": 0.1,
    "desktop.course.exercises._MOST_WORK_FOR_A_HAND": 0.2,
    "desktop.worksheets.composing.answer_key._WORK_FOR_MORE_WAYS": 0.003,
    "desktop.worksheets.composing.own_hands._WORK_A_HAND": 0.02,
    "desktop.worksheets.composing.candidates._MOST_WORK_FOR_A_HAND": 0.1,
    "desktop.worksheets.composing.candidates._LONGEST_WAIT_FOR_BETTER": 0.05,
}
OWN_HANDS = Draw(hand_of([3, 3, 8, 8])), Draw(hand_of(range(1, 8))), Draw(hand_of([10**6 + at**9 for at in range(6)]))
REQUESTS = {
    "six cards, three ways": Content(Rules(cards=6), count=4, ways=3, seed=7),
    "built hands": Content(Rules(997, "+-*/^!√", cards=5), count=3, ways=2, seed=7),
    "impossible hands": Content(Rules(97, highest=30), count=4, impossible=2, seed=7),
    "an idea": Content(Rules(cards=5), count=2, idea=Idea.FACTORS, seed=7),
    "another kind": Content(Rules(highest=20), count=3, kind="signs", seed=7),
    "own hands": Content(own_hands=OWN_HANDS, ways=3, seed=7),
}


@pytest.fixture(params=REQUESTS)
def content(request, monkeypatch):
    for name, limit in SMALL_LIMITS.items():
        monkeypatch.setattr(name, limit * SECOND)
    if request.param == "built hands":
        monkeypatch.setattr("solver.dealing.dealer._WORK_BEFORE_BUILDING", 0.1 * SECOND)
    return REQUESTS[request.param]


def compose(content):
    return Composer(content.rules, Watch()).compose(content)


def test_the_speed_of_the_clock_changes_nothing(content, monkeypatch):
    monkeypatch.setattr("time.monotonic", count(step=1e-12).__next__)
    with_a_slow_clock = compose(content)
    monkeypatch.setattr("time.monotonic", count(step=1000).__next__)
    assert compose(content) == with_a_slow_clock


def test_earlier_requests_change_nothing(content):
    composer = Composer(content.rules, Watch())
    composer.compose(replace(content, seed=8))
    composer.compose(content)
    assert composer.compose(content) == compose(content)


def test_hash_randomisation_changes_neither_the_sheet_nor_the_work():
    script = """
from tests.desktop.worksheets.test_same_everywhere import *
watch, content = Watch(), REQUESTS["six cards, three ways"]
print(Composer(content.rules, watch).compose(content), watch.work_done)
"""

    def output(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONIOENCODING": "utf-8"}
        return subprocess.check_output(
            [sys.executable, "-c", script], cwd=Path(__file__).parents[3], env=environment, timeout=120
        )

    assert output("1") == output("2")
