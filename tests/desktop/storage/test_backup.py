import os
import random
import sqlite3
import threading
import time
from contextlib import closing
from datetime import date
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from PySide6.QtWidgets import QFileDialog

from desktop.storage.backup import read_backup, write_backup, write_daily_backup
from desktop.storage.classes import ListedPupil, SchoolClass
from desktop.storage.file import FILE_NAME
from desktop.storage.safety_copies import BEFORE_RESTORING, DAILY, safety_copies
from desktop.storage.store import Store
from solver import Refusal
from tests.stores import ATTEMPT, another_program, attempts, lay_store


@pytest.fixture
def backup(tmp_path, qapp):
    other = Store(tmp_path / "other computer")
    other.rename_player("Mei")
    other.settings.theme = "dark"
    other.record(ATTEMPT)
    other.classes.enrol(SchoolClass(5, "3B"), [ListedPupil("Ann", "007")])
    write_backup(other.database.serialize(), tmp_path / "all.make24")
    other.database.close()
    return tmp_path / "all.make24"


def restore(app, path):
    app.choose_from(app.window.bar.more, "Restore a backup…")
    if not isinstance(app.dialog, QFileDialog):
        app.click("Open a file…")
    app.choose_file(path)


def dump(store):
    with closing(sqlite3.connect(store.database.path)) as file:
        return [line for line in file.iterdump() if "settings" not in line]


def test_a_family_is_not_told_of_classes_in_its_backup(start, tmp_path):
    app = start()
    write_backup(app.store.database.serialize(), tmp_path / "ours.make24")
    restore(app, tmp_path / "ours.make24")
    assert "The backup holds the records of 1 player." in app.dialog_text


def test_a_backup_that_is_opened_twice_is_asked_about_once(start, backup):
    app = start()
    app.window.offer_to_restore(backup)
    app.window.offer_to_restore(backup)
    app.settle()
    app.window.offer_to_restore(backup)
    assert app.store.player.name != "Mei"
    app.click("Restore", "Close")
    app.qtbot.wait(300)
    assert app.store.player.name == "Mei"
    assert app.dialog is None


def test_an_opened_backup_waits_for_a_dialog_and_can_be_opened_again_after_cancelling(start, backup):
    app = start()
    app.choose_from(app.window.bar.more, "Keyboard shortcuts")
    app.window.offer_to_restore(backup)
    app.settle()
    assert app.dialog.windowTitle() == "Keyboard shortcuts"
    app.click("Close")
    app.wait_for(lambda: app.dialog is not None)
    app.click("Cancel")
    assert app.store.player.name != "Mei"
    app.window.offer_to_restore(backup)
    app.settle()
    assert app.dialog.windowTitle() == "Restore this backup?"


@pytest.mark.parametrize("name", ["false.make24", "missing.make24"])
def test_an_opened_file_that_is_no_backup_is_refused(start, tmp_path, name):
    (tmp_path / "false.make24").write_text("3 3 8 8")
    app = start()
    app.window.offer_to_restore(tmp_path / name)
    app.settle()
    assert app.dialog.windowTitle() == "Backup"


