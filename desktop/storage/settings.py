"""Choices that come back on the next start."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from desktop.storage.database import Database
from solver.rules import CLASSIC, Rules

Value = TypeVar("Value")

AUTOMATIC, ANY_LEVEL = "automatic", "any"


class _Setting(Generic[Value]):
    """An attribute that is saved, as JSON, whenever it is set."""

    def __init__(
        self,
        default: Value,
        dump: Callable[[Value], Any] = lambda value: value,
        load: Callable[[Any], Value] | None = None,
    ) -> None:
        self._default, self._dump, self._load = default, dump, load

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> Value:
        if self._name not in settings.known:
            settings.known[self._name] = self._saved(settings.database)
        value: Value = settings.known[self._name]
        return value

    def __set__(self, settings: "Settings", value: Value) -> None:
        if value != self.__get__(settings, Settings):
            settings.known[self._name] = value
            text = json.dumps(self._dump(value))
            settings.database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", self._name, text)
            settings.changed.emit(self._name)

    def _saved(self, database: Database) -> object:
        rows = database.read("SELECT value FROM settings WHERE name = ?", self._name)
        try:
            value = json.loads(rows[0][0])
            value = self._load(value) if self._load else value
        except (LookupError, ValueError, TypeError, AttributeError):
            return self._default
        return value if isinstance(value, type(self._default)) else self._default


class Settings(QObject):
    changed = Signal(str)  # the setting's name

    rules = _Setting(CLASSIC, Rules.to_json, Rules.from_json)
    saved_rules = _Setting[dict[str, Rules]](
        {},
        lambda saved: {name: rules.to_json() for name, rules in saved.items()},
        lambda saved: {name: Rules.from_json(text) for name, text in saved.items()},
    )
    level = _Setting("easy")  # a Level, AUTOMATIC or ANY_LEVEL
    ladders = _Setting[dict[str, list[int]]]({})  # by player, where the Automatic level stands
    player = _Setting(0)
    language = _Setting("")  # empty: the system's
    theme = _Setting("")  # light or dark; empty: the system's
    animate = _Setting(True)
    show_clock = _Setting(False)
    mix_in_impossible = _Setting(False)
    combining = _Setting(False)
    timed_round = _Setting([20, 20])  # hands, minutes
    geometry = _Setting("")
    sheet_options = _Setting("")

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.known: dict[str, Any] = {}
