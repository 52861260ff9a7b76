"""The opponent at the table: its figure, and the bubble in which it speaks."""

from math import pi, sin

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.play.opponents import Mood, Opponent
from desktop.play.widgets.opponent_art import paint_bubble, paint_opponent
from desktop.storage.settings import Settings
from desktop.ui.parts import announce

_PONDERING = (Mood.THINKING, Mood.NEARLY_THERE)
_HOP_MS, _HOP = 700, 0.1  # as a share of its height
_SWAY_SECONDS, _SWAY_DEGREES = 5, 2.0


class OpponentFigure(QWidget):
    """Shows the opponent. It sways slowly while it thinks, and hops when a hand is won, unless animation is off."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.opponent: Opponent | None = None
        self.mood, self.tilt = Mood.WAITING, 0.0
        self.hop = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_HOP_MS)
        self.hop.valueChanged.connect(lambda: self.update())

    def show_opponent(self, opponent: Opponent, mood: Mood, seconds: float) -> None:
        """Show it as it is when the duel has run for so many seconds."""
        is_moving = self._settings.animate
        tilt = _SWAY_DEGREES * sin(2 * pi * seconds / _SWAY_SECONDS) if is_moving and mood in _PONDERING else 0.0
        if is_moving and mood is not self.mood and mood in (Mood.PLEASED, Mood.ADMIRING):
            self.hop.start()
        if (opponent, mood, tilt) != (self.opponent, self.mood, self.tilt):
            self.opponent, self.mood, self.tilt = opponent, mood, tilt
            self.setAccessibleName(opponent.lines().name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.opponent is None:
            return
        side = round(min(self.width() * 0.95, self.height() / (1 + _HOP)))  # with room to sway and to hop
        lift = side * _HOP * abs(sin(2 * pi * self.hop.currentValue()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self.width() // 2, self.height() - lift)
            painter.rotate(self.tilt)
            paint_opponent(painter, QRectF(-side // 2, -side, side, side), self.opponent, self.mood)


class SpeechBubble(QWidget):
    """Shows what the opponent says. Without words, it is a gap."""

    def __init__(self) -> None:
        super().__init__()
        self.words = ""

    def say(self, words: str, is_news: bool) -> None:
        """Show these words. A screen reader speaks them if they are news, and not a passing thought."""
        if words != self.words:
            self.words = words
            self.setAccessibleName(words)
            self.update()
            if is_news:
                announce(self, words)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.words:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_bubble(painter, QRectF(self.rect()), self.words, round(self.height() / 3.5))
