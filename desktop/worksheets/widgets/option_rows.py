"""Rows of a form, each tied to an option of a request. Some are on show, and the rest fold away."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from desktop.text.language import tr
from desktop.ui.parts import (
    STRETCH,
    button,
    check_box,
    choose,
    column,
    combo,
    framed,
    ignore_wheel,
    label,
    offer,
    row,
    spin,
)
from desktop.worksheets.request import Request
from desktop.worksheets.widgets.words_field import WordsField

Applies = Callable[[Request], object]

_LABEL_WIDTH = 124


class _OptionRow(NamedTuple):
    widget: QWidget
    show: Callable[[Request], object]
    applies: Applies


def always(request: Request) -> bool:
    return True


class OptionRows(QWidget):
    """A form that shows a request, and emits a new one for each edit."""

    edited = Signal(Request)
    arranged = Signal()

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request
        self._rows: dict[str, _OptionRow] = {}
        self.in_order: list[QWidget] = []
        self._is_showing = False
        self.common: Sequence[str] = ()
        self._upper, self._lower = column(spacing=6), column(spacing=6)
        self._folded = framed(self._lower)
        self.more = button("", lambda: self._show_more_options(self._folded.isHidden()), "choice")
        layout = column(self._upper, self.more, self._folded, STRETCH, spacing=6)
        layout.setContentsMargins(0, 0, 6, 0)
        self.setLayout(layout)
        self._show_more_options(False)

    def show_request(self, request: Request, common: Sequence[str]) -> None:
        """Show the request's values in the rows that apply to it. Those not in `common` go under "More options"."""
        self.request, self._is_showing = request, True
        if common != self.common:
            self._arrange(common)
        for each in self._rows.values():
            each.show(request)
            each.widget.setVisible(bool(each.applies(request)))
        self._is_showing = False

    def change(self, **options: Any) -> None:
        """Emit the request with these options changed, unless the form is only being filled in."""
        if not self._is_showing:
            self.edited.emit(self.request.but(**options))

    def add(
        self, key: str, field: QWidget, show: Callable[[Request], object], applies: Applies, name: str = ""
    ) -> None:
        """Add a row for this field. `show` fills it in from a request, and `applies` decides whether it is visible."""
        if name:
            caption = label(name, wrap=True)
            caption.setFixedWidth(_LABEL_WIDTH)
            field = framed(row(caption, (field, 1), spacing=6))
        self._rows[key] = _OptionRow(field, show, applies)

    def add_number(self, key: str, name: str, low: int, high: int, applies: Applies = always) -> QSpinBox:
        box = spin(name, low, high)
        box.valueChanged.connect(lambda value: self.change(**{key: value}))
        ignore_wheel(box)
        self.add(key, box, lambda request: show_number(box, request.option(key)), applies, name)
        return box

    def add_text(self, key: str, name: str, applies: Applies = always) -> WordsField:
        field = WordsField(name)
        field.changed.connect(lambda words: self.change(**{key: words}))
        self.add(key, field, lambda request: field.show_words(request.option(key)), applies, name)
        return field

    def add_switch(self, key: str, name: str, applies: Applies = always) -> QCheckBox:
        box = check_box(name)
        box.toggled.connect(lambda is_on: self.change(**{key: is_on}))
        self.add(key, box, lambda request: box.setChecked(request.option(key)), applies)
        return box

    def add_list(
        self,
        key: str,
        name: str,
        items: Callable[[Request], Mapping[str, str]],
        applies: Applies = always,
        chosen: Callable[[Request], str] | None = None,
        options_for: Callable[[str], Mapping[str, Any]] | None = None,
    ) -> QComboBox:
        """Add a drop-down list.

        Unless `chosen` and `options_for` say otherwise, an item's key is the option's value.
        """

        def show(request: Request) -> None:
            offer(box, items(request))
            choose(box, chosen(request) if chosen else request.option(key))

        def edit() -> None:
            if not self._is_showing:
                self.change(**(options_for(box.currentData()) if options_for else {key: box.currentData()}))

        box = combo(name, {})
        box.currentIndexChanged.connect(edit)
        ignore_wheel(box)
        self.add(key, box, show, applies, name)
        return box

    def _arrange(self, common: Sequence[str]) -> None:
        """Put the common rows at the top, and the rest under "More options"."""
        self.common = common
        upper = [self._rows[key].widget for key in common]
        lower = [each.widget for key, each in self._rows.items() if key not in common]
        for layout, widgets in ((self._upper, upper), (self._lower, lower)):
            for widget in widgets:
                self._upper.removeWidget(widget)
                self._lower.removeWidget(widget)
                layout.addWidget(widget)
        self.in_order = [*upper, self.more, *lower]
        self.arranged.emit()

    def _show_more_options(self, is_open: bool) -> None:
        self._folded.setVisible(is_open)
        self.more.setText(tr("Fewer options") + " ▴" if is_open else tr("More options") + " ▾")


def show_number(box: QSpinBox, value: int) -> None:
    """Set the box's value only if it differs, so that a half-typed number is not written over."""
    if box.value() != value:
        box.setValue(value)
