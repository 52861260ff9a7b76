"""Both formats of workbook are read alike."""

import datetime
from io import BytesIO

import pytest
import xlwt
from openpyxl import Workbook

from desktop.lists.files import decode
from desktop.lists.pupils.class_list import NAMES
from solver import Refusal
from tests.desktop.lists.cases import class_list, shown, workbook

in_both_formats = pytest.mark.parametrize("ending", ["xlsx", "xls"])
GROUPS = [["Group", "No.", "Name"], ["Red", 1, "Ann"], [None, 2, "Ben"], ["Blue", 3, "Cy"], [None, 4, "Di"]]


@in_both_formats
def test_a_blank_group_is_filled_only_by_a_merged_cell(ending):
    read = decode(workbook(ending, {"4A": GROUPS}, merged=[(2, 3)]), NAMES)
    assert shown(class_list(read).pupils()) == "1 Ann Red|2 Ben Red|3 Cy Blue|4 Di"


@in_both_formats
def test_a_merged_name_is_one_pupil(ending):
    read = decode(workbook(ending, {"4A": [["Name", "Test"], ["Ann", 1], [None, 2]]}, merged=[(2, 3)]), NAMES)
    assert shown(class_list(read).pupils()) == "Ann"


@in_both_formats
def test_a_hidden_row_starts_unticked(ending):
    listed = class_list(decode(workbook(ending, {"4A": [[], *GROUPS]}, hidden=[4]), NAMES))
    assert [each.name for each in listed.pupils()] == ["Ann", "Cy", "Di"]


@in_both_formats
def test_the_open_tab_is_read_unless_another_is_chosen(ending):
    data = workbook(ending, {"4A": GROUPS, "4B": [["Name"], ["Eve"]]}, open_tab=1)
    assert decode(data, NAMES).tabs == ("4A", "4B")
    assert decode(data, NAMES).text == "Name\nEve"
    assert "Ann" in decode(data, NAMES, tab="4A").text


@in_both_formats
def test_a_cover_is_passed_over(ending):
    assert decode(workbook(ending, {"Cover": [["Read me first"]], "4A": GROUPS}), NAMES).tab == "4A"


def test_an_xlsx_workbook_keeps_the_zeros_that_it_shows():
    book, data = Workbook(), BytesIO()
    book.active.append([7, "008"])
    book.active["A1"].number_format = "000"
    book.save(data)
    assert decode(data.getvalue(), NAMES).text == "007\t008"


def test_an_xls_workbook_is_read_as_it_is_shown():
    book, data = xlwt.Workbook(), BytesIO()
    sheet = book.add_sheet("4A")
    for column, (value, shown_as) in enumerate([(7, "000"), (0.5, "# ?/?"), (datetime.date(2026, 1, 2), "M/D/YY")]):
        sheet.write(0, column, value, xlwt.easyxf(num_format_str=shown_as))
    book.save(data)
    assert decode(data.getvalue(), NAMES).text == "007\t1/2\t2026-01-02"


def test_an_xls_workbook_with_too_many_cells_is_refused():
    with pytest.raises(Refusal, match="workbook-too-large"):
        decode(workbook("xls", {"All": [[1] * 100] * 300}), NAMES)
