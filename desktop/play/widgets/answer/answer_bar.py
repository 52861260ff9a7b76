"""The answer field, which shows the pane of the way of answering in use, and the keypad under it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from desktop.cards.table import CardTable
from desktop.hands.questions import CardQuestion
from desktop.play.answering.combine import Combine
from desktop.play.answering.write import Write
from desktop.play.game import Game
from desktop.play.widgets.answer.combine_pane import CombinePane
from desktop.play.widgets.answer.pane import Key, Pane
from desktop.play.widgets.answer.question_pane import QuestionPane
from desktop.play.widgets.answer.write_pane import WritePane
from desktop.text.language import tr
from desktop.ui.parts import STRETCH, button, discard, restyle, row, styled

_QUESTION = "question"
_PANES: dict[str, type[Pane]] = {Write.name: WritePane, Combine.name: CombinePane, _QUESTION: QuestionPane}


class AnswerField(QFrame):
    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__()
        styled(self, "field")
        self._game = game
        self._table = table
        self.panes = {name: make(game, table) for name, make in _PANES.items()}
        layout = row(*self.panes.values())
        layout.setContentsMargins(10, 2, 14, 2)
        self.setLayout(layout)
        self._question: CardQuestion | None = None
        table.picked.connect(self._pick)
        for watched in (table, *self.typing_spots):
            watched.installEventFilter(self)

    @property
    def pane(self) -> Pane:
        return self.panes[_QUESTION if self._game.coach.question else self._game.answering.name]

    @property
    def typing_spots(self) -> list[QWidget]:
        return [pane.typing_spot for pane in self.panes.values()]

    def take_focus(self) -> None:
        self.pane.typing_spot.setFocus()

    def set_scale(self, pixels: int) -> None:
        for pane in self.panes.values():
            pane.set_scale(pixels)
        self.setMinimumHeight(2 * pixels + 4)

    def refresh(self) -> None:
        asked_before, self._question = self._question, self._game.coach.question
        self.pane.show()
        if self._question is not asked_before and self.isVisible():
            self.take_focus()  # before the old pane is hidden, or Qt would pass the focus to some button
        for pane in self.panes.values():
            pane.setVisible(pane is self.pane)
        self._table.dragging.is_allowed = isinstance(self.pane, CombinePane)
        self.pane.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            restyle(self, "active", event.type() == QEvent.Type.FocusIn)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self.pane.take_key(event)
        return False

    def _pick(self, place: int) -> None:
        was_by_keyboard = self._table.buttons[place].hasFocus()
        self.pane.pick(place)
        if not was_by_keyboard:
            self.take_focus()


class Keypad(QWidget):
    """The keys that the way of answering asks for."""

    def __init__(self, game: Game, field: AnswerField) -> None:
        super().__init__(accessibleName=tr("Keypad"))
        self._game = game
        self._field = field
        self._row = row(STRETCH, spacing=5)
        self.setLayout(self._row)
        self.keys: dict[str, QPushButton] = {}
        self._built_for: object = None

    def refresh(self) -> None:
        pane = self._field.pane
        keys = pane.keys()
        wanted = pane, [(key.text, key.caption, key.operator) for key in keys]
        if self._built_for != wanted:
            self._built_for = wanted
            self._build(keys)
        for key in keys:
            pane.refresh_key(self.keys[key.text], key)

    def _build(self, keys: Sequence[Key]) -> None:
        if any(old.hasFocus() for old in self.keys.values()):
            self._field.take_focus()
        discard(self.keys.values())
        self.keys.clear()
        for key in keys:
            self._add(key)

    def _add(self, key: Key) -> None:
        made = button(key.caption or key.text, partial(self._press, key), key.role, name=key.name)
        made.repeats = key.repeats
        made.setMinimumHeight(44)
        if not key.caption:
            made.setMinimumWidth(26)
            made.setMaximumWidth(76)
        self._row.insertWidget(len(self.keys), made, 0 if key.caption else 100)
        made.show()
        self.keys[key.text] = made

    def _press(self, key: Key) -> None:
        key.action()
        self.refresh()
