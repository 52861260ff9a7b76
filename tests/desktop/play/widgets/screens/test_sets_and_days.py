from datetime import date, timedelta

from PySide6.QtCore import Qt

from desktop.cards.replay import Replay
from desktop.hands.daily import hands_of
from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.sounds.tunes import Sound
from desktop.storage.attempt import CORRECT, Attempt, now
from desktop.storage.puzzles import numbers_of
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC
from solver.watch import Watch
from tests.loops import at_most

ENTER = Qt.Key.Key_Return


def win_and_go_on(app, hands=1):
    for _ in range(hands):
        app.solve_hand()
        app.press(ENTER)


def test_a_set_of_ten_ends_on_a_result_that_enter_does_not_dismiss(start):
    app = start()
    skipped = app.game.round.puzzle
    app.click("New hand")
    win_and_go_on(app, 2)
    assert app.play.felt.dots.outcomes == (Outcome.NOT_SOLVED, Outcome.FIRST_TIME, Outcome.FIRST_TIME)
    win_and_go_on(app, 7)
    app.press(ENTER)
    app.type("1+2 ")
    screens = app.play.screens
    assert screens.isVisible()
    assert screens.title.text() == "You solved 9 of 10!"
    assert screens.ending.stars.stars == 3
    app.click("Practise the missed ones")
    assert app.game.round.puzzle == skipped
    win_and_go_on(app)
    assert app.play.felt.dots.outcomes == ()


def test_a_result_outlasts_a_change_of_language_and_is_left_by_keyboard(start, chinese_font):
    app = start()
    win_and_go_on(app, 10)
    app.click("中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    assert app.play.screens.title.text() == "10 道题里，你做出了 10 道题！"
    for _ in at_most(100):
        if app.window.focusWidget() in app.play.screens.ending.sequels:
            break
        app.press(Qt.Key.Key_Tab)
    app.press(ENTER)
    assert app.game.screen is None
    assert app.window.focusWidget() == app.editor


def test_a_best_and_a_run_of_days_are_announced(start, store):
    for back in range(1, 7):
        store.record(
            Attempt(Puzzle(hand_of("1234"), CLASSIC, Level.EASY), CORRECT, "", 50, time=now() - timedelta(days=back))
        )
    store.preferences.level = "easy"
    app = start()
    news = app.play.felt.news
    app.solve_hand()
    assert news.text().startswith("Your fastest Easy hand") and news.text().endswith("7 days in a row!")
    app.press(ENTER)
    assert news.isHidden()


def test_a_level_up_is_announced_once_on_the_hand_that_earns_it(start):
    app = start()
    announced_at = []
    for _ in range(5):
        app.solve_hand()
        if app.play.felt.news.isVisible() and "Up to Medium!" in app.play.felt.news.text():
            announced_at.append(app.store.ratings.of(app.store.player, CLASSIC).level(CLASSIC))
        app.press(ENTER)
    assert announced_at == [Level.MEDIUM]


def test_a_celebration_obeys_the_switch_and_blocks_nothing(start):
    app = start()
    app.solve_hand()
    assert app.play.felt.confetti.isVisible()
    app.press(ENTER)
    assert app.game.round.solved is False
    assert not app.play.felt.confetti.isVisible()
    app.store.settings.animate = False
    app.solve_hand()
    assert not app.play.felt.confetti.isVisible()


def test_each_move_has_its_sound_until_the_switch_is_off(start):
    app, heard = start("1 2 3 4"), []
    app.store.preferences.own_sums = "never"
    app.game.sounded.connect(heard.append)
    app.answer("1+2+3+4")
    app.click("Combine")
    app.click_cards_and_keys(0, "×", 1, "×", 2, "×", 3)
    assert heard == [Sound.WRONG, Sound.CARD, *[Sound.CARD, Sound.MERGE] * 3, Sound.RIGHT]
    heard.clear()
    app.click(app.window.bar.sound, "Next")
    app.click_cards_and_keys(0)
    assert heard == []
    assert app.store.settings.sound is False


def test_a_date_has_the_same_three_hands_for_everyone():
    hands = hands_of(date(2027, 1, 1), CLASSIC, Watch())
    assert [numbers_of(each) for each in hands] == ["2 2 4 8 = 24", "2 3 4 5 = 24", "2 3 8 10 = 24"]
    assert [each.level for each in hands] == ["easy", "medium", "hard"]
    assert hands != hands_of(date(2027, 1, 2), CLASSIC, Watch())


def test_a_day_is_played_in_two_sittings_and_gets_its_star(start):
    app = start()
    app.choose_game("Today's hands")
    app.press(ENTER)
    easy, medium, hard = hands_of(date.today(), CLASSIC, Watch())
    app.click("Skip")
    assert app.game.round.puzzle == medium
    win_and_go_on(app)
    app.quit()
    app = start()
    app.choose_game("Today's hands")
    calendar = app.play.screens.calendar
    assert calendar.standing.text() == "1 of 3 done today"
    app.click("Go on ▶")
    for wanted in (easy, hard):
        assert app.game.round.puzzle == wanted
        win_and_go_on(app)
    assert app.play.screens.title.text() == "You solved 3 of 3!"
    app.click("See the calendar")
    assert calendar.isVisible()
    assert calendar.month.solved[date.today()] == 3


def test_a_set_goes_on_after_a_look_at_the_album_and_is_the_players_own(start, chinese_font):
    app = start()
    win_and_go_on(app, 2)
    app.choose_game("Album")
    app.choose(app.play.screens.album.decks, "full-deck")
    app.click(app.play.screens.album.levels.buttons[2], "中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    album = app.play.screens.album
    assert album.decks.currentData() == "full-deck"
    assert album.levels.current == 2
    app.click(app.play.screens.back)
    assert len(app.play.felt.dots.outcomes) == 2
    app.store.switch_to(app.store.players.add("Ben"))
    app.settle()
    assert app.play.felt.dots.outcomes == ()


def test_the_missed_ones_have_a_result_of_their_own_with_solutions_to_watch(start):
    app = start()
    app.click("New hand", "New hand")
    win_and_go_on(app, 8)
    app.click("Practise the missed ones", "New hand")
    win_and_go_on(app)
    assert app.play.screens.title.text() == "You solved 1 of 2!"
    app.play.screens.ending.grid.setFocus()
    app.press(ENTER)
    assert app.dialog.findChild(Replay)


def test_a_days_marks_are_kept_and_its_last_hand_says_why_it_stays(start):
    app = start()
    app.choose_game("Today's hands")
    app.press(ENTER)
    app.get_help()
    win_and_go_on(app, 2)
    app.click("Finish", "Go on ▶", "Skip")
    assert app.play.felt.dots.outcomes == (Outcome.WITH_HELP, Outcome.FIRST_TIME)
    assert app.remark.startswith("This is the last one.")
