"""A teacher takes the class's suggestions on the projector."""

import pytest

from desktop.projector.screen import Projector


@pytest.fixture
def project(start):
    def open_on(cards="3 6 9 2"):
        app = start(cards)
        app.press_keys("F11")
        screen = app.window.findChild(Projector)
        app.wait_for(screen.isActiveWindow)
        return app, screen

    return open_on


def test_a_suggestion_is_taken_by_mouse_and_crossed_out_when_it_fails(project):
    app, screen = project()
    app.click(screen.buttons["Hint"], screen.table.buttons[0])
    assert screen.table.buttons[0].piece.picked
    app.click(screen.question.keys["×"])
    assert screen.question.line.text() == "3 × □ = 24"
    app.click(screen.question.keys["8"], screen.question.keys["✓"])
    assert screen.table.trays.goals == ["3", "8"]
    assert not screen.question.isVisible()
    app.click(screen.buttons["Hint"])
    assert screen.caption.text().startswith("That try fails: 2, 6 and 9 cannot make 8.")
    assert screen.failed.labels() == ["✗ 3 × 8"]
    app.click(screen.buttons["Next"])
    assert not screen.failed.isVisible()


@pytest.mark.parametrize(
    ("sign", "line"),
    [("*", "2 × □ = 24"), ("X", "2 × □ = 24"), ("/", "□ ÷ 2 = 24"), ("-", "□ − 2 = 24"), ("Num++", "2 + □ = 24")],
)
def test_a_card_and_a_sign_are_typed(project, sign, line):
    app, screen = project()
    app.press_keys("H", "2", sign)
    assert screen.question.line.text() == line


def test_an_ace_is_typed_by_its_letter(project):
    app, screen = project("A 6 9 2")
    app.press_keys("H", "A", "*")
    assert screen.question.line.text() == "1 × □ = 24"
    assert not screen.answer.isVisible()


def test_an_open_question_takes_the_keys_that_are_otherwise_shortcuts(project):
    app, screen = project()
    app.press_keys("T", "H", "2", "Space", "Return", "*", "1", "1", "Backspace", "2", "Return")
    assert screen.table.trays.goals == ["2", "12"]
    assert screen.presentation.at == 0
    assert not any(screen.teams.board.scores)
    app.press_keys("2")
    assert screen.teams.board.scores[:2] == [0, 1]


def test_a_wrong_number_is_worked_out_and_asked_again(project):
    app, screen = project()
    app.press_keys("H", "3", "*", "7", "Return")
    assert screen.caption.text().startswith("3 × 7 is 21, not 24.")
    assert screen.question.line.text() == "3 × □ = 24"


def test_escape_puts_the_question_away_and_then_leaves(project, qtbot):
    app, screen = project()
    app.press_keys("H", "Esc")
    assert not screen.question.isVisible()
    with qtbot.waitSignal(screen.destroyed):
        app.press_keys("Esc")


def test_a_pupils_answer_can_be_typed_in_place_of_a_question(project, qtbot):
    app, screen = project()
    app.press_keys("H", "A")
    qtbot.keyClicks(screen.focusWidget(), "6*(9-3-2)")
    app.press_keys("Return")
    assert screen.caption.text() == "✓ 6×(9−3−2) = 24"


def test_a_spare_enter_after_the_box_does_not_reveal_the_solution(project):
    app, screen = project()
    app.press_keys("H", "H", "8", "Return", "Return")
    assert not screen.presentation.view.gives_it_away
