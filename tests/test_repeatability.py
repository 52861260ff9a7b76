"""A test that fails can be run again with the same hands, and none can hang in a loop."""

import random

import pytest

from desktop.storage.attempt import new_round_id
from solver.dealing import Dealer
from solver.rules import CLASSIC
from solver.solving import Solver
from tests.chance import SEED, seed_all_chance
from tests.loops import at_most, until_deadline


def hands_of_a_new_dealer():
    dealer = Dealer(Solver(CLASSIC))
    return [dealer.deal().hand for _ in range(3)]


@pytest.mark.parametrize("draw", [random.random, new_round_id, hands_of_a_new_dealer])
def test_chance_follows_from_the_seed_and_the_tests_name(draw, request, monkeypatch):
    first = draw()
    assert draw() != first
    seed_all_chance(monkeypatch, f"{SEED} {request.node.nodeid}")
    assert draw() == first
    seed_all_chance(monkeypatch, "another seed")
    assert draw() != first


@pytest.mark.parametrize(("loop", "limit"), [(at_most, 3), (until_deadline, 0)])
def test_a_loop_that_is_never_left_fails(loop, limit):
    with pytest.raises(AssertionError, match="had not ended"):
        list(loop(limit))
