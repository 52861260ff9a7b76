"""Small builders, so that a page reads as a list of what is on it. All text is plain text, never markup."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QTreeWidget,
    QWidget,
)

from desktop.text.language import tr
from desktop.ui.clicks import is_in_the_same_place, note_press
from desktop.ui.fields import DirectLineEdit, DirectSpinBox, TextBox

Widget = TypeVar("Widget", bound=QWidget)
Action = Callable[[], object]
Keys = str | QKeySequence.StandardKey

STRETCH = None
_Item = QWidget | QLayout | None


def styled(widget: Widget, role: str, name: str = "") -> Widget:
    """Give a widget a role from style.qss and a name for screen readers, and return it."""
    widget.setProperty("role", role)
    if name:
        widget.setAccessibleName(name)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that style.qss goes by and, if it has changed, style the widget and its children again."""
    if (widget.property(name) or False) != value:
        widget.setProperty(name, value)
        for each in (widget, *widget.findChildren(QWidget)):
            each.style().unpolish(each)
            each.style().polish(each)
            each.updateGeometry()


def label(text: str = "", role: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    made = styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), role)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader speak this text."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def literally(text: str) -> str:
    """Escape text for a button or a menu, where & would otherwise stand for a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    """A button that Enter presses while it has the focus. A double-click presses it only once, unless it `repeats`."""

    repeats = False
    _had_the_first_click = False  # else the second half of a double-click was meant for what stood here before

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._had_the_first_click = True
        note_press(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (self.repeats and self._had_the_first_click) or not is_in_the_same_place(event):
            self.mousePressEvent(event)


def repeating(made: Button) -> Button:
    """Let both halves of a double-click press this button, and return it."""
    made.repeats = True
    return made


def button(text: str, action: Action | None = None, role: str = "", keys: Keys = "", name: str = "") -> Button:
    """Build a button that calls `action` when clicked or when `keys` are pressed. `name` is its tooltip."""
    made = styled(Button(literally(text), autoDefault=False), role, name)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret where the player is typing
    made.setToolTip(name)
    if action:
        made.clicked.connect(lambda: action())
    if keys:
        shortcut(made, keys, made.click)
        made.setToolTip(f"{name} {key_name(keys)}".strip())
    return made


def shortcut(owner: QWidget, keys: Keys, action: Action) -> None:
    """Call `action` when these keys are pressed, as long as their owner is visible and enabled."""
    QShortcut(QKeySequence(keys), owner).activated.connect(lambda: action())


def let_enter_press_buttons(screen: QWidget) -> None:
    """Make Enter press the focused button in this widget. Outside a dialog, Qt does so only with Space."""
    screen.installEventFilter(_EnterPresses(screen))


class _EnterPresses(QObject):
    def eventFilter(self, screen: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and isinstance(screen, QWidget)):
            return False
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if is_enter and isinstance(focused := screen.focusWidget(), QAbstractButton):
            focused.click()
        return is_enter


def key_name(keys: Keys) -> str:
    """Write a shortcut as this system shows it."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class Choices(QFrame):
    """Buttons side by side, of which one is always down. Unlike in a QButtonGroup, Tab reaches each of them."""

    chosen = Signal(int)

    def __init__(self, name: str, texts: Iterable[str], role: str = "choice") -> None:
        super().__init__()
        styled(self, "panel" if role == "choice" else "", name)
        self.buttons = [button(text, partial(self.choose, index), role) for index, text in enumerate(texts)]
        for each in self.buttons:
            each.setCheckable(True)
        self.setLayout(row(*self.buttons, spacing=2, margin=3))
        self.show_choice(0)

    def show_choice(self, index: int) -> None:
        """Put this button down and the others up, without a signal."""
        self.current = index
        for at, each in enumerate(self.buttons):
            each.setChecked(at == index)

    def choose(self, index: int) -> None:
        """Put this button down, and signal that it was chosen."""
        self.show_choice(index)
        self.chosen.emit(index)


def combo(name: str, items: Mapping[str, str], current: str = "", role: str = "") -> QComboBox:
    """Build a drop-down list from texts by key, with the key `current` selected."""
    made = styled(QComboBox(), role, name)
    offer(made, items)
    choose(made, current)
    return made


def offer(box: QComboBox, items: Mapping[str, str]) -> None:
    """Give a drop-down list these items, unless it has them already. The choice stays if it is among them."""
    if items != {box.itemData(at): box.itemText(at) for at in range(box.count())}:
        current = box.currentData()
        box.clear()
        for key, text in items.items():
            box.addItem(text, key)
        choose(box, current)


