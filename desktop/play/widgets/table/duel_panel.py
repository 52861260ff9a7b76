"""What a duel adds to the table: two large buzzers and their keys, and any opponent."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget
from shiboken6 import isValid

from desktop.play.game import Game
from desktop.play.modes.duel import Buzzer, Duel
from desktop.play.opponents import Mood
from desktop.play.widgets.table.opponent_view import OpponentFigure, SpeechBubble
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.keys import BUZZERS
from desktop.ui.parts import row
from desktop.ui.theme import SIDE_COLOURS, colours

_FIGURE, _FIGURE_BESIDE_MANY = 0.17, 0.11  # as shares of the window's width
_FEW_CARDS = 4
_INPUT_METHOD = Qt.WidgetAttribute.WA_InputMethodEnabled


class BuzzerButton(QAbstractButton):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._side = side
        self._is_an_opponents = False
        self.buzzer = Buzzer("", 0, is_ready=False, has_the_hand=False)

    def sizeHint(self) -> QSize:
        return QSize(300, max(58, self.window().height() // 9))

    def show_buzzer(self, buzzer: Buzzer, goal: int, is_an_opponents: bool) -> None:
        """Show a side. An opponent's cannot be pressed: it only shows the score, and fills as the opponent thinks."""
        if (buzzer, is_an_opponents) != (self.buzzer, self._is_an_opponents):
            self.buzzer, self._is_an_opponents = buzzer, is_an_opponents
            self.setEnabled(not is_an_opponents)
            if is_an_opponents:
                words = tr("{name}: {score} of {goal} points")
            else:
                words = tr("{name}: {score} of {goal} points. Key {key}")
            self.setAccessibleName(words.format(**buzzer._asdict(), goal=goal, key=BUZZERS[self._side]))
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
                ring = colours().gold if buzzer.has_the_hand else colours().on_felt
                painter.strokePath(outline, QPen(QColor(ring), 4))
            self._paint_words(painter, face.adjusted(14 * unit, 0, -14 * unit, 0), unit)

    def _paint_words(self, painter: QPainter, room: QRectF, unit: float) -> None:
        """Draw the name and key at the button's outer end, near the player's hand, and the score at the inner."""
        buzzer, align = self.buzzer, Qt.AlignmentFlag
        outer, inner = (align.AlignRight, align.AlignLeft) if self._side else (align.AlignLeft, align.AlignRight)
        painter.setPen(QColor(colours().on_felt))
        painter.setFont(font(36 * unit, bold=True))
        painter.drawText(room, inner | align.AlignVCenter, str(buzzer.score))
        beside_score = room.width() - painter.fontMetrics().horizontalAdvance(str(buzzer.score)) - 6 * unit
        painter.setFont(font(19 * unit, bold=True))
        name = painter.fontMetrics().elidedText(buzzer.name, Qt.TextElideMode.ElideRight, int(beside_score))
        note = tr("Click, or press {key}").format(key=BUZZERS[self._side]) if buzzer.is_ready else buzzer.note
        level = align.AlignTop if note else align.AlignVCenter
        painter.drawText(room.adjusted(0, 5 * unit, 0, -5 * unit), outer | level, name)
        painter.setFont(font(16 * unit))
        painter.drawText(room.adjusted(0, 0, 0, -6 * unit), outer | align.AlignBottom, note)


class DuelPanel(QWidget):
    """The two buzzers, shown only in a duel. It takes their keys from whichever widget has the focus."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.buzzers = [BuzzerButton(side) for side in range(len(BUZZERS))]
        for side, buzzer in enumerate(self.buzzers):
            buzzer.pressed.connect(partial(self._buzz, side))
        self.figure = OpponentFigure(game.store.settings)  # which the felt places beside the cards
        self.bubble = SpeechBubble()
        self._row = row(self.buzzers[0], self.bubble, self.buzzers[1])
        self.setLayout(self._row)
        self._watched: QWidget | None = None
        self._had_input_method = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch_the_focus)

    def refresh(self) -> None:
        duel = self._game.mode
        self.setVisible(isinstance(duel, Duel))
        self.figure.setVisible(isinstance(duel, Duel) and duel.opponent is not None)
        self._watch_the_focus()
        if not isinstance(duel, Duel):
            return
        for side, button in enumerate(self.buzzers):
            buzzer = duel.buzzer(side)
            shown = buzzer._replace(is_ready=False, note="") if self._game.is_face_down else buzzer
            button.show_buzzer(shown, duel.goal, is_an_opponents=bool(side and duel.opponent))
        for at, stretch in enumerate((6, 11, 5) if duel.opponent else (4, 3, 4)):
            self._row.setStretch(at, stretch)
        if duel.opponent is None:
            self.bubble.say("", is_news=False)
            return
        mood, words = duel.reaction()
        share = _FIGURE if self._game.rules.cards <= _FEW_CARDS else _FIGURE_BESIDE_MANY
        self.figure.setFixedWidth(round(self.window().width() * share))
        self.figure.show_opponent(duel.opponent, mood, duel.stopwatch.seconds)
        self.bubble.say(words(), is_news=mood is not Mood.THINKING)

    def buzz_against_an_opponent(self) -> bool:
        """Take a click on the cards as the buzzer, if only one person is playing. Tell whether it won the hand."""
        mode = self._game.mode
        if not (isinstance(mode, Duel) and mode.opponent and mode.buzzer(0).is_ready):
            return False
        self._buzz(0)
        return self._game.round_to_answer is not None

    def _buzz(self, side: int) -> None:
        if isinstance(self._game.mode, Duel) and not self._game.is_face_down:
            self._game.mode.buzz(self._game, side)

    def _watch_the_focus(self) -> None:
        """Filter the focused widget's keys, and switch its input method off: a buzzer's letter would begin a word."""
        focused = self.window().focusWidget() if self.isVisible() else None
        if focused is self._watched:
            return
        if self._watched and isValid(self._watched):
            self._watched.removeEventFilter(self)
            self._watched.setAttribute(_INPUT_METHOD, self._had_input_method)
        self._watched = focused
        if focused:
            self._had_input_method = focused.testAttribute(_INPUT_METHOD)
            focused.setAttribute(_INPUT_METHOD, False)
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        letter = event.text().upper()
        if letter in BUZZERS and not event.isAutoRepeat():
            self._buzz(BUZZERS.index(letter))
        return letter in BUZZERS  # so that a key pressed too late is not typed into the answer
