from desktop.hands.outcome import Outcome
from desktop.play.modes.contest import Contest, Terms
from desktop.storage.settings import ContestSize
from solver import Rules
from solver.levels import Level


def contest(bench, hands=3, minutes=1, level=Level.EASY, marks_at_the_end=False):
    made = Contest(
        bench.store, Terms(bench.store.preferences.rules, level, ContestSize(hands, minutes), marks_at_the_end)
    )
    made.count_in = 0
    return made


def begin(bench, **terms):
    return bench.start(contest(bench, **terms))


def test_a_skipped_hand_comes_back_as_it_was_left(bench, wait):
    first = begin(bench, hands=2)
    bench.answer("1+")
    wait(10)
    bench.skip()
    wait(5)
    bench.solve()
    assert bench.puzzle == first
    assert bench.game.round.text == "1+"
    assert bench.game.time.hand.seconds == 10
    wait(2)
    bench.solve()
    (result,) = bench.results
    assert result.title() == "2 of 2 solved in 0:17"
    assert [each.seconds for each in result.hands] == [12, 5]
    rounds = [round_id for (round_id,) in bench.recorded("round")]
    assert rounds[0] == rounds[2] != rounds[1]
    assert bench.recorded("DISTINCT mode") == [("contest",)]


def test_when_time_is_up_only_the_hands_seen_are_missed(bench, wait, qtbot):
    begin(bench)
    bench.skip()
    wait(61)
    qtbot.waitUntil(lambda: bool(bench.results))
    assert [each.outcome for each in bench.results[0].hands] == [Outcome.NOT_SOLVED, Outcome.NOT_SOLVED, None]
    assert bench.recorded("verdict") == [("skipped",)] * 2
    assert bench.store.database.read("SELECT hands, solved, seconds FROM timed_rounds") == [(3, 0, 60)]


def test_leaving_while_it_is_dealt_starts_no_clock(bench, wait):
    bench.game.start(contest(bench))
    bench.game.attend(False)
    assert bench.puzzle
    wait(30)
    bench.game.attend(True)
    wait(30)
    assert bench.game.time.is_paused is True
    assert bench.game.mode.display().time_left.seconds == 60
    assert bench.game.time.hand.seconds == 0
    bench.game.pause(False)
    wait(15)
    assert bench.game.mode.display().time_left.seconds == 45


def test_changing_player_ends_it_on_the_record_of_the_one_who_played(bench):
    begin(bench)
    elder = bench.store.player
    bench.store.switch_to(bench.store.players.add("Ben"))
    assert bench.recorded("player") == [(elder.id,)]
    assert bench.game.mode.name == "free"
    assert bench.results == []


def test_one_that_cannot_be_dealt_says_why_and_leaves_no_record(bench, qtbot):
    bench.store.preferences.rules = Rules(100_000)
    bench.game.start(contest(bench))
    qtbot.waitUntil(lambda: bench.game.coach.remark is not None)
    assert bench.game.coach.remark.words().startswith("No hand can be solved")
    assert bench.game.mode.name == "free"
    assert bench.store.database.read("SELECT * FROM timed_rounds") == []


def test_a_mix_rises_through_the_levels(bench):
    orders = Terms(Rules(), None, ContestSize(20, 20)).orders
    assert [order.level for order in orders] == ["easy"] * 8 + ["medium"] * 7 + ["hard"] * 4 + ["expert"]


def test_only_hands_that_were_right_first_time_make_a_best(bench, wait):
    for slips, seconds in ((0, 20), (1, 5), (0, 10)):
        puzzle = begin(bench, hands=1)
        wait(seconds)
        for _ in range(slips):
            bench.answer(str(puzzle.tiles[0]))
        bench.solve()
    assert [result.title().endswith("your best yet!") for result in bench.results] == [False, False, True]
