import json
import subprocess
import sys

from openpyxl import load_workbook
from PySide6.QtCore import Qt

from desktop.projector.screen import Projector
from desktop.storage.classes import ListedPupil
from desktop.storage.puzzles import numbers_of
from desktop.worksheets.kinds.kind import idea_of_question
from desktop.worksheets.model import SheetModel
from solver.levels import Level
from tests.desktop.worksheets.classes.teaching import DOWN, ENTER, mark, print_named, results, scores
from tests.driver import pdf_pages


def test_from_a_pasted_list_to_a_follow_up(app, tmp_path):
    sheet = print_named(app, tmp_path / "a.pdf")
    *questions, key = pdf_pages(tmp_path / "a.pdf")
    assert all(name in text for name, text in zip(["007Ann", "008=1+1", "009Ann", "010Dee<b>"], questions, strict=True))
    assert key.count("=24") == 12
    mark(app, "3", "3q", None, "55")
    app.click("Close")
    view = app.page.classes.results
    assert scores(app) == [11, 10, None, 11]
    assert view.unmarked.text().endswith(": Ann not yet marked.")

    app.click("Go over these")
    projector = app.window.findChild(Projector)
    assert projector.place.text() == "Question 3\n1 / 2"
    projector.close()

    app.click("Export to Excel…")
    app.choose_file(tmp_path / "class.xlsx")
    table = load_workbook(tmp_path / "class.xlsx")["Scores"]
    assert [(cell.value, cell.data_type) for cell in (table["A2"], table["B3"])] == [("007", "s"), ("=1+1", "s")]
    assert [row[4].value for row in list(table.rows)[1:]] == [11, 10, None, 11]

    app.click("Parents' reports…")
    app.dialog.pane.save_pdf(tmp_path / "reports.pdf")
    app.settle()
    _, report, _ = pdf_pages(tmp_path / "reports.pdf")
    assert "=1+1" in report
    assert "10/12" in report
    assert not ("Ann" in report or "Dee" in report)

    app.click("Close", "Follow up…", "Make their sheets")
    follow_up = app.page.output_pane.sheet
    assert [each.number for each in follow_up.name_list.recipients] == ["007", "008", "010"]
    assert follow_up.puzzles(1)[::6] == [sheet.puzzles(0)[2], sheet.puzzles(0)[10]]


def test_marks_reopen_as_they_were_and_can_be_corrected(app, tmp_path):
    print_named(app, tmp_path / "a.pdf")
    mark(app, "12", "44")
    app.click("Close", "Mark it")
    grid = app.dialog.grid
    assert [grid.cells.cell(row, at).text for row, at in ((0, 0), (0, 2), (1, 3), (2, 0))] == ["✗", "✓", "–", ""]
    assert grid.currentIndex().row() == 2
    grid.go_to(0, 0)
    app.type("11")
    app.press(DOWN)
    app.press(Qt.Key.Key_Delete)
    app.press(DOWN)
    grid.go_to(2, 9)
    app.type("-")
    assert scores(app) == [11, None, 9, None]


def test_a_typed_answer_that_is_refused_marks_its_question_wrong(app, tmp_path):
    sheet = print_named(app, tmp_path / "a.pdf", "different")
    mark(app)
    for answer in ("-".join(map(str, sheet.puzzles(0)[4].tiles)), "99*99"):
        app.dialog.answer.setText(answer)
        app.click("Check")
    app.press(ENTER)
    assert app.dialog.remark.text[:14] == "Which question"
    assert app.dialog.grid.currentIndex().row() == 0
    app.type("7")
    assert [at for at, each in enumerate(app.dialog.marking.marks[0]) if not each.right] == [4, 6]


def test_a_contest_papers_marks_and_sections_add_up(app, tmp_path):
    app.click("New sheet", "Contest paper")
    print_named(app, tmp_path / "a.pdf")
    assert ["PaperA" in text for text in pdf_pages(tmp_path / "a.pdf")[:4]] == [True, False, True, False]
    mark(app, "1p/")
    assert [app.dialog.grid.cells.cell(0, at).text for at in range(40, 44)] == ["92", "34", "22", "36"]
    assert scores(app)[0] == 92


def test_named_sheets_are_the_same_for_all_until_a_group_has_a_level(app, tmp_path):
    app.click("Print named sheets")
    assert len(app.page.output_pane.sheet.different_sets) == 1
    app.click("Classes")
    app.choose(app.page.classes.pupils.levels["Red"], "hard")
    app.click("Print named sheets")
    app.page.output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    sets = app.page.output_pane.sheet.sets
    assert [Level.HARD in {each.level for each in one} for one in sets] == [True, True, False, False]
    assert "Hard" not in pdf_pages(tmp_path / "a.pdf")[0]


