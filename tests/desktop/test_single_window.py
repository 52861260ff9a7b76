import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from desktop.single_window import WindowLock
from solver import Refusal
from tests.stores import ROOT

HOLDER = """
import sys
from PySide6.QtCore import QCoreApplication
from desktop.single_window import WindowLock
from desktop.storage.file import home_folder
application, lock = QCoreApplication([]), WindowLock(home_folder())
print(lock.take_or_hand_over(None), flush=True)
sys.stdin.read()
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
