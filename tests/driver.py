"""Uses the real window as a person would: by keys and clicks on what is on show."""

import unicodedata

from pypdf import PdfReader
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit

from desktop.hands.puzzle import Puzzle
from desktop.storage.store import Store
from desktop.window import TABS, Window
from desktop.work.jobs import Lane
from solver import solve
from solver.cards import hand_of
from solver.rules import CLASSIC
from tests.child import number_for_the_box, put_in, question_on_show
from tests.loops import at_most
from tests.waiting import wait_until


def pdf_pages(path):
    """Each page's text, without spaces."""
    texts = (unicodedata.normalize("NFKC", page.extract_text()) for page in PdfReader(path).pages)
    return ["".join(text.split()) for text in texts]


class Driver:
    def __init__(self, qtbot, home, cards="", rules=None):
        self.qtbot = qtbot
        self.store = Store(home)
        self.window = Window(self.store, Puzzle(hand_of(cards.split()), rules or CLASSIC) if cards else None)
        with qtbot.waitActive(self.window):
            self.window.show()
        self.wait_for(lambda: self.window.workspace.voice.has_loaded)  # its loudspeaker moves other things
        self.settle()

    @property
    def play(self):
        """The table: that of a lesson, if one is on show."""
        lesson = self.window.pages.get("lesson")
        return lesson if lesson and lesson.isVisible() else self.window.pages["play"]

    @property
    def game(self):
        return self.play.game

    @property
    def editor(self):
        return self.play.field.panes["write"].editor

    @property
    def remark(self):
        return self.play.remark.text

    @property
    def dialog(self):
        """The one on top, if any."""
        return next((each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None)

    @property
    def dialog_text(self):
        return "\n".join(each.text() for each in self.dialog.findChildren(QLabel) if each.isVisible())

    def settle(self):
        QApplication.processEvents()
        self.wait_for(lambda: not any(lane.busy for lane in self.window.findChildren(Lane)))

    def wait_for(self, condition):
        wait_until(condition)

    def go(self, tab):
        self.click(self.window.bar.tabs.buttons[list(TABS).index(tab)])
        return self.window.pages.get(tab)

    def click(self, *targets):
        """Each is a widget, or the text of a button on show."""
        for target in targets:
            if isinstance(target, str):
                buttons = (self.dialog or self.window).findChildren(QAbstractButton)
                (target,) = [each for each in buttons if each.isVisible() and each.text() == target]
            assert target.isVisible()
            assert target.isEnabled()
            self.qtbot.mouseClick(target, Qt.MouseButton.LeftButton)
            self.settle()

    def click_cards_and_keys(self, *moves):
        """A number is a place on the table; a text is a key of the keypad. A result that is asked for is given."""
        for move in moves:
            self.click(self.play.table.buttons[move] if isinstance(move, int) else self.play.keypad.keys[move])
            if self.game.coach.step_question:
                put_in(self, number_for_the_box(question_on_show(self)))

    def type(self, text):
        for character in text:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                key = Qt.Key.Key_Space if character == " " else 0
                QApplication.sendEvent(self._focus(), QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character))
        self.settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self._focus(), key, modifier)
        self.settle()

    def press_keys(self, *names):
        """Press each in the active window. They are named as in the guides: "Ctrl+I", "PgUp"."""
        for name in names:
            keys = QKeySequence(name)[0]
            self.qtbot.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())
            self.settle()

    def answer(self, text):
        self.editor.selectAll()
        self.type(text)
        self.press(Qt.Key.Key_Return)

    def get_help(self):
        """Press Hint until it has told something about the hand, and put its question away."""
        for _ in at_most(6):
            if self.game.round.hints:
                break
            self.click(self.play.hint)
        if self.game.coach.question:
            self.press(Qt.Key.Key_Escape)

    def solve_hand(self):
        puzzle = self.game.round.puzzle
        self.answer(str(solve([card.name for card in puzzle.hand], puzzle.rules)))

    def choose(self, box, key):
        box.setCurrentIndex(box.findData(key))
        box.activated.emit(box.currentIndex())
        self.settle()

    def choose_game(self, text):
        games = self.play.screens.games if self.game.screen else self.play.felt.games
        self.click(games)
        (tile,) = [each for each in self.dialog.tiles if each.text() == text]
        self.click(tile)

    def choose_from(self, menu_button, text):
        assert menu_button.isVisible()
        (action,) = [each for each in menu_button.menu().actions() if each.text() == text]
        action.trigger()
        self.settle()

    def start_game(self, text):
        """With the options that its dialog has, and without the wait for 3, 2, 1."""
        if not self.dialog:
            self.choose_game(text)
        self.click(self.dialog.confirm)
        with self.qtbot.waitActive(self.window):  # with no window manager, it is not made so when the dialog closes
            self.window.activateWindow()
        self.game.mode.count_in = 0
        self.wait_for(lambda: not self.game.time.count)

    def choose_file(self, path):
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def quit(self):
        if self.window:
            self.window.close_without_asking()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.store.database.close()
            self.window = None

    def _focus(self):
        return (self.dialog or self.window).focusWidget()
