"""One page of the album: a scene, in which each hand is a thing that can be chosen."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.play.album import HANDS_ON_A_PAGE, Slot
from desktop.play.widgets.album_art import MOTIONS, SCENE_SIZE, Scene, Thing, paint_backdrop, paint_thing
from desktop.play.widgets.screens.hand_grid import paint_hand
from desktop.storage.settings import Settings
from desktop.text.language import tr
from desktop.ui.parts import Button
from desktop.ui.stars import paint_star
from desktop.ui.theme import colours

_FRAME_MS = 40
_CYCLE_SECONDS = 3.2
_POP_SECONDS, _SECONDS_BETWEEN_POPS = 0.6, 0.15
_BORDER, _CORNER = 8, 22  # these and the next are in the scene's units
_CARD_PITCH, _CARD_HEIGHT, _STAR_PITCH = 38, 50, 20
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class AlbumPage(QWidget):
    """The page paints everything. Over each thing lies a clear button, for the mouse, keyboard and screen reader."""

    chosen = Signal(int)  # the number of a thing on the page
    moved = Signal(int)  # to the thing with this number
    turned = Signal(int)  # by so many pages

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._settings = settings
        self.scene: Scene | None = None
        self.slots: Sequence[Slot] = ()
        self.current = 0
        self._arriving: list[int] = []
        self._pointed_at: int | None = None  # by the mouse
        self.buttons = [_ClearButton(self) for _ in range(HANDS_ON_A_PAGE)]
        for at, each in enumerate(self.buttons):
            each.clicked.connect(lambda _=False, at=at: self.chosen.emit(at))
            each.entered.connect(partial(self._point_at, at))
            each.left.connect(partial(self._point_at, None))
        self._clock = QElapsedTimer()
        self.frames = QTimer(self, interval=_FRAME_MS)
        self.frames.timeout.connect(self.update)
        settings.changed.connect(self._run_or_rest)

    @property
    def is_full(self) -> bool:
        return bool(self.slots) and all(slot.found for slot in self.slots)

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 200)

    def show_page(self, scene: Scene | None, slots: Sequence[Slot] = (), arriving: Collection[int] = ()) -> None:
        """Show a scene with a thing for each slot. Those that are `arriving` spring into colour one by one."""
        self.setFocusProxy(None)  # type: ignore[arg-type]
        if self._holds_focus:
            self.setFocus()  # else Qt would move it off the page, from a button that is about to be hidden
        self.scene, self.slots, self._arriving = scene, slots, sorted(arriving)
        self._pointed_at = None
        self._clock.start()
        for at, each in enumerate(self.buttons):
            each.setVisible(at < len(slots))
        for each, slot in zip(self.buttons, slots, strict=False):
            each.setAccessibleName(_slot_name(slot))
        self._place_buttons()
        self._run_or_rest()

    def go_to(self, at: int) -> None:
        """Make this thing the current one. As with radio buttons, Tab stops at it alone."""
        had_focus = self._holds_focus
        self.current, self._pointed_at = at, None
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if each is self.buttons[at] else Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.buttons[at])
        if had_focus:
            self.buttons[at].setFocus()
        self.update()
        self.moved.emit(at)

    def turn(self, pages: int) -> None:
        """Ask for a later or an earlier page. A swipe calls this."""
        self.turned.emit(pages)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PAGE_KEYS:
            self.turn(_PAGE_KEYS[event.key()])
        elif event.key() in _ARROWS and self.slots:
            across, down = _ARROWS[event.key()]
            if (neighbour := self._neighbour(across, down)) is not None:
                self.go_to(neighbour)
            elif across:
                self.turn(across)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._run_or_rest()
        elif event.type() == QEvent.Type.Hide:
            self.frames.stop()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.scene is None:
            return
        view, whole = self._view(), QRectF(QPointF(), SCENE_SIZE)
        pixels = view.m11() * self.devicePixelRatioF()
        shown = self.current if self._pointed_at is None else self._pointed_at
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(view)
            rounded = QPainterPath()
            rounded.addRoundedRect(whole, _CORNER, _CORNER)
            painter.setClipPath(rounded)
            paint_backdrop(painter, self.scene, pixels)
            painter.setClipping(False)
            painter.strokePath(rounded, QPen(QColor(colours().gold if self.is_full else colours().on_felt), _BORDER))
            _paint_ring(painter, self._things[shown], is_bright=self.buttons[shown].hasFocus())
            for at, (thing, slot) in enumerate(zip(self._things, self.slots, strict=True)):
                growth = self._growth(at) if slot.found else 0
                if growth < 0.5:
                    paint_thing(painter, thing, pixels, is_coloured=False, pose=QTransform())
                if growth:
                    paint_thing(painter, thing, pixels, is_coloured=True, pose=self._pose(at).scale(growth, growth))
                if len(slot.found) > 1:
                    _paint_stars(painter, thing.centre + QPointF(0, 46 * thing.scale), len(slot.found), len(slot.found))
            _paint_tag(painter, self._things[shown], self.slots[shown])

    @property
    def _holds_focus(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget())

    @property
    def _things(self) -> Sequence[Thing]:
        return self.scene.things[: len(self.slots)] if self.scene else ()

    def _view(self) -> QTransform:
        """Give the mapping from the scene's units to the widget, in which the scene is as large as fits."""
        width, height = SCENE_SIZE.width(), SCENE_SIZE.height()
        scale = min(self.width() / (width + _BORDER), self.height() / (height + _BORDER))
        return QTransform(scale, 0, 0, scale, (self.width() - width * scale) / 2, (self.height() - height * scale) / 2)

    def _place_buttons(self) -> None:
        for each, thing in zip(self.buttons, self._things, strict=False):
            each.setGeometry(self._view().mapRect(thing.box).toRect())

    def _point_at(self, at: int | None) -> None:
        self._pointed_at = at
        self.update()

    def _neighbour(self, across: int, down: int) -> int | None:
        """Find the nearest thing in this direction from the current one, keeping to its row or column if it can."""
        distances = {}
        for at, thing in enumerate(self._things):
            offset = thing.centre - self._things[self.current].centre
            ahead, aside = offset.x() * across + offset.y() * down, abs(offset.x() * down + offset.y() * across)
            if ahead > thing.box.width() / 2:
                distances[at] = ahead + 3 * aside
        return min(distances, key=distances.__getitem__, default=None)

    def _run_or_rest(self) -> None:
        if self._settings.animate and self.isVisible() and any(slot.found for slot in self.slots):
            self.frames.start()
        else:
            self.frames.stop()
        self.update()

    def _growth(self, at: int) -> float:
        """Give the size of a collected thing, as a share of its own, while it springs into colour."""
        if at not in self._arriving or not self.frames.isActive():
            return 1
        seconds = self._clock.elapsed() / 1000 - _SECONDS_BETWEEN_POPS * (self._arriving.index(at) + 2)
        spring = QEasingCurve(QEasingCurve.Type.OutBack)
        spring.setOvershoot(4)
        return spring.valueForProgress(seconds / _POP_SECONDS) if seconds > 0 else 0

    def _pose(self, at: int) -> QTransform:
        if not self.frames.isActive():
            return QTransform()
        angle = math.tau * self._clock.elapsed() / 1000 / _CYCLE_SECONDS
        return MOTIONS[self._things[at].motion](angle + 2.4 * at)  # so that no two move in step


