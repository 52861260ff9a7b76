import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QInputMethodQueryEvent, QPainter
from PySide6.QtWidgets import QApplication

from desktop.play.modes.free_play import FreePlay
from desktop.play.opponents import OPPONENTS, Mood
from desktop.play.widgets.opponent_art import paint_opponent
from desktop.storage.settings import DuelSetup
from tests.loops import at_most
from tests.storm import descendants

ENTER = Qt.Key.Key_Return


@pytest.fixture
def duel(start, store, wait):
    store.rename_player("Ann")
    store.players.add("Ben")

    def begin(goal=2, hardest="easy", right=None, handicap="0"):
        app = start()
        app.choose_game("Duel")
        app.dialog.goal.setValue(goal)
        app.choose(app.dialog.hardest, hardest)
        app.choose(app.dialog.handicaps[0], handicap)
        if right:
            app.click(right)
        app.start_game("Duel")
        return app

    return begin


def scores(app):
    return [each.buzzer.score for each in app.play.felt.duel.buzzers]


def records(app):
    return app.store.database.read(
        "SELECT name, verdict FROM attempts JOIN players ON player = players.id ORDER BY attempts.id"
    )


def test_a_duel_is_played_to_its_end_and_each_side_keeps_its_record(duel):
    app = duel()
    app.type("1+")
    assert not app.editor.isEnabled()
    assert app.game.round.text == ""
    app.type("sl")  # the second was too late, and is not typed
    assert app.remark == "Over to you, Ann!"
    assert app.game.round.text == ""
    app.answer(str(app.game.round.puzzle.tiles[0]))
    app.type("s+4")  # Ann's late typing is not Ben's answer
    app.press(ENTER)
    assert "Over to you, Ben!" in app.remark
    assert app.editor.toPlainText() == ""
    app.type("l")
    app.solve_hand()
    assert scores(app) == [0, 1]
    assert app.remark[-13:] == "Ben scores 1!"
    app.press(ENTER)
    app.click(app.play.felt.duel.buzzers[1])
    app.solve_hand()
    assert not app.play.new_hand.isVisible()
    app.press(ENTER)
    assert app.play.screens.title.text() == "Ben wins!"
    assert records(app) == [("Ann", "cards"), ("Ben", "correct"), ("Ben", "correct")]
    app.click("Again")
    assert scores(app) == [0, 0]
    assert app.game.time.count == 3


def test_when_both_run_out_of_time_a_solution_is_shown(duel, wait):
    app = duel()
    app.type("l")
    wait(15)
    app.wait_for(lambda: app.remark == "Time is up. Over to you, Ann! Buzz when you are ready.")
    app.type("s")
    wait(30)
    app.wait_for(lambda: "One way: " in app.remark)
    first = app.game.round.puzzle
    app.press(ENTER)
    assert scores(app) == [0, 0]
    assert records(app) == [("Ben", "skipped"), ("Ann", "skipped")]
    assert app.game.round.puzzle != first


def test_a_handicap_holds_back_one_buzzer(duel, wait):
    app = duel(handicap="10")
    app.type("s")
    assert not app.editor.isEnabled()
    wait(10)
    app.type("s")
    assert app.window.focusWidget() is app.editor


def test_a_harder_hand_scores_more(duel):
    app = duel(goal=50, hardest="hard")
    for _ in at_most(200):
        if app.game.round.puzzle.level == "hard":
            break
        app.click("Skip", "Next")
    app.type("s")
    app.solve_hand()
    assert scores(app) == [3, 0]


def test_an_opponent_takes_its_time_and_pounces_on_a_miss(duel, wait, qtbot):
    app = duel(right="Ginger")
    wait(15)
    app.type("l")
    qtbot.wait(150)
    assert scores(app) == [0, 0]
    wait(10)
    app.wait_for(lambda: scores(app) == [0, 1])
    app.press(ENTER)
    app.type("s")
    app.click("Pass")
    wait(3)
    app.wait_for(lambda: scores(app) == [0, 2])
    app.press(ENTER)
    assert app.play.screens.title.text() == "Ginger wins!"
    assert records(app) == [("Ann", "skipped")]


def test_a_passed_hand_that_is_not_taken_up_is_no_miss(duel, wait):
    app = duel()
    app.type("s")
    app.click("Pass")
    wait(30)
    app.wait_for(lambda: "One way: " in app.remark)
    assert records(app) == [("Ann", "skipped")]


def test_the_holder_is_named_until_the_hand_is_over(duel):
    app = duel()
    app.window.bar.sound.setFocus()
    app.type("s")
    app.click("Combine")
    app.click_cards_and_keys(0, "+", 1)
    assert app.remark == "Over to you, Ann!"


