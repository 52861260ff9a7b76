"""A plan, drawn on the felt: a tray for each group of cards, with its goal under them."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.cards.arrangement import GOAL_HEIGHT, SIGN, TOTAL, Arrangement
from desktop.ui.fonts import font
from desktop.ui.stacking import paint_maths
from desktop.ui.theme import colours
from solver.expression import Expression
from solver.hints import Group, Plan
from solver.notation import write_number, write_symbol
from solver.operators import Operator


class Trays(NamedTuple):
    """A plan to draw on the table: a box around each group of cards, the sign between them, and the target."""

    groups: Sequence[Group]  # by places on the table
    sign: Operator
    target: Fraction
    done: Collection[Group] = ()


def trays_for(plan: Plan, groups: Sequence[Group], position: Sequence[Expression | None]) -> Trays | None:
    """Make the trays for a plan, noting which have reached their goal. Return None if it has no groups or no sign."""
    if plan.sign is None or not groups:
        return None
    done = [group for group in groups if [tile.value for at in group.places if (tile := position[at])] == [group.goal]]
    return Trays(groups, plan.sign, plan.remaining.value, done)


def paint_trays(painter: QPainter, trays: Trays, arrangement: Arrangement, with_total: bool) -> None:
    slot = arrangement.slot
    has_fraction = any(group.goal.denominator > 1 for group in trays.groups)
    painter.setFont(font(slot * (0.22 if has_fraction else 0.3), bold=True))
    for group, tray in zip(trays.groups, arrangement.trays, strict=True):
        is_done = group in trays.done
        painter.setPen(QPen(QColor(colours().gold), 2, Qt.PenStyle.SolidLine if is_done else Qt.PenStyle.DashLine))
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawRoundedRect(tray.adjusted(1, 1, -1, -1), slot * 0.1, slot * 0.1)
        goal = write_number(group.goal)
        paint_maths(
            painter, _under(tray, tray.left(), tray.width(), slot), f"{goal} ✓" if is_done else goal, centred=True
        )
    first, last = arrangement.trays[0], arrangement.trays[-1]
    sign = write_symbol(trays.sign)
    total = f"= {write_number(trays.target)}" if with_total else ""
    painter.setPen(QColor(colours().on_felt))
    if trays.sign.is_unary:
        total = f"{sign} {total}"
    else:
        paint_maths(painter, _under(first, first.right(), SIGN * slot, slot), sign, centred=True)
    paint_maths(painter, _under(last, last.right(), TOTAL * slot, slot), total, centred=True)


def _under(tray: QRectF, left: float, width: float, slot: float) -> QRectF:
    """Return a rectangle at the foot of a tray, level with its goal."""
    return QRectF(left, tray.bottom() - (GOAL_HEIGHT + 0.06) * slot, width, GOAL_HEIGHT * slot)
