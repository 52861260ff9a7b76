from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC

PUZZLES = [Puzzle(hand_of(cards), CLASSIC) for cards in ("1234", "3388")]


def test_the_hands_come_in_order_and_end_on_a_result(bench):
    bench.store.preferences.level = "automatic"
    assert bench.start(ChosenHands(bench.store, PUZZLES)) == PUZZLES[0]
    assert bench.game.mode.display().status == "1 more to come"
    bench.solve()
    assert bench.skip() == PUZZLES[1]
    bench.game.new_hand()
    assert bench.game.screen.title() == "You solved 1 of 2!"
    assert bench.start(None).level is Level.EASY
    assert bench.recorded("verdict, mode") == [("correct", "chosen"), ("skipped", "chosen")]
    assert bench.game.mode.name == "free"
    assert bench.store.ratings.of(bench.store.player, CLASSIC).hands == 0


def test_finishing_early_is_no_miss(bench):
    bench.start(ChosenHands(bench.store, PUZZLES))
    bench.game.finish()
    assert bench.puzzle.level == Level.EASY
    assert bench.recorded("verdict") == []
