"""The one way to run work in a QThread: result, failure, progress and cancel."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, QTimer, Signal

from desktop.text.app_refusal import AppRefusal
from desktop.work.memory import is_release_due, release_freed_memory
from desktop.work.smoothness import smoothness
from solver.refusal import Refusal
from solver.watch import Stopped, Watch

Result = TypeVar("Result")
Failure = Refusal | Stopped

_REPORT_MS = 40


@dataclass
class _Job:
    work: Callable[[], Any]
    on_done: Callable[[Any], None]
    on_failure: Callable[[Failure], None]
    wanted: bool = True
    result: Any = None
    error: Exception | None = None
    share: float = 0.0
    seconds: float = 0.0  # of processor time, once it has ended
    parts: deque[Any] = field(default_factory=deque)


class _Worker(QThread):
    job: _Job | None = None

    def run(self) -> None:
        if job := self.job:
            started = time.thread_time()
            try:
                job.result = job.work()
            except (Refusal, Stopped) as failure:
                job.error = failure.with_traceback(None)  # the frames would keep the search's tables alive
            except Exception as error:
                job.error = error
            job.seconds = time.thread_time() - started


class Lane(QObject):
    """Runs one job at a time, so its jobs may share a solver. No lane waits for another.

    A newer job replaces an older one, whose outcome is then dropped. Callbacks run on the GUI thread.
    Whatever a job raises, its owner hears that it failed; an unexpected error is then raised again, to be logged.
    """

    progressed = Signal(float)
    parts_arrived = Signal(list)  # what the work has sent since the last time
    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.watch = Watch(report=self._note_share)
        self._waiting: _Job | None = None
        self._closed = False
        self._worker = _Worker(self)
        self._worker.finished.connect(self._finish)
        self._reporter = QTimer(self, interval=_REPORT_MS)
        self._reporter.timeout.connect(self._report)
        self._reporter.timeout.connect(smoothness.collect)

    @property
    def busy(self) -> bool:
        running = self._worker.job
        return self._waiting is not None or (running is not None and running.wanted)

    def start(
        self, work: Callable[[], Result], on_done: Callable[[Result], None], on_failure: Callable[[Failure], None]
    ) -> None:
        """Run `work` on this lane's thread in place of any earlier job, then call `on_done` or `on_failure`."""
        if self._closed:  # a timer may still fire between closing its owner and deleting it
            return
        self._discard_jobs()
        self._waiting = _Job(work, on_done, on_failure)
        self._run_waiting()
        self.busy_changed.emit(True)

    def send(self, part: object) -> None:
        """Pass part of the result to the GUI thread, through `parts_arrived`. The running work calls this."""
        if job := self._worker.job:
            job.parts.append(part)

    def cancel(self) -> None:
        """Ask the job to stop. Unless it was all but done, it fails with Stopped."""
        waiting, self._waiting = self._waiting, None
        self.watch.cancel()
        if waiting:
            self.busy_changed.emit(False)
            waiting.on_failure(Stopped("cancelled"))

    def abandon(self) -> None:
        """Stop the job without calling either of its callbacks."""
        self._discard_jobs()
        self.busy_changed.emit(False)

    def close(self) -> None:
        """Stop the job, wait for the thread, and take no more jobs. Deleting a running QThread aborts the process."""
        self._closed = True
        self._discard_jobs()
        self._release_worker()

    def close_and_report(self) -> None:
        """Close the lane, but still call the job's callback, because it may have been all but done."""
        self._closed = True
        self.cancel()
        self.wait()
        self._finish()

    def wait(self) -> None:
        """Hold up the GUI thread until the job that is running has ended."""
        self._worker.wait()

    def _discard_jobs(self) -> None:
        """Forget the waiting job, and cancel the running one so that its outcome is ignored."""
        self._waiting = None
        if self._worker.job:
            self._worker.job.wanted = False
            self.watch.cancel()

    def _run_waiting(self) -> None:
        if self._waiting and not self._worker.job:
            self._worker.job, self._waiting = self._waiting, None
            self.watch.restart()
            smoothness.begin()
            self._worker.start()
            self._reporter.start()

    def _release_worker(self) -> None:
        if self._worker.job:
            self._worker.wait()
            self._worker.job = None
            self._reporter.stop()
            smoothness.end()

    def _note_share(self, share: float) -> None:
        if job := self._worker.job:
            job.share = share

    def _report(self) -> None:
        """Signal the running job's progress, and any parts that it has sent."""
        job = self._worker.job
        if job and job.wanted:
            self.progressed.emit(job.share)
            if job.parts:
                self.parts_arrived.emit([job.parts.popleft() for _ in range(len(job.parts))])

    def _finish(self) -> None:
        """Start the waiting job, if any, and pass the ended job's result or failure to its callback."""
        job = self._worker.job
        self._report()
        self._release_worker()
        if job and is_release_due(job.seconds):
            QTimer.singleShot(0, self, release_freed_memory)  # after the callback, which drops the result before
        self._run_waiting()
        if job is None or not job.wanted:
            return
        self.busy_changed.emit(False)
        if job.error is None:
            job.on_done(job.result)
        elif isinstance(job.error, Failure):
            job.on_failure(job.error)
        else:
            job.on_failure(AppRefusal("unexpected"))
            raise job.error


def close_lanes(owner: QObject) -> None:
    """Close every lane under this object. All are cancelled first, so that they stop together."""
    lanes = owner.findChildren(Lane)
    for lane in lanes:
        lane.watch.cancel()
    for lane in lanes:
        lane.close()
