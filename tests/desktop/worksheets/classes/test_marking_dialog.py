import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop.worksheets.templates import TEMPLATES
from desktop.worksheets.widgets.classes.marking_dialog import MarkingDialog
from solver.rules import CLASSIC
from tests.desktop.worksheets.classes.classroom import Classroom
from tests.desktop.worksheets.classes.teaching import DOWN, ENTER, mark, print_named, scores
from tests.stores import alter, another_program, no_file_may_grow_past, on_disk


@pytest.fixture
def contest(start):
    """The marking of a paper of forty."""
    app = start()
    sheet = Classroom(app.store).print_named(sections=TEMPLATES["contest"].options(CLASSIC)["sections"])
    MarkingDialog(app.window, app.store, sheet, 0)
    app.settle()
    return app


def wrong(app, row=0):
    return [at + 1 for at, each in enumerate(app.dialog.marking.marks[row] or ()) if not each.right]


def full_width(key):
    return {".": "。", "/": "、"}.get(key) or chr(ord(key) + 0xFEE0)


def test_each_questions_heading_shows_the_key_that_marks_it(contest):
    for number, heading in enumerate(contest.dialog.grid.cells.columns[:40], 1):
        key = heading.text.split()[-1]
        for typed in {key, key.lower(), full_width(key)}:
            contest.type(typed)
            assert wrong(contest) == [number], typed
            contest.press(Qt.Key.Key_Backspace)


def test_no_other_key_marks_anything(contest):
    contest.type("!@[]'×:<>?十")
    contest.press(Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    contest.press(Qt.Key.Key_Q, Qt.KeyboardModifier.AltModifier)
    assert contest.dialog.marking.marks == [None] * 4


def test_a_key_that_is_held_counts_once(contest):
    contest.type("5")
    for key, text in ((Qt.Key.Key_5, "5"), (Qt.Key.Key_Space, " "), (ENTER, "\r")):
        repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text, True)
        QApplication.sendEvent(contest.dialog.grid, repeat)
    assert wrong(contest) == [5]
    assert contest.dialog.marking.marks[0][4].attempted
    assert contest.dialog.grid.currentIndex().row() == 0


@pytest.mark.parametrize("minus", "-−－")
def test_the_other_keys_do_what_the_dialog_says(contest, minus):
    contest.type("." + minus)
    assert wrong(contest) == [39, 40]
    contest.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert wrong(contest) == [39]
    contest.press(Qt.Key.Key_Space)
    assert wrong(contest) == [1, 39]
    contest.press(Qt.Key.Key_Delete)
    contest.press(DOWN)
    contest.press(ENTER)
    assert scores(contest) == [None, 100, None, None]


@pytest.mark.parametrize("trouble", ["locked", "full"])
def test_marks_are_not_called_saved_until_they_are(app, tmp_path, home, trouble):
    print_named(app, tmp_path / "a.pdf")
    mark(app, "1", "12")
    with another_program(home, "BEGIN IMMEDIATE") if trouble == "locked" else no_file_may_grow_past(1):
        for keys in ("123", ""):
            app.type(keys)
            app.press(ENTER)
        assert app.dialog.unsaved.isVisible()
        assert "NOT saved" in app.dialog.remark.text
    app.wait_for(lambda: not app.dialog.unsaved.isVisible())
    assert app.dialog.remark.text == "All are marked, and the marks are saved."
    assert on_disk(home, "SELECT score FROM handouts ORDER BY player") == [(11,), (10,), (9,), (12,)]


def test_with_a_newer_store_the_dialog_says_that_nothing_is_saved(start, store, home, tmp_path):
    alter(home, "PRAGMA user_version = 999")
    app = start()
    app.go("worksheets").output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    app.click("Printed sheets", "Mark it")
    app.press(ENTER)
    assert "newer Make 24" in app.dialog_text
    assert "NOT saved" in app.dialog.remark.text