def test_a_backup_is_restored_after_a_question_and_what_it_replaces_is_kept(start, backup, home, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.window._FIRST_BACKUP_MS", 600_000)  # on a slow run, it would head the list
    app = start()
    app.store.rename_player("Old")
    app.go("worksheets")
    restore(app, backup)
    app.click("Cancel")
    assert app.store.player.name == "Old"
    restore(app, backup)
    app.click("Restore", "Close")
    assert app.window.bar.player.text() == "Mei ▾"
    assert attempts(app.store) == 1
    assert app.store.settings.theme == "dark"
    app.solve_hand()
    assert app.go("worksheets").form.school_class.itemText(1) == "3B"
    app.choose_from(app.window.bar.more, "Back up everything…")
    app.choose_file(tmp_path / "again")
    app.click("Close")
    assert read_backup(tmp_path / "again.make24")[1:] == (2, 1, 0)
    app.choose_from(app.window.bar.more, "Restore a backup…")
    assert app.dialog.rows.currentItem().text(1) == "Before restoring"
    app.click("Continue", "Restore", "Close")
    assert app.store.player.name == "Old"
    assert app.store.classes.all() == []


@pytest.mark.parametrize(
    ("statement", "message"), [("PRAGMA user_version = 999", "newer"), ("CREATE TABLE cats (name)", "not a backup")]
)
def test_a_newer_or_foreign_file_changes_nothing(start, tmp_path, statement, message):
    with closing(sqlite3.connect(":memory:")) as foreign:
        foreign.execute(statement)
        write_backup(foreign.serialize(), tmp_path / "a.make24")
    app = start()
    before = dump(app.store)
    restore(app, tmp_path / "a.make24")
    assert message in app.dialog_text
    assert dump(app.store) == before


def test_damage_is_always_noticed(backup):
    whole, good, chance = backup.read_bytes(), read_backup(backup), random.Random(1)
    flipped = (whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in chance.sample(range(len(whole)), 150))
    refused = 0
    for data in (b"", b"text", whole[:-30], *flipped):
        backup.write_bytes(data)
        try:
            assert read_backup(backup) == good
        except Refusal:
            refused += 1
    assert refused > 100  # the others were in dates and the like


def test_a_backup_of_an_earlier_format_is_migrated(home, tmp_path, store):
    with ZipFile(tmp_path / "old.make24", "w") as archive:
        archive.write(lay_store(tmp_path / "old", "format_1"), FILE_NAME)
    store.restore(read_backup(tmp_path / "old.make24").open())
    assert store.player.name == "小明"
    assert attempts(store) == 3


def test_a_locked_store_is_not_restored_into(store, backup):
    with closing(sqlite3.connect(store.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Refusal, match="store-locked"):
            store.restore(read_backup(backup).open())
    assert store.classes.all() == []


def test_a_store_from_a_newer_release_is_not_backed_up_as_an_empty_one(start, home):
    lay_store(home, "format_7", "PRAGMA user_version = 999")
    app = start()
    app.choose_from(app.window.bar.more, "Back up everything…")
    assert "No backup was made" in app.dialog_text
    write_daily_backup(home)
    assert safety_copies(home, DAILY) == []


def test_a_backup_made_under_a_lock_holds_what_is_not_yet_saved(store, home, tmp_path, qapp):
    with another_program(home, "BEGIN EXCLUSIVE"):
        store.players.add("Ann")
        write_backup(store.database.serialize(), tmp_path / "a.make24")
    assert read_backup(tmp_path / "a.make24").players == 2


def test_a_refused_restore_leaves_no_copy(start, backup, home):
    app = start()
    with another_program(home, "BEGIN IMMEDIATE"):
        restore(app, backup)
        app.click("Restore")
        assert "Another program" in app.dialog_text
        app.click("Close")
    assert safety_copies(home, BEFORE_RESTORING) == []


def test_trying_many_backups_keeps_the_records_from_before_the_first_for_a_month(start, backup, home):
    app = start()
    for _ in range(5):
        restore(app, backup)
        app.click("Restore", "Close")
    copies = safety_copies(home, BEFORE_RESTORING)
    assert [read_backup(each.path).classes for each in copies] == [1, 1, 1, 1, 0]
    for each in copies:
        os.utime(each.path, (each.made.timestamp() - 31 * 24 * 3600,) * 2)
    restore(app, backup)
    app.click("Restore", "Close")
    assert len(safety_copies(home, BEFORE_RESTORING)) == 3


def test_the_window_backs_up_by_itself_on_another_thread_and_offers_that(start, store, monkeypatch):
    threads = []

    def back_up(folder):
        threads.append(threading.current_thread())
        write_daily_backup(folder)

    monkeypatch.setattr("desktop.window._FIRST_BACKUP_MS", 0)
    monkeypatch.setattr("desktop.shell.backups.write_daily_backup", back_up)
    store.record(ATTEMPT)
    app = start()
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    app.solve_hand()
    app.choose_from(app.window.bar.more, "Restore a backup…")
    app.click("Continue", "Restore", "Close")
    assert attempts(app.store) == 1


def test_there_is_one_backup_a_day_and_none_of_an_empty_store(store, home):
    write_daily_backup(home)
    assert safety_copies(home, DAILY) == []
    store.record(ATTEMPT)
    write_daily_backup(home)
    store.players.add("Ann")
    write_daily_backup(home)
    assert [read_backup(copy.path).players for copy in safety_copies(home, DAILY)] == [1]


def test_the_last_few_days_are_kept_and_a_date_in_the_future_goes_first(store, home):
    store.record(ATTEMPT)
    for days_ago in (-365, 1, 2, 3, 4, 5):
        DAILY.path(home, str(days_ago)).touch()
        os.utime(DAILY.path(home, str(days_ago)), (time.time() - days_ago * 86_400,) * 2)
    write_daily_backup(home)
    kept = [copy.path for copy in safety_copies(home, DAILY)]
    assert kept == [DAILY.path(home, str(label)) for label in (date.today(), 1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("begins_as_a_store", "packing"), [(False, ZIP_DEFLATED), (True, ZIP_DEFLATED), (True, ZIP_BZIP2)]
)
def test_a_backup_of_zeros_is_refused_without_being_unpacked(store, tmp_path, monkeypatch, begins_as_a_store, packing):
    with ZipFile(tmp_path / "zeros.make24", "w", packing) as archive, archive.open(FILE_NAME, "w") as member:
        member.write(store.database.serialize() if begins_as_a_store else b"")
        member.write(bytes(80_000_000))
    monkeypatch.delattr("desktop.storage.backup.shutil.copyfileobj")
    with pytest.raises(Refusal, match="not-a-backup"):
        read_backup(tmp_path / "zeros.make24")
