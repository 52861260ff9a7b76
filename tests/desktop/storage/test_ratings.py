from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.hands.rating import Rating
from desktop.storage.attempt import CORRECT, SHOWN, SKIPPED, Attempt, now
from desktop.storage.store import Store
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS, aimed_at
from tests.stores import lay_store, troubles

FIRST_STEPS, ADDING = PRESETS["first-steps"], PRESETS["adding"]


def attempt(number, verdict=CORRECT, rules=CLASSIC, level=Level.EXPERT, **more):
    """An attempt in free play. Each number gives another hand."""
    puzzle = Puzzle(hand_of([1, 2, 3, number + 1][-rules.cards :]), rules, level)
    return replace(Attempt(puzzle, verdict, seconds=30, mode="free"), **more)


def rating(store, rules=CLASSIC):
    return store.ratings.of(store.player, rules)


def test_a_win_in_an_easy_deck_leaves_the_classic_rating_alone(store):
    store.record(*map(attempt, range(12)))
    store.record(attempt(0, rules=FIRST_STEPS, level=Level.EASY))
    assert store.order.level is Level.EXPERT
    assert rating(store, FIRST_STEPS).hands == 1


def test_each_player_has_her_own(store):
    store.record(attempt(0))
    store.switch_to(store.players.add("Mia"))
    assert rating(store) == Rating()


def test_all_the_targets_of_a_deck_share_one(store):
    store.record(*(attempt(0, rules=aimed_at(ADDING, Fraction(target))) for target in (5, 9)))
    assert rating(store, ADDING).hands == 2


@pytest.mark.parametrize("miss", [{"verdict": SKIPPED}, {"verdict": SHOWN}, {"verdict": "value"}, {"hints": 1}])
def test_whatever_is_not_solved_on_her_own_lowers_it(store, miss):
    store.record(attempt(0, level=Level.EASY, **miss))
    assert rating(store).height < Rating().height


def test_a_round_counts_once_by_its_first_answer_that_could_be_read(store):
    store.record(attempt(0, "syntax", round=1), attempt(0, round=1, first=False))
    after_a_win = rating(store)
    store.record(attempt(1, "value", round=2), attempt(1, round=2, first=False, slips=1))
    assert after_a_win.height > Rating().height
    assert rating(store).height < after_a_win.height
    assert rating(store).hands == 2


@pytest.mark.parametrize(
    "unfair", [{"verdict": SKIPPED, "seconds": 1}, {"mode": "contest"}, {"mode": "lesson"}, {"level": None}]
)
def test_a_glance_a_race_a_lesson_and_an_ungraded_hand_do_not_count(store, unfair):
    store.record(attempt(0, **unfair))
    assert rating(store) == Rating()


def test_the_history_has_the_end_of_each_day(store):
    yesterday = now() - timedelta(days=1)
    store.record(attempt(0, time=yesterday), attempt(1, time=yesterday), attempt(2))
    history = store.ratings.history(store.player, CLASSIC)
    assert [(day, each.hands) for day, each in history] == [(yesterday.date(), 2), (now().date(), 3)]
    assert history[-1][1] == rating(store)


def test_it_starts_from_the_attempts_of_an_earlier_release(home, qapp):
    lay_store(home, "format_1_played")
    store = Store(home)
    assert store.ratings.of(store.players.all()[0], CLASSIC).hands > 0
    assert troubles(store) == []


def test_a_damaged_height_is_left_out(store):
    store.record(attempt(0), attempt(1))
    store.database.execute("UPDATE attempts SET height = 1e300 WHERE id = 1")
    assert rating(store).hands == 1
