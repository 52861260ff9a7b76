"""A replay's frames, with no window."""

from desktop.cards.frames import Phase, frames_of
from desktop.hands.puzzle import Puzzle
from desktop.text.tries import short_text
from solver import check
from solver.cards import hand_of
from solver.hints import follow_routine
from solver.rules import CLASSIC
from solver.solving import Solver


def search(cards, solution=""):
    puzzle = Puzzle(hand_of(cards.split()), CLASSIC)
    tries = follow_routine(puzzle.tiles, Solver(CLASSIC))
    return frames_of(puzzle, check(solution, cards.split()).expression if solution else tries[-1].plan.solution, tries)


def test_a_try_is_asked_and_crossed_out_before_the_one_that_works():
    assert [(frame.caption, frame.has_failed, len(frame.failed)) for frame in search("3 6 9 2")] == [
        ("", False, 0),
        ("Keep the 3. Can 2, 6 and 9 make 8?", False, 0),
        ("That try fails: 2, 6 and 9 cannot make 8.", True, 1),
        ("Keep the 6. Can 2, 3 and 9 make 4?", False, 1),
        ("That can work: 2, 3 and 9 can make 4.", False, 1),
        ("3 + 2 = 5", False, 1),
        ("9 − 5 = 4", False, 1),
        ("6 × 4 = 24", False, 1),
        ("6×(9−(3+2)) = 24", False, 1),
    ]


def test_a_long_run_of_failures_is_one_frame_and_all_stay_in_sight():
    frames = search("3 3 7 7")
    failing = [frame for frame in frames if frame.phase is Phase.FAILING_TRIES]
    assert len(failing) == 5
    assert failing[-1].caption == "The next 15 tries fail too."
    assert len(frames[-1].failed) == 17


def test_a_fraction_is_reasoned_out():
    asked = next(frame for frame in search("3 3 7 7") if frame.phase is Phase.WORKING_TRY)
    assert asked.caption == "24 = 3 × 7 + 3. Keep the 7. Can 3, 3 and 7 make 3 and 3/7?"


def test_the_try_that_a_solution_follows_is_not_crossed_out_for_being_hard():
    assert "(6, 9) × (8, 8)" in map(short_text, search("6 8 8 9")[-1].failed)
    assert "(6, 9) × (8, 8)" not in map(short_text, search("6 8 8 9", "9/6*(8+8)")[-1].failed)


def test_a_run_of_tries_is_not_said_to_fail_if_one_has_a_hard_way():
    assert "The next 13 tries give no simple way either." in [frame.caption for frame in search("6 8 8 9")]


def test_a_solution_with_no_tries_is_only_its_steps():
    frames = frames_of(Puzzle(hand_of("2346"), CLASSIC), check("4*6*(3-2)", list("2346")).expression)
    assert [frame.caption for frame in frames] == ["", "4 × 6 = 24", "3 − 2 = 1", "24 × 1 = 24", "4×6×(3−2) = 24"]
