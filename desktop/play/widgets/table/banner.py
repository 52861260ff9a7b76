"""Words that stand over the felt for a moment. Clicks go through them."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from desktop.ui.parts import announce, styled

_GAP = 8


class Banner(QLabel):
    def __init__(self, over: QWidget, role: str, height: float, left_of: QWidget | None = None) -> None:
        """Make a hidden banner. `height` is how far down it stands: 0 at the top, 1 at the foot.

        It is centred, unless it would then cover the widget that it must stay `left_of`.
        """
        super().__init__(over, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        styled(self, role)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over, self._height, self._left_of = over, height, left_of
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, seconds: float = 0) -> None:
        """Show the text for so many seconds or, given 0, until an empty text hides it."""
        if text and (text != self.text() or self.isHidden()):
            announce(self, text)
        self.setText(text)
        self.setVisible(bool(text))
        self.adjustSize()
        room = self._over.size() - self.size()
        left = room.width() // 2
        if self._left_of and self._left_of.isVisible():
            left = max(0, min(left, self._left_of.x() - self.width() - _GAP))
        self.move(left, round(room.height() * self._height))
        self.raise_()
        if seconds:
            self._timer.start(round(seconds * 1000))
