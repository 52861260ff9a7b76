"""What the answer field shows for one way of answering."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from desktop.cards.table import CardTable
from desktop.play.game import Game
from desktop.text.names import operator_names
from solver.notation import write_symbol
from solver.operators import Operator


class Key(NamedTuple):
    """A description of one key of the on-screen keypad."""

    text: str
    action: Callable[[], object]
    name: str  # for a screen reader
    role: str = "key"
    caption: str = ""  # in place of the text
    repeats: bool = False
    operator: Operator | None = None


class Pane(QFrame):
    """The widget inside the answer field for one way of answering. It turns clicks and keys into moves."""

    def __init__(self, game: Game, table: CardTable) -> None:
        super().__init__()
        self.game = game
        self.table = table

    @property
    def typing_spot(self) -> QWidget:
        """The widget that takes the keyboard's focus."""
        return self

    @property
    def spoken(self) -> str:
        """What is shown here that a screen reader would not find by itself."""
        return ""

    def refresh(self) -> None:
        raise NotImplementedError

    def pick(self, place: int) -> None:
        """Act on a click on the card at this place."""
        raise NotImplementedError

    def choose(self, operator: Operator) -> None:
        """Act on a click on an operator's key."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """List the keys that the keypad should have now."""
        raise NotImplementedError

    def operator_keys(self) -> list[Key]:
        names = operator_names()
        return [
            Key(write_symbol(each), partial(self.choose, each), names.get(each.symbol, each.symbol), operator=each)
            for each in self.game.rules.operators
        ]

    def refresh_key(self, button: QPushButton, key: Key) -> None:
        """Enable or disable the button of one of the keys."""
        button.setEnabled(key.operator is None or self.game.round is not None)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key pressed here or on a card, and return whether it was used up."""
        return False

    def set_scale(self, pixels: int) -> None:
        """Set the size of the font."""
