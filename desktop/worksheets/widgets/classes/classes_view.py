"""The Classes part of the Worksheets page."""

from functools import partial
from itertools import chain, count

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.storage.classes import SchoolClass
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark
from desktop.ui.dialogs import ask_for_name, ask_to_confirm
from desktop.ui.parts import STRETCH, Choices, button, choose, column, combo, framed, menu_button, offer, row
from desktop.ui.remark_box import RemarkBox
from desktop.work.saving import Saver
from desktop.worksheets.classes.draft import ListDraft
from desktop.worksheets.widgets.classes.names_form import NamesForm
from desktop.worksheets.widgets.classes.pupils_view import PupilsView
from desktop.worksheets.widgets.classes.results_view import ResultsView

_SETTING = "class"
_PUPILS, _RESULTS = 0, 1


class ClassesView(QWidget):
    sheets_requested = Signal(object)  # a class's id, which is too large for a C++ int

    def __init__(self, store: Store, saver: Saver, draft: ListDraft) -> None:
        super().__init__()
        self._store = store
        self._draft = draft
        self.chooser = combo(tr("Class"), {})
        self.chooser.setSizeAdjustPolicy(self.chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setMinimumContentsLength(14)
        self.chooser.currentIndexChanged.connect(self._open_class)
        actions = {tr("New class…"): self._new_class, tr("Rename…"): self._rename, tr("Delete…"): self._delete}
        self.manage = menu_button(tr("Manage"), actions)
        self.views = Choices(tr("Class"), [tr("Pupils"), tr("Results")])
        self.views.chosen.connect(self._show_chosen_view)
        self.print = button(tr("Print named sheets"), lambda: self.sheets_requested.emit(self._class.id), "primary")
        self.names, self.pupils, self.results = NamesForm(draft), PupilsView(store), ResultsView(store, saver)
        self._stack = QStackedWidget()
        for view in (self.pupils, self.results, self.names):
            self._stack.addWidget(view)
        self.remark = RemarkBox()
        self._bar = framed(row(self.chooser, self.manage, self.views, STRETCH, self.print))
        self.top = row(STRETCH)  # the page puts its tabs here
        self.setLayout(column(self.top, self._bar, (self._stack, 1), self.remark))
        self.names.confirmed.connect(self._enrol)
        self.names.cancelled.connect(self._show_chosen_view)
        self.pupils.more_requested.connect(lambda: self._ask_for_names(self._class))
        saver.ended.connect(self._show_remark)
        store.classes_changed.connect(self._reload)
        store.results_changed.connect(self._on_results_changed)

    @property
    def _class(self) -> SchoolClass:
        return SchoolClass(int(self.chooser.currentData()), self.chooser.currentText())

    def focus_table(self) -> None:
        """Give the focus to the pupils or the results. The form for names takes it by itself."""
        for table in (self.pupils.rows, self.results.grid):
            if table.isVisible():
                table.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        """Open the current class, and bring back a list of names that was being typed."""
        if event.spontaneous():
            return
        if self._draft.source.is_empty:
            self._open_class()
        else:
            self._list_classes()
            self.remark.hide()
            self._ask_for_names(self._draft.adding_to)

    def _open_class(self) -> None:
        """Remember the chosen class, and show its results or, if it has none, its pupils."""
        if self.chooser.count():
            self._store.settings.put(_SETTING, self._class.id)
        self._list_classes()
        if self.chooser.count():
            self.views.show_choice(_RESULTS if self._store.assignments.given_to(self._class.id) else _PUPILS)
        self._show_chosen_view()

    def _list_classes(self) -> None:
        with QSignalBlocker(self.chooser):
            offer(self.chooser, {str(each.id): each.name for each in self._store.classes.all()})
            choose(self.chooser, str(self._store.settings.get(_SETTING, 0)))

    def _reload(self) -> None:
        if self.isVisible():
            self._list_classes()
            self._show_chosen_view()

    def _on_results_changed(self) -> None:
        if self.isVisible() and self._stack.currentWidget() is self.results:
            self._show_chosen_view()

    def _show_chosen_view(self) -> None:
        self.remark.hide()
        if not self.chooser.count():
            self._new_class()
        elif self.views.current == _PUPILS:
            self._switch_to(self.pupils)
            self.pupils.show_class(self._class.id)
        else:
            self._switch_to(self.results)
            self.results.show_class(self._class)

    def _switch_to(self, view: QWidget) -> None:
        self._stack.setCurrentWidget(view)
        if view is not self.names:
            self._draft.clear()
        self._bar.setVisible(view is not self.names)
        self.names.cancel.setVisible(self.chooser.count() > 0)

    def _new_class(self) -> None:
        self._draft.clear()
        self._ask_for_names(None)

    def _ask_for_names(self, adding_to: SchoolClass | None) -> None:
        """Show the form for the names of a new class, or of more pupils for this one."""
        self._draft.adding_to = adding_to
        self._switch_to(self.names)
        if adding_to:
            heading = tr("More pupils for {name}").format(name=adding_to.name)
            self.names.begin(heading, present=self._store.classes.pupils(adding_to.id))
        else:
            self.names.begin(tr("New class"), tr("Class {number}").format(number=self.chooser.count() + 1))

    def _enrol(self) -> None:
        """Add the form's pupils to their class, making the class if it is new."""
        school_class = self._draft.adding_to or self._store.classes.new(self._unused_class_name(self.names.class_name))
        self._store.settings.put(_SETTING, school_class.id)
        self.views.show_choice(_PUPILS)
        self._store.change_classes(partial(self._store.classes.enrol, school_class, self.names.pupils))
        self.print.setFocus()

    def _unused_class_name(self, name: str) -> str:
        taken = {each.name for each in self._store.classes.all()}
        return next(each for each in chain([name], (f"{name} ({number})" for number in count(2))) if each not in taken)

    def _rename(self) -> None:
        store, school_class = self._store, self._class

        def rename(name: str) -> None:
            store.change_classes(partial(store.classes.rename, school_class.id, name))

        taken = [each.name for each in store.classes.all()]
        ask_for_name(self, tr("The class's name"), school_class.name, lambda name: name not in taken, rename)

    def _delete(self) -> None:
        school_class = self._class
        delete = partial(self._store.delete_class, school_class.id)
        warning = tr("Its pupils, with their marks and mistake books, will be deleted too. This cannot be undone.")
        ask_to_confirm(self, tr("Delete {name}?").format(name=school_class.name), warning, tr("Delete"), delete)

    def _show_remark(self, remark: Remark) -> None:
        self.remark.say(remark.words(), remark.tone)
        self.remark.show()
