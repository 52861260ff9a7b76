"""A contest for two classes in the window, from its paper to its certificates."""

from datetime import date

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt

from desktop.projector.screen import Projector
from desktop.storage.puzzles import numbers_of
from desktop.worksheets.model import SheetModel
from desktop.worksheets.paper.loose_page import written_date
from desktop.worksheets.shapes import Text
from solver import Rules, solve
from tests.desktop.worksheets.classes.classroom import Classroom
from tests.desktop.worksheets.classes.teaching import ENTER, mark, print_named, results, scores
from tests.driver import pdf_pages


@pytest.fixture
def paper(app, tmp_path):
    """The first class's contest paper, with one question swapped by hand. A second class has not had it."""
    app.other = Classroom(app.store, "3C", ("Eve", "Fay", "Gus"))
    app.click("New sheet", "Contest paper")
    app.window.findChild(SheetModel).swap(1, 5)
    app.settle()
    unnamed = app.page.output_pane.sheet
    named = print_named(app, tmp_path / "a.pdf")
    assert named.different_sets == unnamed.sets
    return named


def hands_of(sheet):
    return {numbers_of(each) for number in range(len(sheet.sets)) for each in sheet.puzzles(number)}


def give_to(app, name):
    app.click("Printed sheets")
    app.page.kept.list_whom_to_give()
    app.choose_from(app.page.kept.give, name)


def test_named_sheets_for_another_class_keep_the_questions_and_for_the_same_class_are_new(app, paper):
    app.click("Classes")
    app.choose(app.page.classes.chooser, str(app.other.school_class.id))
    app.click("Print named sheets")
    assert app.page.output_pane.sheet.different_sets == paper.different_sets
    assert "another class had" in app.page.output_pane.remark.text
    app.click("Classes")
    app.choose(app.page.classes.chooser, str(paper.name_list.class_id))
    app.click("Print named sheets")
    assert hands_of(app.page.output_pane.sheet).isdisjoint(hands_of(paper))
    assert "these are new ones" in app.page.output_pane.remark.text


def test_no_challenge_question_is_a_plain_sum(paper):
    challenges = [each for number in (0, 1) for each in paper.puzzles(number)[30:]]
    assert [each for each in challenges if solve([card.name for card in each.hand], Rules(operators="+-"))] == []


def test_from_two_piles_to_certificates(app, paper, tmp_path):
    mark(app, "1", "z", "12")
    app.type("*")
    assert app.dialog.progress.text() == "Marked: 3 of 3 · Absent: 1"
    app.click("Close")
    give_to(app, "3C")
    app.click("Mark it")
    for keys in ("", "123z", "zx"):
        app.type(keys)
        app.press(ENTER)
    app.click("Close", "Classes", "Ranks and prizes…")
    ranking = app.dialog
    app.choose(ranking.unit, "counts")
    for box in ranking.sizes:
        box.setValue(1)
    assert [each.pupil.player.name for each in ranking.ranking.winners] == ["Eve", "Ann", "Ann"]
    app.click("Certificates…")
    app.dialog.pane.save_pdf(tmp_path / "certificates.pdf")
    app.settle()
    first, *others = pdf_pages(tmp_path / "certificates.pdf")
    assert "Eve" in first
    assert "Firstprize" in first
    assert len(others) == 2
    app.click("Close", "Export to Excel…")
    app.choose_file(tmp_path / "ranks.xlsx")
    assert [row[4].value for row in list(load_workbook(tmp_path / "ranks.xlsx")["Ranking"].rows)[1:]] == [
        1,
        2,
        3,
        4,
        5,
        6,
        None,
    ]
    ranking.classes[1].click()
    assert len(ranking.ranking.ranked) == 3


def test_a_pile_in_any_order_is_marked_by_number_or_name(app, paper):
    mark(app)
    app.type("+")
    for whose, wrong in (("9", "1"), ("dee", "12"), ("nobody", ""), ("8", "")):
        app.type(whose)
        app.press(ENTER)
        if whose != "nobody":
            app.type(wrong)
            app.press(ENTER)
    assert scores(app) == [None, 100, 98, 96]
    app.press(Qt.Key.Key_Escape)
    assert app.dialog.grid.hasFocus()


