import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from desktop.cli.arguments import parse_arguments
from desktop.single_window import WindowLock
from desktop.storage.backup import write_backup
from desktop.storage.store import Store
from solver import Refusal
from tests.stores import ROOT

HOLDER = """
import sys
from PySide6.QtCore import QCoreApplication
from desktop.cli.arguments import parse_arguments
from desktop.single_window import WindowLock
from desktop.storage.file import home_folder
application, lock = QCoreApplication([]), WindowLock(home_folder())
print(lock.take_or_hand_over(None), flush=True)
sys.stdin.read()
"""

# Runs the real start-up, prints the title of the first dialog, and closes.
WATCHED_START = """
import sys
from desktop.cli import main
from desktop.ui.dialogs import Dialog
from PySide6.QtWidgets import QApplication
Dialog.open = lambda dialog: (print(dialog.windowTitle()), QApplication.exit())
main(sys.argv[1:])
"""


@pytest.fixture
def lock(home, qapp):
    made = WindowLock(home)
    yield made
    made.release()


@contextmanager
def a_window_that_hangs():
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT
    ) as it:
        assert it.stdout.readline().strip() == b"True"
        yield it
        it.kill()


def test_a_second_start_hands_its_cards_to_the_open_window_and_ends(lock, start):
    assert lock.take_or_hand_over(None)
    app = start()
    lock.started_again.connect(app.window.come_forward)
    app.go("progress")
    app.window.showMinimized()
    second = subprocess.Popen([sys.executable, "-m", "desktop", "play", "2", "3", "6", "--target", "36"], cwd=ROOT)
    try:
        app.wait_for(lambda: second.poll() is not None)
    finally:
        second.kill()
    app.settle()
    assert second.returncode == 0
    assert not app.window.isMinimized()
    assert app.play.isVisible()
    assert [card.name for card in app.game.round.puzzle.hand] == ["2", "3", "6"]
    assert app.game.round.puzzle.rules.target == 36


def test_a_first_start_with_a_backup_offers_to_restore_it(home, qapp, tmp_path):
    store = Store(home)
    store.settings.language = "en"
    write_backup(store.database.serialize(), tmp_path / "all.make24")
    store.database.close()
    command = [sys.executable, "-c", WATCHED_START, tmp_path / "all.make24"]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=60).strip() == "Restore this backup?"


def test_a_second_start_hands_over_the_whole_path_of_its_backup(lock, qtbot, tmp_path):
    assert lock.take_or_hand_over(None)
    command = [sys.executable, "-m", "desktop", "三班 备份.MAKE24"]
    with qtbot.waitSignal(lock.backup_opened, timeout=60_000) as opened:
        second = subprocess.Popen(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(ROOT)})
    assert second.wait(60) == 0
    assert opened.args == [tmp_path / "三班 备份.MAKE24"]


@pytest.mark.parametrize("arguments", [[], ["play", "1", "2"], ["solve", "--file", "hands.make24"]])
def test_only_a_lone_argument_is_a_backup(arguments):
    assert parse_arguments(arguments).backup is None


@pytest.mark.parametrize("left", ["as it was", "empty", "naming a living process", "naming another computer"])
def test_a_lock_left_by_a_crash_keeps_nobody_out(lock, home, left):
    with a_window_that_hangs():
        pass
    file = home / "open-window/lock"
    process, *rest = file.read_text().split("\n")
    texts = {
        "as it was": [process, *rest],
        "empty": [],
        "naming a living process": [str(os.getpid()), *rest],
        "naming another computer": [process, "make24", "room-12", ""],
    }
    file.write_text("\n".join(texts[left]))
    assert lock.take_or_hand_over(None)


def test_a_window_that_does_not_answer_keeps_its_lock(lock, home, monkeypatch):
    monkeypatch.setattr("desktop.single_window._ANSWER_TIMEOUT", 0.2)
    with a_window_that_hangs(), pytest.raises(Refusal, match="window-not-answering"):
        lock.take_or_hand_over(None)
    assert [each.name for each in (home / "open-window").iterdir()] == ["lock"]


def test_a_start_while_the_window_is_closing_opens_a_new_one(lock):
    with a_window_that_hangs() as first:
        first.stdin.close()
        assert lock.take_or_hand_over(None)


def test_where_no_folder_can_be_made_the_window_still_opens(lock, home):
    home.write_text("a file is in the way")
    assert lock.take_or_hand_over(None)
