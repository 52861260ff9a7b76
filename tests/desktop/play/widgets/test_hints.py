import pytest
from PySide6.QtCore import Qt

from solver import check
from solver.rules import PRESETS, aimed_at

FACTORS = "24 is 3 × 8, 4 × 6 or 2 × 12. Keep one number of a pair, and make the other."


def lit(app):
    return [place for place, card in enumerate(app.play.table.buttons) if card.isVisible() and card.piece.lit]


def trays(table):
    return [(group.places, group.goal) for group in table.trays.groups] if table.trays else None


def test_hints_climb_four_rungs_and_show_on_the_cards(start):
    app = start("6 3 8 10")
    table, felt = app.play.table, app.play.felt
    app.click("Hint")
    assert app.remark == FACTORS
    assert trays(table) is None
    assert lit(app) == []
    app.click("Hint")
    assert app.remark == "Keep the 3. Make 8 from 6, 8 and 10. Then 3 × 8 = 24."
    assert trays(table) == [((1,), 3), ((0, 2, 3), 8)]
    assert lit(app) == []
    app.wait_for(lambda: table.buttons[1].x() < table.buttons[0].x())
    app.click("Hint")
    assert app.remark == "Start with 10 − 8 = 2."
    assert lit(app) == [2, 3]
    app.click("Hint")
    captions = [felt.replay.caption.text()]
    while not felt.replay.is_at_the_end:
        app.click(felt.replay.on)
        captions.append(felt.replay.caption.text())
    assert captions == ["10 − 8 = 2", "2 + 6 = 8", "3 × 8 = 24", "3×(10−8+6) = 24"]
    app.click("My turn")
    assert table.isVisible()


@pytest.mark.parametrize(
    ("cards", "rules"),
    [("3 6 8 10", None), ("3 3 8 8", None), ("25 50 2 3 7 9", aimed_at(PRESETS["countdown"], 532))],
)
def test_following_the_pointer_wins(start, cards, rules):
    app = start(cards, rules)
    app.click("Combine")
    while not app.game.round.solved:
        app.click(app.play.pointer.aim or "Hint")
    assert app.game.round.hints >= 3


def test_hints_start_from_the_players_own_steps(start):
    app = start("1 2 3 4")
    app.type("3+4=7")
    app.click("Hint")
    assert app.remark.startswith("There is no way from 1, 2 and 7 to 24")
    app.editor.selectAll()
    app.type("1+3=4")
    remarks = [app.click("Hint") or app.remark for _ in range(4)]
    assert [each.split()[0] for each in remarks] == ["Good", "Keep", "Next,", "Watch"]
    whole = app.play.felt.notes.text.splitlines()[-1]
    assert "1+3" in whole
    assert check(whole, [1, 2, 3, 4]).correct


def test_a_dead_end_points_at_undo_and_is_then_backed_out_of(start):
    app = start("1 2 3 4")
    app.click("Combine")
    app.type("3+4")
    app.click("Hint")
    assert app.remark[:15] == "There is no way"
    assert app.play.pointer.aim.accessibleName() == "Undo"
    app.click("Hint")
    assert app.remark == f"Start again from the cards. {FACTORS}"
    assert app.game.round.moves == ()


@pytest.mark.parametrize("text", ["4*4", "4*(1+2+3", "1+2+3+4"])
def test_a_muddled_or_missed_answer_gets_a_hint_from_the_cards(start, text):
    app = start("1 2 3 4")
    app.answer(text)
    app.click("Hint")
    assert app.remark == FACTORS


def test_hints_lead_to_a_way_not_yet_found(start):
    app = start("1 2 3 4")
    for found in (1, 2, 3):
        app.click(*["Hint"] * 4)
        app.answer(app.play.felt.notes.text.splitlines()[-1])
        assert len(app.game.round.found) == found


def test_any_listed_solution_is_played_on_the_cards_by_keyboard(start):
    app = start("1 2 3 4")
    app.click("Show solutions")
    felt = app.play.felt
    felt.notes.setFocus()
    felt.notes.setCurrentRow(2)
    app.press(Qt.Key.Key_Return)
    assert felt.replay.isVisible()
    assert felt.replay.frames[-1].caption == f"{felt.notes.text.splitlines()[2]} = 24"
    app.press(Qt.Key.Key_Escape)
    assert app.play.table.isVisible()


def test_a_hint_after_a_wrong_answer_shows_on_bright_cards(start):
    app = start("3 3 8 8")
    app.answer("3+3+8+8")
    cards = app.play.table.buttons[:4]
    assert all(card.piece.dimmed for card in cards)
    app.click("Hint", "Hint")
    assert not any(card.piece.dimmed for card in cards)
