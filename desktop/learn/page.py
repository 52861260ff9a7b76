"""The Learn page: it shows the path, or a stage's worked example."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.course.stage import Stage
from desktop.learn.example import ExampleView
from desktop.learn.path import PathView
from desktop.learn.place import CoursePlace
from desktop.speech.voice import Voice
from desktop.storage.store import Store
from desktop.ui.parts import column, restyle
from desktop.ui.screen import is_roomy


class LearnPage(QWidget):
    play_requested = Signal(Stage)
    print_requested = Signal(Stage)

    def __init__(self, store: Store, place: CoursePlace, voice: Voice) -> None:
        super().__init__()
        self._store, self._place = store, place
        self.path = PathView()
        self.example = ExampleView(store.settings, voice)
        self._stack = QStackedWidget()
        for view in (self.path, self.example):
            self._stack.addWidget(view)
            view.stage_chosen.connect(place.go_to)
        self.example.play_requested.connect(self._play)
        self.example.print_requested.connect(self.print_requested)
        self.setLayout(column(self._stack, margin=12))
        place.moved.connect(self._show_place)

    def _play(self, stage: Stage) -> None:
        self.play_requested.emit(stage)
        self._place.go_to()

    def _show_place(self) -> None:
        if not self.isVisible():
            return
        if stage := self._place.stage:
            self._stack.setCurrentWidget(self.example)
            self.example.show_stage(stage)
        else:
            self._stack.setCurrentWidget(self.path)
            self.path.show_stars(self._store.stars.of(self._store.player), self._store.preferences.age)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        restyle(self, "roomy", is_roomy(self))
