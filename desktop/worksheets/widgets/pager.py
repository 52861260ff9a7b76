"""A sheet's pages, one at a time: turning, jumping and zooming."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSpinBox, QWidget

from desktop.text.language import tr
from desktop.ui.parts import STRETCH, Action, Button, Keys, button, column, label, repeating, row, shortcut, spin
from desktop.worksheets.shapes import Page
from desktop.worksheets.widgets.preview import ZOOMS, Preview


class Pager(QWidget):
    turned = Signal(Page)

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = []
        self.at = 0
        self._can_choose = False
        self.preview = Preview()
        self.preview.zoomed.connect(self._update_controls)
        self.back = _small_button("‹", lambda: self.turn_to(self.at - 1), "PgUp", tr("Previous page"))
        self.number, self._count = spin(tr("Page"), 1, 1), label(role="muted")
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setFixedWidth(56)
        self.number.valueChanged.connect(lambda number: self.turn_to(number - 1))
        self.forward = _small_button("›", lambda: self.turn_to(self.at + 1), "PgDown", tr("Next page"))
        self.smaller = _small_button(
            "−", lambda: self.preview.zoom_by(-1), QKeySequence.StandardKey.ZoomOut, tr("Zoom out")
        )
        self.larger = _small_button(
            "+", lambda: self.preview.zoom_by(1), QKeySequence.StandardKey.ZoomIn, tr("Zoom in")
        )
        shortcut(self, "Ctrl+=", self.larger.click)
        self._notes = row()
        turning = row(self.back, self.number, self._count, self.forward, spacing=5)
        bar = row(turning, STRETCH, self._notes, self.smaller, self.larger, spacing=5)
        self.setLayout(column((self.preview, 1), bar, spacing=4))

    def add_notes(self, *notes: QWidget) -> None:
        """Put these widgets in the bar under the page."""
        for note in notes:
            self._notes.addWidget(note)

    def show_pages(self, pages: Sequence[Page], can_choose: bool) -> None:
        """Show these pages, staying at the same page number. With `can_choose`, a question may be clicked."""
        self.pages, self._can_choose = pages, can_choose
        self.turn_to(self.at)

    def turn_to(self, at: int) -> None:
        """Show the page at this index, or the nearest that there is."""
        if at != self.at:
            self.preview.verticalScrollBar().setValue(0)
        if self.pages:  # else the place is kept for the pages to come
            self.at = max(0, min(at, len(self.pages) - 1))
        self.preview.show_page(self.pages[self.at] if self.pages else None, self._can_choose)
        self._update_controls()
        if self.pages:
            self.turned.emit(self.pages[self.at])

    def _update_controls(self) -> None:
        with QSignalBlocker(self.number):
            if self.number.maximum() != len(self.pages) or self.number.value() != self.at + 1:
                self.number.setMaximum(max(1, len(self.pages)))
                self.number.setValue(self.at + 1)
        self._count.setText(f"/ {len(self.pages)}" if self.pages else "")
        self.number.setEnabled(bool(self.pages))
        self.back.setEnabled(bool(self.pages) and self.at > 0)
        self.forward.setEnabled(self.at < len(self.pages) - 1)
        self.smaller.setEnabled(self.preview.zoom > 0)
        self.larger.setEnabled(self.preview.zoom < len(ZOOMS) - 1)


def _small_button(sign: str, action: Action, keys: Keys, name: str) -> Button:
    made = repeating(button(sign, action, "key", keys, name))
    made.setFixedSize(38, 32)
    return made
