"""What is seen, what is left, and whether No solution is offered: each has one rule for every mode."""

from datetime import date

import pytest

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Collection, Offer
from desktop.play.modes.today import Today
from desktop.storage.attempt import SKIPPED, Attempt
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS

SOLVABLE = Puzzle(hand_of("1155"), CLASSIC, Level.EASY)
IMPOSSIBLE = Puzzle(hand_of("1111"), CLASSIC, impossible=True)


def outcomes(bench):
    return list(bench.game.mode.display().outcomes)


def test_solutions_that_are_copied_after_a_first_one_do_not_reach_the_album(bench):
    bench.start(ChosenHands(bench.store, [SOLVABLE]))
    bench.answer("(5-1)*(5+1)")
    bench.game.show_solutions()
    bench.settle()
    bench.answer("5*5-1*1")
    assert len(bench.game.round.answers) == 2
    assert bench.store.albums.answers(bench.store.player) == {"1 1 5 5 = 24": ["(5−1)×(5+1)"]}


def test_a_hand_of_the_day_that_was_helped_and_skipped_is_recorded_at_the_finish(bench):
    bench.start(Today(bench.store, date(2026, 1, 5)))
    bench.get_help()
    bench.skip()
    bench.solve()
    bench.skip()
    bench.solve()
    bench.game.finish()
    assert bench.recorded("verdict, hints") == [("correct", 0), ("correct", 0), ("skipped", 1)]
    assert bench.game.screen is Collection.CALENDAR


def test_a_hand_that_comes_back_and_is_solved_is_no_miss_and_the_day_ends_like_a_set(bench):
    bench.start(Today(bench.store, date(2026, 1, 5)))
    bench.get_help()
    for _ in range(3):
        bench.game.new_hand()
        bench.solve()
    bench.game.new_hand()
    assert bench.recorded("verdict") == [("correct",)] * 3
    assert bench.game.screen.title() == "You solved 3 of 3!"


def test_a_miss_stays_in_its_set_when_free_play_is_chosen_again(bench):
    bench.start()
    for _ in range(5):
        bench.answer("1+1")
        bench.start()
    assert outcomes(bench) == [Outcome.NOT_SOLVED] * 5
    for _ in range(4):
        bench.solve()
        bench.skip()
    bench.answer("1+1")
    bench.game.start()
    assert bench.game.screen.stars == 1


def test_each_deck_has_its_own_set(bench):
    bench.start()
    bench.answer("1+1")
    bench.store.preferences.rules = PRESETS["beginner"]
    bench.start()
    assert outcomes(bench) == []
    bench.store.preferences.rules = CLASSIC
    bench.start()
    assert outcomes(bench) == [Outcome.NOT_SOLVED]


@pytest.mark.parametrize(("puzzles", "is_offered"), [([SOLVABLE, IMPOSSIBLE], True), ([SOLVABLE, SOLVABLE], False)])
def test_no_solution_is_offered_for_all_the_hands_of_a_sheet_or_for_none(bench, puzzles, is_offered):
    bench.start(ChosenHands(bench.store, puzzles))
    assert bench.game.offers(Offer.NO_SOLUTION) is is_offered
    bench.skip()
    assert bench.game.offers(Offer.NO_SOLUTION) is is_offered


def test_an_impossible_hand_that_was_typed_in_does_not_come_back_where_it_cannot_be_called_so(bench, monkeypatch):
    typed_in = [Puzzle(hand_of(cards), CLASSIC) for cards in ("1111", "1138")]
    bench.store.record(*(Attempt(puzzle, SKIPPED) for puzzle in typed_in))
    monkeypatch.setattr(bench.store.books, "due", lambda player: typed_in)
    bench.start()
    bench.skip()
    assert bench.skip() == typed_in[1]
