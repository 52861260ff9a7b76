import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QColor

from desktop.hands.puzzle import Puzzle
from desktop.hands.rating import Rating
from desktop.progress.advice import Evidence, advise
from desktop.progress.findings import Findings, Slip
from desktop.progress.growth import Change, Growth, smoothed
from desktop.progress.level_chart import LevelChart
from desktop.progress.summary import summarise
from desktop.progress.wording import bests_line, headline
from desktop.storage.attempt import CORRECT, SKIPPED, Attempt, now
from desktop.storage.contests import ContestScore
from desktop.storage.history import History
from desktop.storage.settings import AUTOMATIC
from desktop.ui.theme import colours
from solver.decks import Deck
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS, Rules

TODAY = date(2026, 6, 1)
FIRST_STEPS = PRESETS["first-steps"]


def growth(*days, rules=CLASSIC):
    """Each day is how many days ago it was, a height and a number of hands."""
    return Growth(rules, [(TODAY - timedelta(days=back), Rating(height, hands)) for back, height, hands in days])


def advice(height, rules=CLASSIC, fixed=None, hands=60):
    return advise(Evidence(growth((0, height, hands), rules=rules), fixed, Findings(), {}, []))


def play(store, rules, level, verdict, hands, days_ago=0, seconds=30):
    draws = list(Deck(rules).shuffled(random.Random(days_ago)))[:hands]
    time = now() - timedelta(days=days_ago)
    store.record(*(Attempt(Puzzle(draw.hand, rules, level), verdict, "", seconds, time=time) for draw in draws))


@pytest.mark.parametrize(
    ("days", "comparison"),
    [
        ([(0, 1.5, 20)], ""),
        ([(40, 0.3, 19), (0, 1.5, 60)], ""),
        ([(40, 0.3, 60), (0, 1.5, 70)], ""),
        ([(90, 2.5, 30), (30, 0.6, 60), (9, 1.4, 99), (0, 1.5, 150)], " It was Easy a month ago."),
        ([(3, 0.5, 20), (0, 1.5, 60)], " It was Easy 3 days ago."),
        ([(3, 0.9, 20), (0, 1.5, 60)], ""),
        ([(15, 0.9, 60), (0, 1.1, 99)], " That is much the same as 2 weeks ago."),
        ([(1, 1.1, 60), (0, 1.8, 99)], " That is better than yesterday."),
        ([(92, 2.1, 60), (0, 1.5, 99)], ""),
        ([(92, 2.5, 60), (0, 1.5, 99)], " It was Hard 3 months ago."),
        ([(30, 1.95, 60), (0, 1.05, 99)], " It went better a month ago."),
    ],
)
def test_the_headline_compares_only_when_there_are_enough_hands_and_a_clear_result(days, comparison):
    standing = "Mia now solves about three in four Medium hands unaided."
    assert headline(growth(*days), "Mia", "Classic", {}, TODAY) == standing + comparison


@pytest.mark.parametrize(
    ("days", "words"),
    [
        ([], "20 more “Classic” hands on Play will show which level suits Mia."),
        ([(0, 4.7, 19)], "1 more “Classic” hand on Play will show which level suits Mia."),
        ([(0, -0.5, 30)], "Even the easiest hands of “Classic” are still hard for Mia."),
        ([(0, 4.5, 30)], "Mia has outgrown “Classic”, and solves most of its hardest hands."),
    ],
)
def test_the_headline_names_no_level_too_soon_or_beyond_the_deck(days, words):
    assert headline(growth(*days), "Mia", "Classic", {}, TODAY) == words


def test_a_day_from_a_clock_that_was_ahead_is_not_taken_for_the_latest():
    days = smoothed(growth((2, 1.0, 30), (0, 1.0, 50), (-300, 1.0, 40)).days)
    assert [rating.hands for _, rating in days] == [30, 50]


def changes_reported(gain):
    """Count what is said of 200 simulated players, who each play ten hands a day for a month."""
    chance, said = random.Random(24), Counter()
    for _ in range(200):
        rating, days = Rating(), []
        for day in range(30):
            ability = Rating(1.2 + gain * day / 30)
            for _ in range(10):
                hand = max(0, rating.height)
                rating = rating.after(hand, chance.random() < ability.chance(hand), 4)
            days.append((TODAY + timedelta(days=day), rating))
        found = Growth(CLASSIC, smoothed(days))
        said[found.change_since(found.earlier[1])] += 1
    return said


def test_luck_is_seldom_reported_as_a_change():
    said = changes_reported(gain=0)
    assert said[Change.UP] + said[Change.DOWN] < 40


def test_a_real_gain_is_usually_reported():
    assert changes_reported(gain=1.5)[Change.UP] > 150