def test_a_sheet_that_is_deleted_and_saved_again_starts_unmarked(app, tmp_path):
    sheet = print_named(app, tmp_path / "a.pdf")
    mark(app, "1")
    pupil = app.dialog.marking.copies[0].player
    app.click("Close", "Printed sheets", "Delete…", "Delete", "New sheet")
    app.page.output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    assert app.page.output_pane.sheet.code == sheet.code
    mark(app)
    assert app.dialog.marking.marks == scores(app) == [None] * 4
    assert app.store.books.size(pupil).hands == 1


def test_mark_it_opens_the_sheet_just_printed_under_its_title(app, tmp_path):
    print_named(app, tmp_path / "a.pdf")
    app.click("Printed sheets", "New sheet")
    app.page.form.title.setText("Week 2")
    sheet = print_named(app, tmp_path / "b.pdf")
    app.click("Printed sheets", "Mark it")
    assert app.dialog.marking.sheet.code == sheet.code
    assert app.dialog.windowTitle().startswith("Mark “Week 2 · Class 1”")


def test_an_answer_typed_for_one_pupil_is_not_marked_against_another(app, tmp_path):
    sheet = print_named(app, tmp_path / "a.pdf")
    mark(app)
    app.dialog.answer.setText("-".join(map(str, sheet.puzzles(0)[4].tiles)))
    names = app.dialog.grid.verticalHeader()
    app.qtbot.mouseClick(names.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(5, names.sectionPosition(2) + 5))
    assert app.dialog.grid.currentIndex().column() == 0
    app.press(ENTER)
    assert scores(app) == [None, None, 12, None]


@pytest.mark.parametrize("ending", [ENTER, Qt.Key.Key_Escape])
def test_a_failed_search_goes_back_to_the_pupil_from_before_it(app, tmp_path, ending):
    print_named(app, tmp_path / "a.pdf")
    mark(app, "1", "12")
    app.type("+7")
    assert app.dialog.name.text() == "007  Ann"
    app.type("2")
    app.press(ending)
    assert app.dialog.name.text() == "009  Ann"


def test_a_search_that_is_dropped_goes_back_to_the_pupil_from_before_it(contest):
    contest.type("+dee")
    contest.press(Qt.Key.Key_Escape)
    assert contest.dialog.name.text() == "Ann"


def test_backspace_undoes_an_absence_that_was_clicked_during_a_search(contest):
    contest.type("3+nobody")
    contest.click(contest.dialog.absent)
    contest.press(Qt.Key.Key_Backspace)
    assert wrong(contest) == [3]


@pytest.mark.parametrize("plus", "+＋=")
def test_plus_in_the_search_box_is_not_typed_and_starts_the_search_again(contest, plus):
    contest.type(f"+{plus}bo{plus}cy")
    assert contest.dialog.finder.text() == "cy"


def test_enter_on_the_last_row_goes_to_the_first_pupil_not_yet_marked(contest):
    for key in (ENTER, DOWN, DOWN, ENTER):
        contest.press(key)
    assert contest.dialog.name.text() == "Bo"


def test_a_small_window_shows_five_pupils_and_five_rows_of_a_key_that_stays_in_place(contest):
    dialog = contest.dialog
    dialog.resize(900, 520)
    contest.settle()
    place = dialog.key.geometry()
    assert dialog.finder.geometry().right() < dialog.name.x()
    assert dialog.key.visualRect(dialog.key.model().index(4)).x() == 0
    assert dialog.grid.viewport().height() >= 5 * dialog.grid.rowHeight(0)
    for keys in ("+", "nobody"):
        contest.type(keys)
        assert dialog.key.geometry() == place


def test_another_pupils_sheet_is_offered_as_a_sheet_and_choosing_it_is_remarked_on(start):
    app = start()
    classroom = Classroom(app.store, pupils=("Ann", "Bo", "Alexandra " * 5))
    dialog = MarkingDialog(app.window, app.store, classroom.print_named("different"), 0)
    dialog.resize(dialog.minimumSize())
    app.settle()
    assert dialog.paper.currentText() == "Sheet for Ann"
    assert dialog.name.width() >= dialog.name.sizeHint().width()
    app.type("]")
    assert dialog.remark.text == "Ann is now marked against “Sheet for Bo”. Backspace undoes that."
    app.press(Qt.Key.Key_Backspace)
    assert dialog.paper.currentText() == "Sheet for Ann"
