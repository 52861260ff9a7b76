"""The Learn page's place in the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.learn.walk import Walk
from desktop.text.language import tr
from desktop.workspace import Errand, Tab, Workspace


def _walk_of(workspace: Workspace) -> Walk:
    return workspace.keep("walk", lambda: Walk(workspace, workspace.store))


def _make(workspace: Workspace) -> QWidget:
    from desktop.learn.page import LearnPage

    page = LearnPage(workspace.store, _walk_of(workspace))
    page.play_requested.connect(partial(workspace.hand_over, "play"))
    page.print_requested.connect(partial(workspace.hand_over, "worksheets"))
    return page


def _take(workspace: Workspace, errand: Errand) -> None:
    _walk_of(workspace).go_to(None if isinstance(errand, list) else errand)


TAB = Tab("learn", lambda: tr("Learn"), _make, _take)
