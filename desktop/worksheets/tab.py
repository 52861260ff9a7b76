"""The Worksheets page's place in the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr
from desktop.workspace import Handover, Tab, Workspace

if TYPE_CHECKING:
    from desktop.worksheets.model import SheetModel


def _model_of(workspace: Workspace) -> "SheetModel":
    from desktop.worksheets.model import SheetModel

    return workspace.keep("sheet_model", lambda: SheetModel(workspace, workspace.store))


def _make_page(workspace: Workspace) -> QWidget:
    from desktop.worksheets.widgets.page import WorksheetsPage

    page = WorksheetsPage(workspace.store, _model_of(workspace))
    page.play_requested.connect(partial(workspace.hand_over, "play"))
    page.projection_requested.connect(workspace.projection_requested)
    return page


def _take_handover(workspace: Workspace, handover: Handover) -> None:
    """Start a sheet from the stage or the puzzles that another page hands over."""
    if isinstance(handover, Stage):
        _model_of(workspace).use_stage(handover)
    elif isinstance(handover, list):
        _model_of(workspace).use_puzzles(handover)


def open_challenge(parent: QWidget, workspace: Workspace, puzzle: Puzzle) -> None:
    """Show a hand's challenge sheet over the page that is open."""
    from desktop.work.saving import Saver
    from desktop.worksheets.widgets.challenge_dialog import ChallengeDialog

    ChallengeDialog(parent, workspace.store, workspace.keep("challenge_saver", lambda: Saver(workspace)), puzzle)


TAB = Tab("worksheets", lambda: tr("Worksheets"), _make_page, _take_handover)