class _ClearButton(Button):
    entered = Signal()
    left = Signal()

    def __init__(self, page: AlbumPage) -> None:
        super().__init__(page)
        self._page = page
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()  # the page moves the focus
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.Enter:
                self.entered.emit()
            case QEvent.Type.Leave:
                self.left.emit()
            case QEvent.Type.FocusIn | QEvent.Type.FocusOut:
                self._page.update()
        return super().event(event)


def _slot_name(slot: Slot) -> str:
    hand = " ".join(map(str, sorted(tile.value for tile in slot.puzzle.tiles)))
    if slot.puzzle.dealt_target is not None:
        hand += f" = {slot.puzzle.dealt_target}"
    if not slot.found:
        return tr("{hand}: not collected yet").format(hand=hand)
    return tr("{hand}: {found} of {ways} ways found").format(hand=hand, found=len(slot.found), ways=slot.ways)


def _paint_ring(painter: QPainter, thing: Thing, is_bright: bool) -> None:
    painter.setPen(QPen(QColor(colours().gold), 6) if is_bright else QPen(QColor(colours().on_felt), 3))
    painter.setBrush(QColor(255, 255, 255, 70))
    painter.drawEllipse(thing.box)


def _paint_tag(painter: QPainter, thing: Thing, slot: Slot) -> None:
    """Paint a thing's hand, with a star for each of its ways, below it or, for lack of room, above."""
    puzzle = slot.puzzle
    cards = len(puzzle.hand) + (puzzle.dealt_target is not None)
    hand = QRectF(0, 0, max(cards * _CARD_PITCH, slot.ways * _STAR_PITCH), _CARD_HEIGHT)
    tag = hand.adjusted(-6, -6, 6, 6 + (_STAR_PITCH if slot.ways else 0))
    left = min(max(thing.centre.x() - tag.width() / 2, _BORDER), SCENE_SIZE.width() - _BORDER - tag.width())
    top = thing.box.bottom() - _CARD_HEIGHT / 2
    if top + tag.height() > SCENE_SIZE.height():
        top = thing.box.top() + _CARD_HEIGHT / 2 - tag.height()
    shift = QPointF(left, top) - tag.topLeft()
    hand.translate(shift)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().felt_edge))
    painter.drawRoundedRect(tag.translated(shift), 14, 14)
    in_order = sorted(puzzle.hand, key=lambda card: puzzle.rules.value_of(card.name))
    paint_hand(painter, hand, replace(puzzle, hand=tuple(in_order)))
    _paint_stars(painter, QPointF(hand.center().x(), hand.bottom() + _STAR_PITCH * 0.7), len(slot.found), slot.ways)


def _paint_stars(painter: QPainter, middle: QPointF, earned: int, stars: int) -> None:
    for at in range(stars):
        centre = middle + QPointF((at - (stars - 1) / 2) * _STAR_PITCH, 0)
        paint_star(painter, centre, _STAR_PITCH / 2, is_earned=at < earned, hollow=QColor(255, 255, 255, 70))
