"""The Progress page's place in the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.text.language import tr
from desktop.work.saving import Saver
from desktop.workspace import Tab, Workspace


def _make(workspace: Workspace) -> QWidget:
    """Build the Progress page, and connect it to the pages that play and print its hands."""
    from desktop.progress.page import ProgressPage

    page = ProgressPage(workspace.store, workspace.keep("exporter", lambda: Saver(workspace)))
    page.play_requested.connect(lambda what: workspace.hand_over("lesson" if isinstance(what, Stage) else "play", what))
    page.print_requested.connect(partial(workspace.hand_over, "worksheets"))
    return page


TAB = Tab("progress", lambda: tr("Progress"), _make)
