"""Where a player is on the Learn page."""

from PySide6.QtCore import QObject, Signal

from desktop.course.stage import Stage
from desktop.storage.store import Store


class CoursePlace(QObject):
    """Which view the Learn page is at: the path, or a stage's example. It outlives the widgets that show it."""

    moved = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self.stage: Stage | None = None  # whose worked example is on show; None for the path
        store.player_switched.connect(self.go_to)

    def go_to(self, stage: Stage | None = None) -> None:
        self.stage = stage
        self.moved.emit()