def test_all_forty_questions_and_their_key_are_in_sight_on_a_laptop(app, paper):
    mark(app, "")
    dialog = app.dialog
    dialog.resize(1340, 680)
    app.settle()
    assert dialog.height() == 680
    assert dialog.grid.horizontalScrollBar().maximum() == dialog.key.horizontalScrollBar().maximum() == 0
    assert [dialog.key.lines[at].cap for at in (0, 10, 39)] == ["1", "Q", "/"]
    assert dialog.paper.currentText() == "Paper B"
    app.type("]")
    assert dialog.paper.currentText() == "Paper A"


def test_a_late_pupil_is_given_the_paper_and_only_her_copy_is_printed(app, paper, tmp_path):
    app.click("Classes", "Pupils")
    app.store.classes.enrol(results(app).school_class, [("Zoe", "011", "")])
    give_to(app, "011  Zoe")
    app.page.output_pane.save_pdf(tmp_path / "late.pdf")
    app.settle()
    assert ["Zoe" in page for page in pdf_pages(tmp_path / "late.pdf")] == [True, False]
    app.click("Mark it")
    app.press(ENTER)
    assert scores(app) == [None, None, None, None, 100]


def test_going_over_it_names_the_paper_offers_the_other_and_states_the_aim_once(app, paper):
    app.click("Printed sheets", "Go over it")
    projector = app.window.findChild(Projector)
    app.wait_for(projector.isActiveWindow)
    app.press_keys("Right", "P")
    assert projector.place.text() == "Question 2\n2 / 40"
    assert projector.papers.currentText() == "Paper B  (P)"
    assert projector.presentation.slide.puzzle == paper.puzzles(1)[1]
    assert projector.target.text() == "Make 24"
    assert not projector.instruction.isVisible()


def test_the_most_missed_questions_name_their_paper(app, paper):
    mark(app, "3", "5", "3", "")
    app.click("Close")
    missed = app.page.classes.results.missed
    assert missed.topLevelItem(0).text(0).startswith("Paper A (3)  ")
    assert missed.topLevelItem(1).text(0).startswith("Paper B (5)  ")


def test_a_certificate_has_its_date_under_the_line_to_sign(app, paper):
    mark(app, "3", "5", "3", "")
    app.click("Close", "Ranks and prizes…", "Certificates…")
    texts = [each for each in app.dialog.pane.pages[0].shapes if isinstance(each, Text)]
    signed, day = texts[-2:]
    assert signed.text == "Signed"
    assert day.text == written_date(date.today())
    assert day.box.y > signed.box.bottom
    assert day.box.x > signed.box.right


def test_the_results_have_titles_run_from_old_to_new_and_sort(app, tmp_path):
    for title, wrong in (("Week 1", ("1", "", "123")), ("Week 2", ("", "1", "12", "1234"))):
        app.click("New sheet")
        app.page.form.title.setText(title)
        print_named(app, tmp_path / "a.pdf")
        mark(app, *wrong)
        app.click("Close")
    grid = app.page.classes.results.grid
    assert [each.text.split("\n")[0] for each in grid.cells.columns] == ["Week 1", "Week 2", "Average"]
    grid.go_to(0, 0)
    for order in ([1, 0, 2, 3], [2, 0, 1, 3], [0, 1, 2, 3], [1, 0, 2, 3]):
        app.press(Qt.Key.Key_Space)
        assert grid.order == order
    app.press(ENTER)
    assert app.dialog.name.text() == "008  =1+1"


def test_the_ranking_says_when_ties_leave_a_prize_with_no_winner(app, paper):
    mark(app, "", "", "1", "12")
    app.click("Close", "Ranks and prizes…")
    assert "Third prize: no winner, as pupils who tie" in app.dialog.remark.text


def test_a_small_window_shows_each_ranked_pupils_class(app, paper):
    mark(app, "")
    app.click("Close", "Ranks and prizes…")
    app.dialog.resize(900, 520)
    app.settle()
    grid = app.dialog.grid
    column = [each.text for each in grid.cells.columns].index("Class")
    assert grid.columnViewportPosition(column) + grid.columnWidth(column) <= grid.viewport().width()
