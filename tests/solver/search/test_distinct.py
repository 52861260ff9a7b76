import pytest

from solver import Rules, Stopped, define, solving
from solver.cards import hand_of
from solver.search import distinct
from solver.solving import Solver


def listed(cards, rules):
    return Solver(rules).all_solutions(rules.tiles(hand_of(cards.split())))


@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ("1 2 3 4 5", Rules()),
        ("-1 1 -2 2 3", Rules(6)),
        ("0 0 2 2 1/2", Rules(0)),
        ("-2 2 3 4", Rules(16, ["+-*/^"])),
        ("2 3 4", Rules(8, ["+-*/√!"])),
        ("1 2 3 4", Rules(12, ["+-", define("a#b = a*b+a")])),
        ("0.5 1.5 4 12", Rules()),
    ],
)
def test_packing_changes_no_solution_and_not_their_order(cards, rules, monkeypatch):
    plain = listed(cards, rules)
    monkeypatch.setattr(distinct, "_LARGEST_UNPACKED", 0)
    packed = listed(cards, rules)
    assert len(plain) > 1
    assert packed == plain
    assert list(map(str, packed)) == list(map(str, plain))


def test_a_listing_stops_only_once_it_is_past_the_limit(monkeypatch):
    count = len(listed("1 2 3 4 5", Rules()))
    monkeypatch.setattr(solving, "MAX_SOLUTIONS", count)
    assert len(listed("1 2 3 4 5", Rules())) == count
    monkeypatch.setattr(solving, "MAX_SOLUTIONS", count - 1)
    with pytest.raises(Stopped, match="too-many-solutions"):
        listed("1 2 3 4 5", Rules())
