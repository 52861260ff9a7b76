import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from desktop.hands.puzzle import Puzzle
from desktop.storage.store import Store
from desktop.work.jobs import close_lanes
from desktop.worksheets.model import SheetModel
from desktop.worksheets.request import Content, Look, Request
from solver import Rules
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import PRESETS


@pytest.fixture
def open_model(qapp, home):
    owner = QObject()
    yield lambda: SheetModel(owner, Store(home))
    close_lanes(owner)


def sheet_on(model, qtbot):
    qtbot.waitUntil(lambda: not model.lane.busy, timeout=60_000)
    return model.sheet


def test_a_new_look_keeps_the_hands_and_needs_no_worker(open_model, qtbot):
    model = open_model()
    before = sheet_on(model, qtbot)
    model.ask(replace(model.request, look=Look(title="Week 3")))
    assert model.lane.busy is False
    assert model.sheet.sets == before.sets
    assert model.sheet.look.title == "Week 3"


def test_borrowed_hands_bring_their_rules_but_the_teachers_are_remembered(open_model, qtbot):
    model, own = open_model(), Content(Rules(36), count=3, sets=2, seed=5)
    model.ask(Request(own, Look()))
    model.use_puzzles([Puzzle(hand_of("1234"), Rules(10))])
    assert sheet_on(model, qtbot).rules == Rules(10)
    assert len(model.sheet.sets) == 1
    assert replace(open_model().request.content, seed=5) == own
    model.deal_instead()
    assert model.request.content == own


def test_the_window_and_the_command_make_one_sheet_of_one_request(open_model, qtbot, make24, tmp_path):
    model = open_model()
    model.ask(Request(Content(count=5, levels=tuple(Level), seed=7), Look()))
    record = json.loads(make24("worksheet", "--out", tmp_path / "a.pdf", "--count", 5, "--seed", 7, "--json")[1])
    (questions,) = sheet_on(model, qtbot).sets
    assert [hand["solutions"] for hand in record["hands"]] == [[each.solutions[0].plain] for each in questions]


def test_sheets_are_from_the_players_deck_until_an_option_is_changed(qapp, store):
    adding = store.preferences.rules = Rules(10, operators="+-", cards=3)
    owner = QObject()
    model = SheetModel(owner, store)
    assert model.request.content.rules == adding
    model.ask(model.request.but(count=6))
    store.preferences.rules = Rules()
    assert SheetModel(owner, store).request.content.rules == adding
    close_lanes(owner)


def test_an_untouched_sheet_follows_a_change_of_deck_and_first_steps_has_a_contest(start):
    app = start()
    page = app.go("worksheets")
    app.go("play")
    app.store.preferences.rules = PRESETS["first-steps"]
    app.go("worksheets")
    assert page.output_pane.sheet.rules == PRESETS["first-steps"]
    app.click("Contest paper")
    assert len(page.output_pane.sheet.sets[0]) == 20
    assert page.output_pane.sheet.total_points == 100
