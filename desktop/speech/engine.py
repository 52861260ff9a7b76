"""Qt's text-to-speech engine, on a thread of its own. Importing this needs the `speech` extra."""

import os
from typing import cast

from PySide6.QtCore import (
    Q_ARG,
    Q_RETURN_ARG,
    QGenericArgumentHolder,
    QLocale,
    QMetaObject,
    QObject,
    Qt,
    QThread,
    Signal,
)
from PySide6.QtTextToSpeech import QTextToSpeech

from desktop.sounds.speaker import SILENT

_NO_ENGINE, _SYSTEMS_ENGINE, _SILENT_ENGINE = "none", "", "mock"  # as Qt names them


class Engine(QObject):
    """Speaks one text at a time with the system's voices.

    Listing the voices can take seconds, and a call from Python would hold the interpreter's lock all that time, even
    in a `Lane`. So each call is queued to a thread that runs only Qt's own code.
    """

    loaded = Signal()  # also if it failed, and so has no locales
    changed = Signal()  # `is_speaking` may be different

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.locales: list[QLocale] = []  # those that have a voice
        self._is_audible = False
        self._is_about_to_speak = False
        self._is_closed = False
        self._thread = QThread(self)
        self._speech = QTextToSpeech(_NO_ENGINE)
        self._speech.moveToThread(self._thread)
        self._speech.engineChanged.connect(self._list_locales, Qt.ConnectionType.QueuedConnection)
        self._speech.stateChanged.connect(self._follow_state, Qt.ConnectionType.QueuedConnection)
        self._thread.finished.connect(self._speech.deleteLater)
        self._thread.start()
        self._queue("setEngine", Q_ARG(str, _SILENT_ENGINE if os.environ.get(SILENT) else _SYSTEMS_ENGINE))

    @property
    def is_speaking(self) -> bool:
        return self._is_audible or self._is_about_to_speak

    def say(self, text: str, locale: QLocale) -> None:
        """Speak this text in place of any other, with a voice for one of `locales`."""
        self.stop()
        self._is_about_to_speak = True
        self._queue("setLocale", Q_ARG(QLocale, locale))
        self._queue("say", Q_ARG(str, text))

    def stop(self) -> None:
        self._is_about_to_speak = False
        self._queue("stop")

    def close(self) -> None:
        """End the thread and wait for it. The engine is deleted there, which stops its speech."""
        self._is_closed = True
        self._thread.quit()
        self._thread.wait()

    def _queue(self, method: str, *arguments: QGenericArgumentHolder) -> None:
        QMetaObject.invokeMethod(self._speech, method, Qt.ConnectionType.QueuedConnection, *arguments)

    def _list_locales(self) -> None:
        if self._is_closed:  # the signal was already on its way
            return
        # PySide finds a type by its name only once Qt has registered it, which asking for its id does.
        methods = self._speech.metaObject()
        methods.method(methods.indexOfMethod("availableLocales()")).returnMetaType().id()
        waiting, result = Qt.ConnectionType.BlockingQueuedConnection, Q_RETURN_ARG("QList<QLocale>")
        self.locales = cast(list[QLocale], QMetaObject.invokeMethod(self._speech, "availableLocales", waiting, result))
        self.loaded.emit()

    def _follow_state(self, state: QTextToSpeech.State) -> None:
        self._is_audible = state is QTextToSpeech.State.Speaking
        if state is not QTextToSpeech.State.Ready:  # Ready may be the end of the text before
            self._is_about_to_speak = False
        self.changed.emit()
