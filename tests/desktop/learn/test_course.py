from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from desktop.course.contents import stages
from desktop.hands.outcome import Outcome
from desktop.play.modes.lesson import Lesson
from solver import check
from solver.hints import follow_routine
from solver.solving import Solver
from tests.child import answer_with, follow_the_screen, put_in, question_on_show, win
from tests.driver import pdf_pages
from tests.loops import at_most

ENTER = Qt.Key.Key_Return


def begin(app, key):
    learn = app.go("learn")
    app.click(learn.path.trail.buttons[key], learn.example.start)
    return learn


@pytest.mark.parametrize("stage", stages().values(), ids=stages())
def test_every_stage_is_played_to_its_end(start, stage):
    app = start()
    begin(app, stage.key)
    begun_for_her = []
    for _ in range(stage.hands):
        begun_for_her.append(bool(app.play.table.trays or question_on_show(app)))
        win(app)
        app.click("Next")
    assert begun_for_her == [at < stage.guided or stage.opens_with_a_question for at in range(stage.hands)]
    assert app.play.screens.ending.stars.stars == 3
    assert app.store.stars.of(app.store.player) == {stage.key: 3}


@pytest.mark.parametrize(
    "stage", [each for each in stages().values() if each.answering != "write"], ids=lambda each: each.key
)
def test_the_hints_lead_to_the_stages_own_way(start, stage):
    app = start()
    app.store.preferences.answering = "combine"
    begin(app, stage.key)
    said = follow_the_screen(app)
    assert not any("Now do it this stage's way" in each for each in said)


def test_a_guided_hand_reasons_its_fraction_out(start):
    app = start()
    app.store.preferences.answering = "combine"
    app.game.start(Lesson(app.store, replace(stages()["fractions"], fixed=("5 5 5 1",)), introduce=None))
    app.settle()
    assert any("24 = 4 × 5 + 4. Keep the 5." in each for each in follow_the_screen(app))


def test_another_way_is_praised_and_the_stages_way_is_then_asked_for(start):
    app = start()
    stage = replace(stages()["spare-cards"], fixed=("4 6 2 2",), guided=0)
    app.game.start(Lesson(app.store, stage, introduce=None))
    app.settle()
    puzzle = app.game.round.puzzle
    answer_with(app, check("(4+6+2)*2", puzzle.tiles).expression)
    assert app.remark.startswith("That works. Well found! Now do it this stage's way. Make 24 from some of the cards")
    app.press(ENTER)
    assert "this stage's way" in app.remark
    assert not app.game.round.solved
    answer_with(app, check("6*(2/2)*4", puzzle.tiles).expression)
    assert app.game.round.outcome is Outcome.FIRST_TIME


@pytest.mark.parametrize(("key", "is_shown"), [("pairs-12", False), ("keep-3", True)])
def test_early_stages_have_no_panel_of_steps(start, key, is_shown):
    app = start()
    begin(app, key)
    assert app.play.felt.notes_panel.isVisible() is is_shown


def test_a_new_player_is_led_through_the_first_hands_by_pointing_alone(start):
    app = start()
    app.click("New here? Start here ▶", "5–6", "Learn: First clicks ▶", "Your turn ▶")
    for _ in at_most(60):
        if app.play.pointer.aim is None:
            break
        app.click(app.play.pointer.aim)
    assert len(app.play.felt.dots.outcomes) == 3
    assert app.game.round.demands.is_guided is False
    assert app.store.database.read("SELECT * FROM attempts") == []


def test_the_course_by_keyboard_alone(start):
    app = start()
    app.press(Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    learn = app.window.pages["learn"]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Left, ENTER):
        app.press(key)
    assert learn.example.title.text() == "Three cards, any number"
    assert learn.example.replay.at == 0
    app.press(Qt.Key.Key_Right)
    assert [line.property("current") or False for line in learn.example.sentences] == [False, True, False]
    app.press(Qt.Key.Key_Escape)
    app.press(ENTER)
    app.press(ENTER)
    assert app.play.isVisible()
    assert app.play.felt.title.text() == "First clicks"


