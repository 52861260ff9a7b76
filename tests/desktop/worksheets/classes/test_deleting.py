import json
from zipfile import ZipFile

import pytest

from desktop.storage.backup import write_daily_backup
from desktop.storage.classes import ListedPupil
from desktop.storage.file import FILE_NAME
from desktop.storage.safety_copies import BEFORE_MIGRATING, DAMAGED
from desktop.worksheets.sending import SheetSender
from tests.desktop.worksheets.classes.teaching import mark, print_named, results, scores
from tests.driver import pdf_pages
from tests.stores import another_program, lay_store

NAME = "欧阳 Zebedee"


@pytest.fixture
def sheet(app, tmp_path):
    """A named sheet, marked for five pupils. The last of them is to be deleted."""
    app.store.database.read("PRAGMA secure_delete = OFF")  # as on Windows
    app.store.classes.enrol(app.store.classes.all()[0], [ListedPupil(NAME, "31415")])
    printed = print_named(app, tmp_path / "a.pdf", "different")
    mark(app, "1", "", "", "", "12")
    app.click("Close")
    return printed


def files_naming_her(home):
    def contents(path):
        return ZipFile(path).read(FILE_NAME) if path.suffix == ".make24" else path.read_bytes()

    spellings = b"Zebedee", "欧阳".encode(), json.dumps("欧阳")[1:-1].encode()
    return sorted(path.name for path in home.iterdir() if any(each in contents(path) for each in spellings))


def delete_her(app):
    app.store.delete_players([results(app).pupils[-1].player])
    app.settle()


def test_a_deleted_pupil_leaves_no_trace_and_the_others_keep_all(app, sheet, home):
    assert files_naming_her(home) == [FILE_NAME]
    app.click("Pupils")
    rows = app.page.classes.pupils.rows
    rows.setCurrentItem(rows.topLevelItem(4))
    app.click("Remove…", "Remove", "Printed sheets")
    assert files_naming_her(home) == []
    assert [app.page.kept.sets.itemText(at) for at in (1, 5)] == ["007  Ann", "Set 5"]
    assert app.page.kept.sheet.sets == sheet.sets
    assert scores(app) == [11, 12, 12, 12]


def test_a_deleted_class_is_not_named_by_the_window_or_the_command(app, sheet, home, tmp_path, make24):
    app.choose_from(app.page.classes.manage, "Delete…")
    app.click("Delete", "Printed sheets")
    output = make24("worksheet", "--out", tmp_path / "again.pdf", "--code", sheet.code, "--json")[1]
    assert [json.loads(line)["name"] for line in output.splitlines()] == [""] * 5
    assert not any("Ann" in page for page in pdf_pages(tmp_path / "again.pdf"))
    assert app.page.kept.sets.itemText(1) == "Set 1"
    assert files_naming_her(home) == []


def test_a_pupil_who_is_deleted_in_mid_hand_does_not_come_back(app, sheet, home):
    app.store.switch_to(results(app).pupils[-1].player)
    app.go("play")
    app.answer("1+1")
    app.go("worksheets")
    app.click("Printed sheets")
    app.window.bar.players.fill()
    app.choose_from(app.window.bar.player, "Delete…")
    app.click("Delete")
    assert app.page.kept.sets.itemText(5) == "Set 5"
    app.quit()
    assert files_naming_her(home) == []


def test_a_sheet_that_was_still_printing_does_not_bring_her_back(app, sheet, home):
    delete_her(app)
    SheetSender(app.store, None).keep(sheet)
    assert files_naming_her(home) == []


def test_deleting_under_a_lock_is_finished_when_it_clears(app, sheet, home):
    with another_program(home, "BEGIN IMMEDIATE"):
        delete_her(app)
        assert app.window.unsaved.isVisible()
    app.store.database.return_to_file()
    assert files_naming_her(home) == []


def test_the_copies_that_hold_her_are_listed_and_removed_only_if_wanted(app, sheet, home, tmp_path):
    write_daily_backup(home)
    data = (home / FILE_NAME).read_bytes()
    BEFORE_MIGRATING.path(home, "6-a").write_bytes(data)
    DAMAGED.path(home, "b").write_bytes(data[100:])
    without_her = lay_store(tmp_path / "older", "format_1").rename(BEFORE_MIGRATING.path(home, "1-c"))
    her = results(app).pupils[-1].player
    delete_her(app)
    rows = app.dialog.rows
    listed = sorted(rows.topLevelItem(at).text(2) for at in range(rows.topLevelItemCount()))
    assert NAME in app.dialog_text
    app.click("Keep them")
    assert files_naming_her(home) == listed
    assert len(listed) == 3
    app.store.players_deleted.emit([her])
    app.settle()
    app.click("Remove them")
    assert files_naming_her(home) == []
    assert without_her.exists()
    assert len(list(home.glob("daily-backup-*"))) == 1


def test_no_new_backup_is_made_of_a_file_that_still_waits_for_her_deletion(app, sheet, home):
    write_daily_backup(home)
    with another_program(home, "BEGIN IMMEDIATE"):
        delete_her(app)
        app.click("Remove them")
    app.store.database.return_to_file()
    assert files_naming_her(home) == []
