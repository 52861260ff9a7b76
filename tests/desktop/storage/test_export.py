import csv
import sys

import pytest

from desktop.storage.attempt import Attempt
from desktop.storage.file import FILE_NAME
from tests.stores import (
    ATTEMPT,
    FIXTURES,
    another_program,
    lay_store,
)


def test_the_export_keeps_text_as_text(store, make24):
    for text in ("=1+1", "+小明", "-1+25", "@x", "8/3"):
        store.records.record(store.players.add(text), Attempt(ATTEMPT.puzzle, "syntax", text))
    code, output, _ = make24("export")
    rows = list(csv.DictReader(output.removeprefix("\ufeff").splitlines()))
    assert code == 0
    assert output[0] == "\ufeff"
    assert [(row["player"], row["answer"]) for row in rows] == [
        (f"'{text}",) * 2 for text in ("=1+1", "+小明", "-1+25", "@x", "8/3")
    ]


def test_export_after_a_kill_undoes_the_unfinished_write(home, make24):
    lay_store(home, "format_1_played")
    spill = "PRAGMA cache_size = 1; BEGIN; UPDATE attempts SET answer = hex(zeroblob(50000))"
    with another_program(home, spill):
        pass
    assert (home / f"{FILE_NAME}-journal").exists()
    code, output, error = make24("export")
    assert code == 0
    assert output.encode().split() == (FIXTURES / "format_1_played.csv").read_bytes().split()
    assert error == ""


@pytest.mark.parametrize("folder", ["100% #1?", "file:x"] if sys.platform != "win32" else ["100% #1"])
def test_export_takes_the_folder_as_a_path_and_not_as_a_uri(tmp_path, monkeypatch, make24, folder):
    lay_store(tmp_path / folder, "format_1")
    share = "" if sys.platform == "win32" else "/"  # //server/… is how a network share is written
    monkeypatch.setenv("MAKE24_HOME", f"{share}{tmp_path / folder}")
    assert len(make24("export")[1].splitlines()) == 1 + 3


def test_export_names_a_lock_as_a_lock(home, make24, monkeypatch):
    lay_store(home, "format_1")
    monkeypatch.setattr("desktop.storage.export._LOCK_TIMEOUT", 0.01)
    with another_program(home, "BEGIN EXCLUSIVE"):
        code, _, error = make24("export")
    assert code == 2
    assert "Another program is using" in error


def test_damaged_rules_leave_their_cells_empty(home, make24):
    lay_store(home, "format_1", "UPDATE rules SET json = '{'")
    code, output, error = make24("export")
    rows = [(row["hand"], row["rules"]) for row in csv.DictReader(output.splitlines())]
    assert code == 0
    assert rows == [("3 3 8 8", "")] * 2 + [("A 5 5 5", "")]
    assert "damaged" in error
