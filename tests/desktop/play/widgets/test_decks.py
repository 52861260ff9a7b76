"""Each deck, through the real window."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt

from desktop.projector.screen import Projector
from desktop.projector.teams import Scoreboard
from desktop.storage.settings import ContestSize
from desktop.text.names import preset_names
from solver import Rules
from solver.cards import RED_SUITS
from solver.rules import PRESETS, aimed_at, deck_rules
from tests.child import win


def use(app, preset):
    app.click(app.play.felt.rules, preset_names()[preset], "Use these rules")
    return app.game.round.puzzle


def target_shown(table):
    return Fraction(table.target.piece.face.value) if table.target.isVisible() else None


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_deals_a_hand_that_can_be_won(start, store, preset):
    store.preferences.all_controls = True  # so that the youngest decks have Write too
    app = start()
    puzzle = use(app, preset)
    assert deck_rules(puzzle.rules) == PRESETS[preset]
    assert len(app.play.table.buttons) == PRESETS[preset].cards
    assert target_shown(app.play.table) == puzzle.dealt_target
    app.solve_hand()
    assert app.remark.startswith("That is right!")


def test_presets_are_chosen_by_keyboard(start):
    app = start()
    app.click(app.play.felt.rules)
    app.press(Qt.Key.Key_Up)
    app.press(Qt.Key.Key_Return)
    assert app.store.preferences.rules == PRESETS["adding"]


def test_a_hand_keeps_its_target_in_the_mistake_book_on_paper_and_on_the_projector(start):
    app = start()
    missed = use(app, "krypto")
    projector = Projector(app.window, app.game, Scoreboard())
    assert target_shown(projector.table) == missed.rules.target
    projector.close()
    app.click(app.play.felt.solutions, app.play.new_hand)
    (entry,) = app.store.books.entries(app.store.player)
    assert entry.puzzle.rules.target == missed.rules.target
    app.window.workspace.hand_over("worksheets", [entry.puzzle])
    app.settle()
    ((question,),) = app.window.pages["worksheets"].output_pane.sheet.sets
    assert question.target == missed.rules.target


def test_a_timed_round_deals_targets_and_hides_them_in_a_pause(start, store):
    store.preferences.all_controls = True
    app = start()
    use(app, "adding")
    app.store.settings.timed_round = ContestSize(2, 5)
    app.start_game("Timed round")
    app.click("Pause")
    assert app.play.table.target.piece.face is None
    app.click("Resume")
    app.solve_hand()
    app.solve_hand()
    assert app.play.screens.title.text().startswith("2 of 2 solved")


def test_a_negative_card_is_red_and_is_clicked_as_its_value(start):
    app = start("-6 3 -4 1", PRESETS["negatives"])
    assert [card.piece.face.suit in RED_SUITS for card in app.play.table.buttons] == [True, False, True, False]
    app.click_cards_and_keys(0, "×", 2)
    assert app.editor.toPlainText() == "−6×(−4)"
    app.click_cards_and_keys("←", "←", "←")
    assert app.editor.toPlainText() == ""
    app.answer("6*4")
    assert app.remark == "There is no 6 to use: the red card is −6. After a sign, write it as (−6)."


def test_negative_cards_are_combined_by_keyboard(start):
    app = start("-6 -4", PRESETS["negatives"])
    app.click("Combine")
    app.type("-6*-424")
    app.press_keys("Return")
    assert app.game.round.solved


@pytest.mark.parametrize(
    ("answer", "remark"),
    [("100*5+3", "That makes 503: only 2 away from 505!"), ("100*3", "That makes 300, which is 205 away from 505.")],
)
def test_a_miss_in_countdown_is_told_how_near_it_came(start, answer, remark):
    app = start("100 5 3 2 7 9", aimed_at(PRESETS["countdown"], Fraction(505)))
    app.answer(answer)
    assert app.remark.startswith(remark)


def test_combining_in_countdown_checks_the_last_step(start):
    app = start("100 5 3 2 7 9", aimed_at(PRESETS["countdown"], Fraction(505)))
    app.click("Combine")
    app.click_cards_and_keys(0, "×", 1)
    app.press_keys("Return")
    assert app.remark.startswith("That makes 500: only 5 away from 505!")


def test_a_young_child_is_not_told_of_negative_numbers(start):
    app = start("1 7 4", aimed_at(PRESETS["adding"], Fraction(12)))
    app.type("1-7+4")
    assert app.play.field.pane.value.text() == ""
    app.press(Qt.Key.Key_Return)
    assert app.remark == "1−7 is below 0. Start with a larger number."


def test_the_level_list_has_only_the_decks_levels(start):
    app = start()
    app.choose(app.play.felt.level, "expert")
    assert use(app, "first-steps").level == "hard"
    assert app.play.felt.level.findData("expert") == -1


def test_a_deck_with_no_solvable_hand_gets_a_message(start):
    app = start()
    app.play.felt.rules.chosen.emit(Rules(operators="+", cards=3, highest=5, targets=(50, 60)))
    app.settle()
    assert app.remark.startswith("No hand can be solved")


def test_the_table_gives_a_deck_by_its_name_and_other_rules_in_words(start):
    app = start()
    assert app.play.felt.rules.text() == "Classic  ✎"
    app.click(app.play.felt.rules, "Details ›")
    app.dialog.details.highest.setValue(8)
    app.click("Use these rules")
    assert app.play.felt.rules.text().startswith("4 cards, 1–8")


def test_hint_goes_once_a_hand_is_solved_unless_another_way_is_invited(start):
    app = start()
    win(app)
    assert app.play.hint.isVisible()
    app.store.preferences.rules = PRESETS["first-steps"]
    app.game.start()
    app.settle()
    win(app)
    assert not app.play.hint.isVisible()
    app.click("Next")
    assert app.play.hint.isVisible()
