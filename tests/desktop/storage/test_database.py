import sqlite3
import subprocess
import sys

import pytest

from desktop.storage.file import FILE_NAME
from desktop.storage.store import Store
from desktop.storage.troubles import Trouble
from solver import Refusal
from tests.stores import ATTEMPT, ROOT, another_program, attempts, lay_store, no_file_may_grow_past, on_disk, troubles

RECORDER = """
import sys
from desktop.storage.file import home_folder
from desktop.storage.store import Store
from tests.stores import ATTEMPT
store = Store(home_folder())
for count in range(1, int(sys.argv[1]) + 1):
    store.record(ATTEMPT)
    print(count, flush=True)
store.database.close()
"""
LOCKS = {"writer": "BEGIN IMMEDIATE", "exclusive": "BEGIN EXCLUSIVE", "reader": "BEGIN; SELECT * FROM players"}


def recorder(count):
    return subprocess.Popen([sys.executable, "-c", RECORDER, str(count)], stdout=subprocess.PIPE, cwd=ROOT)


def saved_attempts(home):
    return on_disk(home, "SELECT count(*) FROM attempts")[0][0]


def test_killing_the_process_loses_no_finished_attempt(home):
    finished = 0
    for count in (1, 7, 30):
        with recorder(10**9) as process:
            for _ in range(count):
                process.stdout.readline()
            process.kill()
            finished += count + len(process.stdout.read().split())
    store = Store(home)
    assert finished <= attempts(store) <= finished + 3
    assert troubles(store) == []
    assert store.database.read("PRAGMA integrity_check") == [("ok",)]


def test_the_game_plays_where_no_folder_can_be_made(start, home):
    home.write_text("a file is in the way")
    app = start()
    app.solve_hand()
    assert app.game.round.solved is True
    assert "Nothing is being saved" in app.window.unsaved.text


@pytest.mark.parametrize("query", ["SELECT nmae FROM players", "SELEKT 1", "INSERT INTO players VALUES (1, 'twice')"])
def test_a_bug_is_not_damage(store, home, query):
    store.record(ATTEMPT)
    with pytest.raises(sqlite3.Error):
        store.database.execute(query)
    store.record(ATTEMPT)
    assert troubles(store) == []
    assert saved_attempts(home) == 2
    assert [file.name for file in home.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("lock", LOCKS.values(), ids=LOCKS)
def test_play_goes_on_under_a_lock_and_is_saved_when_it_clears(start, home, lock):
    app = start()
    app.solve_hand()
    with another_program(home, lock):
        app.click("Next")
        app.solve_hand()
        app.store.switch_to(app.store.players.add("Ann"))
        app.settle()
        app.click("New hand")
        assert "another program" in app.window.unsaved.text
        assert len(app.go("progress").book.puzzles) == 1
        assert app.store.database.read("PRAGMA busy_timeout")[0][0] <= 100
    app.wait_for(lambda: not app.window.unsaved.isVisible())
    by_player = "SELECT name, count(*) FROM attempts JOIN players ON player = players.id GROUP BY 1"
    assert on_disk(home, by_player) == [("", 2), ("Ann", 1)]


def test_a_write_waits_at_most_a_tenth_of_a_second_for_its_lock(store):
    assert 0 < store.database.read("PRAGMA busy_timeout")[0][0] <= 100


@pytest.mark.parametrize("fixture", ["format_1_played", "format_2"])
def test_a_store_that_is_locked_at_the_start_shows_all_its_history(home, qtbot, fixture):
    lay_store(home, fixture)
    with another_program(home, "BEGIN EXCLUSIVE"):
        store = Store(home)
        store.record(ATTEMPT)
        assert store.player.name == "小明"
        assert attempts(store) == 20
        assert troubles(store) == [Trouble.LOCKED]
    qtbot.waitUntil(lambda: not store.database.has_unsaved_changes)
    assert saved_attempts(home) == 20
    assert troubles(store) == []


def test_a_file_that_cannot_be_read_at_the_start_gets_what_was_played_meanwhile(home, qapp):
    file = lay_store(home, "format_7", "PRAGMA foreign_keys = ON", "DELETE FROM players WHERE id = 1")
    before = saved_attempts(home)
    aside = file.rename(home / "aside")
    file.mkdir()
    store = Store(home)
    store.record(ATTEMPT)
    with pytest.raises(Refusal, match="cannot-back-up"):
        store.database.serialize()
    file.rmdir()
    aside.rename(file)
    store.database.return_to_file()
    assert saved_attempts(home) == before + 1


def test_what_a_full_disk_refused_is_written_once_there_is_room(store, home, qtbot):
    store.record(ATTEMPT)
    with no_file_may_grow_past((home / FILE_NAME).stat().st_size):
        store.record(*[ATTEMPT] * 500)
        store.record(ATTEMPT)
        assert len(troubles(store)) == 1
        assert attempts(store) == 502
        assert saved_attempts(home) == 1
    qtbot.waitUntil(lambda: not store.database.has_unsaved_changes)
    assert troubles(store) == []
    assert saved_attempts(home) == 502


@pytest.mark.parametrize(
    ("fault", "trouble"), [("PRAGMA max_page_count = 1", Trouble.FULL), ("PRAGMA query_only = ON", Trouble.UNWRITABLE)]
)
def test_the_notice_names_why_saving_failed(store, home, qapp, fault, trouble):
    store.record(ATTEMPT)
    store.database.read(fault)
    store.record(*[ATTEMPT] * 500)
    assert troubles(store) == [trouble]
    assert attempts(store) == 501
    assert saved_attempts(home) == 1


def test_closing_on_unsaved_progress_asks_first(start, home):
    app = start()
    with another_program(home, "BEGIN IMMEDIATE"):
        app.solve_hand()
        app.window.close()
        assert app.dialog.windowTitle() == "Close Make 24?"
    app.wait_for(lambda: app.dialog is None)
    app.window.close()
    assert not app.window.isVisible()
    assert saved_attempts(home) == 1


def test_closing_asks_first_if_a_newer_store_has_kept_nothing(start, home):
    lay_store(home, "format_7", "PRAGMA user_version = 999")
    idle = start()
    assert idle.window.close()
    app = start()
    app.solve_hand()
    assert not app.window.close()
    assert "newer Make 24" in app.dialog_text
    assert "will be lost" in app.dialog_text
