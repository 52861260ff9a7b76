"""A dialog that previews, saves and prints pages which belong to no worksheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.ui.dialogs import Dialog
from desktop.ui.parts import row, styled
from desktop.worksheets.sending import PagesToSend, SheetSender
from desktop.worksheets.shapes import Page
from desktop.worksheets.widgets.output_pane import OutputPane

_PANE_WIDTH, _SIDE_WIDTH, _HEIGHT = 620, 260, 900


class PagesDialog(Dialog):
    def __init__(self, parent: QWidget, sender: SheetSender, title: str, side: QWidget | None = None) -> None:
        super().__init__(parent, title)
        styled(self.confirm, "").setDefault(False)
        self.pane = OutputPane(sender)
        for each in (self.pane.printout, self.pane.copy):
            each.hide()
        if side:
            side.setFixedWidth(_SIDE_WIDTH)
        self.resize(_PANE_WIDTH + (_SIDE_WIDTH if side else 0), _HEIGHT)
        self.present(row(*([side] if side else []), (self.pane, 1), spacing=12))
        self.pane.buttons.addWidget(self.confirm)  # a row of its own would take height from the page

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pane.show_pages(PagesToSend(pages, self.windowTitle()))
