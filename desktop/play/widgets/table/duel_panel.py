"""The two large buttons of a duel, each with its key and its score."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from desktop.play.game import Game
from desktop.play.modes.mode import Buzzer
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.keys import BUZZERS
from desktop.ui.theme import colours

SIDE_COLOURS = ("#1f6fd0", "#c8500a")


class BuzzerButton(QAbstractButton):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._side = side
        self.buzzer = Buzzer("", 0, 1, "", is_ready=False, has_the_hand=False)

    def sizeHint(self) -> QSize:
        return QSize(300, max(58, self.window().height() // 9))

    def show_buzzer(self, buzzer: Buzzer) -> None:
        if buzzer != self.buzzer:
            self.buzzer = buzzer
            words = tr("{name}: {score} of {goal} points. Key {key}")
            self.setAccessibleName(words.format(**buzzer._asdict(), key=BUZZERS[self._side]))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        buzzer, unit = self.buzzer, self.height() / 64
        face = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        outline = QPainterPath()
        outline.addRoundedRect(face, 16 * unit, 16 * unit)
        colour = QColor(SIDE_COLOURS[self._side])
        is_lit = buzzer.is_ready or buzzer.has_the_hand
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, colour if is_lit else colour.darker(190))
            painter.setClipRect(QRectF(0, 0, face.width() * buzzer.filled, self.height()))
            painter.fillPath(outline, colour)
            painter.setClipping(False)
            if buzzer.has_the_hand or self.hasFocus():
                painter.strokePath(
                    outline, QPen(QColor(colours().gold if buzzer.has_the_hand else colours().on_felt), 4)
                )
            self._paint_words(painter, face.adjusted(14 * unit, 0, -14 * unit, 0), unit)

    def _paint_words(self, painter: QPainter, room: QRectF, unit: float) -> None:
        """The key is at the outer end, where the hand is, and the score at the inner."""
        buzzer, align = self.buzzer, Qt.AlignmentFlag
        outer, inner = (align.AlignRight, align.AlignLeft) if self._side else (align.AlignLeft, align.AlignRight)
        painter.setPen(QColor(colours().on_felt))
        painter.setFont(font(36 * unit, bold=True))
        painter.drawText(room, inner | align.AlignVCenter, str(buzzer.score))
        painter.setFont(font(19 * unit, bold=True))
        name = painter.fontMetrics().elidedText(buzzer.name, Qt.TextElideMode.ElideRight, int(room.width() - 60 * unit))
        painter.drawText(room.adjusted(0, 5 * unit, 0, 0), outer | align.AlignTop, name)
        painter.setFont(font(16 * unit))
        note = tr("Press {key}").format(key=BUZZERS[self._side]) if buzzer.is_ready else buzzer.note
        painter.drawText(room.adjusted(0, 0, 0, -6 * unit), outer | align.AlignBottom, note)


class BuzzerKeys(QObject):
    """Watches the widgets that may have the focus, so that a key pressed too late is not typed into an answer."""

    def __init__(self, parent: QObject, game: Game) -> None:
        super().__init__(parent)
        self._game = game

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._game.mode.buzzers()):
            return False
        letter = event.text().upper()
        if letter in BUZZERS and not event.isAutoRepeat():
            self._game.buzz(BUZZERS.index(letter))
        return letter in BUZZERS
