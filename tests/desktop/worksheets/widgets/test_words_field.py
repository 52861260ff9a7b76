"""Typing a sheet's title."""

import pytest

from tests.driver import pdf_pages


@pytest.fixture
def app(start):
    opened = start()
    opened.page = opened.go("worksheets")
    opened.page.form.title.setFocus()
    return opened


def test_the_sheet_is_laid_out_once_when_the_typing_pauses(app):
    titles = []
    app.page.form.edited.connect(lambda request: titles.append(request.look.title))
    app.type("四（1）班")
    app.wait_for(lambda: app.page.output_pane.sheet.look.title == "四（1）班")
    assert titles == ["四（1）班"]


@pytest.mark.parametrize("save", [lambda app: app.press_keys("Ctrl+S"), lambda app: app.click("Save PDF")])
def test_saving_at_once_has_the_whole_title(app, tmp_path, save):
    app.type("Friday")
    save(app)
    assert "Friday" in app.dialog.selectedFiles()[0]
    app.choose_file(tmp_path / "a.pdf")
    assert pdf_pages(tmp_path / "a.pdf")[0].startswith("Friday")


def test_a_title_that_was_just_typed_outlasts_a_change_of_language(app):
    app.type("Friday")
    app.click("中文")
    app.wait_for(lambda: app.window.pages.get("worksheets") not in (None, app.page))
    assert app.window.pages["worksheets"].form.title.text() == "Friday"


def test_a_title_that_was_just_typed_stays_with_its_template(app):
    app.type("Friday")
    app.click("Contest paper")
    assert app.page.form.title.text() == ""
    app.click("Practice sheet")
    assert app.page.form.title.text() == "Friday"
