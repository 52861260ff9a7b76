"""The box in which a page shows a remark."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop.text.remark import Tone
from desktop.ui.parts import announce, label, restyle, row, styled

_BADGES = {Tone.PLAIN: "", Tone.GOOD: "✓", Tone.BAD: "✗", Tone.HINT: "★"}  # never colour alone


class RemarkBox(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "remark")
        self._badge = label(role="badge")
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.line = row(self._badge, (self._text, 1), spacing=10)
        self.line.setContentsMargins(14, 5, 14, 5)
        self.setLayout(self.line)
        self.say("")

    @property
    def text(self) -> str:
        return self._text.text()

    def keep_room_for(self, lines: int) -> None:
        """Stay tall enough for so many lines in the script of the present text, so that a shorter one moves nothing."""
        self._text.ensurePolished()
        self._text.setMinimumHeight(self._text.fontMetrics().size(0, "\n".join([self.text] * lines)).height())

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        """Show a text with its tone's colour and badge. Unless it is plain, a screen reader speaks what is new."""
        if text != self.text and tone is not Tone.PLAIN:
            # Praise is added to once the solutions have been counted, and must not be heard twice.
            announce(self, text.removeprefix(self.text).strip() if tone is Tone.GOOD else text)
        self._text.setText(text)
        self._badge.setText(_BADGES[tone])
        self._badge.setVisible(tone is not Tone.PLAIN)
        restyle(self, "tone", tone.value)
