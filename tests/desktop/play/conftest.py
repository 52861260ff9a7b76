import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from desktop.play import moves
from desktop.play.game import Game
from desktop.play.modes.free_play import FreePlay
from desktop.work.jobs import close_lanes
from solver import solve
from tests.loops import at_most
from tests.waiting import wait_until


class Bench:
    """A game with no window."""

    def __init__(self, store):
        self.store, self.owner = store, QObject()
        self.game = Game(self.owner, FreePlay(store))
        self.game.attend(True)
        self.results = []  # each screen that has taken the table's place
        self.game.dealt.connect(lambda: self.game.screen and self.results.append(self.game.screen))

    @property
    def puzzle(self):
        wait_until(lambda: self.game.round is not None)
        return self.game.round.puzzle

    def start(self, mode=None):
        self.game.start(mode)
        return self.puzzle

    def settle(self):
        wait_until(lambda: not (self.game.coach.lane.busy or self.game.supply.lane.busy))

    def skip(self):
        self.game.new_hand()
        return self.puzzle

    def get_help(self):
        """Press Hint until it has told something about the hand."""
        for _ in at_most(6):
            if self.game.round.hints:
                return
            moves.hint(self.game)
            self.settle()

    def answer(self, text):
        moves.write(self.game, text)
        self.game.check()

    def solve(self):
        self.answer(str(solve([card.name for card in self.puzzle.hand], self.puzzle.rules)))

    def recorded(self, columns):
        return self.store.database.read(f"SELECT {columns} FROM attempts ORDER BY id")


@pytest.fixture
def bench(qtbot, store):
    made = Bench(store)
    yield made
    close_lanes(made.owner)
    made.owner.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