@pytest.mark.parametrize(
    ("given", "words", "deck"),
    [
        ({"height": 2.4}, "Next: a few more Hard hands.", None),
        ({"height": -0.7, "hands": 19}, "Next: a few more hands on Play.", None),
        ({"height": -0.5}, "Next: an easier deck, “Beginner”.", PRESETS["beginner"]),
        ({"height": -0.5, "fixed": Level.EASY}, "Next: an easier deck, “Beginner”.", PRESETS["beginner"]),
        ({"height": -0.5, "rules": PRESETS["adding"]}, "of the course.", None),
        ({"height": -0.5, "rules": Rules(36)}, "of the course.", None),
        ({"height": 3.5, "rules": FIRST_STEPS}, "Next: a harder deck, “Beginner”.", PRESETS["beginner"]),
        ({"height": 4.5, "rules": PRESETS["countdown"]}, "Next: a few more Expert hands.", None),
        ({"height": 2.2, "fixed": Level.EASY}, "is set to Easy, but Hard hands fit better.", CLASSIC),
        ({"height": -0.5, "fixed": Level.HARD}, "is set to Hard, but Easy hands fit better.", CLASSIC),
        ({"height": 1.2, "fixed": Level.EASY}, "Next: a few more Medium hands.", None),
        ({"height": 2.4, "fixed": Level.EXPERT, "rules": FIRST_STEPS}, "Next: a few more Hard hands.", None),
    ],
)
def test_advice_follows_the_rating(given, words, deck):
    found = advice(**given)
    assert found.words().endswith(words)
    assert (found.switch and found.switch.rules) == deck


def test_practice_is_at_the_players_level():
    assert advice(2.4).practice.level is Level.HARD


@pytest.mark.parametrize("days", [1, 2, 2000])
@pytest.mark.parametrize(("height", "third"), [(-0.75, 2), (2.0, 1), (4.75, 0)])
def test_the_last_day_is_drawn_at_its_height_however_long_the_history(qtbot, days, height, third):
    chart = LevelChart()
    qtbot.addWidget(chart)
    chart.resize(500, 200)
    chart.show_growth(growth(*((back, height, 50) for back in reversed(range(days)))), {})
    image, gold = chart.grab().toImage(), QColor(colours().gold)
    rows = {y for y in range(200) for x in range(0, 500, 2) if image.pixelColor(x, y) == gold}
    assert {3 * y // 200 for y in rows} == {third}


def test_the_best_timed_round_of_each_level_is_listed():
    summary = replace(summarise(History([], [], [], {}, {}), TODAY), most_in_a_day=9, longest_run=2)
    line = bests_line(summary, {Level.HARD: ContestScore(18, 20, 754), None: ContestScore(5, 5, 61)})
    assert line.endswith("timed round (Hard) 18/20 in 12:34 · timed round (Any level) 5/5 in 1:01")


def test_an_easier_deck_is_one_click_away(start, store):
    play(store, CLASSIC, Level.EASY, SKIPPED, 25)
    app = start()
    assert app.go("progress").advice.text() == "Next: an easier deck, “Beginner”."
    app.click("Switch deck")
    assert app.play.isVisible()
    assert app.game.round.puzzle.rules == PRESETS["beginner"]
    assert app.go("progress").overview.decks.currentText() == "Beginner"


def test_automatic_is_one_click_away(start, store):
    store.preferences.level = "easy"
    play(store, CLASSIC, Level.HARD, CORRECT, 25)
    app = start()
    app.go("progress")
    app.click("Use Automatic")
    assert app.store.preferences.level == AUTOMATIC
    assert app.game.round.puzzle.level is not Level.EASY


def test_each_deck_has_its_own_line_headline_and_bests(start, store):
    play(store, FIRST_STEPS, Level.HARD, CORRECT, 40, days_ago=9, seconds=12)
    play(store, CLASSIC, Level.EASY, CORRECT, 3, seconds=45)
    page = start().go("progress")
    overview = page.overview
    assert page.headline.text().startswith("17 more “Classic” hands")
    assert overview.levels.bests == {Level.EASY: "fastest 45 s"}
    assert overview.bests.text() == "Best: 40 hands in a day · 1 day in a row"
    overview.decks.activated.emit(overview.decks.findText("First steps"))
    assert page.headline.text().startswith("Player 1 has outgrown “First steps”")
    assert overview.levels.accessibleDescription().endswith(": Hard; Hard: fastest 12 s")


@pytest.mark.parametrize(("age", "is_advised"), [(5, False), (9, True)])
def test_slips_in_adding_do_not_send_a_child_to_larger_sums_than_she_has_met(age, is_advised):
    findings = Findings(slips={Slip.ADDING: [None] * 6}, rounds=10)
    advised = advise(Evidence(growth((0, 0.5, 30)), None, findings, {}, [], age))
    assert ("Up to 20" in advised.words()) is is_advised
