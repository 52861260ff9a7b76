import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextDocument

from desktop.storage.puzzles import numbers_of
from tests.driver import pdf_pages


@pytest.fixture
def app(start):
    opened = start()
    opened.page = opened.go("worksheets")
    return opened


def sheet(app):
    app.settle()
    return app.page.output_pane.sheet


def save(app, path):
    app.page.output_pane.save_pdf(path)
    return sheet(app)


def test_a_contest_paper_is_edited_and_outlasts_a_look_at_another_template(app, tmp_path):
    app.click("Contest paper")
    dealt, editor = sheet(app).sets, app.page.form.sections
    editor.fields[0].heading.setFocus()
    app.type("Starters")
    editor.fields[0].points.setValue(3)
    assert sheet(app).sets is dealt
    app.click(editor.fields[1].remove, "Add a section")
    app.choose(editor.fields[2].kind, "signs")
    edited = sheet(app)
    app.click("Game cards", "Contest paper")
    assert save(app, tmp_path / "a.pdf") == edited
    assert "I.Starters(3pointseach,54inall)" in pdf_pages(tmp_path / "a.pdf")[0]
    assert [each.kind for each in edited.sets[0]] == ["solve"] * 28 + ["signs"] * 6


def test_printing_a_week_leaves_it_as_it_is_and_the_next_is_new(app, tmp_path):
    app.click("A week")
    first = save(app, tmp_path / "a.pdf")
    app.page.form.example.click()
    app.click("Practice sheet", "A week")
    assert sheet(app).sets == first.sets
    app.click("Deal again")
    second = {numbers_of(each) for day in range(5) for each in sheet(app).puzzles(day)}
    assert len(second) == 40
    assert second & app.store.sheets.printed_numbers() == set()


def test_a_question_is_swapped_by_a_click_or_by_keys_and_swapped_back(app, qtbot):
    before, preview = sheet(app).sets[0], app.page.output_pane.preview
    app.click(app.page.output_pane.pager.larger)
    qtbot.mouseClick(preview.viewport(), Qt.MouseButton.LeftButton, pos=preview.spot_of(2).center().toPoint())
    app.settle()
    app.press(Qt.Key.Key_Right)
    app.press(Qt.Key.Key_Return)
    app.page.form.title.setText("Kept")
    assert [at for at, each in enumerate(sheet(app).sets[0]) if each != before[at]] == [2, 3]
    app.click("Undo the swap", "Undo the swap")
    assert sheet(app).sets[0] == before


def test_the_preview_jumps_to_a_page_and_copies_its_set_as_a_table(app):
    app.click("A week")
    app.page.form.title.setText("<b>&")
    output_pane = app.page.output_pane
    output_pane.pager.number.setValue(3)
    app.choose_from(output_pane.copy, "Copy the answer key")
    copied, pasted = QGuiApplication.clipboard().mimeData(), QTextDocument()
    pasted.setHtml(copied.html())
    (table,) = pasted.rootFrame().childFrames()
    title, first, *_ = copied.text().splitlines()
    assert table.rows() == 9
    assert title == "<b>& · Wednesday · Answer key"
    assert title in pasted.toPlainText()
    assert first.split("\t")[::2] == ["(1)", f"{sheet(app).sets[2][0].solutions[0].printed} = 24"]
    QGuiApplication.clipboard().clear()


def test_printed_sheets_are_told_apart_renamed_and_deleted(app, tmp_path):
    first = save(app, tmp_path / "a.pdf")
    app.click("Deal again")
    save(app, tmp_path / "a.pdf")
    app.click("Printed sheets", "Rename…")
    app.type("3B, Monday")
    app.click("Save")
    save(app, tmp_path / "again.pdf")
    newer, older = (app.page.kept.rows.topLevelItem(at).text(0) for at in (0, 1))
    assert newer[:10] == "3B, Monday"
    assert " ".join(map(str, first.puzzles(0)[0].tiles)) in " ".join(older.split())
    app.click("Delete…", "Cancel", "Delete…", "Delete")
    assert [kept.code for kept in app.store.sheets.all()] == [first.code]
    assert sheet(app) == first
    assert len(app.store.sheets.printed_numbers()) == 12


def test_own_hands_are_there_after_a_restart(app, start):
    app.click("Use my own hands…")
    app.dialog.text.setPlainText("3 3 8 8\n1 2 3 4")
    app.wait_for(app.dialog.confirm.isEnabled)
    app.click("Use these hands")
    before = sheet(app)
    app.quit()
    again = start()
    assert again.go("worksheets").output_pane.sheet == before
    again.click("My own hands (2)…")
    assert again.dialog.text.toPlainText() == "3 3 8 8\n1 2 3 4"


def test_a_swap_outlasts_a_change_to_a_later_section_and_its_loss_is_said(app):
    app.click("Contest paper")
    app.page.output_pane.preview.question_chosen.emit(1)
    swapped = sheet(app).sets[0][:30]
    app.page.form.sections.fields[2].count.setValue(9)
    assert sheet(app).sets[0][:30] == swapped
    app.page.form.sets.setValue(3)
    app.settle()
    assert "the swaps are gone" in app.page.output_pane.remark.text


def test_going_into_sections_and_out_again_keeps_what_was_chosen(app):
    form = app.page.form
    app.choose(form.level, "mix")
    app.click(form.more, "Divide into sections")
    assert [len(places) for places in sheet(app).sets.sections] == [6, 4, 2, 6]
    app.choose(form.sections.fields[3].kind, "signs")
    app.click(*[form.sections.fields[0].remove] * 4)
    assert [each.kind for each in sheet(app).sets[0]] == ["signs"] * 6


def test_another_kind_of_question_has_other_hands(app):
    def hands():
        return {numbers_of(each) for each in sheet(app).puzzles(0)}

    app.choose(app.page.form.kind, "signs")
    with_signs = hands()
    app.choose(app.page.form.kind, "missing")
    assert len(with_signs & hands()) < 6
    app.click("Contest paper")
    seed = app.page.form.seed.value()
    app.choose(app.page.form.sections.fields[0].kind, "signs")
    assert app.page.form.seed.value() != seed


@pytest.mark.parametrize("template", ["Practice sheet", "A week", "Contest paper", "Game cards"])
def test_the_deal_number_is_under_more_options(app, template):
    form = app.page.form
    app.click(template)
    first, seed = sheet(app).sets, form.seed.value()
    assert not form.seed.isVisible()
    app.click("Deal again", form.more)
    assert sheet(app).sets != first
    assert form.seed.isVisible()
    form.seed.setValue(seed)
    assert sheet(app).sets == first


def test_a_week_goes_on_one_sheet_and_back_to_a_page_a_day(app):
    app.click("A week")
    app.choose(app.page.form.week, "sheet")
    assert [len(places) for places in sheet(app).sets.sections] == [6] * 5
    app.choose(app.page.form.week, "pages")
    assert [len(questions) for questions in sheet(app).sets] == [6] * 5
