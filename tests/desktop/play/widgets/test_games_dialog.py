from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt

from desktop.hands.outcome import Outcome
from desktop.play.modes.mode import Collection
from desktop.storage.attempt import SKIPPED, now
from desktop.storage.contests import ContestScore, PastContest, PlayedHand
from desktop.ui.screen import SMALLEST_WINDOW
from solver.rules import CLASSIC, PRESETS
from tests.stores import ATTEMPT


def tiles(app):
    app.click(app.play.felt.games)
    return {tile.text(): tile for tile in app.dialog.tiles}


def miss_a_hand_yesterday(app):
    app.store.record(replace(ATTEMPT, verdict=SKIPPED, time=now() - timedelta(days=1)))


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return], ids=["leaving", "free play"])
def test_a_look_at_games_leaves_the_hand_as_it_was(start, key):
    app = start()
    app.get_help()
    app.type("1+")
    before = app.game.round
    tiles(app)
    app.press(key)
    assert app.dialog is None
    assert app.game.round == before
    assert not app.store.records.has_made_attempts(app.store.player, 1)


def test_each_tile_says_what_is_waiting(start):
    app = start("1 2 3 4")
    store = app.store
    app.solve_hand()
    store.days.add(store.player, now().date(), 0, PlayedHand(ATTEMPT.puzzle, Outcome.FIRST_TIME))
    for rules, solved in ((CLASSIC, 7), (CLASSIC, 4), (PRESETS["adding"], 9)):
        store.contests.add(store.player, PastContest(now(), rules, None, ContestScore(solved, 10, 95), (), 5, False))
    shown = tiles(app)
    assert shown["Today's hands"].status == "2 of 3 left"
    assert shown["Album"].status == "1 of 566 collected"
    assert shown["Album"].waiting == 1
    assert shown["Timed round"].accessibleDescription() == "Your best: 7 of 10 in 1:35"
    assert "Mistake book" not in shown


def test_the_mistakes_that_are_due_can_be_played(start):
    app = start()
    miss_a_hand_yesterday(app)
    app.choose_game("Mistake book")
    assert app.game.round.puzzle == ATTEMPT.puzzle


def test_the_arrows_and_enter_choose_a_game(start):
    app = start()
    tiles(app)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return):
        app.press(key)
    assert app.game.screen is Collection.CALENDAR


def test_all_six_fit_the_smallest_window(start):
    app = start()
    miss_a_hand_yesterday(app)
    app.window.resize(SMALLEST_WINDOW)
    tiles(app)
    needed = app.dialog.sizeHint()
    assert needed.boundedTo(SMALLEST_WINDOW) == needed
