"""Choices that come back on the next start: the computer's settings, and each player's preferences."""

from typing import Any, Generic, Literal, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from desktop.storage.database import Database
from desktop.storage.plain import dump, load
from desktop.storage.players import Player
from desktop.storage.troubles import UNREADABLE
from solver.rules import CLASSIC, PRESETS, Rules

Value = TypeVar("Value")

AUTOMATIC, ANY_LEVEL = "automatic", "any"
MAX_CONTEST_HANDS, MAX_CONTEST_MINUTES = 100, 120

_YOUNGEST_DECKS = PRESETS["adding"], PRESETS["first-steps"]


class ContestSize(NamedTuple):
    hands: int = 20
    minutes: int = 20

    def validate(self) -> None:
        if not (1 <= self.hands <= MAX_CONTEST_HANDS and 1 <= self.minutes <= MAX_CONTEST_MINUTES):
            raise ValueError(self)


class DuelSetup(NamedTuple):
    opponent: str = ""
    handicaps: tuple[int, ...] = (0, 0)
    goal: int = 10
    hardest: str = "medium"


class AlbumPlace(NamedTuple):
    deck: int = 0
    level: int = 0
    hand: int = 0


class _SavedValues(QObject):
    """Saved values by name, cached once read. One that cannot be read gives its default, with a notice."""

    changed = Signal(str)  # the value's name

    _SELECT: str  # takes `_owner` and a name
    _REPLACE: str  # takes `_owner`, a name and a value's JSON
    _owner: tuple[int, ...] = ()  # the player's id, if the values are one player's

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._known: dict[str, Any] = {}

    def get(self, name: str, default: Value, kind: object = None) -> Value:
        """Give the saved value of this name, or the default. It is read as `kind`, or else as the default's type."""
        if name not in self._known:
            self._known[name] = self._load(name, default, kind or type(default))
        value: Value = self._known[name]
        return value

    def put(self, name: str, value: object) -> None:
        """Save a value and signal `changed`, unless it is known to be the same."""
        if name not in self._known or self._known[name] != value:
            self._known[name] = value
            self._write(name, value)
            self.changed.emit(name)

    def forget(self) -> None:
        """Empty the cache, so that each value is read again when it is next wanted."""
        self._known.clear()

    def _load(self, name: str, default: object, kind: object) -> object:
        try:
            rows = self._database.read(self._SELECT, *self._owner, name)
            return load(kind, rows[0][0]) if rows else default
        except UNREADABLE:
            self._database.report_bad_row()
            self._write(name, default)  # so that the notice does not come back at every start
            return default

    def _write(self, name: str, value: object) -> None:
        self._database.execute(self._REPLACE, *self._owner, name, dump(value))


class _SavedAttribute(Generic[Value]):
    """An attribute that is saved whenever it is set. `kind` narrows the default's type."""

    def __init__(self, default: Value, kind: object = None) -> None:
        self._default = default
        self._kind = kind

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, saved: _SavedValues, owner: type) -> Value:
        return saved.get(self._name, self._default, self._kind)

    def __set__(self, saved: _SavedValues, value: Value) -> None:
        saved.put(self._name, value)


class Settings(_SavedValues):
    _SELECT = "SELECT value FROM settings WHERE name = ?"
    _REPLACE = "INSERT OR REPLACE INTO settings VALUES (?, ?)"

    player = _SavedAttribute(0)
    language = _SavedAttribute("")  # empty: the system's
    theme = _SavedAttribute("", Literal["", "light", "dark"])  # empty: the system's
    animate = _SavedAttribute(True)
    show_clock = _SavedAttribute(False)
    sound = _SavedAttribute(True)
    timed_round = _SavedAttribute(ContestSize())
    timed_round_mixes_levels = _SavedAttribute(False)
    timed_round_marks_at_the_end = _SavedAttribute(False)
    geometry = _SavedAttribute("")


class Preferences(_SavedValues):
    """The saved choices of one player."""

    _SELECT = "SELECT value FROM preferences WHERE player = ? AND name = ?"
    _REPLACE = "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)"

    age = _SavedAttribute(0)  # 0 until one is chosen
    rules = _SavedAttribute[Rules](CLASSIC)
    level = _SavedAttribute(AUTOMATIC, Literal["easy", "medium", "hard", "expert", "automatic", "any"])
    answering = _SavedAttribute("write", Literal["write", "combine"])
    mix_in_impossible = _SavedAttribute(False)
    show_value = _SavedAttribute(False)  # of an answer, as it is written
    # When the player gives each step's result in Combine. At other times the computer does.
    own_sums = _SavedAttribute("always", Literal["always", "in-course", "never"])
    read_aloud = _SavedAttribute(False)  # whether instructions and hints are spoken without being asked for
    all_controls = _SavedAttribute(False)  # also in the youngest decks
    day_of_last_stage = _SavedAttribute(0)  # on which one was finished, as an ordinal
    duel = _SavedAttribute(DuelSetup())
    album_place = _SavedAttribute(AlbumPlace())

    def __init__(self, database: Database, player: Player) -> None:
        super().__init__(database)
        self._owner = (player.id,)

    @property
    def has_simple_table(self) -> bool:
        """Whether the player combines, and sees only the controls that a young child needs."""
        return self.rules in _YOUNGEST_DECKS and not self.all_controls

    def follow(self, player: Player) -> None:
        """Switch to another player's preferences."""
        self._owner = (player.id,)
        self.forget()
