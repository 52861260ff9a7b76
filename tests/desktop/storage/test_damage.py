import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from desktop.hands.outcome import Outcome
from desktop.progress.growth import Growth, smoothed
from desktop.progress.summary import summarise
from desktop.progress.wording import headline
from desktop.storage.attempt import CORRECT, MARKED, SKIPPED, Attempt, now
from desktop.storage.contests import ContestScore, PastContest, PlayedHand
from desktop.storage.export import ATTEMPTS_QUERY, attempts_csv
from desktop.storage.file import FILE_NAME
from desktop.storage.history import history_of
from desktop.storage.records import SheetSet
from desktop.storage.salvage import salvage
from desktop.storage.store import Store
from desktop.storage.troubles import Trouble
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.request import Content, Look, Request
from desktop.worksheets.worksheet import Worksheet
from solver.rules import CLASSIC
from tests.stores import (
    ATTEMPT,
    attempts,
    lay_store,
    on_disk,
    troubles,
)

BAD_VALUES = {
    "a name that is not UTF-8": "UPDATE players SET name = CAST(x'e5b0ff' AS TEXT) WHERE id = 2",
    "day 0": "UPDATE attempts SET day = 0 WHERE id = 6",
    "an unknown level": "UPDATE attempts SET level = 'eazy' WHERE id = 6",
    "endless seconds": "UPDATE attempts SET seconds = 9e999 WHERE id = 6",
    "cut-off rules": "UPDATE rules SET json = substr(json, 1, 30) WHERE id = 3",
    "a cut-off sheet": "UPDATE sheets SET json = substr(json, 1, 300)",
    "a sheet on unknown paper": "UPDATE sheets SET json = replace(json, 'a4', 'a5')",
    "a sheet with no date": "UPDATE sheets SET time = 'x'",
    "a hand that is not cards": "UPDATE mistakes SET hand = 'A♠ ?' WHERE key = '1 2 4 4'",
    "a due date out of range": "UPDATE mistakes SET due = 1e300 WHERE key = '1 2 4 4'",
    "a contest of no size": "UPDATE settings SET value = '[3]' WHERE name = 'timed_round'",
    "cut-off named rules": "UPDATE settings SET value = substr(value, 1, 30) WHERE name = 'saved_rules'",
    "cut-off sheet options": "UPDATE settings SET value = substr(value, 1, 30) WHERE name = 'sheet_options'",
    "an unknown player level": """UPDATE settings SET value = '"hardest"' WHERE name = 'level'""",
}


@pytest.mark.parametrize("damage", BAD_VALUES.values(), ids=BAD_VALUES)
def test_a_bad_value_costs_its_own_row_with_a_notice(start, home, make24, damage):
    lay_store(home, "format_1_played", damage)
    code, output, _ = make24("export")
    assert code == 0
    assert len(output.splitlines()) == 1 + 19
    app = start()
    app.choose_game("Timed round")
    app.click("Cancel", app.play.felt.rules, "Cancel")
    progress = app.go("progress")
    assert int(progress.overview.figures[0].text()) in (5, 6)
    assert len(app.store.books.entries(app.store.player)) in (4, 5)
    app.go("worksheets")
    app.click("Printed sheets")
    assert troubles(app.store) == [Trouble.BAD_ROWS]
    assert attempts(app.store) == 19
    assert "Some saved records are damaged" in app.window.notices.text


def test_a_bad_setting_is_mended_so_that_its_notice_comes_once(store, home):
    store.database.execute("""INSERT INTO settings VALUES ('animate', '"yes"')""")
    first, second = Store(home), Store(home)
    assert first.settings.animate is True
    assert troubles(first) == [Trouble.BAD_ROWS]
    assert second.settings.animate is True
    assert troubles(second) == []


@pytest.mark.parametrize("start_at", [0, 4096])
def test_a_damaged_file_is_set_aside_and_the_user_told(start, home, start_at):
    file = lay_store(home, "format_1")
    sound = file.read_bytes()
    damaged = sound[:start_at] + b"\xff" * (len(sound) - start_at)
    file.write_bytes(damaged)
    app = start()
    (aside,) = home.glob("make24-damaged-*")
    assert aside.read_bytes() == damaged
    assert str(aside) in app.window.notices.text
    app.solve_hand()
    assert attempts(Store(home)) == 1


