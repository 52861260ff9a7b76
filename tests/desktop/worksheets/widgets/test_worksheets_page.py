import threading

import pytest
from PySide6.QtGui import QImage

from desktop.worksheets import sending
from solver.levels import Level
from tests.driver import pdf_pages
from tests.loops import until_deadline


def test_the_defaults_save_a_good_sheet_and_options_are_remembered(start, tmp_path):
    app = start()
    page = app.go("worksheets")
    sheet = page.output_pane.sheet
    assert {question.level for question in sheet.sets[0]} <= {Level.EASY, Level.MEDIUM}
    app.click("Save PDF")
    app.choose_file(tmp_path / "sheet")
    assert [sheet.code in text for text in pdf_pages(tmp_path / "sheet.pdf")] == [True, True]
    page.form.title.setText("Week 3")
    assert page.output_pane.sheet.sets == sheet.sets
    app.choose(page.form.level, "mix")
    app.quit()
    remembered = start().go("worksheets").output_pane.sheet
    assert remembered.look.title == "Week 3"
    assert remembered.sets[0][-1].level == Level.HARD


def test_a_picture_is_black_on_white_under_the_dark_theme(start, tmp_path):
    app = start()
    app.store.settings.theme = "dark"
    app.go("worksheets")
    app.choose_from(app.window.pages["worksheets"].output_pane.copy, "Save this page as a picture")
    app.choose_file(tmp_path / "page.png")
    image = QImage(str(tmp_path / "page.png"))
    name_line = {image.pixelColor(x, y).name() for x in range(100, 200) for y in range(240, 280)}
    assert image.pixelColor(5, 5).name() == "#ffffff"
    assert "#000000" in name_line


def test_a_folder_that_cannot_be_written_is_named(start, tmp_path):
    app = start()
    output_pane = app.go("worksheets").output_pane
    output_pane.save_pdf(tmp_path / "missing" / "a.pdf")
    app.settle()
    assert output_pane.remark.text.startswith("Could not save")
    assert app.store.sheets.all() == []


def test_own_hands_show_what_was_read_and_can_leave_lines_out(start, tmp_path):
    (tmp_path / "list.csv").write_bytes("练习\n1,3,3,8,8\n2,1,1,1,1\n3,4,4,10,10\n4,8,8,3,3\n".encode("gbk"))
    app = start()
    page = app.go("worksheets")
    app.click("Use my own hands…")
    dialog = app.dialog
    app.click("Open a file…")
    app.choose_file(tmp_path / "list.csv")
    app.wait_for(dialog.confirm.isEnabled)
    assert [row.colour for row in dialog.form.preview.rows] == ["muted", "ink", "bad", "ink", "bad"]
    dialog.numbered.click()
    app.settle()
    assert len(dialog.vetted.hands[0].hand) == 5
    dialog.numbered.click()
    app.settle()
    app.click("Leave those out and use the rest")
    assert [[card.name for card in each.hand] for each in page.output_pane.sheet.sets[0]] == [
        ["3", "3", "8", "8"],
        ["4", "4", "10", "10"],
    ]


def test_too_many_hands_say_how_many_exist(start):
    app = start()
    page = app.go("worksheets")
    page.form.count.setValue(2000)
    app.settle()
    assert page.output_pane.remark.text.startswith("There are only")
    assert not page.output_pane.save.isEnabled()


@pytest.fixture
def slow_disk(monkeypatch):
    """A PDF is not saved until this is set."""
    ready, save_pdf = threading.Event(), sending.save_pdf

    def save_slowly(pages, path, title, watch, layout):
        for _ in until_deadline():
            if ready.wait(0.01):
                break
            watch.check()
        save_pdf(pages, path, title, watch, layout)

    monkeypatch.setattr(sending, "save_pdf", save_slowly)
    return ready


def test_a_pdf_being_saved_outlasts_a_change_of_language(start, tmp_path, slow_disk, chinese_font):
    app = start()
    app.go("worksheets").output_pane.save_pdf(tmp_path / "a.pdf")
    app.window.bar.language.click()
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    output_pane = app.window.pages["worksheets"].output_pane
    app.wait_for(output_pane.cancel.isVisible)
    assert not output_pane.save.isEnabled()
    slow_disk.set()
    app.settle()
    (kept,) = app.store.sheets.all()
    assert kept.code in pdf_pages(tmp_path / "a.pdf")[0]
    assert kept.code in output_pane.remark.text


def test_closing_while_a_pdf_is_saved_asks_first(start, tmp_path, slow_disk):
    app = start()
    app.go("worksheets").output_pane.save_pdf(tmp_path / "a.pdf")
    app.window.close()
    app.dialog.reject()
    assert app.window.isVisible()
    app.window.close()
    app.click("Close anyway")
    assert not app.window.isVisible()
    assert not (tmp_path / "a.pdf").exists()
    assert app.store.sheets.all() == []


def test_the_usual_title_of_own_hands_with_targets_is_shown_in_its_field(start):
    app = start()
    page = app.go("worksheets")
    app.click("Use my own hands…")
    assert app.dialog.remark.text == ""
    app.dialog.text.setPlainText("3 3 8 8\n1 2 3 4 = 10")
    app.wait_for(app.dialog.confirm.isEnabled)
    app.click("Use these hands")
    assert page.form.title.placeholderText() == "Make the target"
