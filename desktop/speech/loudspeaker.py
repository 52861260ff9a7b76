"""The button that reads a text aloud."""

from importlib.resources import files

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QIcon

from desktop.speech.voice import Voice
from desktop.text.language import tr
from desktop.ui import keys
from desktop.ui.parts import Button, key_name, shortcut, styled

_WAIT_MS = 250  # so that a sound effect ends first, and a text that is replaced at once is not begun


class Loudspeaker(Button):
    """A button that reads the text that it was last offered, or stops. It shows itself only if there is a voice.

    If the voice is automatic, it also reads each new text, and reads again whenever its page is opened. It falls silent
    when it is hidden, or covered by a dialog. Put only one on a screen, since each has the same shortcut.
    """

    def __init__(self, voice: Voice, text: str = "") -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        styled(self, "loudspeaker", tr("Read aloud"))
        self.setToolTip(f"{self.accessibleName()} {key_name(keys.READ_ALOUD)}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret where the player is typing
        self.setIcon(_icon())
        self.setIconSize(QSize(26, 26))
        self._voice = voice
        self._text = text
        self._is_unread = True
        self._is_covered = False
        self._wait = QTimer(self, interval=_WAIT_MS, singleShot=True)
        self._wait.timeout.connect(self._read_if_automatic)
        self.clicked.connect(self._read_or_stop)
        shortcut(self, keys.READ_ALOUD, self.click)
        voice.changed.connect(self._follow_voice)
        voice.player_switched.connect(self._start_afresh)
        self.hide()

    def offer(self, text: str, is_news: bool = True) -> None:
        """Take the text to read from now on, and stop reading the last. Only news is read automatically."""
        self._stop()
        self._text, self._is_unread = text, is_news
        self._wait.start()

    def _start_afresh(self) -> None:
        self._is_unread = True
        self._wait.start()

    def _read_or_stop(self) -> None:
        if self._voice.is_reading_for(self):
            self._voice.stop()
        else:
            self._read()
        self._follow_voice()

    def _read_if_automatic(self) -> None:
        if self._is_unread and self._voice.is_automatic and self.isVisible() and not self._is_covered:
            self._read()

    def _read(self) -> None:
        self._is_unread = False
        self._voice.read(self._text, self)

    def _stop(self) -> None:
        if self._voice.is_reading_for(self):
            self._voice.stop()

    def _follow_voice(self) -> None:
        self.setVisible(self._voice.is_available and self.parent() is not None)  # else it would open as a window
        self.setChecked(self._voice.is_reading_for(self))
        if self._is_unread:
            self._wait.start()

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.ParentChange:
                self._follow_voice()
            case QEvent.Type.Show if not event.spontaneous():
                self._start_afresh()
            case QEvent.Type.Hide:
                self._stop()
            case QEvent.Type.WindowBlocked:
                self._is_covered = True
                self._stop()
            case QEvent.Type.WindowUnblocked:
                self._is_covered = False
                self._wait.start()
        return super().event(event)


def _icon() -> QIcon:
    """Load the loudspeaker, and the square that stands for Stop while it reads."""
    icon = QIcon()
    for name, state in (("read-aloud", QIcon.State.Off), ("stop-reading", QIcon.State.On)):
        icon.addFile(str(files("resources") / "controls" / f"{name}.svg"), state=state)
    return icon
