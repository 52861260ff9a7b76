"""Giving a kept sheet's questions to a pupil who joined later, or to another class."""

import pytest

from desktop.worksheets.classes.handing_out import (
    classes_without,
    give_to_class,
    give_to_pupil,
    keep_sheet,
    pupils_without,
)
from desktop.worksheets.classes.marking import Marking
from desktop.worksheets.paper.phrases import set_label
from desktop.worksheets.worksheet import Worksheet
from solver.levels import Level
from tests.desktop.worksheets.classes.classroom import Classroom


@pytest.mark.parametrize("handing", ["same", "different"])
def test_a_late_pupil_gets_a_named_copy_under_the_same_code_and_keeps_it(classroom, store, handing):
    sheet = classroom.print_named(handing)
    classroom.mark(sheet, [0])
    classroom.enrol("Eve")
    (eve,) = pupils_without(store, sheet)
    give_to_pupil(store, sheet, eve)
    keep_sheet(store, sheet)  # as printing it again from the form does
    kept = store.sheets.load(sheet.code, Worksheet.from_json)
    assert kept.sets == (*sheet.sets, sheet.sets[0])
    assert kept.name_list.recipients[4].name == "Eve"
    Marking(store, kept).confirm(4)
    assert classroom.scores == [11, None, None, None, 12]


def test_a_late_pupil_gets_her_groups_sheet(classroom, store):
    classroom.enrol("Eve", group="Red")
    store.classes.set_group_levels(classroom.school_class.id, "Red", [Level.HARD])
    sheet = classroom.print_named("groups")
    classroom.enrol("Fay", group="Red")
    longer = give_to_pupil(store, sheet, classroom.pupils[-1])
    assert longer.sets[5] == sheet.sets[4] != sheet.sets[0]


@pytest.mark.parametrize("is_named", [True, False])
def test_another_class_gets_papers_a_and_b_by_turns_once(classroom, store, is_named):
    sheet = classroom.print_named(sets=2) if is_named else classroom.print_unnamed("letter", sets=2)
    other = Classroom(store, "3C", ("Eve", "Fay", "Gus")).school_class
    assert other in classes_without(store, sheet)
    given = give_to_class(store, sheet, other)
    assert given.sets == (sheet.sets[0], sheet.sets[1], sheet.sets[0])
    assert given.code != sheet.code
    assert other not in classes_without(store, sheet)


@pytest.mark.parametrize(("handing", "sets", "label"), [("different", 1, ""), ("same", 2, "Paper A")])
def test_a_late_pupil_changes_nobody_elses_label(classroom, store, handing, sets, label):
    sheet = classroom.print_named(handing, sets=sets)
    classroom.enrol("Eve")
    longer = give_to_pupil(store, sheet, classroom.pupils[-1])
    assert set_label(sheet, 0) == label
    assert set_label(longer, 0) == label
