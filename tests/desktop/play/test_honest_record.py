"""No way of getting the answer counts as knowing it."""

from datetime import timedelta

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.storage.attempt import SKIPPED, Attempt, now
from desktop.storage.history import history_of
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC

PUZZLE = Puzzle(hand_of("1234"), CLASSIC, Level.EASY)


def history(store):
    return history_of(store.database, store.player)


def outcomes(store):
    return [each.outcome for each in reversed(history(store).recent)]


def look_up(app):
    numbers = " ".join(card.name for card in reversed(app.game.round.puzzle.hand))
    app.go("solve").numbers.setText(numbers)
    app.click(app.window.pages["solve"].go)
    app.go("play")


def test_copying_from_the_solve_page_is_help(start):
    app = start()
    look_up(app)
    app.solve_hand()
    assert outcomes(app.store) == [Outcome.WITH_HELP]
    assert history(app.store).fastest == {}


def test_copying_in_a_timed_round_sets_no_best(start):
    app = start()
    app.start_game("Timed round")
    look_up(app)
    app.click("Resume")
    app.solve_hand()
    app.click("Finish")
    assert outcomes(app.store)[0] == Outcome.WITH_HELP
    assert history(app.store).best_contests == {}


def test_a_chosen_hand_sets_no_best_and_counts_once_a_day(bench):
    for _ in range(3):
        bench.start(ChosenHands(bench.store, [PUZZLE]))
        bench.solve()
    found = history(bench.store)
    assert outcomes(bench.store) == [Outcome.FIRST_TIME]
    assert found.fastest == {}
    assert found.timings == []


def test_wrong_tries_and_then_a_right_one_is_a_slip_and_stays_in_the_book(bench):
    puzzle = bench.start()
    for _ in range(4):
        bench.answer(str(puzzle.tiles[0]))
    bench.solve()
    assert outcomes(bench.store) == [Outcome.AFTER_A_SLIP]
    assert history(bench.store).fastest == {}
    assert bench.store.books.holds(bench.store.player, puzzle)


def test_hints_and_then_another_level_is_not_solved(start):
    app = start()
    app.get_help()
    app.choose(app.play.felt.level, "hard")
    app.choose(app.play.felt.level, "easy")  # a hand that was only looked at is no round
    assert outcomes(app.store) == [Outcome.NOT_SOLVED]


def test_a_hand_leaves_the_book_only_on_a_later_day(bench):
    store = bench.store
    other = Puzzle(hand_of("6666"), CLASSIC)
    store.record(Attempt(PUZZLE, SKIPPED), Attempt(other, SKIPPED, time=now() - timedelta(days=1)))
    bench.start(ChosenHands(store, [PUZZLE, other]))
    bench.solve()
    assert bench.game.coach.remark.words().endswith("Get it right on another day too, and it leaves your book.")
    bench.skip()
    bench.solve()
    assert bench.game.coach.remark.words().endswith("It leaves your mistake book. The book is done for today.")
    assert [entry.puzzle for entry in store.books.entries(store.player)] == [PUZZLE]


def test_being_shown_the_brackets_is_help_for_the_rest_of_the_day(bench):
    bench.start(ChosenHands(bench.store, [PUZZLE] * 2))
    bench.answer("1+2+3×4")
    bench.skip()
    bench.solve()
    assert bench.game.round.outcome is Outcome.WITH_HELP


def test_true_steps_on_the_way_are_no_slip(bench):
    bench.start(ChosenHands(bench.store, [PUZZLE]))
    bench.answer("1+2=3")
    bench.answer(bench.game.round.text + "3+3=6")
    bench.answer(bench.game.round.text + "6×4=24")
    assert bench.recorded("answer, slips") == [("1+2=3, 3+3=6, 6×4=24", 0)]


def test_an_answer_key_on_the_screen_is_help(start, store):
    store.record(Attempt(PUZZLE, SKIPPED, time=now() - timedelta(days=1)))
    app = start()
    app.go("progress")
    app.click("Mistakes", "Print these")
    assert not app.store.seen.holds(app.store.player, PUZZLE)
    app.click("›")
    assert app.store.seen.holds(app.store.player, PUZZLE)
