"""The form for a list, in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from desktop.worksheets.classes.draft import ListDraft
from desktop.worksheets.widgets.classes.names_form import NamesForm
from tests.desktop.lists.cases import shown, workbook

YEAR = [["Class", "No.", "Name"], *([f"4{letter}", at, f"{letter}{at}x"] for letter in "ABC" for at in range(1, 41))]


@pytest.fixture
def app(start):
    opened = start()
    opened.go("worksheets")
    return opened


def names_form(app):
    return app.window.pages["worksheets"].classes.names


@pytest.fixture
def open_list(app, tmp_path):
    def open_it(data, button="Classes"):
        (tmp_path / "list").write_bytes(data)
        app.click(button, "Open a file…")
        app.choose_file(tmp_path / "list")
        (app.dialog or app.window).activateWindow()  # as a window manager would
        app.settle()
        app.wait_for(lambda: QApplication.focusWidget() is not None)
        return app.dialog or names_form(app)

    return open_it


def choose_rows(form, *texts):
    menu = form.choose_rows.menu()
    for text in texts:
        (action,) = [each for each in menu.actions() if each.text().split("\t")[0] == text]
        menu = action.menu()
    action.trigger()


def click_tick(app, preview, row):
    cell = preview.visualRect(preview.model().index(row, 0))
    app.qtbot.mouseClick(preview.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(cell.left() + 12, cell.center().y()))
    app.settle()


def test_it_asks_for_the_names_and_is_answered_by_keys_alone(app, open_list):
    form = open_list(b"Ann,Lee,frog\nBen,Kay,newt\nCy,Ho,toad")
    assert form.remark.text.startswith("Which column has the names?")
    assert not form.confirm.isEnabled()
    app.press_keys("Down", "Tab", "P", "Tab", "P", "Shift+Tab", "Shift+Tab", "Space")
    assert shown(form.pupils) == "Ann Lee|Cy Ho"
    app.press_keys("Tab", "Tab", "Tab", "Tab", "Return")
    (school_class,) = app.store.classes.all()
    assert len(app.store.classes.pupils(school_class.id)) == 2


def test_one_class_is_taken_from_a_year_and_outlasts_a_change_of_language(app, open_list, chinese_font):
    form = open_list(workbook("xls", {"Year 4": YEAR}, hidden=[42]))
    assert "Choose rows" in form.remark.text
    choose_rows(form, "Take only", "Class", "4B")
    app.choose(form.header.boxes[0], "group")
    assert len(form.pupils) == 39
    click_tick(app, form.form.preview, 41)
    app.click("中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English" and names_form(app).confirm.isEnabled())
    assert len(names_form(app).pupils) == 40
    assert shown(names_form(app).pupils[:1]) == "1 B1x 4B"


def test_another_tab_can_be_chosen(app, open_list):
    form = open_list(workbook("xlsx", {"4A": [["Name"], ["Ann"]], "4B": [["Name"], ["Ben"]]}))
    app.choose(form.form.tab, "4B")
    assert shown(form.pupils) == "Ben"


def test_another_encoding_can_be_chosen_and_a_wrong_one_leaves_no_pupils(app, open_list):
    form = open_list("姓名\n黃小華".encode("big5"))
    app.choose(form.form.encoding, "utf-8")
    assert "not in the encoding" in form.remark.text
    assert not form.confirm.isEnabled()
    app.choose(form.form.encoding, "big5hkscs")
    assert shown(form.pupils) == "黃小華"


def test_closing_the_file_brings_back_the_box_to_paste_in(app, open_list):
    form = open_list(b"Ann\nBen")
    app.click("×")
    assert form.text.hasFocus()
    assert form.pupils == []


def test_a_tick_stays_with_its_row_while_the_text_is_edited(app):
    app.click("Classes")
    form = names_form(app)
    form.text.setPlainText("Ann\nBen")
    app.wait_for(form.confirm.isEnabled)
    click_tick(app, form.form.preview, 0)
    form.text.setPlainText("Cy\nAnn\nBen")
    app.wait_for(form.confirm.isEnabled)
    assert shown(form.pupils) == "Cy|Ben"


def test_own_hands_have_ticks_and_a_hidden_row_starts_without_one(app, open_list):
    hands = [[3, 3, 8, 8], [1, 5, 5, 5], [4, 4, 10, 10]]
    dialog = open_list(workbook("xlsx", {"Hands": hands}, hidden=[2]), "Use my own hands…")
    assert [row.is_ticked for row in dialog.form.preview.rows] == [True, False, True]
    click_tick(app, dialog.form.preview, 0)
    assert dialog.own.text == "4\t4\t10\t10"
    app.click("Use these hands")
    assert len(app.window.pages["worksheets"].output_pane.sheet.sets[0]) == 1


@pytest.mark.parametrize(
    ("heading", "value", "typed", "name"),
    [
        ("班级", "四(2)班", "", "四(2)班"),
        ("Class", "7", "", "Class 7"),
        ("Class", "4B", "Owls", "Owls"),
        ("Sex", "F", "", "Class 1"),
    ],
)
def test_the_class_taken_from_a_year_gives_its_name_unless_one_is_typed(app, open_list, heading, value, typed, name):
    form = open_list(f"{heading},No.,Name\n3,1,Ann\n3,2,Bo\n{value},1,Cy\n{value},2,Dee".encode())
    form.name.setText(typed)
    choose_rows(form, "Take only", heading, value)
    app.click("Make the class")
    assert [each.name for each in app.store.classes.all()] == [name]


def test_repeated_pupil_numbers_are_warned_of_until_one_class_is_taken(open_list):
    form = open_list(b"Class,No.,Name\n4A,1,Ann\n4A,2,Bo\n4B,2,Cy\n4B,3,Dee")
    assert "Pupil numbers repeat, such as 2." in form.remark.text
    assert form.confirm.isEnabled()
    choose_rows(form, "Take only", "Class", "4B")
    assert form.remark.text == "Pupils ticked: 2."


def test_rows_cannot_be_chosen_before_a_list_has_been_read(qtbot):
    form = NamesForm(ListDraft())
    qtbot.addWidget(form)
    assert form.choose_rows.isHidden()
