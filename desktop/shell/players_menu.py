"""The menu for choosing, adding, renaming and deleting players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from desktop.speech.voice import Voice
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import player_name
from desktop.ui.dialogs import ask_for_name, ask_to_confirm
from desktop.ui.parts import Action, literally

ConfirmEndingGame = Callable[[Action], None]  # runs the action, asking first if that would end a game


class PlayersMenu(QMenu):
    def __init__(self, parent: QWidget, store: Store, voice: Voice, confirm_ending_game: ConfirmEndingGame) -> None:
        super().__init__(parent)
        self._store, self._voice, self._owner = store, voice, parent
        self._confirm_ending_game = confirm_ending_game
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        """Rebuild the menu: the players, a submenu for each class, and the commands."""
        self.clear()
        for menu in self.findChildren(QMenu):
            menu.deleteLater()
        for player in self._store.players.all():
            self._add_choice(self, player, player_name(player.name))
        for school_class in self._store.classes.all():
            menu = self.addMenu(literally(school_class.name))
            for pupil in self._store.classes.pupils(school_class.id):
                self._add_choice(menu, pupil.player, pupil.label)
        self.addSeparator()
        self.addAction(tr("Add a player…"), partial(self._confirm_ending_game, self._ask_to_add))
        self.addAction(tr("Age…"), partial(self._confirm_ending_game, self._ask_for_the_age))
        self.addAction(tr("Rename…"), self._ask_to_rename)
        self.addAction(tr("Delete…"), self._ask_to_delete)

    def _add_choice(self, menu: QMenu, player: Player, name: str) -> None:
        action = menu.addAction(literally(name), partial(self._switch_to, player))
        action.setCheckable(True)
        action.setChecked(player.id == self._store.player.id)

    def _switch_to(self, player: Player) -> None:
        if player.id != self._store.player.id:
            self._confirm_ending_game(partial(self._store.switch_to, player))

    def _is_unused_name(self, name: str) -> bool:
        return name not in [player_name(player.name) for player in self._store.players.all()]

    def _add(self, name: str) -> None:
        self._store.switch_to(self._store.players.add(name))

    def _ask_to_add(self) -> None:
        ask_for_name(self._owner, tr("New player"), "", self._is_unused_name, self._add)

    def _ask_for_the_age(self) -> None:
        from desktop.rules_choice.age_dialog import AgeDialog

        AgeDialog(self._owner.window(), self._store, self._voice)

    def _ask_to_rename(self) -> None:
        name = player_name(self._store.player.name)
        ask_for_name(self._owner, tr("Rename player"), name, self._is_unused_name, self._store.rename_player)

    def _ask_to_delete(self) -> None:
        title = tr("Delete {name}?").format(name=player_name(self._store.player.name))
        warning = tr("Their progress and mistake book will be deleted too. This cannot be undone.")
        delete = partial(self._store.delete_players, [self._store.player])
        ask_to_confirm(self._owner, title, warning, tr("Delete"), delete)
