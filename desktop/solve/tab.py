"""The Solve page's place in the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.text.language import tr
from desktop.workspace import Tab, Workspace


def _make(workspace: Workspace) -> QWidget:
    """Build the Solve page, and connect it to those that play and print its hand."""
    from desktop.solve.page import Query, SolvePage

    page = SolvePage(workspace.store, workspace.keep("query", Query))
    page.play_requested.connect(partial(workspace.hand_over, "play"))
    page.challenge_requested.connect(workspace.challenge_requested)
    return page


TAB = Tab("solve", lambda: tr("Solve"), _make)
