"""What a page offers the window, and what the window offers a page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.hands.puzzle import Puzzle
from desktop.speech.voice import Voice
from desktop.storage.store import Store
from desktop.text.remark import Words
from solver.rules import Rules

Model = TypeVar("Model")
Handover = list[Puzzle] | Stage | Rules  # what one page passes to another


class Workspace(QObject):
    """What the pages share: the store, the voice, signals to the window, and models that outlast their widgets."""

    handed_over = Signal(str, object)  # a page's name, and a Handover
    projection_requested = Signal(list)  # slide shows
    challenge_requested = Signal(Puzzle)
    sounded = Signal(object)  # a Sound
    closing = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self.store = store
        self.voice = Voice(self, store)
        self.closing.connect(self.voice.close)
        self._models: dict[str, Any] = {}

    def keep(self, name: str, make: Callable[[], Model]) -> Model:
        """Give the model of this name, calling `make` the first time that it is asked for."""
        if name not in self._models:
            self._models[name] = make()
        model: Model = self._models[name]
        return model

    def hand_over(self, page: str, handover: Handover) -> None:
        """Open the page of this name, and give it these hands, this stage or these rules."""
        self.handed_over.emit(page, handover)


@dataclass(frozen=True)
class Tab:
    """A page, as the window knows it. `make` imports the page's code, so that the first hand need not wait for it."""

    name: str
    title: Words
    make: Callable[[Workspace], QWidget]
    take: Callable[[Workspace, Handover], None] = lambda workspace, handover: None
    shares_button_of: str = ""  # the page whose button it shares, if it has none of its own
