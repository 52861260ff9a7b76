"""How a stage, a set, a day, a duel or a timed round went.

Its main button takes the focus only after a moment, so that one Enter too many does not dismiss it.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.cards.replay import watch_in_a_dialog
from desktop.hands.no_solution import says_no_solution
from desktop.hands.outcome import Outcome, outcome_name
from desktop.hands.solutions import SolutionFinder
from desktop.play.game import Game
from desktop.play.modes.duel import OpponentsEnding
from desktop.play.modes.mode import Collection, Ending, Sequel
from desktop.play.widgets.screens.hand_grid import HandGrid, paint_hand
from desktop.play.widgets.screens.podium import Podium
from desktop.play.widgets.table.progress_dots import paint_outcome
from desktop.storage.contests import PlayedHand
from desktop.text.language import tr
from desktop.text.names import draw_text, duration
from desktop.text.verdicts import explain
from desktop.ui.fonts import font
from desktop.ui.parts import STRETCH, button, column, discard, label, row
from desktop.ui.stacking import paint_maths
from desktop.ui.stars import StarRow, stars_name
from desktop.ui.theme import colours
from solver.checking import check
from solver.decks import Draw
from solver.hints import Plan
from solver.notation import write_number

_TILE = QSize(166, 118)
_LONGEST_SHOWN = 24
_SPARE_ENTER_MS = 1500


class EndingView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._finder = SolutionFinder(self, game.store.note_seen, lambda failure: self.detail.setText(explain(failure)))
        self._hands: Sequence[PlayedHand] = ()
        self.spoken = ""  # the stars, scores and detail, for a screen reader
        self.detail = label(role="on-felt", centred=True, wrap=True)
        self.stars, self.podium = StarRow(), Podium()
        self.grid = HandGrid(tr("Hands"), _TILE, self._paint_tile)
        self.grid.setMinimumHeight(2 * _TILE.height() + 10)  # a set of ten, whole
        self.grid.chosen.connect(self._watch)
        self.sequels: list[QPushButton] = []
        self._until_enter_counts = QTimer(self, singleShot=True, interval=_SPARE_ENTER_MS)
        self._until_enter_counts.timeout.connect(self._focus_the_main_button)
        self._buttons = row(STRETCH, STRETCH, spacing=12)
        self.setLayout(column(self.detail, (self.stars, 1), (self.podium, 2), (self.grid, 2), self._buttons, spacing=4))

    def show_ending(self, ending: Ending) -> None:
        self._hands = ending.hands
        self.setAccessibleName(ending.title())
        self.detail.setText(ending.detail())
        self.stars.setVisible(ending.stars > 0)
        self.stars.show_stars(ending.stars, self._game.store.settings.animate)
        speaker = (ending.opponent, ending.reaction) if isinstance(ending, OpponentsEnding) else None
        self.podium.show_sides([(name(), score) for name, score in ending.scores], speaker)
        stars = stars_name(ending.stars) if ending.stars else ""
        self.spoken = "\n".join(filter(None, (stars, self.podium.accessibleName(), ending.detail())))
        self.grid.setVisible(bool(ending.hands))
        self.grid.show_tiles([_name(each) for each in ending.hands])
        self.grid.go_to(0)
        self._offer(ending.sequels)
        self._until_enter_counts.start()

    def _focus_the_main_button(self) -> None:
        if self.hasFocus() and self.sequels:
            self.sequels[0].setFocus()

    def _offer(self, sequels: Sequence[Sequel]) -> None:
        discard(self.sequels)
        self.sequels.clear()
        for at, sequel in enumerate(sequels):
            made = button(sequel.label(), partial(self._start, sequel), "second" if at else "big")
            made.setMinimumWidth(180)
            self._buttons.insertWidget(at + 1, made)
            self.setTabOrder(self.sequels[-1] if at else self.grid, made)
            self.sequels.append(made)

    def _start(self, sequel: Sequel) -> None:
        following = sequel.leads_to()
        if isinstance(following, Collection):
            self._game.show(following)
        else:
            self._game.start(following)

    def _watch(self, at: int) -> None:
        """Play a hand's solution in a dialog. It is hidden until asked for, so a missed hand can still be practised."""
        played = self._hands[at]
        puzzle = played.puzzle
        is_solved = played.outcome not in (None, Outcome.NOT_SOLVED)
        verdict = check(played.answer if is_solved else played.solution, puzzle.tiles, puzzle.rules)

        def show(plan: Plan | None) -> None:
            if plan and self.isVisible():
                watch_in_a_dialog(self, self._game.store.settings, puzzle, plan.solution)

        if not puzzle.impossible:
            self._finder.reveal_plan(puzzle, show, known=verdict.expression if verdict.correct else None)

    def _paint_tile(self, painter: QPainter, room: QRectF, at: int) -> None:
        played, unit = self._hands[at], room.height() / 110
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 55))
        painter.drawRoundedRect(room, 10, 10)
        room = room.adjusted(8 * unit, 7 * unit, -8 * unit, -5 * unit)
        painter.setOpacity(1 if played.outcome else 0.5)
        paint_hand(painter, QRectF(room.x(), room.y(), room.width(), 54 * unit), played.puzzle)
        painter.setOpacity(1)
        paint_outcome(painter, QPointF(room.x() + 13 * unit, room.bottom() - 20 * unit), 13 * unit, played.outcome)
        words = room.adjusted(32 * unit, 58 * unit, 0, 0)
        painter.setPen(QColor(colours().on_felt))
        for line, (text, size) in enumerate(zip(_lines(played), (15, 13), strict=True)):
            painter.setFont(font(size * unit, bold=not line))
            paint_maths(painter, QRectF(words.x(), words.y() + line * 20 * unit, words.width(), 20 * unit), text)


def _lines(played: PlayedHand) -> tuple[str, str]:
    """Word the two lines under a hand: its answer or outcome, then its time or an offer of a solution."""
    if played.seconds is not None:  # it was solved, and timed
        return played.answer or tr("No solution"), duration(played.seconds)
    standing = outcome_name(played.outcome) if played.outcome else tr("Not reached")
    offer = tr("No solution") if played.puzzle.impossible else "▸ " + tr("See a solution")
    return _with_its_value(played) or standing, offer


def _with_its_value(played: PlayedHand) -> str:
    """Write a wrong answer and, if it comes to another number, what it makes."""
    if says_no_solution(played.answer):  # unmarked, it would read as a fact about the hand
        return "✗ " + tr("No solution")
    verdict = check(played.answer, played.puzzle.tiles, played.puzzle.rules)
    if verdict.expression is None or verdict.expression.value == played.puzzle.rules.target:
        return played.answer[:_LONGEST_SHOWN]
    return f"{str(verdict.expression)[:_LONGEST_SHOWN]} = {write_number(verdict.expression.value)}"


def _name(played: PlayedHand) -> str:
    hand = draw_text(Draw(played.puzzle.hand, played.puzzle.dealt_target), played.puzzle.rules, " ")
    return ". ".join((hand, outcome_name(played.outcome) if played.outcome else "", *_lines(played)))
