from datetime import timedelta

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import SKIPPED, Attempt, now
from solver import Rules
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS


def miss_yesterday(store, *puzzles):
    for age, puzzle in enumerate(reversed(puzzles), 1):
        store.record(Attempt(puzzle, SKIPPED, time=now() - timedelta(days=age)))


def third_hand(bench):
    bench.start()
    bench.solve()
    bench.skip()
    bench.solve()
    return bench.skip()


def test_a_hand_that_may_not_come_back_does_not_hold_up_the_others(bench):
    wanted = Puzzle(hand_of("1138"), PRESETS["full-deck"], Level.EASY)
    impossible = Puzzle(hand_of("1111"), CLASSIC, impossible=True)
    with_a_king = Puzzle(hand_of("12JK"), PRESETS["full-deck"], Level.EASY)
    other_target = Puzzle(hand_of("1234"), Rules(10), Level.EASY)
    miss_yesterday(bench.store, impossible, with_a_king, other_target, wanted)
    assert third_hand(bench) == wanted
    assert "mistake book" in bench.game.coach.remark.words()


def test_a_hand_with_no_level_comes_back_and_so_do_those_behind_it(bench):
    puzzles = Puzzle(hand_of("3388"), CLASSIC), Puzzle(hand_of("1555"), CLASSIC, Level.HARD)
    bench.store.preferences.level = "expert"
    miss_yesterday(bench.store, *puzzles)
    assert third_hand(bench) == puzzles[0]
    bench.solve()
    assert third_hand(bench) == puzzles[1]


def test_an_impossible_hand_comes_back_only_while_they_are_mixed_in(bench):
    impossible = Puzzle(hand_of("1111"), CLASSIC, impossible=True)
    miss_yesterday(bench.store, impossible)
    bench.store.preferences.mix_in_impossible = True
    bench.start()
    bench.skip()
    assert bench.skip() == impossible


@pytest.mark.parametrize("level", ["easy", "automatic"])
@pytest.mark.parametrize("stored_level", [Level.EXPERT, None])
def test_a_hand_above_the_level_in_play_does_not_come_back(bench, level, stored_level):
    bench.store.preferences.level = level
    too_hard = Puzzle(hand_of("3388"), CLASSIC, stored_level)
    miss_yesterday(bench.store, too_hard)
    assert third_hand(bench) != too_hard


def test_a_hand_that_comes_back_costs_no_star(bench):
    returning = Puzzle(hand_of("1138"), CLASSIC, Level.EASY)
    miss_yesterday(bench.store, returning)
    assert third_hand(bench) == returning
    for _ in range(8):
        bench.skip()
        bench.solve()
    bench.game.new_hand()
    assert bench.game.screen.title() == "You solved 10 of 10!"
    assert bench.game.screen.stars == 3


def test_a_player_who_keeps_winning_is_soon_dealt_harder_hands(bench):
    first = bench.start()
    for _ in range(9):
        bench.solve()
        last = bench.skip()
    assert last.height > first.height
    assert bench.store.order.level in (Level.HARD, Level.EXPERT)


def test_attempts_know_their_round_and_mode(bench):
    bench.start()
    bench.answer("1+")
    bench.solve()
    bench.skip()
    bench.skip()
    (first, *_), (second, *_), (third, *_) = rows = bench.recorded("round, mode, first")
    assert first == second != third
    assert [row[1:] for row in rows] == [("free", 1), ("free", 0), ("free", 1)]
