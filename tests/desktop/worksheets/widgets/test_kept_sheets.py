"""How the list of printed sheets describes each one."""

import pytest

from desktop.worksheets.request import Section
from desktop.worksheets.templates import TEMPLATES
from desktop.worksheets.widgets.kept_sheets import KeptSheets
from tests.desktop.worksheets.classes.classroom import Classroom


def lines_of_the_latest(store):
    kept = KeptSheets(store)
    kept.reload()
    return kept.rows.topLevelItem(0).text(0).split("\n")


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"count": 1}, "Solve the hand · 4 sheets of 1 question"),
        ({"count": 3, "kind": "signs"}, "Fill in the signs · 4 sheets of 3 questions"),
        ({"sections": (Section(2), Section(2, kind="join"))}, "Mixed questions · 4 sheets of 4 questions"),
    ],
)
def test_a_sheet_is_listed_with_its_kind_and_size(qapp, store, options, line):
    Classroom(store).print_named(**options)
    assert lines_of_the_latest(store)[2] == line


@pytest.mark.parametrize("template", ["A week", "Game cards"])
def test_a_week_and_game_cards_are_listed_as_such(start, tmp_path, template):
    app = start()
    page = app.go("worksheets")
    page.templates.chosen.emit(next(key for key, each in TEMPLATES.items() if each[0]() == template))
    app.settle()
    page.output_pane.save_pdf(tmp_path / "a.pdf")
    app.settle()
    assert lines_of_the_latest(app.store)[2].startswith(template)


def test_the_first_question_is_listed_as_it_is_printed(qapp, store):
    sheet = Classroom(store).print_unnamed(count=2, kind="join")
    assert lines_of_the_latest(store)[3] == f"(1)  {sheet.sets[0][0].given.printed}"
