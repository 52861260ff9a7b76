"""The one voice that all the window's loudspeakers share."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject, Signal

from desktop.storage.store import Store
from desktop.text.language import catalogue, current_language
from desktop.work.standard_error import standard_error_muted

if TYPE_CHECKING:
    from desktop.speech.engine import Engine


class Voice(QObject):
    """Reads one text at a time, in the window's language. It can read nothing until it has been loaded."""

    changed = Signal()  # whether it is available, automatic or reading
    player_switched = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self._engine: Engine | None = None
        self._requester: QObject | None = None  # of the text that is being read
        self._may_load = True
        self._while_loading = ExitStack()
        self.has_loaded = False  # whether or not any voice was found
        store.settings.changed.connect(self._follow_choice)
        store.preferences.changed.connect(self._follow_choice)
        store.player_switched.connect(self.stop)
        store.player_switched.connect(self.player_switched)

    @property
    def is_available(self) -> bool:
        """Whether the system has a voice for the window's language."""
        return self._locale() is not None

    @property
    def is_automatic(self) -> bool:
        """Whether texts are to be read without being asked for."""
        return self._store.preferences.read_aloud and self._store.settings.sound

    def load(self) -> None:
        """Begin to look for the system's voices, unless that has been done. `changed` follows."""
        if not self._may_load:
            return
        self._may_load = False
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it reports each library that it looks for
        self._while_loading.enter_context(standard_error_muted())
        try:
            from desktop.speech.engine import Engine
        except ImportError:  # the extra is not installed, or a library that it needs
            self._finish_loading()
            return
        self._engine = Engine(self)
        self._engine.loaded.connect(self._finish_loading)
        self._engine.changed.connect(self.changed)

    def read(self, text: str, requester: QObject) -> None:
        """Read a text as it is shown, arithmetic and all, in place of any other."""
        from desktop.speech.wording import spoken

        if self._engine and (locale := self._locale()) and (words := spoken(text)):
            self._requester = requester
            self._engine.say(words, locale)
            self.changed.emit()

    def is_reading_for(self, requester: QObject) -> bool:
        return self._engine is not None and self._engine.is_speaking and self._requester is requester

    def stop(self) -> None:
        if self._engine and self._requester:
            self._requester = None
            self._engine.stop()
            self.changed.emit()

    def close(self) -> None:
        """Stop for good, and wait for the engine's thread."""
        self._may_load = False
        if self._engine:
            self._engine.close()
        self._engine = None
        self._while_loading.close()

    def _finish_loading(self) -> None:
        self._while_loading.close()
        self.has_loaded = True
        self.changed.emit()

    def _follow_choice(self, name: str) -> None:
        if name in ("sound", "read_aloud"):
            if not self.is_automatic:
                self.stop()
            self.changed.emit()

    def _locale(self) -> QLocale | None:
        wanted = QLocale(catalogue(current_language()).locale)
        return best_locale(self._engine.locales, wanted, QLocale.system()) if self._engine else None


def best_locale(offered: Sequence[QLocale], wanted: QLocale, system: QLocale) -> QLocale | None:
    """Choose a locale of the wanted language: that of the computer's country, else the wanted one, else any.

    The script must match too, since Hong Kong's voices for Chinese speak Cantonese.
    """
    fitting = (each for each in offered if (each.language(), each.script()) == (wanted.language(), wanted.script()))
    return min(
        fitting, key=lambda each: (each.territory() != system.territory(), each != wanted, each.name()), default=None
    )
