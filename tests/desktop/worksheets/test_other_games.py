"""Cards in order and the challenge sheet, on paper."""

import json
import re

import pytest

from desktop.cli import main
from desktop.hands.puzzle import Puzzle
from desktop.worksheets.challenge import solve_challenge
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.model import SheetModel
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.request import Content, Look
from desktop.worksheets.shapes import Text
from desktop.worksheets.worksheet import Worksheet
from solver.cards import hand_of
from solver.checking import check
from solver.rules import PRESETS, Rules, aimed_at
from solver.watch import Watch
from tests.brute_force import reachable
from tests.driver import pdf_pages


def test_a_challenge_has_an_answer_for_just_the_numbers_that_can_be_made():
    puzzle = Puzzle(hand_of("2027"), Rules(join_digits=True))
    challenge = solve_challenge(puzzle, Watch())
    assert challenge.impossible == sorted(set(range(1, 101)) - reachable("2027", puzzle.rules))
    for target, solution in challenge.solutions.items():
        assert solution is None or check(str(solution), puzzle.tiles, aimed_at(puzzle.rules, target)).correct


def test_solves_hundred_square_is_printed_as_a_challenge_with_its_key(start, tmp_path):
    app = start()
    app.go("solve").rules.chosen.emit(PRESETS["four-fours"])
    app.type("2 0 2 7")
    app.press_keys("Enter")
    app.click("Print as a challenge…")
    pane = app.dialog.pane
    app.wait_for(lambda: pane.pages)
    app.click(pane.save)
    app.choose_file(tmp_path / "year.pdf")
    app.wait_for(lambda: "Saved" in pane.remark.text)
    sheet, key = pdf_pages(tmp_path / "year.pdf")
    assert "Make1to100from2,0,2,7" in sheet
    assert "0!" not in sheet
    assert "2527−2+0" in key
    assert "Cannotbemade(14):41,45,58,76–77,79,83,85–91" in key


def test_a_list_with_boxes_for_signs_makes_a_sheet_of_cards_in_order(qapp, tmp_path, capsys):
    (tmp_path / "own.txt").write_text("8 □ 4 □ 3 □ 5 = 10\n5 □ 5 □ 5 □ 5 = 24\n", "utf-8")
    assert main(["worksheet", "--file", str(tmp_path / "own.txt"), "--out", str(tmp_path / "own.pdf"), "--json"]) == 0
    said = capsys.readouterr()
    assert "stay in their order" in said.err
    (solution,) = json.loads(said.out)["hands"][0]["solutions"]
    assert [each for each in solution if each.isdigit()] == list("8435")
    sheet, _ = pdf_pages(tmp_path / "own.pdf")
    assert "keepthenumbersintheirorder" in sheet
    assert "8435=10" in sheet


def test_a_teachers_list_with_boxes_keeps_its_order_in_the_window(start):
    app = start()
    app.go("worksheets")
    page = app.window.open("worksheets")
    app.click(page.form.own)
    app.dialog.text.setPlainText("8 □ 4 □ 3 □ 5 = 10")
    app.wait_for(lambda: "stay in their order" in app.dialog.remark.text)
    app.click("Use these hands")
    app.wait_for(lambda: page.output_pane.sheet and page.output_pane.sheet.rules.in_order)
    assert [card.name for card in page.output_pane.sheet.sets[0][0].hand] == list("8435")


@pytest.mark.parametrize("kind", ["signs", "brackets"])
def test_a_stacked_fraction_has_no_brackets_of_its_own(kind):
    content = Content(PRESETS["fractions"], kind=kind, seed=1)
    sheet = Worksheet(content.rules, Look(), Composer(content.rules, Watch()).compose(content))
    texts = [shape.text for shape in lay_out_pages(sheet)[0].shapes if isinstance(shape, Text)]
    stacked = [text for text in texts if "/" in text]
    assert stacked
    assert all(re.fullmatch(r"\d/\d", text) for text in stacked)
    assert kind == "signs" or "(" not in texts


def test_a_challenge_is_on_the_paper_that_was_last_chosen(start):
    app = start()
    app.choose(app.go("worksheets").form.paper, "letter")
    app.quit()
    app = start()
    app.window.workspace.challenge_requested.emit(Puzzle(hand_of("2027"), Rules()))
    app.wait_for(lambda: app.dialog.pane.pages)
    assert app.dialog.pane.pages[0].paper == "letter"
    assert not app.window.findChildren(SheetModel), "no worksheet is composed for it"
