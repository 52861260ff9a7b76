import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.projector.screen import Projector
from desktop.sounds.tunes import Sound
from desktop.worksheets.request import Section
from solver.rules import Rules

KEY = Qt.Key


class Board:
    def __init__(self, app):
        self.app = app
        self.screen = app.window.findChild(Projector)
        app.wait_for(self.screen.isActiveWindow)

    def press(self, *keys):
        for key in keys:
            self.app.qtbot.keyClick(self.screen.focusWidget(), key)
            self.app.settle()
        return self.screen.caption.text()

    def answer(self, text):
        self.press(KEY.Key_A)
        self.app.qtbot.keyClicks(self.screen.answer, text)
        return self.press(KEY.Key_Return)


@pytest.fixture
def board(start):
    app = start("2 3 4 6")
    app.press(KEY.Key_F11)
    yield Board(app)
    assert app.store.database.read("SELECT count(*) FROM attempts") == [(0,)]


def test_hints_climb_to_the_solution_step_by_step(board):
    assert board.press(KEY.Key_H).startswith("Which card will you keep?")
    assert board.press(KEY.Key_H).startswith("Keep the 3.")
    assert "Can 2, 4 and 6 make 8?" in board.press(KEY.Key_H)
    assert board.screen.table.trays is not None
    assert board.press(KEY.Key_H).startswith("That can work: 2, 4 and 6 can make 8.")
    assert board.press(KEY.Key_H, KEY.Key_H).startswith("Start with")
    first = board.press(KEY.Key_H)
    assert board.press(KEY.Key_Down) != first == board.press(KEY.Key_Up)
    assert board.press(*[KEY.Key_Down] * 5).endswith("= 24")


def test_another_way_is_played_and_an_earlier_hand_comes_back(board):
    first = board.screen.presentation.slide
    assert board.press(KEY.Key_W) == "9 different solutions"
    other = board.screen.ways.buttons[1].text()
    board.app.click(board.screen.ways.buttons[1])
    assert board.press(KEY.Key_Return) == f"{other} = 24"
    board.press(KEY.Key_Space)
    assert board.screen.presentation.slide != first
    assert board.press(KEY.Key_Left) == ""
    assert board.screen.presentation.slide == first


def test_a_pupils_answer_gets_its_verdict_and_a_team_its_point(board):
    board.press(KEY.Key_T, KEY.Key_T)
    assert board.answer("2+3+4+6").startswith("✗")
    assert board.answer("4*6*(3-2)") == "✓ 4×6×(3−2) = 24"
    board.press(KEY.Key_3, KEY.Key_3, KEY.Key_1, KEY.Key_4)
    assert [each.text() for each in board.screen.teams.buttons if each.isVisible()][::2] == ["Team 1: 1", "Team 3: 2"]


def test_the_countdown_runs_out_and_starts_again_with_the_next_hand(board, wait):
    heard, countdown = [], board.screen.countdown
    board.app.game.sounded.connect(heard.append)
    board.press(KEY.Key_C, KEY.Key_C)
    wait(30)
    board.app.wait_for(lambda: heard == [Sound.HURRY])
    assert countdown.text() == "0:00"
    board.press(KEY.Key_Space)
    assert countdown.text() == "0:30"


def test_going_over_a_sheet_numbers_its_questions_and_ends(start, tmp_path):
    app = start()
    page = app.go("worksheets")
    page.form.change(sections=(Section(1), Section(1, kind="missing")))
    app.settle()
    page.output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    app.click("Printed sheets", "Go over it")
    board = Board(app)
    board.press(KEY.Key_PageDown)
    assert board.screen.place.text() == "Question 2\n2 / 2"
    assert "□" in board.screen.posed.text()
    assert board.answer("99") == "✗ That is not the missing number."
    board.press(KEY.Key_Space, KEY.Key_Space)
    assert board.screen.posed.text() == "That was the last one."


def test_revealing_that_there_is_no_solution_stops_the_countdown(start, wait):
    app = start("1 1 1 1")
    app.press(KEY.Key_F11)
    board = Board(app)
    assert board.press(KEY.Key_C, KEY.Key_C, KEY.Key_R) == "No solution"
    wait(30)
    QTest.qWait(400)
    assert board.screen.countdown.text() != "0:00"


def test_a_wrong_answer_stays_on_show_with_its_verdict(board):
    assert board.answer("2*3-4+6").startswith("✗")
    assert board.screen.judged.isVisible()
    assert board.screen.judged.text() == "2×3−4+6"
    board.press(KEY.Key_H)
    assert not board.screen.judged.isVisible()


def test_an_unusual_rule_takes_the_place_of_the_heading(start):
    app = start("1 2 3 4", Rules(in_order=True))
    app.press(KEY.Key_F11)
    screen = Board(app).screen
    assert screen.instruction.text().startswith("Make 24 with")
    assert not screen.target.isVisible()


def test_six_teams_and_eight_ways_fit_a_laptop_at_double_size(start):
    app = start("2 4 8 10")
    app.press(KEY.Key_F11)
    board = Board(app)
    board.screen.showNormal()
    board.screen.resize(960, 540)
    board.press(*[KEY.Key_T] * 5, KEY.Key_C, KEY.Key_W)
    assert board.screen.ways.buttons[-1].isVisible()
    assert board.screen.ways.buttons[-1].geometry().bottom() < board.screen.ways.height()
    assert board.screen.size().toTuple() == (960, 540)


def test_no_clock_is_shown_after_the_last_question(start, tmp_path):
    app = start()
    app.go("worksheets").output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    app.click("Printed sheets", "Go over it")
    board = Board(app)
    board.press(KEY.Key_C, *[KEY.Key_Right] * 12)
    assert not board.screen.countdown.isVisible()
    board.press(KEY.Key_Left)
    assert board.screen.countdown.isVisible()
