"""The main window: it builds each page when it is first wanted, and passes hands between them."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QLibraryInfo, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from desktop.hands.puzzle import Puzzle
from desktop.hands.slide import SlideShow
from desktop.learn import tab as learn
from desktop.play import tab as play
from desktop.play.widgets.page import PlayPage
from desktop.progress import tab as progress
from desktop.shell.top_bar import TopBar
from desktop.solve import tab as solve
from desktop.storage.store import Store
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import ENGLISH, catalogue, choose_language, current_language, languages, system_language, tr
from desktop.text.verdicts import explain
from desktop.ui import keys
from desktop.ui.dialogs import ask_to_confirm, end_game
from desktop.ui.fonts import can_show
from desktop.ui.notices import NoticeStrip, UnsavedWarning, notice_sentence
from desktop.ui.parts import Action, column, framed, shortcut
from desktop.ui.screen import SMALLEST_WINDOW, keep_on_screen
from desktop.ui.theme import apply_theme
from desktop.ui.touch import Fingers
from desktop.work.jobs import close_lanes
from desktop.work.saving import Saver
from desktop.worksheets import tab as worksheets
from desktop.workspace import Handover, Workspace

if TYPE_CHECKING:
    from desktop.shell.backups import Backups

TITLE = "Make 24 (算24点)"
TABS = {tab.name: tab for tab in (play.TAB, learn.TAB, solve.TAB, worksheets.TAB, progress.TAB)}
_PAGES = TABS | {play.LESSON_TAB.name: play.LESSON_TAB}

_REVIEW_MS = 500
_FIRST_BACKUP_MS = 5000  # after the start, which it must not slow


class Window(QMainWindow):
    def __init__(self, store: Store, puzzle: Puzzle | None = None) -> None:
        super().__init__()
        self.store = store
        self.workspace = Workspace(self, store)
        self.game = play.game_of(self.workspace)
        self.pages: dict[str, QWidget] = {}
        self._page_of_button = {name: name for name in TABS}  # the page that each button opens
        self._qt_translator = QTranslator(self)
        self._fingers = Fingers(self)
        self._font_is_missing = False
        self._may_ask = True  # before closing on work that would be lost
        self._apply_theme()
        self.setWindowTitle(TITLE if can_show(TITLE) else "Make 24")
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(1040, 720)
        self.restoreGeometry(QByteArray.fromBase64(store.settings.geometry.encode(errors="replace")))
        if not self.isMaximized():
            keep_on_screen(self)
        self._apply_language()
        if puzzle:
            play.TAB.take(self.workspace, [puzzle])
        else:
            self.game.start()  # dealing goes on while the widgets are made
        self._build(play.TAB.name)
        self.workspace.handed_over.connect(self._hand_over)
        self.workspace.projection_requested.connect(self._project)
        self.workspace.challenge_requested.connect(partial(worksheets.open_challenge, self, self.workspace))
        store.restored.connect(self._follow_restoring)
        store.players_deleted.connect(lambda players: self._backups.offer_to_remove_copies(players))
        store.settings.changed.connect(self._follow_setting)
        store.database.notices_changed.connect(self._show_notices)
        self._show_notices()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        shortcut(self, keys.QUIT, self.close)
        QTimer.singleShot(_FIRST_BACKUP_MS, self, lambda: self._backups.back_up_daily())

    def open(self, name: str) -> QWidget:
        """Show the page of this name, making it if need be, and give it."""
        if name not in self.pages:
            self.pages[name] = _PAGES[name].make(self.workspace)
            self._stack.addWidget(self.pages[name])
        button = _PAGES[name].shares_button_of or name
        self._page_of_button[button] = name
        self.bar.tabs.show_choice(list(TABS).index(button))
        self._stack.setCurrentWidget(self.pages[name])
        return self.pages[name]

    def come_forward(self, puzzle: Puzzle | None) -> None:
        """Answer a second start of the program: rise above other windows, and play the hand that it was given."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        if puzzle:
            self.workspace.hand_over(play.TAB.name, [puzzle])
        for window in filter(None, (self, QApplication.activeModalWidget())):
            window.raise_()
            window.activateWindow()

    def offer_to_restore(self, backup: Path) -> None:
        self._backups.offer_to_restore(backup)

    def close_without_asking(self) -> None:
        self._may_ask = False
        self.close()

    def _build(self, name: str) -> None:
        """Make the widgets, or make them again in another language. What they show lives outside them."""
        self.workspace.voice.stop()
        if old := self.takeCentralWidget():
            close_lanes(old)
            old.deleteLater()
        self.pages = {}
        titles = [tab.title() for tab in TABS.values()]
        self.bar = TopBar(self.store, self.workspace.voice, titles, self._confirm_ending_game)
        self.notices = NoticeStrip(self._dismiss_notices)
        self.unsaved = UnsavedWarning(self.store.database)
        for strip in (self.unsaved, self.notices):
            strip.setStyleSheet("QFrame { border-radius: 0; }")
        self._stack = QStackedWidget()
        self.bar.tabs.chosen.connect(self._open_chosen)
        self.bar.language_chosen.connect(self._switch_language)
        self.bar.projector_requested.connect(self._project)
        self.bar.backup_requested.connect(lambda: self._backups.ask_to_save())
        self.bar.restore_requested.connect(lambda: self._backups.ask_to_restore())
        self.bar.folder_requested.connect(lambda: self._backups.open_folder())
        self.setCentralWidget(framed(column(self.bar, self.unsaved, self.notices, (self._stack, 1), spacing=0)))
        self._show_notices()
        self.open(play.TAB.name)  # always there, to show a mode's result
        self.open(name)

    @property
    def _chosen_page(self) -> str:
        """The name of the page that the selected button of the top bar opens."""
        return self._page_of_button[list(TABS)[self.bar.tabs.current]]

    def _open_chosen(self) -> None:
        self.open(self._chosen_page)

    def _hand_over(self, name: str, handover: Handover) -> None:
        """Give hands or a stage to a page and open it, asking first if that would end a game."""

        def hand_over() -> None:
            _PAGES[name].take(self.workspace, handover)
            self.open(name)

        if name == play.TAB.name and handover:
            self._confirm_ending_game(hand_over)
        else:
            hand_over()

    def _confirm_ending_game(self, action: Action) -> None:
        """Run an action that ends the current game, asking first if something would be lost."""
        end_game(self, self.game.mode.display().cost_of_leaving, action)

    def _apply_language(self) -> None:
        """Use the language that was chosen, or else the computer's. Without a font for it, use English."""
        language = self.store.settings.language if self.store.settings.language in languages() else system_language()
        self._font_is_missing = not can_show(catalogue(language).name)
        choose_language(ENGLISH if self._font_is_missing else language)
        QApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_translator.load(f"qtbase_{catalogue(current_language()).locale}", folder):
            QApplication.installTranslator(self._qt_translator)

    def _switch_language(self, language: str) -> None:
        self.store.settings.language = language
        self._apply_language()
        QTimer.singleShot(0, self, lambda: self._build(self._chosen_page))  # not from within the old button

    def _follow_setting(self, name: str) -> None:
        if name == "theme":
            self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(self.store.settings.theme)

    def _show_notices(self) -> None:
        sentences = [notice_sentence(notice) for notice in self.store.database.notices]
        if self._font_is_missing:
            sentences.append(explain(AppRefusal("no-chinese-font")))
        self.notices.show_sentences(sentences)

    def _dismiss_notices(self) -> None:
        self._font_is_missing = False
        self.store.database.dismiss_notices()

    def _project(self, shows: Sequence[SlideShow] = ()) -> None:
        """Open the projector view on these slide shows, or else on the current game."""
        from desktop.projector.screen import Projector
        from desktop.projector.teams import Scoreboard

        page, board = self._stack.currentWidget(), self.workspace.keep("scoreboard", Scoreboard)
        Projector(self, page.game if isinstance(page, PlayPage) else self.game, board, shows)

    @cached_property
    def _backups(self) -> "Backups":
        from desktop.shell.backups import Backups

        return Backups(self, self.store)

    def _follow_restoring(self) -> None:
        """Apply a restored backup's theme and language, and rebuild the pages."""
        self._apply_theme()
        self._apply_language()
        self._build(play.TAB.name)

    def _closing_warning(self) -> str:
        """Say what would be lost by closing now, or give "" if nothing would."""
        if any(saver.can_cancel for saver in self.findChildren(Saver)):
            return tr("A file is still being saved. If you close now, it will not be finished.")
        database = self.store.database
        database.return_to_file()
        if database.obstacle and database.has_unsaved_changes:
            loss = tr("If you close now, the latest marks, progress and other changes will be lost.")
            return f"{notice_sentence(database.obstacle)}\n\n{loss}"
        return ""

    def _ask_to_close(self, warning: str) -> None:
        """Ask whether to close despite this warning. The question goes away once the warning is no longer true."""
        question = ask_to_confirm(self, tr("Close Make 24?"), warning, tr("Close anyway"), self.close_without_asking)

        def review() -> None:
            if self._closing_warning() != warning:
                question.reject()

        timer = QTimer(question, interval=_REVIEW_MS)
        timer.timeout.connect(review)
        question.finished.connect(timer.stop)
        timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._fingers.watch(self.windowHandle())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Load the voice once the first hand has been painted, so that the hand need not wait for it."""
        voice = self.workspace.voice
        if not voice.has_loaded and (self.game.round or not self.game.supply.lane.busy):
            QTimer.singleShot(0, voice, voice.load)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_ask and (warning := self._closing_warning()):
            event.ignore()
            self._ask_to_close(warning)
            return
        self._may_ask = False
        self.workspace.closing.emit()
        self.store.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        for saver in self.findChildren(Saver):  # a print job is waited for
            saver.lane.close_and_report()
        close_lanes(self)
        QApplication.removeTranslator(self._qt_translator)
