import subprocess
import sys

COPY_A_SHEET_AND_EXIT = """
from PySide6.QtWidgets import QApplication
from tests.benchmarks.timing import real_window, run_until
from tests.storm import Storm

with real_window() as window:
    Storm(window, seed=24)
    output_pane = window.open("worksheets").output_pane
    run_until(lambda: output_pane.preview.page)
    output_pane.copy.menu().actions()[0].trigger()
    assert QApplication.clipboard().mimeData().hasHtml()
"""


def test_a_storm_that_has_copied_a_sheet_exits_without_a_crash(pytestconfig):
    command = [sys.executable, "-c", COPY_A_SHEET_AND_EXIT]
    ended = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=120, check=False)
    assert ended.returncode == 0, ended.stderr
