"""Each key that the projector's buttons or the teachers' guide name does what is said of it."""

import pytest

from desktop.projector.screen import Projector


@pytest.fixture
def app(start):
    made = start("2 3 4 6")
    made.press_keys("F11")
    made.wait_for(made.window.findChild(Projector).isActiveWindow)
    return made


@pytest.fixture
def screen(app):
    return app.window.findChild(Projector)


def test_the_buttons_name_no_key_that_is_not_tested(screen):
    shown = [each.text().split("\n")[1] for each in screen.buttons.values()]
    assert shown == ["←", "H", "↓", "Enter", "W", "A", "C", "T", "→", "Esc"]


@pytest.mark.parametrize(("onward", "back"), [("Right", "Left"), ("PgDown", "PgUp")])
def test_the_next_hand_and_the_one_before(app, screen, onward, back):
    app.press_keys(onward)
    assert screen.presentation.at == 1
    app.press_keys(back)
    assert screen.presentation.at == 0


def test_h_gives_a_hint(app, screen):
    app.press_keys("H")
    assert screen.caption.text().startswith("Which card will you keep?")


def test_down_and_up_go_through_the_steps(app, screen):
    app.press_keys("Down")
    first = screen.caption.text()
    app.press_keys("Down")
    assert screen.caption.text() != first
    app.press_keys("Up")
    assert screen.caption.text() == first


@pytest.mark.parametrize("enter", ["Return", "Enter"])
def test_enter_reveals_the_solution(app, screen, enter):
    app.press_keys(enter)
    assert screen.caption.text().endswith("= 24")


def test_enter_still_reveals_after_a_way_was_reached_with_tab_and_put_away(app, screen):
    app.press_keys("T", "W", "Tab", "H", "Esc", "Return")
    assert screen.teams.board.scores[:2] == [0, 0]
    assert screen.caption.text().endswith("= 24")


@pytest.mark.parametrize("press", ["Return", "Space"])
def test_w_lists_ways_and_one_reached_with_tab_is_played(app, screen, press):
    app.press_keys("W", "Tab", "Tab")
    way = screen.ways.buttons[1].text()
    assert screen.focusWidget() is screen.ways.buttons[1]
    app.press_keys(press, "Return")
    assert screen.caption.text() == f"{way} = 24"


def test_a_takes_an_answer_and_enter_judges_it(app, screen, qtbot):
    app.press_keys("T", "A")
    qtbot.keyClicks(screen.focusWidget(), "4*6*(3-2)")
    app.press_keys("Return")
    assert screen.caption.text() == "✓ 4×6×(3−2) = 24"
    assert not any(screen.teams.board.scores)


def test_c_goes_through_the_countdowns(app, screen, wait):
    shown = []
    for _ in range(5):
        app.press_keys("C")
        shown.append(screen.countdown.text() if screen.countdown.isVisible() else "")
    assert shown == ["0:15", "0:30", "1:00", "2:00", ""]


def test_t_goes_from_two_teams_to_six(app, screen):
    counts = []
    for _ in range(6):
        app.press_keys("T")
        counts.append(sum(each.isVisible() for each in screen.teams.buttons))
    assert counts == [2, 3, 4, 5, 6, 0]


@pytest.mark.parametrize("pad", ["", "Num+"])
def test_a_digit_gives_its_team_a_point_and_with_ctrl_takes_one(app, screen, pad):
    app.press_keys(*"TTTTT")
    for team in range(1, 7):
        app.press_keys(*[f"{pad}{team}"] * (team + 1), f"Ctrl+{pad}{team}")
    assert screen.teams.board.scores == [1, 2, 3, 4, 5, 6]
    app.press_keys(f"Ctrl+{pad}0")
    assert not any(screen.teams.board.scores)


def test_escape_puts_an_answer_away_and_then_leaves(app, screen, qtbot):
    app.press_keys("A", "Esc")
    assert not screen.answer.isVisible()
    with qtbot.waitSignal(screen.destroyed):
        app.press_keys("Esc")


def test_the_teams_scores_outlast_leaving(app, screen):
    app.press_keys("T", "2", "2", "Esc")
    app.wait_for(lambda: app.window.findChild(Projector) is None)
    app.window.activateWindow()
    app.wait_for(app.window.isActiveWindow)
    app.press_keys("F11")
    teams = app.window.findChild(Projector).teams
    assert [each.text() for each in teams.buttons if each.isVisible()] == ["Team 1: 0", "Team 2: 2"]
