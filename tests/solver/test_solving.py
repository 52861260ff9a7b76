from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

import solver
from solver import Rules, Stopped
from solver.cards import hand_of
from solver.solving import Solver
from solver.watch import Watch


def tiles(numbers):
    return Rules().tiles(hand_of(numbers))


def test_published_counts_for_four_cards():
    engine = Solver(Rules())
    counts = [len(engine.all_solutions(tiles(hand))) for hand in combinations_with_replacement(range(1, 14), 4)]
    assert sum(map(bool, counts)) == 1362
    assert sum(counts) == 3017


def test_sixteen_hands_need_a_fraction():
    engine = Solver(Rules())
    hands = [tiles(hand) for hand in combinations_with_replacement(range(1, 14), 4)]
    assert sum(engine.solvable(hand) and engine.needs_fraction(hand) for hand in hands) == 16


def test_decimals_stay_as_written():
    assert str(solver.solve(["0.1", "0.2"], Rules("0.3"))) in ("0.1+0.2", "0.2+0.1")


def test_stopped_is_not_impossible():
    with pytest.raises(Stopped, match="time"):
        solver.solve(range(1, 9), Rules(7187), timeout=0)
    watch = Watch()
    watch.cancel()
    with pytest.raises(Stopped, match="cancelled"):
        Solver(Rules(7187), watch).solve(tiles(range(1, 9)))


@pytest.mark.parametrize(
    ("numbers", "target", "value", "whole_only"),
    [([1, 1, 1, 1], 24, 4, False), ([2, 3], "0.7", Fraction(2, 3), False), (range(1, 8), 1413, 1412, True)],
)
def test_nearest(numbers, target, value, whole_only):
    nearest = Solver(Rules(target)).nearest(tiles(numbers))
    assert nearest.expression.value == value
    assert nearest.whole_only == whole_only
