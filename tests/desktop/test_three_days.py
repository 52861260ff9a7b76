"""New children, day by day, who take what the table offers them. The program is closed each night."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from desktop.hands.daily import hands_of
from desktop.storage.attempt import now
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS, aimed_at, deck_rules
from solver.watch import Watch
from tests.child import put_in, win
from tests.loops import at_most


def offered(app):
    return app.play.next_thing.text() if app.play.next_thing.isVisible() else ""


def controls(app):
    found = app.play.findChildren(QAbstractButton) + app.play.findChildren(QComboBox)
    return [each for each in found if each.isVisible()]


def play_to_the_ending(app, solve=win):
    for _ in at_most(20):
        if app.game.screen:
            return
        solve(app)
        app.click("Next")


def learn(app, title, solve=win):
    assert offered(app) == f"Learn: {title} ▶"
    app.click(app.play.next_thing, "Your turn ▶")
    play_to_the_ending(app, solve)
    app.go("play")


def earn_the_days_star(app):
    assert offered(app) == "★ Today's hands ▶"
    app.click(app.play.next_thing)
    decks = {deck_rules(app.game.rules)}
    play_to_the_ending(app)
    app.click(app.play.screens.back)
    assert decks == {app.store.preferences.rules}
    assert len(app.store.days.solved(app.store.player)[now().date()]) == 3


def look_at_the_album(app):
    assert offered(app) == "New pictures in your album ▶"
    app.click(app.play.next_thing)
    assert app.play.screens.album.album.unseen
    app.click(app.play.screens.back)


def test_a_six_year_old(start, sleep):
    app = start()
    at_first = len(controls(app))
    app.click("New here? Start here ▶", "5–6")
    assert deck_rules(app.game.rules) == PRESETS["adding"]
    assert app.game.answering.name == "combine"
    assert len(controls(app)) <= 0.6 * at_first
    learn(app, "First clicks")
    earn_the_days_star(app)
    app.get_help()
    win(app)
    app.quit()

    sleep()
    app = start()
    assert list(app.play.keypad.keys) == ["+", "−", "↶"]
    learn(app, "Take one away")
    earn_the_days_star(app)
    assert offered(app) == "Try 1 missed hand again ▶"
    app.click(app.play.next_thing)
    win(app)
    assert app.store.books.entries(app.store.player) == []
    app.quit()

    sleep()
    app = start()
    learn(app, "Up to 20")
    earn_the_days_star(app)
    look_at_the_album(app)
    learn(app, "Four cards to 24")
    assert not offered(app).startswith("Learn")  # the next stage has times tables, which her deck has not
    assert len(app.store.days.solved(app.store.player)) == 3


def test_a_ten_year_old(start, sleep):
    app = start()
    app.click("New here? Start here ▶", "9–10")
    assert app.game.round.puzzle.level is not Level.EXPERT
    assert app.game.answering.name == "write"
    learn(app, "Keep a 3")
    earn_the_days_star(app)
    app.quit()

    sleep()
    app = start()
    assert app.store.order.level is not Level.EASY
    learn(app, "Keep a 4 or a 6")
    earn_the_days_star(app)
    play_to_the_ending(app)
    assert app.game.screen.stars == 3
    app.quit()

    sleep()
    app = start()
    assert app.store.order.level in (Level.HARD, Level.EXPERT)
    learn(app, "Keep a 2")
    earn_the_days_star(app)
    look_at_the_album(app)
    assert offered(app) == "Learn: When to give a try up ▶"
    assert len(app.store.ratings.history(app.store.player, CLASSIC)) == 3


def test_an_age_is_chosen_by_keyboard_and_can_be_changed(start):
    app = start()
    app.click(app.play.next_thing)
    app.press(Qt.Key.Key_Escape)
    assert offered(app) == "New here? Start here ▶"
    app.click(app.play.next_thing)
    app.press(Qt.Key.Key_Right)
    app.press(Qt.Key.Key_Return)
    assert app.game.rules == PRESETS["first-steps"]
    app.window.bar.players.fill()
    app.choose_from(app.window.bar.player, "Age…")
    app.click("11+")
    assert app.game.rules == PRESETS["full-deck"]
    assert app.store.preferences.read_aloud is False
    assert offered(app) == "Learn: When to give a try up ▶"


def test_a_child_who_did_a_stage_before_choosing_an_age_is_still_asked(start):
    app = start()
    app.store.stars.award(app.store.player, "first-clicks", 3)
    app.click("New hand", "New hand", "New here? Start here ▶", "5–6")
    assert offered(app) == "Learn: Take one away ▶"


def test_hands_missed_in_an_older_deck_are_not_offered_to_the_youngest(start, sleep):
    app = start()
    app.click("New hand", "New here? Start here ▶", "5–6")
    sleep()
    learn(app, "First clicks")
    earn_the_days_star(app)
    look_at_the_album(app)
    assert offered(app) == "Learn: Take one away ▶"


def watch_the_solution(app):
    for _ in at_most(20):
        if app.game.coach.replay:
            break
        app.click(app.play.hint)
    app.click("My turn")


def test_a_copied_solution_earns_no_star_and_a_new_hand_takes_its_place(start):
    app = start()
    app.choose_game("Today's hands")
    app.click("Play them ▶")
    copied = app.game.round.puzzle
    watch_the_solution(app)
    win(app)
    assert "try a new one for your star" in app.remark
    assert app.store.days.solved(app.store.player) == {}
    app.click("Next")
    assert app.game.round.puzzle != copied
    assert app.game.round.puzzle.level is Level.EASY
    play_to_the_ending(app)
    assert app.game.screen.title() == "You solved 3 of 3!"


def test_a_solution_seen_elsewhere_spoils_a_hand_but_a_hint_does_not(start):
    easy, medium, _ = hands_of(now().date(), CLASSIC, Watch())
    app = start()
    app.store.note_seen(medium)
    app.choose_game("Today's hands")
    app.click("Play them ▶")
    app.get_help()
    app.quit()
    app = start()
    app.choose_game("Today's hands")
    app.click("Play them ▶")
    assert app.game.round.puzzle == easy
    win(app)
    app.click("Next")
    assert len(app.play.felt.dots.outcomes) == 1
    assert app.game.round.puzzle != medium


def test_an_offer_that_is_passed_over_makes_way_for_the_next(start):
    app = start()
    app.click("New here? Start here ▶", "9–10")
    offers = []
    for _ in range(9):
        offers.append(offered(app))
        win(app)
        app.click("Next")
    assert list(dict.fromkeys(offers)) == ["Learn: Keep a 3 ▶", "★ Today's hands ▶", "New pictures in your album ▶"]


def test_a_wrong_card_taken_away_is_given_no_false_sum(start):
    app = start("3 3 2", aimed_at(PRESETS["adding"], Fraction(2)))
    app.click(app.play.hint)
    put_in(app, 8)
    put_in(app, 6)
    app.click(app.play.table.buttons[2])
    assert [side.goal for side in app.game.coach.guidance.try_.sides] == [None, 2]


def test_the_youngest_can_follow_the_advice_to_swap_two_cards_and_are_shown_undo_after_a_miss(start, store):
    store.preferences.rules, store.preferences.answering = PRESETS["adding"], "combine"
    app = start("2 2 6", aimed_at(PRESETS["adding"], Fraction(10)))
    app.click_cards_and_keys(0, "−", 2)
    assert "the other way round" in app.remark
    app.click_cards_and_keys(2, "−", 0, "+", 1)
    assert app.game.round.combined.value == 6
    assert app.play.pointer.aim is app.play.keypad.keys["↶"]


def test_a_click_on_the_cards_buzzes_against_an_opponent(start):
    app = start()
    app.start_game("Duel")
    card = app.play.table.buttons[0]
    QTest.mouseClick(
        app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=card.mapTo(app.window, card.rect().center())
    )
    assert app.game.round_to_answer


def test_enter_plays_again_once_an_ending_has_been_on_show_for_a_moment(start):
    app = start()
    play_to_the_ending(app)
    app.wait_for(app.play.screens.ending.sequels[0].hasFocus)
    app.press(Qt.Key.Key_Return)
    assert app.game.screen is None
