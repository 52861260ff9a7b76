import os
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from desktop import cli
from desktop.storage.store import Store
from desktop.text.language import ENGLISH, choose_language
from desktop.ui import fonts
from tests.driver import Driver


@pytest.fixture(autouse=True, scope="session")
def no_real_printer():
    """CUPS reads this once. Nothing listens there unless a test starts a server of its own."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CUPS_SERVER"] = str(Path(folder, "cups.sock"))
        yield


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setattr("desktop.window.system_language", lambda: ENGLISH)
    monkeypatch.setattr("desktop.cli.system_language", lambda: ENGLISH)
    choose_language(ENGLISH)


@pytest.fixture
def store(home):
    opened = Store(home)
    yield opened
    opened.database.close()


@pytest.fixture
def start(qtbot, home):
    """Opens the real window, as a double-click would, on these cards or on a dealt hand."""
    drivers = []

    def open_window(cards="", rules=None):
        drivers.append(Driver(qtbot, home, cards, rules))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.quit()


@pytest.fixture
def chinese_font(qapp):
    if not fonts.has_chinese_font():
        pytest.skip("needs a font with Chinese")


@pytest.fixture
def make24(qapp, capsys):
    """Runs the command in this process, and gives its exit code, output and error output."""

    def run(*arguments):
        try:
            code = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def wait(monkeypatch):
    """Stops the stopwatches' time, and moves it on by so many seconds."""

    class Time:
        now = 0.0

        def monotonic(self):
            return self.now

        def pass_by(self, seconds):
            self.now += seconds

    time = Time()
    monkeypatch.setattr("desktop.play.timekeeper.time", time)
    return time.pass_by


@pytest.fixture
def sleep(monkeypatch):
    """Moves the program's calendar on by one day."""

    class Clock(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls):
            return datetime.now() + cls.ahead

    def until_tomorrow():
        Clock.ahead += timedelta(days=1)

    monkeypatch.setattr("desktop.storage.attempt.datetime", Clock)
    return until_tomorrow
