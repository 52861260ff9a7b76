"""The search for a solution, and its steps, played on the cards."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop.cards.button import Piece, target_piece, tile_piece
from desktop.cards.caption import Caption
from desktop.cards.failed_tries import FailedTries
from desktop.cards.frames import Frame, Phase, frames_of
from desktop.cards.table import CardTable
from desktop.cards.trays import trays_for
from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import CardQuestion
from desktop.storage.settings import Settings
from desktop.text.ideas import idea_with_ending
from desktop.text.language import tr
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import announce, button, column, framed, repeating, row, shortcut
from solver.expression import Expression
from solver.hints import Try, idea_of

_STEP_MS, _TRY_MS = 2200, 4000  # a try has sentences to read
_MOST_CARDS_IN_TRAYS = 6


def show_frame(table: CardTable, puzzle: Puzzle, frame: Frame, question: CardQuestion | None = None) -> None:
    """Show one frame on the table, with its try in trays if there is room. A question raises or dims its cards."""

    def piece_at(place: int, tile: Expression) -> Piece:
        piece = replace(tile_piece(tile, puzzle.hand[place], puzzle.rules), lit=place in frame.lit)
        return replace(piece, picked=place in question.raised, dimmed=question.rules_out(place)) if question else piece

    pieces = [piece_at(place, tile) if tile else None for place, tile in enumerate(frame.position)]
    target = None if puzzle.dealt_target is None else target_piece(puzzle.dealt_target)
    try_ = frame.try_ if len(pieces) <= _MOST_CARDS_IN_TRAYS else None
    table.show_pieces(pieces, target, trays_for(try_, frame.position, frame.has_failed) if try_ else None)


class Replay(QWidget):
    """A widget that shows a solution step by step. If cards are animated, it runs until the player takes a step."""

    moved = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__(accessibleName=tr("Step by step"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._settings = settings
        self.frames: list[Frame] = []
        self.at = 0
        self.table = CardTable(settings, playable=False)
        self.caption = Caption("caption")
        self.failed = FailedTries()
        self.back = repeating(button("‹", lambda: self._step_by_hand(-1), "step", name=tr("Step back")))
        self.on = repeating(button("›", lambda: self._step_by_hand(1), "step", name=tr("Next step")))
        self.controls = row(self.back, (self.caption, 1), self.on)
        self.setLayout(column((self.table, 1), self.failed, self.controls, spacing=2))
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self._go_to(self.at + 1))

    @property
    def is_at_the_end(self) -> bool:
        return self.at == len(self.frames) - 1

    def start(
        self, puzzle: Puzzle, solution: Expression, tries: Sequence[Try] = (), from_the_deal: bool = False
    ) -> None:
        """Begin to play a solution, after the `tries` that lead to it: those that fail, and then the one that works."""
        self._puzzle = puzzle
        self.frames = frames_of(puzzle, solution, tries)
        self.failed.keep_room(bool(self.frames[-1].failed))
        if self._settings.animate:
            self._timer.start()
        self._go_to(0 if from_the_deal else 1)
        if not from_the_deal:  # all at once, since the frames may pass faster than they can be read out
            announce(self, "\n".join(frame.caption for frame in self.frames[1:]))

    def _step_by_hand(self, step: int) -> None:
        """Stop the timer, and go a frame forward or back. After the last frame comes the first again."""
        self._timer.stop()
        self._go_to(max(0, self.at + step) % len(self.frames))
        announce(self, self.caption.text())

    def _go_to(self, at: int) -> None:
        self.at = at
        frame = self.frames[at]
        show_frame(self.table, self._puzzle, frame)
        self.failed.show_tries(frame.failed)
        self._timer.setInterval(_TRY_MS if frame.phase in (Phase.FAILING_TRIES, Phase.WORKING_TRY) else _STEP_MS)
        self.caption.setText(frame.caption)
        self.on.setText("↻" if self.is_at_the_end else "›")
        if self.is_at_the_end:
            self._timer.stop()
            self.table.cheer()
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._step_by_hand(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()


def watch_in_a_dialog(
    parent: QWidget, settings: Settings, puzzle: Puzzle, solution: Expression, tries: Sequence[Try] = ()
) -> None:
    idea = idea_of(solution)
    replay = Replay(settings)
    dialog = Dialog(parent, idea_with_ending(idea, solution) if idea else tr("Step by step"))
    dialog.resize(860, 500)
    dialog.present(framed(column(replay, margin=10), "felt"))
    shortcut(replay, "Left", replay.back.click)
    shortcut(replay, "Right", replay.on.click)
    replay.start(puzzle, solution, tries)
    replay.on.setFocus()
