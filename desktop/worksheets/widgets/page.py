"""Options on one side and the real pages on the other; or a teacher's classes."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QStackedWidget, QWidget

from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.ui.parts import Choices, ProgressBar, button, column, framed, label, row, tab_stops
from desktop.worksheets.model import SheetModel
from desktop.worksheets.sending import SheetSender
from desktop.worksheets.templates import TEMPLATES
from desktop.worksheets.widgets.classes.classes_view import ClassesView
from desktop.worksheets.widgets.kept_sheets import KeptSheets
from desktop.worksheets.widgets.options_form import OptionsForm
from desktop.worksheets.widgets.output_pane import OutputPane
from desktop.worksheets.widgets.own_hands_dialog import OwnHandsDialog
from desktop.worksheets.widgets.template_row import TemplateRow
from desktop.worksheets.widgets.words_field import WordsField

_NEW, _KEPT, _CLASSES = range(3)
_WAITING_DELAY_MS = 300  # before saying that a sheet is being made
_SIDE_WIDTH = 400


class WorksheetsPage(QWidget):
    play_requested = Signal(list)
    projection_requested = Signal(list)  # slide shows

    def __init__(self, store: Store, model: SheetModel) -> None:
        super().__init__()
        self._model = model
        self.tabs = Choices(tr("Worksheets"), [tr("New sheet"), tr("Printed sheets"), tr("Classes")])
        self.tabs.setFixedWidth(_SIDE_WIDTH)
        self.templates = TemplateRow()
        self.form = OptionsForm(store, model.request)
        self.kept = KeptSheets(store)
        self.output_pane = OutputPane(SheetSender(store, model.saver))
        self.classes = ClassesView(store, model.results_saver, model.list_draft)
        self.swap_back = button(tr("Undo the swap"), model.swap_back, "choice")
        self.swap_tip = label(tr("Click a question to swap it."), "muted")
        self.output_pane.pager.add_notes(self.swap_tip, self.swap_back)
        self._slow = QTimer(self, singleShot=True, interval=_WAITING_DELAY_MS)
        self._slow.timeout.connect(self._show_waiting)
        self._sheets = framed(row(self._build_side_panel(), (self.output_pane, 1), spacing=12))
        self.setLayout(column(self._sheets, self.classes, margin=12))
        self._connect_signals(store, model)
        self.tabs.choose(model.tab)
        self._show_request()
        for each in self._sheets.findChildren(QAbstractButton):  # a click on one leaves the focus in the field
            each.pressed.connect(self._finish_typing)

    def _build_side_panel(self) -> QWidget:
        scroll = self._scroll = QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.templates.setContentsMargins(0, 0, 6, 0)
        scroll.setWidget(framed(column(self.templates, (self.form, 1))))
        self._stack = QStackedWidget()
        self._stack.addWidget(scroll)
        self._stack.addWidget(self.kept)
        progress = ProgressBar()
        self._waiting = framed(row((progress, 1), button(tr("Cancel"), self._model.lane.cancel)))
        progress.show()
        self._waiting.hide()
        self._model.lane.progressed.connect(progress.show_share)
        self._side_column = column((self._stack, 1), self._waiting)
        side = framed(self._side_column)
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    def _connect_signals(self, store: Store, model: SheetModel) -> None:
        self.tabs.chosen.connect(self._switch_tab)
        self.templates.chosen.connect(self._use_template)
        self.form.edited.connect(model.edit)
        self.form.reset_requested.connect(model.reset_template)
        self.form.own_hands_requested.connect(self._ask_for_hands)
        self.form.dealing_requested.connect(model.deal_instead)
        self.form.arranged.connect(self._set_focus_order)
        self.form.sections.added.connect(self._scroll_to)
        self.kept.chosen.connect(self._show_first_page)
        self.kept.play_requested.connect(self.play_requested)
        self.kept.projection_requested.connect(self.projection_requested)
        self.output_pane.swap_requested.connect(model.swap)
        self.output_pane.turned.connect(self.kept.follow_preview)
        self.output_pane.key_shown.connect(lambda puzzles: store.note_seen(*puzzles))
        self.classes.sheets_requested.connect(model.use_class)
        self.classes.results.follow_up_requested.connect(model.use_follow_up)
        self.classes.results.projection_requested.connect(self.projection_requested)
        model.request_changed.connect(self._show_request)
        model.sheet_changed.connect(self._show_preview)
        model.show_requested.connect(self._show_new_sheet)

    def _set_focus_order(self) -> None:
        """Set the Tab key's order again. Options move with the template, and Qt would put those last."""
        before = (self.tabs, self.templates, *self.form.in_order, self.kept, self._waiting)
        stops = [stop for part in (*before, self.output_pane, self.classes) for stop in tab_stops(part)]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def showEvent(self, event: QShowEvent) -> None:
        self._model.follow_deck()

    def _finish_typing(self) -> None:
        for field in self.form.findChildren(WordsField):
            field.report()

    def _scroll_to(self, widget: QWidget) -> None:
        QTimer.singleShot(50, self, lambda: self._scroll.ensureWidgetVisible(widget))  # once it has its place

    def _use_template(self, template: str) -> None:
        self.output_pane.pager.turn_to(0)
        self._model.use_template(template)

    def _ask_for_hands(self) -> None:
        model = self._model
        dialog = OwnHandsDialog(self, model.request.content.rules, model.own_list)

        def use() -> None:
            model.own_list = dialog.own
            if dialog.vetted:
                model.use_own_hands(dialog.vetted.hands, dialog.rules)
            self.form.own.setFocus()

        dialog.accepted.connect(use)

    def _show_request(self) -> None:
        """Show the request in the form, and its sheet as soon as that is ready."""
        self.templates.show_template(self._model.template)
        self.form.show_request(self._model.request, TEMPLATES[self._model.template].common)
        if self._model.lane.busy and self.tabs.current == _NEW:
            self.output_pane.hold()
            self._slow.start()
        else:
            self._show_preview()

    def _show_waiting(self) -> None:
        """Show the progress bar if composing has taken more than a moment."""
        self._waiting.setVisible(self._model.lane.busy and not self._slow.isActive())

    def _show_preview(self) -> None:
        """Preview the new sheet or the chosen printed one, according to the tab."""
        self._show_waiting()
        model, is_new = self._model, self.tabs.current == _NEW
        has_swapped = is_new and bool(model.request.content.swaps)
        self.swap_back.setVisible(has_swapped)
        self.swap_tip.setVisible(is_new and model.can_swap and not has_swapped)
        if is_new:
            self.output_pane.say(model.remark)
            self.output_pane.show_sheet(model.sheet, can_swap=model.can_swap)
        elif self.tabs.current == _KEPT:
            self.output_pane.say(None)
            self.output_pane.show_sheet(self.kept.sheet, self.kept.only_set)

    def _show_first_page(self) -> None:
        self._show_preview()
        self.output_pane.pager.turn_to(0)

    def _show_new_sheet(self) -> None:
        self.output_pane.pager.at = 0
        self.tabs.choose(_NEW)
        self.tabs.buttons[_NEW].setFocus()

    def _switch_tab(self, index: int) -> None:
        self._model.tab = index
        had_focus = self.tabs.buttons[index].hasFocus()
        is_leaving_classes = self.classes.isVisible() and index != _CLASSES  # Qt would pass its focus to the top bar
        (self.classes.top if index == _CLASSES else self._side_column).insertWidget(0, self.tabs)
        self._sheets.setVisible(index != _CLASSES)
        self.classes.setVisible(index == _CLASSES)
        self._set_focus_order()
        if is_leaving_classes or (had_focus and not self.classes.names.text.hasFocus()):
            self.tabs.buttons[index].setFocus()
        elif index == _CLASSES:
            self.classes.focus_table()
        if index == _KEPT:
            self._stack.setCurrentWidget(self.kept)
            self.kept.reload()
            self.kept.code.setFocus()
        elif index == _NEW:
            self._stack.setCurrentWidget(self._scroll)
            self._show_preview()