def test_stars_follow_the_help_taken_and_the_best_is_kept_for_each_player(start):
    def play(hands_with_a_hint):
        for at in range(6):
            if at >= 6 - hands_with_a_hint:
                follow_the_screen(app)
            else:
                win(app)
            app.click("Next")
        return app.play.screens.ending.stars.stars

    app = start()
    learn = begin(app, "pairs-12")
    assert play(hands_with_a_hint=2) == 2
    app.click("Again")
    assert play(hands_with_a_hint=4) == 1
    app.click("‹ The path")
    stones = learn.path.trail.buttons
    assert stones["pairs-12"].stars == 2
    assert stones["pairs-18"].is_next is True
    app.store.switch_to(app.store.players.add("Ben"))
    assert stones["pairs-12"].stars == 0
    assert stones["first-clicks"].is_next is True


def test_getting_stuck_once_costs_one_hand_and_brings_an_easier_one(start):
    app = start()
    begin(app, "keep-3")
    for _ in range(4):
        win(app)
        app.click("Next")
    app.click("Easier hand")  # before it is begun, which is free
    hard = app.game.round
    app.click_cards_and_keys(0, "+", 1)
    app.click("Easier hand")
    assert app.game.round.puzzle != hard.puzzle
    assert not app.game.round.demands.is_guided
    for _ in range(3):
        win(app)
        app.click("Next")
    assert app.play.screens.ending.stars.stars == 3
    assert "you got 5 of 6 right first time" in app.game.screen.detail()


def test_a_sum_that_is_missed_in_a_guided_hand_is_remembered(start):
    app = start()
    begin(app, "first-clicks")
    for _ in range(3):
        app.click(app.play.pointer.aim)
    put_in(app, 99)
    ((answer, hints),) = app.store.database.read("SELECT answer, hints FROM attempts")
    assert answer.endswith("=99")
    assert hints == 1


def test_a_stage_that_is_left_early_gives_no_star(start):
    app = start()
    begin(app, "keep-3")
    app.click("Finish")
    app.settle()
    assert app.window.pages["learn"].path.isVisible()
    assert app.store.stars.of(app.store.player) == {}


def test_steps_are_not_enough_where_one_line_is_asked_for(start):
    app = start()
    begin(app, "one-line")
    app.answer(", ".join(app.game.round.demands.given_steps))
    assert app.game.round.solved is False
    assert app.game.round.slips == 0
    assert app.remark.startswith("Those steps are right")


def test_a_stage_prints_with_its_example_and_the_teachers_options_come_back(start, tmp_path):
    app = start()
    page = app.go("worksheets")
    page.form.count.setValue(30)
    learn = app.go("learn")
    app.click(learn.path.trail.buttons["keep-3"], "Print this stage", "Save PDF")
    app.choose_file(tmp_path / "stage.pdf")
    questions, key = pdf_pages(tmp_path / "stage.pdf")
    assert all(
        text in questions for text in ("Keepa3", "Example", "Seea3?", f"{stages()['keep-3'].example.solution}=24")
    )
    assert key.count("Factorpairs") == 8
    assert all(question.solutions[0].printed.startswith("3×(") for question in page.output_pane.sheet.sets[0])
    app.click("Back to my own sheet")
    assert page.output_pane.sheet.introduction is None
    assert len(page.output_pane.sheet.sets[0]) == 30


def test_a_stage_of_steps_wants_steps(start):
    app = start()
    begin(app, "write-steps")
    app.press(Qt.Key.Key_Escape)
    app.answer(str(follow_routine(app.game.round.puzzle.tiles, Solver(app.game.rules))[-1].plan.solution))
    assert app.game.round.solved is False
    assert app.remark[:38] == "That works! Now write it step by step,"


def test_the_brackets_stage_does_not_give_its_answer_away(start):
    app = start()
    begin(app, "brackets")
    app.press(ENTER)
    assert app.game.round.slips == 1
    assert "(" not in app.remark


def test_a_lesson_stays_under_learn_and_leaves_the_play_pages_hand_alone(start):
    app = start()
    free_round = app.game.round
    begin(app, "keep-2")
    lesson_round = app.game.round
    assert app.window.bar.tabs.buttons[1].isChecked()
    app.go("play")
    assert app.game.round == free_round
    app.go("learn")
    assert app.game.round == lesson_round


def test_a_stage_that_was_left_half_way_goes_on_from_there(start):
    app = start()
    begin(app, "keep-2")
    win(app)
    app.click("Next", "Finish")
    begin(app, "keep-2")
    assert len(app.play.felt.dots.outcomes) == 1
