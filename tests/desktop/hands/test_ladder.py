from functools import reduce

import pytest

from desktop.hands.ladder import Ladder


@pytest.mark.parametrize(
    ("results", "height"),
    [("WWW", 1), ("WWWW", 2), ("WWMWW", 1), ("MWWWW", 2), ("M", 1), ("MM", 0), ("MWM", 1), ("MMMM", 0), ("W" * 20, 3)],
)
def test_four_wins_in_a_row_climb_and_two_misses_in_a_row_drop(results, height):
    assert reduce(Ladder.after, [result == "W" for result in results], Ladder(1)).height == height
