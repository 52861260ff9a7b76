"""Making a user's file in a worker."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from desktop.text.language import tr
from desktop.text.remark import Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure, Lane
from solver.watch import Stopped


class Saver(QObject):
    """Saves a file on a worker thread, and signals how it went.

    It outlives the page that started it, and the window asks before closing while it is busy.
    """

    ended = Signal(Remark)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lane = Lane(self)
        self._can_cancel = True

    @property
    def can_cancel(self) -> bool:
        """Whether there is work going on that a cancel would stop."""
        return self.lane.busy and self._can_cancel

    def save(
        self, work: Callable[[], Words], on_saved: Callable[[], None] = lambda: None, can_cancel: bool = True
    ) -> None:
        """Run `work`, which writes the file and gives the message to show. On success, call `on_saved` too."""
        self._can_cancel = can_cancel

        def done(news: Words) -> None:
            on_saved()
            self.ended.emit(Remark(news, Tone.GOOD))

        self.lane.start(work, done, self._fail)

    def _fail(self, failure: Failure) -> None:
        if isinstance(failure, Stopped):
            self.ended.emit(Remark(lambda: tr("Cancelled. Any earlier file is unchanged."), Tone.BAD))
        else:
            self.ended.emit(Remark(lambda: explain(failure), Tone.BAD))
