import pytest

from desktop.play.modes.duel import SECONDS_TO_ANSWER, Duel, Duellist
from solver.levels import Level


@pytest.fixture
def duel(bench, wait, qtbot):
    """Between two players, to 2 points, with the first hand turned up."""
    sides = Duellist(bench.store.player), Duellist(bench.store.players.add("Ben"))
    made = Duel(bench.store, sides, goal=2, hardest=Level.EASY)
    bench.start(made)
    wait(made.count_in)
    qtbot.waitUntil(lambda: not bench.game.is_face_down)
    return made


def who_has_seen(bench, duel):
    bench.settle()
    return [bench.store.seen.holds(player, bench.puzzle) for player in duel.viewers]


def test_a_solution_that_is_shown_is_seen_by_both(bench, duel):
    bench.game.new_hand()
    assert who_has_seen(bench, duel) == [True, True]
    assert "One way" in bench.game.coach.remark.words()


def test_a_winning_answer_is_seen_by_the_other(bench, duel):
    duel.buzz(bench.game, 1)
    bench.solve()
    assert who_has_seen(bench, duel) == [True, False]


def test_nobody_may_answer_before_buzzing_or_after_the_hand_is_won(bench, duel):
    assert bench.game.round_to_answer is None
    duel.buzz(bench.game, 0)
    bench.solve()
    assert bench.game.round_to_answer is None
    assert bench.game.wants_next


def test_running_out_of_time_is_a_miss_and_passes_the_hand(bench, duel, wait, qtbot):
    duel.buzz(bench.game, 0)
    wait(SECONDS_TO_ANSWER)
    qtbot.waitUntil(lambda: duel.buzzer(1).is_ready)
    assert not duel.buzzer(0).is_ready
    assert bench.recorded("player, verdict") == [(bench.store.player.id, "skipped")]


def test_the_first_to_the_goal_wins(bench, duel):
    for _ in range(2):
        assert bench.puzzle
        duel.buzz(bench.game, 1)
        bench.solve()
        bench.game.new_hand()
    assert bench.game.screen.title() == "Ben wins!"
    assert [score for _, score in bench.game.screen.scores] == [0, 2]
