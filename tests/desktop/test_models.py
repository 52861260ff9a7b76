import subprocess
import sys

from tests.stores import ROOT

MODELS = [
    "learn.place",
    "play.game",
    "play.modes.chosen_hands",
    "play.modes.contest",
    "play.modes.free_play",
    "play.modes.lesson",
    "progress.advice",
    "progress.summary",
    "projector.presentation",
    "solve.inquiry",
    "storage.export",
    "storage.store",
    "worksheets.classes.marking",
    "worksheets.classes.results",
    "worksheets.model",
    "worksheets.paper.layout",
    "worksheets.paper.output",
]


def test_models_load_no_widgets():
    """import-linter sees PySide6 as one package, so it cannot hold this."""
    script = f"import sys, {', '.join(f'desktop.{name}' for name in MODELS)}; print('PySide6.QtWidgets' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True, timeout=120).strip() == "False"
