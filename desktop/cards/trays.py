"""A try, drawn on the felt: a tray for each of its sides, with what that side must make under the cards."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.cards.arrangement import GOAL_HEIGHT, SIGN, TOTAL, Arrangement
from desktop.text.tries import goal_text, short_text
from desktop.ui.fonts import font
from desktop.ui.stacking import paint_maths
from desktop.ui.theme import colours
from solver.expression import Expression
from solver.hints import Side, Try
from solver.notation import write_number, write_symbol
from solver.operators import Operator


class Trays(NamedTuple):
    """A try to draw on the table: a box around each group of cards, the sign between them, and the target."""

    groups: Sequence[Side]  # by places on the table
    goals: Sequence[str]  # as written under each group
    sign: Operator
    target: Fraction
    done: Collection[Side] = ()
    has_failed: bool = False

    @property
    def is_one_sum(self) -> bool:
        """Whether all the cards are added in one tray. The sum is written in it, and nothing comes after it."""
        return len(self.groups) == 1 and not self.sign.is_unary

    @property
    def crossed_out(self) -> list[Side]:
        """The groups that could not make what was asked of them."""
        return [group for group in self.groups if self.has_failed and group not in self.done]


def trays_for(try_: Try, position: Sequence[Expression | None], has_failed: bool = False) -> Trays | None:
    """Make the trays for a try whose sides hold places on the table. Return None if it has no sign."""
    if try_.sign is None or not try_.sides:
        return None
    goals = [goal_text(try_, side) for side in try_.sides]
    if len(goals) == 1 and not try_.sign.is_unary:
        missed = f" ≠ {write_number(try_.target)}" if has_failed else ""
        goals = [f"{short_text(try_)} = {goals[0]}{missed}"]
    done = [side for side in try_.sides if [tile.value for at in side.places if (tile := position[at])] == [side.goal]]
    return Trays(try_.sides, goals, try_.sign, try_.target, done, has_failed)


def paint_trays(painter: QPainter, trays: Trays, arrangement: Arrangement, with_total: bool) -> None:
    slot = arrangement.slot
    painter.setFont(font(slot * (0.22 if any("/" in goal for goal in trays.goals) else 0.3), bold=True))
    for group, goal, tray in zip(trays.groups, trays.goals, arrangement.trays, strict=True):
        is_done, is_crossed_out = group in trays.done, group in trays.crossed_out
        colour = QColor(colours().failed_on_felt if is_crossed_out else colours().gold)
        painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine if is_done else Qt.PenStyle.DashLine))
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawRoundedRect(tray.adjusted(1, 1, -1, -1), slot * 0.1, slot * 0.1)
        mark = " ✗" if is_crossed_out else " ✓" if is_done and len(group.places) > 1 and not trays.has_failed else ""
        paint_maths(painter, _under(tray, tray.left(), tray.width(), slot), goal + mark, centred=True)
    if trays.is_one_sum:
        return
    first, last = arrangement.trays[0], arrangement.trays[-1]
    sign = write_symbol(trays.sign)
    total = f"= {write_number(trays.target)}" if with_total else ""
    painter.setPen(QColor(colours().on_felt))
    if trays.sign.is_unary:
        total = f"{sign} {total}"
    else:
        paint_maths(painter, _under(first, first.right(), SIGN * slot, slot), sign, centred=True)
    paint_maths(painter, _under(last, last.right(), TOTAL * slot, slot), total, centred=True)


def paint_crosses(painter: QPainter, trays: Trays, arrangement: Arrangement) -> None:
    """Draw a cross over the cards of each tray that failed. It is thin enough for them to be read."""
    slot = arrangement.slot
    colour = QColor(colours().cross)
    colour.setAlpha(200)
    painter.setPen(QPen(colour, max(2, slot * 0.035), Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for group, tray in zip(trays.groups, arrangement.trays, strict=True):
        if group in trays.crossed_out:
            cards = tray.adjusted(slot * 0.1, slot * 0.2, -slot * 0.1, -slot * (GOAL_HEIGHT + 0.15))
            painter.drawLine(cards.topLeft(), cards.bottomRight())
            painter.drawLine(cards.bottomLeft(), cards.topRight())


def _under(tray: QRectF, left: float, width: float, slot: float) -> QRectF:
    """Return a rectangle at the foot of a tray, level with its goal."""
    return QRectF(left, tray.bottom() - (GOAL_HEIGHT + 0.06) * slot, width, GOAL_HEIGHT * slot)