def test_a_teacher_who_chose_different_sheets_gets_them_again(app, tmp_path):
    print_named(app, tmp_path / "a.pdf", "different")
    app.click("Classes", "Print named sheets")
    assert len(app.page.output_pane.sheet.different_sets) == 4


def test_a_follow_up_has_a_few_misses_of_each_pupil_chosen_and_fresh_hands_like_them(app, tmp_path):
    first = print_named(app, tmp_path / "a.pdf")
    mark(app, "1234567890qw", "", "2")
    app.click("Close", "Follow up…", "Make their sheets")
    sheet, had = app.page.output_pane.sheet, list(map(numbers_of, first.puzzles(0)))
    assert [each.number for each in sheet.name_list.recipients] == ["007", "009"]
    for number, misses in enumerate((had[:4], had[1:2])):
        hands = list(map(numbers_of, sheet.puzzles(number)))
        assert [each for each in hands if each in had] == misses
        assert len(set(hands)) == 12
    likenesses = {(idea_of_question(each, sheet.puzzle_of(each)), each.level) for each in sheet.sets[1]}
    assert len(likenesses) == 1
    app.click("Classes", "Print named sheets")
    assert len(app.page.output_pane.sheet.sets) == 4
    assert [sheet.look.title, app.page.output_pane.sheet.look.title] == ["Follow-up", ""]


def test_a_sheet_without_names_can_be_marked_for_a_class(app, tmp_path):
    app.click("New sheet")
    app.page.output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    app.click("Printed sheets", "Mark it")
    app.choose(app.dialog.whose, str(app.store.classes.all()[0].id))
    app.type("1")
    assert scores(app) == [11, None, None, None]


def test_one_pupils_sheet_is_printed_again_by_the_window_or_the_command(app, tmp_path, make24):
    sheet = print_named(app, tmp_path / "a.pdf", "different")
    app.click("Printed sheets")
    app.choose(app.page.kept.sets, 3)
    app.page.output_pane.save_pdf(tmp_path / "window.pdf")
    app.settle()
    output = make24("worksheet", "--out", tmp_path / "command.pdf", "--code", f"{sheet.code.lower()}-4", "--json")[1]
    questions, key = pdf_pages(tmp_path / "window.pdf")
    assert pdf_pages(tmp_path / "command.pdf") == [questions, key]
    assert json.loads(output)["name"] == "Dee <b>"
    assert questions == pdf_pages(tmp_path / "a.pdf")[3]
    assert "Ann" not in key
    assert make24("worksheet", "--out", tmp_path / "b.pdf", "--code", f"{sheet.code}-5")[0] == 2


def test_pupils_play_from_a_submenu_and_removing_asks_first(app):
    menu = app.window.bar.players
    menu.fill()
    assert [action.text() for action in menu.actions()[:3]] == ["Player 1", "Class 1", ""]
    menu.actions()[1].menu().actions()[3].trigger()
    rows = app.page.classes.pupils.rows
    rows.topLevelItem(3).setText(1, "Dee")
    app.wait_for(lambda: app.window.bar.player.text() == "Dee ▾")
    rows.setCurrentItem(rows.topLevelItem(3))
    app.click("Remove…", "Cancel", "Remove…", "Remove")
    assert rows.topLevelItemCount() == 3
    assert app.window.bar.player.text() == "Player 1 ▾"
    app.click("Print named sheets", "Classes")
    app.choose_from(app.page.classes.manage, "Delete…")
    app.click("Delete", "New sheet")
    assert app.page.output_pane.sheet.name_list is None
    assert not app.page.form.school_class.isVisible()
    assert app.store.database.read("SELECT count(*) FROM players") == [(1,)]


