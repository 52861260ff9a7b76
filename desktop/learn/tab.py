"""The Learn page's place in the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.learn.place import CoursePlace
from desktop.text.language import tr
from desktop.workspace import Handover, Tab, Workspace


def _place_of(workspace: Workspace) -> CoursePlace:
    return workspace.keep("place in the course", lambda: CoursePlace(workspace, workspace.store))


def _make(workspace: Workspace) -> QWidget:
    from desktop.learn.page import LearnPage

    page = LearnPage(workspace.store, _place_of(workspace), workspace.voice)
    page.play_requested.connect(partial(workspace.hand_over, "lesson"))
    page.print_requested.connect(partial(workspace.hand_over, "worksheets"))
    return page


def _take(workspace: Workspace, handover: Handover) -> None:
    _place_of(workspace).go_to(handover if isinstance(handover, Stage) else None)


TAB = Tab("learn", lambda: tr("Learn"), _make, _take)
