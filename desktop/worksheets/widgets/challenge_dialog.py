"""The dialog that previews and prints a hand's challenge sheet."""

from PySide6.QtWidgets import QWidget

from desktop.hands.puzzle import Puzzle
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure, Lane
from desktop.work.saving import Saver
from desktop.worksheets.challenge import Challenge, solve_challenge
from desktop.worksheets.saved_requests import chosen_paper
from desktop.worksheets.sending import PagesToSend, SheetSender
from desktop.worksheets.widgets.pages_dialog import PagesDialog


class ChallengeDialog(PagesDialog):
    def __init__(self, parent: QWidget, store: Store, saver: Saver, puzzle: Puzzle) -> None:
        super().__init__(parent, SheetSender(store, saver), tr("Challenge sheet"))
        self._paper = chosen_paper(store.settings)
        self.lane = Lane(self)
        self.lane.progressed.connect(self._show_progress)
        self.finished.connect(self.lane.close)
        self._show_progress(0)
        self.lane.start(lambda: solve_challenge(puzzle, self.lane.watch), self._show, self._show_failure)

    def _show_progress(self, share: float) -> None:
        self.pane.say(Remark(lambda: tr("Searching…")))
        self.pane.progress.show_share(share)
        self.pane.progress.show()

    def _show(self, challenge: Challenge) -> None:
        self.pane.say(None)
        self.pane.show_pages(PagesToSend(challenge.pages(self._paper), challenge.title))

    def _show_failure(self, failure: Failure) -> None:
        self.pane.say(Remark(lambda: explain(failure), Tone.BAD))
