"""Random clicks, keys, page changes and cancels, on whatever is on show."""

import atexit
import random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from desktop.play import moves
from desktop.play.modes.duel import Duel
from desktop.projector.screen import Projector
from desktop.solve.target_map import TargetMap
from desktop.storage.classes import ListedPupil, SchoolClass
from desktop.text.language import tr
from desktop.work.jobs import Lane
from desktop.worksheets.sending import SheetSender
from desktop.worksheets.widgets.output_pane import OutputPane
from solver.solving import Solver
from tests.loops import at_most
from tests.waiting import wait_until

CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, TargetMap)
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("Return", "Backspace", "Backspace", "Tab", "Left", "Right", "Down", "Space", "Escape", "F11")
]
TYPED = "1234567889+-*/()= ,.^!kx"


def descendants(widget):
    """Unlike findChildren, this does not tie a wrapper for each of Qt's inner widgets to the window for good."""
    for child in widget.children():
        if isinstance(child, QWidget):
            yield child
            if not isinstance(child, CONTROLS):
                yield from descendants(child)


def empty_the_offscreen_clipboard_at_exit():
    """Qt frees that clipboard after Python has ended, which crashes if it holds data made in Python, as by Copy."""
    if QApplication.platformName() == "offscreen":
        atexit.register(QApplication.clipboard().clear)


class Storm:
    def __init__(self, window, seed):
        self.window = window
        self.chance = random.Random(seed)
        empty_the_offscreen_clipboard_at_exit()
        self._give_a_class_a_sheet()

    def _give_a_class_a_sheet(self):
        """Random keys would never get so far."""
        store = self.window.store
        store.classes.enrol(SchoolClass(1, "3B"), [ListedPupil("Ann", "1", "Red"), ListedPupil("张三", "2")])
        model = self.window.open("worksheets")._model
        model.use_class(1)
        wait_until(lambda: not model.lane.busy)
        SheetSender(store, model.saver).keep(model.sheet)
        self.window.open("play")

    def blow(self, gusts):
        actions = [
            self._use_a_control,
            self._press_a_key,
            self._change_page,
            self._cancel,
            self._dismiss,
            self._drag,
            self._hurry,
        ]
        for action in self.chance.choices(actions, [56, 25, 4, 3, 6, 3, 3], k=gusts):
            if isinstance(self._top(), QFileDialog):  # it must not write to the user's folders
                self._top().reject()
            action()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def clear_away(self):
        for _ in at_most(100):
            if self._top() is self.window:
                break
            self._dismiss()
        QTest.qWait(400)  # a pause in typing, or a change of language, may yet start a long search
        for lane in self.window.findChildren(Lane):
            lane.cancel()

    def _top(self):
        children = [*self.window.findChildren(Projector), *self.window.findChildren(QDialog)]
        return next((each for each in reversed(children) if each.isVisible()), self.window)

    def _use_a_control(self):
        # The print dialog blocks, and could reach a real printer.
        printing = [output_pane.print for output_pane in self.window.findChildren(OutputPane)]
        shown = [each for each in descendants(self._top()) if each.isVisible() and each.isEnabled()]
        control = self.chance.choice(
            [each for each in shown if isinstance(each, CONTROLS) and each not in printing] or [self._top()]
        )
        if isinstance(control, QPushButton) and control.menu():
            control.menu().aboutToShow.emit()
            actions = [each for each in control.menu().actions() if each.text() != tr("Open the data folder")]
            assert actions, f"the menu of {control.text()} is empty"
            self.chance.choice(actions).trigger()
        elif isinstance(control, QComboBox) and control.count():
            control.setCurrentIndex(self.chance.randrange(control.count()))
            control.activated.emit(control.currentIndex())
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            control.setFocus()
            if self.chance.random() < 0.3:
                control.selectAll()
            QTest.keyClicks(control, "".join(self.chance.choices(TYPED, k=self.chance.randint(1, 3))))
        else:
            target = control.viewport() if isinstance(control, QAbstractItemView) else control
            spot = QPoint(*(self.chance.randrange(max(1, side)) for side in target.size().toTuple()))
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)

    def _press_a_key(self):
        focus = self._top().focusWidget() or self._top()
        key = self.chance.choice([*KEYS, *TYPED[:14], "s", "l"])
        opens_more = isinstance(focus, QComboBox) or (isinstance(focus, QPushButton) and focus.menu())
        if not opens_more and focus not in [output_pane.print for output_pane in self.window.findChildren(OutputPane)]:
            QTest.keyClick(focus, key)

    def _drag(self):
        cards = [each for each in self.window.pages["play"].table.buttons if each.isVisible()]
        if cards and self._top() is self.window:
            card, other = self.chance.choices(cards, k=2)
            QTest.mousePress(card, Qt.MouseButton.LeftButton)
            QTest.mouseMove(card, card.mapFromParent(other.geometry().center()))
            QTest.mouseRelease(card, Qt.MouseButton.LeftButton)

    def _hurry(self):
        """Random keys would never win a hand, or outwait a count."""
        game = self.window.game
        game.mode.count_in = 0
        side = self.chance.randrange(2)
        if isinstance(game.mode, Duel) and not game.is_face_down:
            game.mode.buzz(game, side)
        played = game.round
        if played and game.round_to_answer and game.answering.is_written and len(played.puzzle.hand) <= 4:
            moves.write(game, str(Solver(played.puzzle.rules).solve(played.puzzle.tiles)))
            game.enter()

    def _change_page(self):
        if self._top() is self.window:
            self.chance.choice(self.window.bar.tabs.buttons).click()

    def _cancel(self):
        self.chance.choice(self.window.findChildren(Lane)).cancel()

    def _dismiss(self):
        if self._top() is not self.window:
            self._top().close()
