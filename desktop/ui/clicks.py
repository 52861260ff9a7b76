"""Telling the second half of a double-click from a new click, so that a double-click does its work once."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent

_NEAR = 30  # pixels

_last_press = QPointF()


def note_press(event: QMouseEvent) -> None:
    """Remember where the mouse was pressed, for `is_in_the_same_place`."""
    global _last_press
    _last_press = event.globalPosition()


def is_in_the_same_place(double_click: QMouseEvent) -> bool:
    """Tell whether a double-click is near the last press. Qt counts two quick taps as one, however far apart."""
    return (double_click.globalPosition() - _last_press).manhattanLength() < _NEAR
