"""Fingers on a touch screen. Each acts as a mouse of its own, or scrolls what it is drawn across.

Left to itself, Qt makes one mouse of the first finger. A finger that rests on the screen then blocks all the others.
"""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QApplication, QScrollBar, QWidget
from shiboken6 import isValid

_WOBBLE = 16  # pixels that a tap may move
_SWIPE = 60  # pixels that turn a page
_NOWHERE = QPointF(-10_000, -10_000)  # a button that is released here is not clicked
_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


@runtime_checkable
class Paged(Protocol):
    """A widget whose pages are turned by a swipe."""

    def turn(self, pages: int) -> None: ...


class _Pointing:
    """A finger that acts as a mouse on the widget that it came down on. All points are on the screen."""

    def __init__(self, widget: QWidget, start: QPointF, is_second_tap: bool) -> None:
        self.widget, self.start = widget, start
        self._press = QEvent.Type.MouseButtonDblClick if is_second_tap else QEvent.Type.MouseButtonPress

    def press(self) -> None:
        for each in _outwards(self.widget):
            if each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.ClickFocus:
                each.setFocus(Qt.FocusReason.MouseFocusReason)
                break
        self._send(self._press, self.start, _LEFT, _LEFT)

    def move(self, point: QPointF) -> None:
        self._send(QEvent.Type.MouseMove, point, _NO_BUTTON, _LEFT)

    def lift(self, point: QPointF) -> None:
        self._send(QEvent.Type.MouseButtonRelease, point, _LEFT, _NO_BUTTON)

    def cancel(self) -> None:
        self.lift(_NOWHERE)

    def _send(self, kind: QEvent.Type, point: QPointF, button: Qt.MouseButton, held: Qt.MouseButton) -> None:
        if isValid(self.widget):
            local = self.widget.mapFromGlobal(point)
            event = QMouseEvent(kind, local, point, button, held, QApplication.keyboardModifiers())
            QApplication.sendEvent(self.widget, event)


class _Scrolling(_Pointing):
    """A finger on something that scrolls or has pages. It clicks only if it is lifted where it came down."""

    _has_moved = False
    _bars: tuple[tuple[QScrollBar, int, float], ...] = ()  # each with its first value, and the pixels to one unit

    def press(self) -> None:
        pass

    def move(self, point: QPointF) -> None:
        way = point - self.start
        if not self._has_moved and way.manhattanLength() > _WOBBLE:
            self._has_moved = True
            self._bars = tuple((bar, bar.value(), unit) for bar, unit in _bars_around(self.widget))
        for bar, first, unit in self._bars:
            if isValid(bar):
                pixels = way.y() if bar.orientation() == Qt.Orientation.Vertical else way.x()
                bar.setValue(first - round(pixels / unit))

    def lift(self, point: QPointF) -> None:
        self.move(point)
        way = point - self.start
        if not self._has_moved and self.widget.isVisible():
            super().press()
            super().lift(self.start)
        elif abs(way.x()) > max(_SWIPE, abs(way.y())) and (paged := _paged_around(self.widget)):
            paged.turn(1 if way.x() < 0 else -1)

    def cancel(self) -> None:
        pass


class Fingers(QObject):
    """An event filter that takes the touches on a window, and on every dialog and list that opens from it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._down: dict[int, _Pointing] = {}
        self._last_tap: tuple[int, QPointF] | None = None  # when and where
        self._took_last_touch = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        """Take this window's touches from now on."""
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and _is_from_a_touch_screen(event) and isinstance(window, QWindow):
            return self._take(window, event)
        if isinstance(event, QMouseEvent):  # Windows repeats the first finger as a mouse, even if its touch was taken
            is_a_repeat = self._took_last_touch and _is_from_a_touch_screen(event)
            return is_a_repeat and event.button() != Qt.MouseButton.RightButton
        if event.type() == QEvent.Type.WindowBlocked:  # it will not be told when its fingers are lifted
            self._cancel()
        return False

    def _take(self, window: QWindow, event: QTouchEvent) -> bool:
        """Act on each finger of a touch event. Return False to leave the event to Qt."""
        if event.type() == QEvent.Type.TouchCancel:
            self._cancel()
            return False
        points = [(each.id(), each.state(), each.globalPosition()) for each in event.points()]
        is_taken = False
        for number, state, point in points:
            if state == QEventPoint.State.Pressed:
                self._put_down(number, window, point, event.timestamp())
            if finger := self._down.get(number):
                is_taken = True
                self._follow(number, finger, state, point)
        if popup := QApplication.activePopupWidget():
            self.watch(popup.windowHandle())
        self._took_last_touch = is_taken
        event.setAccepted(is_taken)
        return is_taken

    def _put_down(self, number: int, window: QWindow, point: QPointF, time: int) -> None:
        """Note a new finger. An open menu or drop-down list gets it, and closes if it lands outside."""
        self._down.pop(number, None)
        top = QApplication.activePopupWidget() or QWidget.find(window.winId())
        if top is None:
            return
        widget = top.childAt(top.mapFromGlobal(point).toPoint()) or top
        scrolls = not isinstance(widget, QAbstractSlider) and (_bars_around(widget) or _paged_around(widget))
        kind = _Scrolling if scrolls else _Pointing
        self._down[number] = kind(widget, point, self._note_tap(time, point))

    def _note_tap(self, time: int, point: QPointF) -> bool:
        """Remember a tap, and tell whether it is the second half of a double tap."""
        last = self._last_tap
        is_soon = last is not None and time - last[0] < QApplication.doubleClickInterval()
        is_second = is_soon and last is not None and (point - last[1]).manhattanLength() < _WOBBLE
        self._last_tap = None if is_second else (time, point)
        return is_second

    def _follow(self, number: int, finger: _Pointing, state: QEventPoint.State, point: QPointF) -> None:
        if state == QEventPoint.State.Released:
            del self._down[number]
        if (point - finger.start).manhattanLength() > _WOBBLE and self._last_tap and self._last_tap[1] == finger.start:
            self._last_tap = None
        if not isValid(finger.widget):
            return
        if state == QEventPoint.State.Pressed:
            finger.press()
        elif state == QEventPoint.State.Updated:
            finger.move(point)
        elif state == QEventPoint.State.Released:
            finger.lift(point)

    def _cancel(self) -> None:
        fingers, self._down = self._down, {}
        for finger in fingers.values():
            finger.cancel()


def _is_from_a_touch_screen(event: QTouchEvent | QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def _outwards(widget: QWidget) -> Iterator[QWidget]:
    """Give a widget and then each that holds it, as far as its window."""
    yield widget
    if not widget.isWindow() and (parent := widget.parentWidget()):
        yield from _outwards(parent)


def _paged_around(widget: QWidget) -> Paged | None:
    return next((each for each in _outwards(widget) if isinstance(each, Paged)), None)


def _bars_around(widget: QWidget) -> list[tuple[QScrollBar, float]]:
    """List the scroll bars of the nearest area that can scroll this widget, each with the pixels to one of its units.

    A list's unit may be a whole row.
    """
    for each in _outwards(widget):
        area = each.parentWidget()
        if isinstance(area, QAbstractScrollArea) and each is area.viewport():
            bars = [(area.verticalScrollBar(), each.height())]
            if area.horizontalScrollBarPolicy() != Qt.ScrollBarPolicy.ScrollBarAlwaysOff:
                bars.append((area.horizontalScrollBar(), each.width()))
            if moving := [(bar, max(1, pixels / max(1, bar.pageStep()))) for bar, pixels in bars if bar.maximum()]:
                return moving
    return []
