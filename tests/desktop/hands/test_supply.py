import pytest
from PySide6.QtCore import QObject

from desktop.hands.supply import Order, Supply
from solver import Rules, solve
from solver.decks import hand_key
from solver.levels import Level
from solver.rules import CLASSIC

EASY, HARD = Order(CLASSIC, Level.EASY), Order(CLASSIC, Level.HARD)


@pytest.fixture
def supply(qapp):
    owner = QObject()
    made = Supply(owner)
    yield made
    made.lane.close()


@pytest.fixture
def deal(supply, qtbot):
    def ask(order):
        heard = []
        supply.request(order, heard.append, heard.append)
        qtbot.waitUntil(lambda: not supply.lane.busy, timeout=60_000)
        return heard

    return ask


def test_the_next_hand_is_ready_before_it_is_asked_for(supply, deal, qtbot):
    (first,), heard = deal(EASY), []
    qtbot.waitUntil(lambda: supply._ready is not None, timeout=60_000)
    supply.request(EASY, heard.append, heard.append)
    assert [(each.level, each == first) for each in heard] == [(Level.EASY, False)]


def test_a_hand_dealt_ahead_for_another_order_is_not_given(deal):
    deal(EASY)
    assert [each.level for each in deal(HARD)] == [Level.HARD]


def test_a_withdrawn_request_hears_nothing(supply, deal):
    heard = []
    supply.request(EASY, heard.append, heard.append)
    supply.withdraw()
    assert len(deal(EASY)) == 1
    assert heard == []


def test_a_level_with_no_hands_is_refused_unless_any_will_do(deal):
    order = Order(Rules(3, "+", cards=3, highest=1), Level.EXPERT)
    assert deal(order)[0].cause == "no-hands-at-level"
    assert deal(order._replace(any_level_will_do=True))[0].level is not None


def test_impossible_hands_are_marked_as_such(deal):
    puzzles = [deal(EASY._replace(mix_in_impossible=True))[0] for _ in range(80)]
    assert {(puzzle.level, puzzle.impossible) for puzzle in puzzles} == {(Level.EASY, False), (None, True)}


def test_many_hands_differ(supply, qtbot):
    heard = []
    supply.request_many([HARD] * 10, heard.extend, heard.append)
    qtbot.waitUntil(lambda: not supply.lane.busy, timeout=60_000)
    assert len({hand_key(puzzle.hand, CLASSIC) for puzzle in heard}) == 10
    assert all(solve([card.name for card in puzzle.hand]) for puzzle in heard)
