from datetime import timedelta

from desktop.hands.ladder import Ladder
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
    wanted = Puzzle(hand_of("3388"), PRESETS["full-deck"], Level.EXPERT)
    impossible = Puzzle(hand_of("1111"), CLASSIC, impossible=True)
    with_a_king = Puzzle(hand_of("12JK"), PRESETS["full-deck"], Level.EASY)
    other_target = Puzzle(hand_of("1234"), Rules(10), Level.EASY)
    miss_yesterday(bench.store, impossible, with_a_king, other_target, wanted)
    assert third_hand(bench) == wanted
    assert "mistake book" in bench.game.coach.remark.words()


def test_a_hand_with_no_level_comes_back_and_so_do_those_behind_it(bench):
    puzzles = Puzzle(hand_of("3388"), CLASSIC), Puzzle(hand_of("1555"), CLASSIC, Level.HARD)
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


def test_the_automatic_level_drops_only_after_two_misses_in_a_row(bench):
    preferences = bench.store.preferences
    preferences.level, preferences.ladder = "automatic", Ladder(1)
    bench.start()
    bench.skip()
    bench.solve()
    bench.skip()
    assert bench.skip().level is Level.MEDIUM
    bench.game.show_solutions()
    assert bench.skip().level is Level.EASY


def test_attempts_know_their_round_and_mode(bench):
    bench.start()
    bench.answer("1+")
    bench.solve()
    bench.skip()
    bench.skip()
    (first, *_), (second, *_), (third, *_) = rows = bench.recorded("round, mode, first")
    assert first == second != third
    assert [row[1:] for row in rows] == [("free", 1), ("free", 0), ("free", 1)]
