import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from desktop.hands.puzzle import Puzzle
from desktop.storage.store import Store
from desktop.work.jobs import close_lanes
from desktop.worksheets.desk import Desk
from desktop.worksheets.request import Content, Look, Request
from solver import Rules
from solver.cards import hand_of
from solver.levels import Level


@pytest.fixture
def open_desk(qapp, home):
    owner = QObject()
    yield lambda: Desk(owner, Store(home))
    close_lanes(owner)


def sheet_on(desk, qtbot):
    qtbot.waitUntil(lambda: not desk.lane.busy, timeout=60_000)
    return desk.sheet


def test_a_new_look_keeps_the_hands_and_needs_no_worker(open_desk, qtbot):
    desk = open_desk()
    before = sheet_on(desk, qtbot)
    desk.ask(replace(desk.request, look=Look(title="Week 3")))
    assert (desk.lane.busy, desk.sheet.sets, desk.sheet.look.title) == (False, before.sets, "Week 3")


def test_borrowed_hands_bring_their_rules_but_the_teachers_are_remembered(open_desk, qtbot):
    desk, own = open_desk(), Content(Rules(36), count=3, sets=2, seed=5)
    desk.ask(Request(own, Look()))
    desk.borrow([Puzzle(hand_of("1234"), Rules(10))])
    assert (sheet_on(desk, qtbot).rules, len(desk.sheet.sets)) == (Rules(10), 1)
    assert replace(open_desk().request.content, seed=5) == own
    desk.deal_instead()
    assert desk.request.content == own


def test_the_window_and_the_command_make_one_sheet_of_one_request(open_desk, qtbot, make24, tmp_path):
    desk = open_desk()
    desk.ask(Request(Content(count=5, levels=tuple(Level), seed=7), Look()))
    record = json.loads(make24("worksheet", "--out", tmp_path / "a.pdf", "--count", 5, "--seed", 7, "--json")[1])
    (questions,) = sheet_on(desk, qtbot).sets
    assert [hand["solutions"] for hand in record["hands"]] == [[each.solutions[0].plain] for each in questions]
