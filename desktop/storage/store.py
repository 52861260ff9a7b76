"""The one object through which the window reads and saves everything."""

from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QObject, Signal

from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Order
from desktop.storage.album import Albums
from desktop.storage.assignments import Assignments
from desktop.storage.attempt import Attempt
from desktop.storage.book import Books
from desktop.storage.classes import Classes
from desktop.storage.contests import Contests
from desktop.storage.database import Database
from desktop.storage.days import Days
from desktop.storage.named_rules import NamedRules
from desktop.storage.players import Player, Players
from desktop.storage.ratings import Ratings
from desktop.storage.records import Records
from desktop.storage.seen import SeenHands
from desktop.storage.settings import ANY_LEVEL, AUTOMATIC, Preferences, Settings
from desktop.storage.sheets import Sheets, remove_deleted_names
from desktop.storage.stars import Stars
from solver.levels import LEVELS, Level, levels_offered


class Store(QObject):
    """All that is saved, and who is playing."""

    player_leaving = Signal()  # while the player who is leaving is still the current one
    player_switched = Signal()
    player_renamed = Signal()
    players_deleted = Signal(list)
    classes_changed = Signal()
    sheet_kept = Signal(str)  # its code
    results_changed = Signal()  # marks, or a group's level
    restored = Signal()  # everything may now be different

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.database = Database(folder)
        self.settings = Settings(self.database)
        self.players = Players(self.database)
        self.records = Records(self.database)
        self.ratings = Ratings(self.database)
        self.books = Books(self.database)
        self.seen = SeenHands(self.database)
        self.stars = Stars(self.database)
        self.albums = Albums(self.database)
        self.days = Days(self.database)
        self.contests = Contests(self.database)
        self.sheets = Sheets(self.database)
        self.named_rules = NamedRules(self.database)
        self.classes = Classes(self.database)
        self.assignments = Assignments(self.database)
        self.player = self._remembered_player()
        self.preferences = Preferences(self.database, self.player)
        self.database.repaired.connect(self._save_player_again)

    @property
    def order(self) -> Order:
        """The hands that the current player's choices ask for. A level above the deck's becomes the deck's highest."""
        rules, level, mix_in_impossible = (
            self.preferences.rules,
            self.preferences.level,
            self.preferences.mix_in_impossible,
        )
        if level == AUTOMATIC:
            rating = self.ratings.of(self.player, rules)
            return Order(rules, rating.level(rules), mix_in_impossible, height=rating.height)
        if level == ANY_LEVEL:
            return Order(rules, None, mix_in_impossible)
        return Order(rules, min(Level(level), levels_offered(rules)[-1], key=LEVELS.index), mix_in_impossible)

    def record(self, *attempts: Attempt) -> None:
        """Save attempts for the current player."""
        self.records.record(self.player, *attempts)

    def note_seen(self, *puzzles: Puzzle) -> None:
        """Remember that whoever is playing has been shown a solution of these hands."""
        self.seen.add(self.player, puzzles)

    def switch_to(self, player: Player) -> None:
        if player.id != self.player.id:
            self.player_leaving.emit()
            self._set_player(player)
            self.player_switched.emit()

    def change_play(self, **preferences: object) -> None:
        """Change what the player plays. The hand on the table is left first, under the choices that it was dealt by."""
        self.player_leaving.emit()
        for name, value in preferences.items():
            setattr(self.preferences, name, value)
        self.player_switched.emit()

    def rename_player(self, name: str) -> None:
        self._set_player(self.players.rename(self.player, name))
        self.player_renamed.emit()
        self.classes_changed.emit()

    def delete_players(self, players: Sequence[Player], class_id: int = 0) -> None:
        """Delete these players, all that they did and every trace of their names; and this class, if one is given."""

        def change(connection: Connection) -> None:
            connection.executemany("DELETE FROM players WHERE id = ?", [[player.id] for player in players])
            connection.execute("DELETE FROM classes WHERE id = ?", [class_id])
            remove_deleted_names(connection)

        is_playing = any(player.id == self.player.id for player in players)
        if is_playing:
            self.player_leaving.emit()
        self.database.write(change)
        if is_playing:
            self._set_player(self.players.all()[0])
            self.player_switched.emit()
        self.database.compact()
        self.classes_changed.emit()
        self.players_deleted.emit(list(players))

    def delete_class(self, class_id: int) -> None:
        self.delete_players([pupil.player for pupil in self.classes.pupils(class_id)], class_id)

    def change_classes(self, change: Callable[[], object]) -> None:
        """Make a change to the classes, and tell whoever shows them. It may rename the pupil who is playing."""
        change()
        player = self.players.find(self.player.id)
        if player and player != self.player:
            self._set_player(player)
            self.player_renamed.emit()
        self.classes_changed.emit()

    def restore(self, backup: Connection) -> None:
        """Replace everything with a backup. Raises a refusal, and changes nothing, if the file cannot be written."""
        self.player_leaving.emit()
        try:
            self.database.replace_with(backup)
            self.settings.forget()
            self._set_player(self._remembered_player())
            self.restored.emit()
        finally:
            self.player_switched.emit()

    def _save_player_again(self) -> None:
        """Put the current player back in the store, in case a repair lost their row."""
        self.players.keep(self.player)

    def _remembered_player(self) -> Player:
        """Give the player who played last, or else the earliest."""
        players = self.players.all()  # this adds the default player if there is none
        return self.players.find(self.settings.player) or players[0]

    def _set_player(self, player: Player) -> None:
        self.player = player
        self.preferences.follow(player)
        self.settings.player = player.id