def test_a_kill_in_mid_marking_loses_no_saved_pupil(app, tmp_path, home):
    code = print_named(app, tmp_path / "a.pdf").code
    script = f"""
import os, pathlib
from desktop.storage.store import Store
from desktop.worksheets.classes.marking import Marking
from desktop.worksheets.worksheet import Worksheet
import desktop.worksheets.classes.marking as module
store = Store(pathlib.Path({str(home)!r}))
marking = Marking(store, store.sheets.load({code!r}, Worksheet.from_json))
marking.turn(0, 1)
marking.confirm(1)
module.save_handout = lambda *args, **named: os._exit(9)
marking.confirm(2)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 9
    mark(app)
    assert scores(app) == [11, 12, None, None]
    assert app.dialog.progress.text() == "Marked: 2 of 4"


def test_the_command_names_a_class_of_a_hundred(make24, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(f"Pupil {number}" for number in range(100)))
    flags = "--names", tmp_path / "class.txt", "--style", "numbers", "--json"
    records = list(map(json.loads, make24("worksheet", "--out", tmp_path / "a.pdf", *flags)[1].splitlines()))
    assert records[99]["name"] == "Pupil 99"
    assert len({str(record["hands"]) for record in records}) == 100


def test_no_slip_of_the_keys_costs_a_mark(app, tmp_path):
    print_named(app, tmp_path / "a.pdf")
    mark(app)
    app.type("8-")
    assert [each.attempted for each in app.dialog.marking.marks[0][6:9]] == [True, True, False]
    app.press(Qt.Key.Key_Backspace)
    app.dialog.answer.setText("1+1")
    app.click("Save, and next")
    assert scores(app) == [11, None, None, None]
    assert app.dialog.remark.text[:14] == "Which question"
    app.press(DOWN)
    app.type("4")
    assert app.dialog.marking.marks[1][3].answer == ""


def test_more_pupils_outlast_a_change_of_language_and_none_is_added_twice(app, chinese_font):
    app.click("Add pupils…")
    app.page.classes.names.text.setPlainText("007 Ann\n011 Eve")
    app.click("中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    confirm = app.window.pages["worksheets"].classes.names.confirm
    app.wait_for(lambda: confirm.isVisible() and confirm.isEnabled())
    app.click("添加")
    assert [each.number for each in results(app).pupils] == ["007", "008", "009", "010", "011"]


def test_swaps_outlast_changes_to_a_class_but_not_their_pupil(app):
    app.click("Classes", "Print named sheets")
    model, classes = app.window.findChild(SheetModel), app.store.classes
    (school_class,) = classes.all()
    app.choose(app.page.form.handing, "different")
    model.swap(3, 0)
    app.settle()
    swapped = model.sheet.sets
    app.store.change_classes(lambda: classes.rename(school_class.id, "4B"))
    app.settle()
    assert model.sheet.sets == swapped
    model.use_template("week")
    app.store.delete_class(school_class.id)
    model.use_template("practice")
    app.settle()
    assert len(model.sheet.sets) == 1
    assert model.remark is None


def test_reports_are_on_the_paper_that_was_chosen(app, tmp_path):
    app.choose(app.page.form.paper, "letter")
    print_named(app, tmp_path / "a.pdf")
    mark(app, "3")
    app.click("Close", "Parents' reports…")
    assert app.dialog.pane.pages[0].paper == "letter"


def test_a_click_on_classes_leaves_the_focus_on_the_page(app):
    app.click("Printed sheets", "Classes")
    assert app.window.focusWidget() is app.page.classes.pupils.rows


def test_the_tab_key_goes_round_the_whole_of_the_results(app, tmp_path):
    print_named(app, tmp_path / "a.pdf")
    app.click("Classes")
    classes, reached = app.page.classes, set()
    for _ in range(40):
        app.press(Qt.Key.Key_Tab)
        reached.add(app.window.focusWidget())
    assert {app.page.tabs.buttons[0], classes.chooser, classes.print, classes.results.grid} <= reached


def test_the_pupil_being_marked_stays_in_sight_when_the_dialog_shrinks(app, tmp_path):
    app.store.classes.enrol(app.store.classes.all()[0], [ListedPupil(f"Pupil {each}", "") for each in range(20)])
    print_named(app, tmp_path / "a.pdf")
    mark(app, *[""] * 9)
    app.dialog.resize(app.dialog.minimumSize())
    app.settle()
    grid = app.dialog.grid
    assert grid.viewport().rect().contains(grid.visualRect(grid.currentIndex()))


def test_a_name_that_the_class_has_is_added_again_only_if_it_is_ticked(app):
    app.click("Add pupils…")
    names = app.page.classes.names
    names.text.setPlainText("Ann\nEve")
    app.wait_for(names.confirm.isEnabled)
    assert [each.name for each in names.pupils] == ["Eve"]
    assert "Unticked rows to check: 1." in names.remark.text
    names.form.preview.setFocus()
    names.form.preview.setCurrentIndex(names.form.preview.model().index(0, 0))
    app.press(Qt.Key.Key_Space)
    assert [each.name for each in names.pupils] == ["Ann", "Eve"]
    assert "More than one pupil is called Ann." in names.remark.text


def test_the_most_missed_of_several_sheets_are_shown_with_their_day_and_number(app, tmp_path):
    for wrong in ("3", "5"):
        print_named(app, tmp_path / f"{wrong}.pdf")
        mark(app, wrong, wrong)
        app.click("Close")
    app.click("Go over these")
    projector = app.window.findChild(Projector)
    question, place = projector.place.text().split("\n")
    assert question in ("Question 3", "Question 5")
    assert place[:5] in {f"{each.time:%m-%d}" for each in results(app).given}
    projector.close()


def test_leaving_the_classes_with_a_click_keeps_the_focus_on_the_page(app):
    app.page.classes.focus_table()
    app.click("New sheet")
    assert app.page.tabs.buttons[0].hasFocus()
