"""Stores of each format, and other processes that use them."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, Attempt
from desktop.storage.file import FILE_NAME
from solver.cards import hand_of
from solver.rules import CLASSIC

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests/desktop/storage/formats"
ATTEMPT = Attempt(Puzzle(hand_of("3388"), CLASSIC), CORRECT, "8/(3-8/3)", 12.5)

_HOLDER = """
import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript(sys.argv[2])
print("ready", flush=True)
sys.stdin.read()
"""


def lay_store(home, fixture, *statements):
    """The fixture as a file, with these statements run on it."""
    home.mkdir(exist_ok=True)
    alter(home, (FIXTURES / f"{fixture}.sql").read_text("utf-8"), *statements)
    return home / FILE_NAME


def alter(home, *statements):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(";".join(statements))


def on_disk(home, query):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return connection.execute(query).fetchall()


def attempts(store):
    return store.database.read("SELECT count(*) FROM attempts")[0][0]


def troubles(store):
    return [notice.trouble for notice in (*store.database.notices, store.database.obstacle) if notice]


@contextmanager
def another_program(home, script):
    """It runs the script, and keeps whatever locks that takes until it is killed."""
    command = [sys.executable, "-c", _HOLDER, home / FILE_NAME, script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


@contextmanager
def no_file_may_grow_past(size):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
