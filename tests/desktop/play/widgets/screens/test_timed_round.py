from PySide6.QtCore import Qt

from desktop.cards.replay import Replay
from desktop.hands.outcome import Outcome
from desktop.sounds.tunes import Sound
from desktop.storage.settings import ContestSize
from solver.notation import write_number
from solver.rules import PRESETS

ENTER = Qt.Key.Key_Return


def faces(app):
    return {card.piece.face for card in app.play.table.buttons}


def test_a_round_from_its_count_to_its_result(start, wait):
    app = start()
    app.store.settings.timed_round = ContestSize(2, 5)
    app.choose_game("Timed round")
    app.click("Start")
    felt = app.play.felt
    for count in "321":
        app.wait_for(lambda count=count: felt.count.text() == count)
        assert faces(app) == {None}
        assert felt.clock.text() == "5:00"
        wait(1)
    app.wait_for(lambda: app.window.focusWidget() is app.editor)
    first = app.game.round.puzzle
    app.type(f"{first.tiles[0]}+{first.tiles[1]}")
    assert app.play.field.pane.value.text() == ""
    app.click("Pause")
    assert faces(app) == {None}
    app.click("Resume", "Skip")
    app.solve_hand()
    assert app.game.round.puzzle == first
    assert app.remark[:7] == "Make 24"
    app.solve_hand()
    assert app.play.screens.title.text().startswith("2 of 2 solved")


def test_the_end_is_warned_of_and_a_late_enter_does_not_lose_the_result(start, wait):
    app, heard = start(), []
    app.start_game("Timed round")
    app.game.sounded.connect(heard.append)
    app.go("solve")
    wait(1000)
    app.go("play")
    app.click("Resume")
    wait(20 * 60 - 30)
    app.wait_for(lambda: heard == [Sound.HURRY])
    assert app.play.felt.clock.text() == "0:30"
    assert app.play.felt.clock.property("short") is True
    wait(30)
    app.wait_for(lambda: app.game.screen)
    app.type("3+4 ")
    app.press(ENTER)
    assert app.play.screens.title.text() == "0 of 20 solved in 20:00"
    assert app.dialog is None


def test_marking_only_at_the_end_gives_nothing_away(start):
    app, heard = start(), []
    app.store.settings.timed_round = ContestSize(2, 5)
    app.choose_game("Timed round")
    app.dialog.marks_at_the_end.setChecked(True)
    app.start_game("Timed round")
    app.game.sounded.connect(heard.append)
    app.type("99+")
    assert app.editor.extraSelections() == []
    first, second = (tile.value for tile in app.game.round.puzzle.tiles[:2])
    for said in (first + second, first + second + 1):
        app.answer(f"{first}+{second}={said}")
        assert app.remark == "Now write the next step."
        assert app.play.felt.status.text() == "Handed in: 0/2"
    app.answer("99")
    assert app.play.felt.status.text() == "Handed in: 1/2"
    app.solve_hand()
    assert heard == [Sound.CARD] * 2
    assert [each.outcome for each in app.game.screen.hands] == [Outcome.NOT_SOLVED, Outcome.FIRST_TIME]


def test_a_past_round_opens_again_with_its_rules(start, store):
    store.preferences.rules, store.preferences.all_controls = PRESETS["first-steps"], True
    app = start()
    app.start_game("Timed round")
    missed = app.game.round.puzzle
    app.answer("99")
    app.click("Finish")
    app.store.preferences.rules = PRESETS["classic"]
    app.quit()
    app = start()
    app.choose_game("Timed round")
    app.dialog.past.setFocus()
    app.press(Qt.Key.Key_Home)
    app.press(ENTER)
    ending = app.play.screens.ending
    assert app.dialog is None
    assert app.game.screen.hands[0].answer == "99"
    assert "First steps" in ending.detail.text()
    ending.grid.setFocus()
    app.press(ENTER)
    assert app.dialog.findChild(Replay).isVisible()
    assert app.store.seen.holds(app.store.player, missed) is True
    app.click("Close", "Again")
    assert app.game.round.puzzle.rules == PRESETS["first-steps"]


def test_changing_player_asks_first(start, store):
    def choose_ben():
        app.window.bar.players.fill()
        app.window.bar.players.actions()[1].trigger()

    store.players.add("Ben")
    app = start()
    app.start_game("Timed round")
    choose_ben()
    app.click("Cancel")
    assert app.store.player.name == ""
    assert app.game.mode.name == "contest"
    choose_ben()
    app.click("Finish now")
    assert app.store.player.name == "Ben"
    assert app.game.mode.name == "free"


def test_combining_waits_to_be_handed_in_and_the_results_say_what_it_made(start):
    app = start()
    app.click("Combine")
    app.store.settings.timed_round = ContestSize(1, 5)
    app.choose_game("Timed round")
    app.dialog.marks_at_the_end.setChecked(True)
    app.start_game("Timed round")
    values = [tile.value for tile in app.game.round.puzzle.tiles]
    sign, made = ("+", sum(values)) if sum(values) != 24 else ("−", 2 * values[0] - 24)
    app.click_cards_and_keys(0, sign, 1, sign, 2, sign, 3)
    assert app.play.felt.status.text() == "Handed in: 0/1"
    app.click("Hand in")
    assert f" = {write_number(made)}." in app.play.screens.ending.grid.currentIndex().data()


def test_praise_leaves_the_clock_in_sight_in_the_smallest_window(start):
    app = start()
    app.window.resize(app.window.minimumSize())
    app.start_game("Timed round")
    app.solve_hand()
    felt = app.play.felt
    assert felt.news.isVisible()
    assert not felt.news.geometry().intersects(felt.clock.geometry())


def test_the_result_gives_the_deck_by_its_name(start):
    app = start()
    app.start_game("Timed round")
    app.solve_hand()
    app.click("Finish", "Finish now")
    assert app.play.screens.ending.detail.text().endswith("Easy · Classic")
