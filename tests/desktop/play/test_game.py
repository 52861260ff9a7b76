from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import DONE
from desktop.play import moves
from desktop.play.answering import ANSWERINGS
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Ending, Mode, Offer
from desktop.play.round import Round
from solver.cards import hand_of
from solver.levels import Level
from solver.operators import ADD
from solver.rules import CLASSIC


class SuddenDeath(Mode):
    """A mode that the game has never heard of."""

    name = "sudden-death"
    offers = Offer.FINISH
    wins = 0
    has_more = True

    def deal(self, table):
        table.begin(Round(Puzzle(hand_of("1234"), CLASSIC)))

    def close(self, played):
        self.wins += played.solved
        self.has_more = played.solved

    def finish(self):
        return Ending(lambda: f"{self.wins} in a row")


def test_the_game_runs_any_mode(bench):
    bench.start(SuddenDeath(bench.store))
    bench.solve()
    bench.solve()
    bench.game.new_hand()
    assert [result.title() for result in bench.results] == ["2 in a row"]
    assert bench.game.mode.name == "free"
    assert bench.recorded("verdict, mode") == [("correct", "sudden-death")] * 2 + [("skipped", "sudden-death")]


def test_a_hand_dealt_out_of_sight_is_not_timed(bench, wait):
    bench.start()
    bench.game.attend(False)
    bench.store.switch_to(bench.store.players.add("Ben"))
    assert bench.puzzle
    wait(100)
    bench.game.attend(True)
    wait(7)
    bench.solve()
    wait(100)
    assert bench.recorded("seconds") == [(7,)]
    assert bench.game.time.hand.seconds == 7


def test_combined_steps_carry_over_into_writing(bench):
    bench.start(ChosenHands(bench.store, [Puzzle(hand_of("1234"), CLASSIC)]))
    bench.game.answer_by(ANSWERINGS["combine"])
    moves.make(bench.game, lambda played: played.pick(0).choose(ADD).pick(1))
    moves.press_key(bench.game, "3")
    moves.press_key(bench.game, DONE)
    bench.game.check()
    assert bench.game.coach.remark.words() == "Keep combining until one number is left."
    assert bench.recorded("*") == []
    bench.game.answer_by(ANSWERINGS["write"])
    assert bench.game.round.text == "1+2=3"


def test_an_unexpected_error_in_the_dealer_is_said_and_dealing_can_be_tried_again(bench, qtbot, monkeypatch):
    with monkeypatch.context() as patch, qtbot.captureExceptions() as errors:
        patch.setattr("solver.dealing.Dealer.deal_near", lambda *_: 1 / 0)
        bench.game.start()
        qtbot.waitUntil(lambda: bench.game.coach.remark is not None)
    assert bench.game.coach.remark.words()[:20] == "Something went wrong"
    assert len(errors) == 1
    assert bench.skip().level is Level.EASY
