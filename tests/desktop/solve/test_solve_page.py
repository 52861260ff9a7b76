import gc
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop.cards.replay import Replay
from desktop.ui.screen import SMALLEST_WINDOW
from desktop.work.jobs import close_lanes
from solver import Rules

ENDLESS = "2 3 5 7 11 13 17 19 23 29 31 37", "987654321987/100003"


def ask(app, numbers, target="24"):
    page = app.go("solve")
    page.numbers.setText(numbers)
    page.target.setText(target)
    app.qtbot.keyClick(page.numbers, Qt.Key.Key_Return)
    return page


def test_picked_cards_are_solved_copied_and_played(start):
    app = start()
    page = app.go("solve")
    app.click(*(page.picks[name] for name in ("3", "3", "K", "←", "8", "8")))
    assert page.remark.text == "1 solution"
    assert page.steps.text.splitlines()[:3] == ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]
    assert page.steps_title.text() == "Fractions"
    app.click("Watch")
    assert app.dialog.findChild(Replay).caption.text() == "Keep the 3. Can 3, 8 and 8 make 8?"
    app.press(Qt.Key.Key_Escape)
    app.click("Copy", "Play this hand")
    assert QApplication.clipboard().text() == "8÷(3−8÷3) = 24"
    assert app.play.isVisible()
    assert [card.name for card in app.game.round.puzzle.hand] == ["3", "3", "8", "8"]


def test_no_solution_is_proved_and_the_nearest_offered(start):
    app = start()
    page = ask(app, "1，2，3，4", "29")
    app.settle()
    assert "Every way has been tried. The nearest is" in page.remark.text
    assert page.solutions.chosen.value in (28, 30)
    assert sum(page.targets.made.values()) == 31
    app.qtbot.mouseClick(page.targets, Qt.MouseButton.LeftButton, pos=page.targets.cell(36).center().toPoint())
    app.settle()
    assert page.target.text() == "36"
    assert page.solutions.chosen.value == 36


def test_solutions_stream_in_and_stay_after_cancel(start):
    app = start()
    page = ask(app, "1 2 3 4 5 6 7 8 9")
    app.wait_for(lambda: len(page.solutions.listed.solutions) > 50)
    app.click("Cancel")
    assert page.remark.text.startswith("At least")
    assert "Stopped" in page.remark.text


def test_stopped_is_never_no_solution(start):
    app = start()
    page = ask(app, *ENDLESS)
    app.click("Cancel")
    assert page.remark.text == "Stopped before the search was finished."


def test_closing_in_mid_search_restores_the_interpreter(start):
    usual = sys.getswitchinterval()
    app = start()
    page = ask(app, *ENDLESS)
    assert page.lane.busy
    assert not gc.isenabled()
    app.quit()
    assert gc.isenabled() is True
    assert sys.getswitchinterval() == usual


def test_a_page_on_its_way_out_starts_no_search(start):
    page = ask(start(), *ENDLESS)
    close_lanes(page)
    page.solve()
    assert not page.lane.busy


def test_a_quick_job_does_not_wait_behind_a_long_one(start):
    app = start()
    page = ask(app, *ENDLESS)
    app.game.show_solutions()
    app.wait_for(lambda: app.game.coach.notes)
    assert page.lane.busy


def test_a_hand_is_read_as_in_a_list(start):
    app = start()
    for text in ("3388", "3-3-8-8"):
        assert [card.name for card in ask(app, text).puzzle.hand] == ["3", "3", "8", "8"]


def test_bad_numbers_are_named(start):
    assert ask(start(), "3 3 8 banana").remark.text == "“banana” is not a number or a card."


def test_watch_ends_on_whichever_solution_is_chosen(start):
    app = start()
    page = ask(app, "3 6 9 2")
    app.settle()
    for at, solution in enumerate(page.solutions.listed.solutions):
        page.solutions.setCurrentIndex(page.solutions.listed.index(at))
        app.click("Watch")
        assert app.dialog.findChild(Replay).frames[-1].caption == f"{solution} = 24"
        app.press(Qt.Key.Key_Escape)
    assert at > 0


def test_watch_plays_only_the_steps_of_a_nearest_number(start):
    app = start()
    ask(app, "1 2 3 4", "29")
    app.settle()
    app.click("Watch")
    assert app.dialog.findChild(Replay).frames[1].lit


def test_a_target_typed_after_the_numbers_is_used_until_another_is_chosen(start):
    app = start()
    app.go("solve")
    page = app.window.open("solve")
    app.type("1 2 3 4 = 10")
    app.press_keys("Enter")
    assert (page.target.text(), page.puzzle.rules.target) == ("10", 10)
    page.targets.chosen.emit(7)
    assert page.puzzle.rules.target == 7


def test_a_young_players_deck_does_not_limit_the_search(start):
    app = start()
    app.store.preferences.rules = Rules(operators="+-", whole=True)
    page = ask(app, "1 2 3 4")
    app.settle()
    assert page.solutions.chosen.value == 24


def test_a_proof_names_any_unusual_rules(start):
    app = start()
    app.go("solve").rules.chosen.emit(Rules(operators="+-", whole=True))
    page = ask(app, "1 2 3 4")
    app.settle()
    assert "Every way has been tried. The rules were: + − · whole steps. The nearest is 10." in page.remark.text


def test_the_smallest_window_shows_every_step_of_four_cards(start):
    app = start()
    app.window.resize(SMALLEST_WINDOW)
    page = ask(app, "1 5 5 5")
    app.settle()
    assert page.steps.visualItemRect(page.steps.item(2)).bottom() < page.steps.viewport().height()
