"""The Worksheets page's place in the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.text.language import tr
from desktop.workspace import Handover, Tab, Workspace

if TYPE_CHECKING:
    from desktop.worksheets.desk import Desk


def _desk_of(workspace: Workspace) -> "Desk":
    from desktop.worksheets.desk import Desk

    return workspace.keep("desk", lambda: Desk(workspace, workspace.store))


def _make_page(workspace: Workspace) -> QWidget:
    from desktop.worksheets.widgets.page import WorksheetsPage

    page = WorksheetsPage(workspace.store, _desk_of(workspace))
    page.play_requested.connect(partial(workspace.hand_over, "play"))
    page.projection_requested.connect(workspace.projection_requested)
    return page


def _take_handover(workspace: Workspace, handover: Handover) -> None:
    """Start a sheet from the stage or the puzzles that another page hands over."""
    if isinstance(handover, Stage):
        _desk_of(workspace).follow(handover)
    elif isinstance(handover, list):
        _desk_of(workspace).borrow(handover)


TAB = Tab("worksheets", lambda: tr("Worksheets"), _make_page, _take_handover)
