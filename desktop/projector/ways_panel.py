"""A hand's solutions on the projector, each a button, as large as the room beside the cards allows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.projector.presentation import MOST_WAYS
from desktop.ui.parts import STRETCH, button, column
from solver.expression import Expression

_SPACING = 4
_FEWEST_ROWS = 4  # fewer ways are no larger than so many
_TYPE_TO_ROW, _LETTER_WIDTH = 0.62, 0.75  # the second in ems


class WaysPanel(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [button("", partial(self.chosen.emit, at), "board") for at in range(MOST_WAYS)]
        self._texts: list[str] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(STRETCH, *self.buttons, STRETCH, spacing=_SPACING))

    def show_ways(self, ways: Sequence[Expression]) -> None:
        """Show these solutions. With none, hide the panel."""
        self._texts = list(map(str, ways))
        for at, each in enumerate(self.buttons):
            each.setText(self._texts[at] if at < len(ways) else "")
            each.setVisible(at < len(ways))
        self.setVisible(bool(ways))
        self._fit_type()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_type()

    def _fit_type(self) -> None:
        if self._texts:
            height = max(1, self.height() // max(_FEWEST_ROWS, len(self._texts)) - _SPACING)
            size = min(height * _TYPE_TO_ROW, self.width() / (_LETTER_WIDTH * max(map(len, self._texts))))
            self.setStyleSheet(f"QPushButton {{ font-size: {max(1, size):.0f}px; padding: 0; border-radius: 8px; }}")
            for each in self.buttons:
                each.setFixedHeight(height)
