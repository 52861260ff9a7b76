"""A list that is too large is refused, by the command and in the window, with a message that says why."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from PySide6.QtWidgets import QApplication

from desktop.lists.hands.reading import HANDS, HANDS_FOR_A_SHEET, read_hands
from desktop.lists.limits import FOR_A_SHEET
from desktop.lists.pupils.class_list import NAMES
from desktop.worksheets.classes.draft import ListDraft
from desktop.worksheets.model import OwnList
from desktop.worksheets.widgets.classes.names_form import NamesForm
from desktop.worksheets.widgets.own_hands_dialog import OwnHandsDialog
from solver.refusal import Refusal
from solver.rules import CLASSIC
from tests.desktop.lists.cases import class_list, decode

SHEET, SECOND_SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml", "xl/styles.xml"
CELL, EMPTY_ROW = "<c><v>3</v></c>", "<row>" + '<c s="0"/>' * 200 + "</row>"


def workbook(part, closing_tag, xml):
    """A hand on the first of two sheets, with more XML before a closing tag. No sheet records its size."""
    book, saved, changed = Workbook(write_only=True), BytesIO(), BytesIO()
    book.create_sheet().append([3, 3, 8, 8])
    book.create_sheet().append(["Notes"])
    book.save(saved)
    with ZipFile(saved) as source, ZipFile(changed, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            archive.writestr(name, text.replace(closing_tag, xml + closing_tag) if name == part else text)
    return changed.getvalue()


@pytest.mark.parametrize(
    ("flag", "piece", "times", "said"),
    [
        ("--names", "name,", 1500, "Line 1 has over 256 columns."),
        ("--names", "name,", 9000, "Line 1 has over 10,000 characters."),
        ("--names", "Ann\n", 2001, "The list has over 2,000 rows."),
        ("--names", "Ann " * 100 + "\n", 600, "The list has over 200,000 characters."),
        ("--file", "1 ", 2_400_000, "Line 1 has over 10,000 characters."),
        ("--file", "3 3 8 8\n", 5001, "The list has over 5,000 rows."),
        ("--file", "1 x " * 100 + "\n", 600, "The list has over 200,000 characters."),
        ("--file", "1 x " * 100 + "\n", 100, "Up to line 76, over 30,000 characters pass without a hand."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_command_names_the_limit(make24, tmp_path, flag, piece, times, said):
    path = tmp_path / "list.csv"
    path.write_text(piece * times)
    code, _, error = make24("worksheet", "--out", tmp_path / "a.pdf", flag, path)
    assert code == 2
    assert said in error


@pytest.mark.parametrize(
    ("subject", "part", "closing_tag", "piece", "times", "cause"),
    [
        (HANDS, SHEET, "</row>", CELL, 300, "too-many-columns"),
        (HANDS, SHEET, "</row>", CELL, 50_000, "workbook-too-large"),
        (HANDS, SHEET, "</row>", f'<c t="str"><v>{"x" * 6000}</v></c>', 2, "line-too-long"),
        (NAMES, STYLES, "</cellXfs>", "<xf/>", 40_000, "workbook-too-large"),
        (NAMES, SHEET, "</sheetData>", EMPTY_ROW, 1000, "workbook-too-large"),
        (NAMES, SHEET, "</sheetData>", '<row><c r="XFD1"/></row>', 100, "workbook-too-large"),
    ],
    ids=["wide", "wider than a spreadsheet", "long cells", "styles", "empty cells", "far cells"],
)
def test_a_workbook_is_refused(subject, part, closing_tag, piece, times, cause):
    with pytest.raises(Refusal, match=cause):
        decode(workbook(part, closing_tag, piece * times), subject)


def test_a_sheet_that_is_not_read_may_be_large():
    assert decode(workbook(SECOND_SHEET, "</sheetData>", EMPTY_ROW * 1000), HANDS_FOR_A_SHEET) == "3\t3\t8\t8"


def test_padding_with_empty_cells_does_not_count():
    text = "Ann" + "," * 16_383 + "\nBen" + "," * 16_383 + "\n" + ",,,,,\n" * 65_000
    assert [pupil.name for pupil in class_list(text).pupils()] == ["Ann", "Ben"]


def test_the_largest_sheet_may_have_a_title_and_a_key_for_each_hand():
    text = "A question for the class\n3 3 8 8    Answer: 8 / (3 - 8 / 3)\n" * 2000
    assert len(read_hands(text, limits=FOR_A_SHEET).hands) == 2000


def test_a_short_row_under_two_blocks_gives_its_pupil_once():
    names = [pupil.name for pupil in class_list("姓名 姓名\n张三 李四\n王五").pupils()]
    assert sorted(names) == sorted(["张三", "李四", "王五"])


@pytest.fixture(params=["hands", "names"])
def form(request, qtbot):
    made = OwnHandsDialog(None, CLASSIC, OwnList()) if request.param == "hands" else NamesForm(ListDraft())
    lane = made.lane if request.param == "hands" else made._lane
    qtbot.addWidget(made)
    qtbot.waitUntil(lambda: not lane.busy)
    yield made
    lane.close()


def paste(form, text):
    QApplication.clipboard().setText(text)
    form.text.paste()
    QApplication.clipboard().clear()


def test_a_paste_that_is_too_large_is_refused_and_the_text_is_kept(form):
    paste(form, "3 3 8 8\n")
    paste(form, "1 " * 100_000)
    assert form.remark.text == "Line 1 has over 10,000 characters."
    assert form.text.toPlainText() == "3 3 8 8\n"


def test_a_file_that_is_too_large_never_reaches_the_editor(form, qtbot, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("1 x 1 x 1 x 1 x " * 10 + "\n" + ("x" * 1900 + "\n") * 200)
    form.form.open_file(path)
    qtbot.waitUntil(lambda: form.remark.text == "The list has over 200,000 characters.")
    assert form.text.toPlainText() == ""