def test_finishing_early_asks_and_crowns_no_one(duel):
    app = duel(goal=7)
    app.click("Pause")
    assert app.window.focusWidget() is app.play.felt.pause
    app.click("Resume")
    app.type("s")
    app.solve_hand()
    app.click("Finish", "Finish now")
    assert app.play.screens.title.text() == "Ann was ahead"
    app.choose_game("Duel")
    assert app.dialog.goal.value() == 7
    assert app.dialog.hardest.currentData() == "easy"


@pytest.mark.parametrize(
    ("stored", "name"), [("slow", "Moss"), ("steady", "Ginger"), ("quick", "Zip"), ("guest", "Guest"), ("gone", "Ben")]
)
def test_the_stored_choice_of_rival_is_offered_again(duel, store, stored, name):
    store.preferences.duel = DuelSetup(stored)
    assert duel().play.felt.duel.buzzers[1].buzzer.name == name


def test_an_opponent_is_chosen_with_the_arrows(start):
    app = start()
    app.choose_game("Duel")
    app.press(Qt.Key.Key_Right)
    app.press(ENTER)
    assert app.game.mode.opponent == OPPONENTS["steady"]
    assert app.store.preferences.duel.opponent == "steady"


def test_an_opponent_tells_its_way_and_stands_on_the_podium(duel, wait):
    app = duel(goal=1, right="Zip")
    panel = app.play.felt.duel
    wait(10)
    app.wait_for(lambda: panel.bubble.words.endswith("24!"))
    assert panel.figure.isVisible()
    assert panel.figure.mood is Mood.PLEASED
    app.press(ENTER)
    assert app.play.screens.ending.podium.accessibleDescription() == "Good game! My battery is ready for another."


@pytest.mark.parametrize("animate", [True, False])
def test_an_opponent_moves_only_if_animation_is_on(duel, store, wait, animate):
    store.settings.animate = animate
    app = duel(right="Moss")
    figure = app.play.felt.duel.figure
    wait(1)
    app.play.felt.show_status()
    assert bool(figure.tilt) == animate
    app.type("s")
    app.solve_hand()
    assert (figure.hop.state() == figure.hop.State.Running or figure.hop.currentValue() > 0) == animate


@pytest.mark.parametrize("opponent", OPPONENTS.values())
def test_each_mood_has_a_picture_of_its_own(qapp, opponent):
    def picture(mood):
        image = QImage(60, 60, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_opponent(painter, QRectF(image.rect()), opponent, mood)
        return bytes(image.constBits())

    pictures = set(map(picture, Mood))
    assert len(pictures) == len(Mood)
    assert all(map(any, pictures))


def asks_for_the_input_method(widget):
    """What Qt asks of the widget in focus before it gives a key to pinyin or the like."""
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


@pytest.mark.parametrize("answering", ["write", "combine"])
def test_no_input_method_can_take_a_buzzers_letter_before_or_after_the_buzz(duel, store, answering):
    store.preferences.answering = answering
    app = duel()
    assert app.game.answering.name == answering
    assert not asks_for_the_input_method(app.window.focusWidget())
    app.type("s")
    assert not asks_for_the_input_method(app.window.focusWidget())


def test_the_input_method_comes_back_after_a_duel(duel):
    app = duel()
    app.store.preferences.mix_in_impossible = True
    app.game.start(FreePlay(app.store))
    app.settle()
    assert asks_for_the_input_method(app.editor)


def test_the_opponent_leaves_the_table_with_its_duel(duel):
    app = duel(right="Moss")
    app.game.start(FreePlay(app.store))
    assert not app.play.felt.duel.figure.isVisible()


@pytest.mark.parametrize("answering", ["write", "combine"])
def test_a_buzzers_key_works_wherever_the_focus_is(duel, store, answering):
    store.preferences.answering = answering
    app = duel()
    stops = [each for each in descendants(app.window) if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
    deaf = []
    for stop in [each for each in stops if each.isVisible() and each.isEnabled()]:
        stop.setFocus()
        app.press(Qt.Key.Key_L)
        if app.remark != "Over to you, Ben!":
            deaf.append(stop.accessibleName())
            app.click(app.play.felt.duel.buzzers[1])
        app.click(app.play.new_hand, app.play.new_hand, "Next")  # pass, give up, deal
    assert deaf == []


def test_against_an_opponent_a_click_on_a_card_buzzes_and_enters_it(duel):
    app = duel(right="Moss")
    felt, card = app.play.felt, app.play.table.buttons[1]
    app.wait_for(lambda: felt.duel.buzzers[0].buzzer.is_ready)
    app.qtbot.mouseClick(felt, Qt.MouseButton.LeftButton, pos=card.mapTo(felt, card.rect().center()))
    assert felt.duel.buzzers[0].buzzer.has_the_hand
    assert app.game.round.text == str(app.game.round.puzzle.tiles[1])
