import pytest

from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.contest import Contest, Terms
from desktop.storage.attempt import CORRECT, SAID_IMPOSSIBLE
from desktop.storage.settings import ContestSize
from solver.cards import hand_of
from solver.rules import CLASSIC


@pytest.mark.parametrize(
    "text",
    [
        "no solution",
        " No  Solution! ",
        "NOSOLUTIONS.",
        "无解。",
        "答：此题无解",
        "Answer: impossible",
        "it can’t be done",
    ],
)
def test_ways_to_say_it(text):
    assert says_no_solution(text)


@pytest.mark.parametrize("text", ["", "no", "解", "solution", "possible", "no solution 4×6", "4×6"])
def test_what_does_not_say_it(text):
    assert not says_no_solution(text)


@pytest.mark.parametrize(("cards", "verdict"), [("1111", CORRECT), ("1234", SAID_IMPOSSIBLE)])
def test_typing_it_is_pressing_the_button(bench, qtbot, cards, verdict):
    bench.start(ChosenHands(bench.store, [Puzzle(hand_of(cards), CLASSIC)]))
    bench.answer("无解")
    qtbot.waitUntil(lambda: bench.game.round.attempts == 1)
    assert bench.recorded("verdict") == [(verdict,)]


def test_a_mode_without_the_button_says_so_and_records_nothing(bench):
    bench.start(Contest(bench.store, Terms(CLASSIC, None, ContestSize(hands=2, minutes=1))))
    bench.game.time.count = 0
    bench.answer("no solution")
    assert bench.game.coach.remark.words().startswith("Every hand here has a solution.")
    assert bench.recorded("verdict") == []
