import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtGui import QFontDatabase

from desktop.ui import keys
from tests.chance import SEED, seed_all_chance

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.update(LANGUAGE="en_GB", LC_ALL="C.UTF-8")
os.environ["MAKE24_SILENT"] = "1"  # sounds go to a null device, and speech to Qt's mock engine
if sys.platform == "win32":  # the offscreen platform does not look for Windows' fonts by itself
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=120)
settings.load_profile("seeded")

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def pytest_report_header():
    return f"MAKE24_TEST_SEED={SEED}"


def pytest_collection_finish():
    """Keep the garbage collector from walking the modules, the tests and each search's tables again and again."""
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """Give a test the same chance on every run, alone or among others. Set MAKE24_TEST_SEED to try another."""
    seed_all_chance(monkeypatch, f"{SEED} {request.node.nodeid}")


@pytest.fixture(scope="session")
def qapp(qapp):
    if sys.platform == "win32":  # its Chinese fonts come as collections, which the offscreen platform skips
        for collection in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach the user's own data."""
    folder = tmp_path / "数据 home"
    monkeypatch.setenv("MAKE24_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def use_keys_of(monkeypatch):
    """Tests press a PC's keys wherever they run, unless they call this for another platform's."""

    def use(platform):
        for name, key in keys.for_platform(platform)._asdict().items():
            monkeypatch.setattr(keys, name.upper(), key)

    use("win32")
    return use
