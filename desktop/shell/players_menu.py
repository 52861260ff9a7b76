"""Who is playing."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop.language import tr
from desktop.storage.records import Player
from desktop.storage.store import Store
from desktop.ui.dialogs import ask_for_name, ask_to_confirm
from desktop.ui.parts import literally
from desktop.wording.names import player_name


class PlayersMenu(QMenu):
    leaving = Signal()  # while the player who is leaving is still the current one
    switched = Signal()
    renamed = Signal()

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent)
        self._store, self._owner = store, parent
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        self.clear()
        players = self._store.records.players()
        for player in players:
            action = self.addAction(literally(player_name(player.name)), partial(self._switch, player))
            action.setCheckable(True)
            action.setChecked(player.id == self._store.player.id)
        self.addSeparator()
        self.addAction(tr("Add a player…"), self._ask_to_add)
        self.addAction(tr("Rename…"), self._ask_to_rename)
        self.addAction(tr("Delete…"), self._ask_to_delete)

    def _is_free(self, name: str) -> bool:
        return name not in [player_name(player.name) for player in self._store.records.players()]

    def _switch(self, player: Player) -> None:
        if player.id != self._store.player.id:
            self.leaving.emit()
            self._store.switch_to(player)
            self.switched.emit()

    def _ask_to_add(self) -> None:
        add = self._store.records.add_player
        ask_for_name(self._owner, tr("New player"), "", self._is_free, lambda name: self._switch(add(name)))

    def _ask_to_rename(self) -> None:
        player = self._store.player

        def rename(name: str) -> None:
            self._store.records.rename_player(player, name)
            self._store.switch_to(Player(player.id, name))
            self.renamed.emit()

        ask_for_name(self._owner, tr("Rename player"), player_name(player.name), self._is_free, rename)

    def _ask_to_delete(self) -> None:
        player = self._store.player

        def delete() -> None:
            self.leaving.emit()
            self._store.records.delete_player(player)
            self._store.switch_to(self._store.records.players()[0])
            self.switched.emit()

        title = tr("Delete {name}?").format(name=player_name(player.name))
        warning = tr("Their progress and mistake book will be deleted too. This cannot be undone.")
        ask_to_confirm(self._owner, title, warning, tr("Delete"), delete)