@pytest.mark.parametrize("fixture", ["format_1_played", "format_2"])
def test_a_damaged_page_costs_only_what_was_on_it(home, fixture, make24):
    file = lay_store(home, fixture)
    ((page,),) = on_disk(home, "SELECT rootpage FROM sqlite_master WHERE name = 'sheets'")
    with file.open("r+b") as data:
        data.seek((page - 1) * 4096)
        data.write(b"\xff" * 4096)
    code, output, error = make24("export")
    assert code == 0
    assert len(output.splitlines()) == 1 + 19
    assert "damaged" in error
    store = Store(home)
    assert store.sheets.all() == []
    assert attempts(store) == 19
    assert store.player.name == "小明"
    assert len(store.books.entries(store.player)) == 5
    assert troubles(store) == [Trouble.DAMAGED]
    assert on_disk(home, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(("fixture", "saved"), [("format_7", 21), ("format_8", 23), ("format_9", 24)])
@pytest.mark.parametrize("claimed", [0, 7, 8, 9])
def test_salvage_tells_formats_apart_by_their_columns(home, fixture, saved, claimed):
    file = lay_store(home, fixture, f"PRAGMA user_version = {claimed}")
    with closing(sqlite3.connect(file)) as damaged, closing(salvage(damaged)) as sound:
        assert sound.execute("SELECT count(*) FROM attempts").fetchall() == [(saved,)]


def use_everything(store):
    """What the pages read, and each kind of write."""
    for player in store.players.all():
        store.switch_to(player)
        chosen = store.preferences
        assert chosen.level and chosen.answering
        history = history_of(store.database, player)
        summarise(history, date.today())
        growth = Growth(CLASSIC, smoothed(store.ratings.history(player, CLASSIC)))
        headline(growth, "", "", {}, date.today())
        for entry in store.books.entries(player):
            store.record(Attempt(entry.puzzle, SKIPPED))
        store.books.due(player)
        store.contests.add(player, PastContest(now(), CLASSIC, None, ContestScore(2, 3, 60), (), 5, False))
        store.contests.latest(player)
        store.albums.add(player, ATTEMPT.puzzle, ATTEMPT.answer)
        store.albums.answers(player)
        store.days.add(player, date.today(), 0, PlayedHand(ATTEMPT.puzzle, Outcome.FIRST_TIME))
        store.days.solved(player)
        store.stars.award(player, "keep-3", 2)
        store.stars.of(player)
    for kept in store.sheets.all():
        if sheet := store.sheets.load(kept.code, Worksheet.from_json):
            lay_out_pages(sheet)
            marked = [Attempt(puzzle, CORRECT, mode=MARKED) for puzzle in sheet.puzzles(0)]
            store.records.marks(store.player, SheetSet(kept.code, 1))
            store.records.mark(store.player, kept.code, {1: marked})
    store.named_rules.save("Classic too", CLASSIC)
    store.named_rules.all()
    store.settings.get("sheet_request", Request(Content(), Look()))
    store.record(replace(ATTEMPT, answer="the last"))
    assert b"the last" in attempts_csv(store.database.read(ATTEMPTS_QUERY)).data


FLIPS = 96


@pytest.mark.parametrize("fixture", ["format_1_played", "format_2"])
def test_no_flipped_bit_stops_anything(home, fixture, make24, monkeypatch):
    sound = lay_store(home, fixture).read_bytes()
    chance = random.Random(24)
    in_use = [at for at, byte in enumerate(sound) if byte]  # most of a small file is empty
    kept_whole = 0
    for at in chance.sample(in_use, FLIPS):
        damaged = bytearray(sound)
        damaged[at] ^= 1 << chance.randrange(8)
        folder = home / str(at)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(damaged)
        monkeypatch.setenv("MAKE24_HOME", str(folder))
        assert make24("export")[0] in (0, 2), at
        store = Store(folder)
        use_everything(store)
        kept_whole += store.database.read("SELECT count(*) FROM attempts WHERE id < 13")[0][0] >= 11
        store.database.close()
    assert kept_whole >= 0.9 * FLIPS
