"""The bar with the pages, the player, the language and the menu."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QMenu

from desktop.shell.help import show_about, show_how_to_play, show_shortcuts
from desktop.shell.players_menu import ConfirmEndingGame, PlayersMenu
from desktop.speech.voice import Voice
from desktop.storage.store import Store
from desktop.text.language import current_language, languages, tr
from desktop.text.names import player_name
from desktop.ui import keys
from desktop.ui.fonts import language_name
from desktop.ui.parts import STRETCH, Choices, button, key_name, literally, row, shortcut, styled


class TopBar(QFrame):
    language_chosen = Signal(str)
    projector_requested = Signal()
    backup_requested = Signal()
    restore_requested = Signal()
    folder_requested = Signal()

    def __init__(
        self, store: Store, voice: Voice, pages: Sequence[str], confirm_ending_game: ConfirmEndingGame
    ) -> None:
        super().__init__()
        styled(self, "bar")
        self._store, self._voice = store, voice
        logo = QLabel()
        logo.setPixmap(QApplication.windowIcon().pixmap(38, 38))
        self.tabs = Choices(tr("Pages"), pages, "tab")
        for number, tab in enumerate(self.tabs.buttons, 1):
            shortcut(tab, keys.page(number), tab.click)
        self.players = PlayersMenu(self, store, voice, confirm_ending_game)
        self.player = button("", role="chip")
        self.player.setMenu(self.players)
        store.player_switched.connect(self._show_player)
        store.player_renamed.connect(self._show_player)
        following = languages()[(languages().index(current_language()) + 1) % len(languages())]
        self.language = button(language_name(following), partial(self.language_chosen.emit, following), "chip")
        self.sound = button("", self._switch_sound, "chip", name=tr("Sound"))
        self.sound.setCheckable(True)
        self.sound.setIconSize(QSize(18, 18))
        self.more = button(tr("Menu") + " ▾", role="chip", keys=keys.MENU, name=tr("Menu"))
        self.more.setMenu(self._menu())
        layout = row(logo, self.tabs, STRETCH, self.player, self.language, self.sound, self.more, spacing=6)
        layout.setContentsMargins(14, 4, 12, 4)
        self.setLayout(layout)
        self._show_player()
        self._show_sound()

    def _switch_sound(self) -> None:
        self._store.settings.sound = not self._store.settings.sound
        self._show_sound()

    def _show_sound(self) -> None:
        is_on = self._store.settings.sound
        self.sound.setChecked(is_on)
        self.sound.setIcon(QIcon(str(files("resources") / "controls" / f"sound-{'on' if is_on else 'off'}.svg")))

    def _show_player(self) -> None:
        name = player_name(self._store.player.name)
        self.player.setText(literally(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 130)) + " ▾")
        self.player.setAccessibleName(tr("Player: {name}").format(name=name))

    def _menu(self) -> QMenu:
        settings, menu = self._store.settings, QMenu(self)
        for text, key, action in (
            (tr("How to play"), keys.HELP, partial(show_how_to_play, self, settings)),
            (tr("Projector view"), keys.PROJECTOR, self.projector_requested.emit),
        ):
            menu.addAction(f"{text}\t{key_name(key)}", action)
            shortcut(self, key, action)
        menu.addSeparator()
        menu.addAction(tr("Settings…"), self._open_settings)
        menu.addSeparator()
        menu.addAction(tr("Back up everything…"), self.backup_requested.emit)
        menu.addAction(tr("Restore a backup…"), self.restore_requested.emit)
        menu.addAction(tr("Open the data folder"), self.folder_requested.emit)
        menu.addSeparator()
        menu.addAction(tr("Keyboard shortcuts"), self._open_shortcuts)
        menu.addAction(tr("About Make 24"), partial(show_about, self))
        return menu

    def _open_shortcuts(self) -> None:
        show_shortcuts(self, len(self.tabs.buttons), self._voice.is_available)

    def _open_settings(self) -> None:
        from desktop.shell.settings_dialog import show_settings

        show_settings(self, self._store, self._voice.is_available)
