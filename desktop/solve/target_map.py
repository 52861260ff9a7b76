"""A hundred square of the targets that a hand can make."""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.hands.puzzle import CHALLENGE_TARGETS
from desktop.text.language import tr
from desktop.ui.fonts import font
from desktop.ui.theme import colours

_SIDE = 10
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_SIDE, Qt.Key.Key_Down: _SIDE}


class TargetMap(QWidget):
    """A grid of the targets 1 to 100: filled if one can be made, bare if it cannot, dotted if not known."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Targets from 1 to 100"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.made: dict[int, bool] = {}
        self.target = Fraction(24)
        self._focused = 24

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 200)

    def cell(self, target: int) -> QRectF:
        """Give the square in which a target is painted."""
        size = min(self.width(), self.height()) / _SIDE
        down, across = divmod(target - 1, _SIDE)
        return QRectF((self.width() - size * _SIDE) / 2 + across * size, down * size, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            type_size = self.cell(1).width() * 0.4
            light, bold = font(type_size), font(type_size, bold=True)
            for target in CHALLENGE_TARGETS:
                cell, made = self.cell(target).adjusted(1.5, 1.5, -1.5, -1.5), self.made.get(target)
                if not event.rect().intersects(cell.toRect()):
                    continue
                is_target = target == self.target
                fill, ink = (palette.gold, palette.on_gold) if is_target else (palette.accent, palette.on_accent)
                if self.hasFocus() and target == self._focused:
                    painter.setPen(QPen(QColor(palette.focus), 3))
                elif made is None:
                    painter.setPen(QPen(QColor(palette.faded), 1, Qt.PenStyle.DotLine))
                elif is_target:
                    painter.setPen(QPen(QColor(palette.faded), 1))
                else:
                    painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill) if made else Qt.GlobalColor.transparent)
                painter.drawRoundedRect(cell, 5, 5)
                painter.setPen(QColor(ink if made else palette.muted))
                painter.setFont(bold if made and target < 100 else light)  # 100 would not fit in bold
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(target))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for target in CHALLENGE_TARGETS:
            if self.cell(target).contains(event.position()):
                self._focused = target
                self.chosen.emit(target)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._focused = (self._focused + _ARROWS[event.key()] - 1) % len(CHALLENGE_TARGETS) + 1
            states = {True: tr("{target} can be made"), False: tr("{target} cannot be made"), None: "{target}"}
            self.setAccessibleDescription(states[self.made.get(self._focused)].format(target=self._focused))
            self.update()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self._focused)
        else:
            super().keyPressEvent(event)
