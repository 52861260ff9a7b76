"""A test that fails can be run again with the same hands, and none can hang in a loop."""

import os
import subprocess
import sys

import pytest

from tests.loops import at_most, until_deadline
from tests.stores import ROOT

DEALING_TEST = """
import random
from desktop.storage.attempt import new_round_id
from solver import Rules
from solver.dealing import Dealer
from solver.solving import Solver

def test_dealing():
    print("drawn", random.random())
    print("drawn", new_round_id())
    for _ in range(2):
        print("drawn", Dealer(Solver(Rules())).deal().hand)
"""


def test_chance_repeats_until_another_seed_is_asked_for(tmp_path):
    (tmp_path / "test_dealing.py").write_text(DEALING_TEST)

    def drawn(seed):
        command = [sys.executable, "-m", "pytest", "-qs", "--assert=plain", "-p", "tests.conftest"]
        settings = {"MAKE24_TEST_SEED": seed, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | settings, timeout=120)
        return {line for line in output.splitlines() if line.startswith(b"drawn")}

    first = drawn("1")
    assert len(first) == 4
    assert drawn("1") == first
    assert drawn("2").isdisjoint(first)


@pytest.mark.parametrize(("loop", "limit"), [(at_most, 3), (until_deadline, 0)])
def test_a_loop_that_is_never_left_fails(loop, limit):
    with pytest.raises(AssertionError, match="had not ended"):
        list(loop(limit))