def choose(box: QComboBox, key: str) -> None:
    """Select the item with this key in a drop-down list, or else the first."""
    box.setCurrentIndex(max(0, box.findData(key)))


def ignore_wheel(*fields: QWidget) -> None:
    """Make these fields ignore the wheel, so that scrolling a form changes none. Long items widen no list."""
    for field in fields:
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(_IgnoresWheel(field))
        if isinstance(field, QComboBox):
            field.setSizeAdjustPolicy(field.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)


class _IgnoresWheel(QObject):
    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


def menu_button(text: str, actions: Mapping[str, Action], role: str = "") -> Button:
    """Build a button that opens a menu of these actions, which are keyed by their texts."""
    made = button(f"{text} ▾", role=role)
    made.setAccessibleName(text)
    menu = QMenu(made)
    for words, action in actions.items():
        menu.addAction(words).triggered.connect(lambda _=False, action=action: action())
    made.setMenu(menu)
    return made


def spin(name: str, low: int, high: int, value: int = 0) -> QSpinBox:
    """Build a field for a whole number from `low` to `high`."""
    return styled(DirectSpinBox(minimum=low, maximum=high, value=value), "", name)


def line_edit(name: str, text: str = "", placeholder: str = "", role: str = "") -> QLineEdit:
    return styled(QLineEdit(text, placeholderText=placeholder), role, name)


def direct_edit(name: str, text: str = "", placeholder: str = "", role: str = "") -> QLineEdit:
    """Build a field for numbers, arithmetic or a code, in which the input method is off."""
    return styled(DirectLineEdit(text, placeholderText=placeholder), role, name)


def text_box(name: str, text: str = "", placeholder: str = "") -> QPlainTextEdit:
    return styled(TextBox(text, placeholderText=placeholder, tabChangesFocus=True), "", name)


def check_box(text: str, checked: bool = False) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    return made


def table(name: str, *headings: str) -> QTreeWidget:
    """Build a flat table with these headings, whose columns fit their contents."""
    made = styled(QTreeWidget(), "", name)
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    made.setAllColumnsShowFocus(True)
    made.setHeaderLabels(headings)
    made.header().setSectionResizeMode(made.header().ResizeMode.ResizeToContents)
    return made


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(tr("Progress so far"))
        self.hide()

    def show_share(self, share: float) -> None:
        """Fill the bar as far as this share. Under 1%, show only that work goes on."""
        self.setRange(0, 100 if share >= 0.01 else 0)
        self.setValue(round(share * 100))


def row(*items: _Item | tuple[_Item, int], spacing: int = 8, margin: int = 0) -> QBoxLayout:
    """Lay items out side by side. An item may be paired with its stretch; STRETCH is a gap that grows."""
    return _box_layout(QBoxLayout.Direction.LeftToRight, items, spacing, margin)


def column(*items: _Item | tuple[_Item, int], spacing: int = 8, margin: int = 0) -> QBoxLayout:
    """Lay items out from top to bottom. They are given as for `row`."""
    return _box_layout(QBoxLayout.Direction.TopToBottom, items, spacing, margin)


def three_across(left: QWidget | QLayout, middle: QWidget | QLayout, right: QWidget | QLayout) -> QGridLayout:
    """Lay three items side by side. The two sides share the spare width equally, so that the middle is centred."""
    grid = QGridLayout()
    for at, item in enumerate((left, middle, right)):
        if isinstance(item, QLayout):
            grid.addLayout(item, 0, at)
        else:
            grid.addWidget(item, 0, at)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(2, 1)
    return grid


def discard(widgets: Iterable[QWidget]) -> None:
    """Hide these widgets now, and delete them later: one may still be handling its own click."""
    for widget in widgets:
        widget.hide()
        widget.deleteLater()


def framed(layout: QLayout, role: str = "") -> QFrame:
    """Wrap a layout in a frame with a role from style.qss."""
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def _box_layout(
    direction: QBoxLayout.Direction, items: Iterable[_Item | tuple[_Item, int]], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for each in items:
        item, stretch = each if isinstance(each, tuple) else (each, 0)
        if item is None:
            layout.addStretch(stretch or 1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def tab_stops(widget: QWidget) -> list[QWidget]:
    """List the widgets in this one that Tab can reach, in the order of its layout."""
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
        return [widget]
    inner = widget.widget() if isinstance(widget, QScrollArea) else None
    parts = [inner] if inner else _widgets_in(widget.layout())
    return [stop for part in parts for stop in tab_stops(part)]


def _widgets_in(layout: QLayout | None) -> list[QWidget]:
    widgets: list[QWidget] = []
    for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
        widget = item.widget()
        widgets += [widget] if widget else _widgets_in(item.layout())
    return widgets
