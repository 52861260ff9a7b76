"""A row of dots: one for each hand of a set, a stage or a day."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.hands.outcome import Outcome
from desktop.text.language import tr
from desktop.ui.stars import paint_star
from desktop.ui.theme import colours

_PITCH = 2.5  # in radii
_TICK = ((-0.42, 0.02), (-0.12, 0.32), (0.42, -0.3))


def paint_outcome(painter: QPainter, centre: QPointF, radius: float, outcome: Outcome | None) -> None:
    """Draw a star for right first time, a tick for solved, a dash for missed, or an empty dot for what is to come."""
    if outcome is Outcome.FIRST_TIME:
        paint_star(painter, centre + QPointF(0, radius * 0.08), radius * 1.12)
        return
    is_solved = outcome not in (None, Outcome.NOT_SOLVED)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#55d3b4") if is_solved else QColor(0, 0, 0, 80))
    painter.drawEllipse(centre, radius * 0.85, radius * 0.85)
    ink = QColor(colours().on_gold if is_solved else colours().on_felt)
    painter.setPen(QPen(ink, radius / 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    if outcome:
        stroke = _TICK if is_solved else ((-0.35, 0), (0.35, 0))
        painter.drawPolyline([centre + QPointF(*point) * radius for point in stroke])


class ProgressDots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.outcomes: tuple[Outcome, ...] = ()
        self.hands = 0
        self._is_playing = False

    def sizeHint(self) -> QSize:
        return QSize(300, 30)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 30)

    def show_outcomes(self, outcomes: Sequence[Outcome], hands: int, is_playing: bool) -> None:
        """Show a dot for each hand. The first without an outcome is ringed while it is being played."""
        self.setVisible(hands > 0)
        if (tuple(outcomes), hands, is_playing) != (self.outcomes, self.hands, self._is_playing):
            self.outcomes, self.hands, self._is_playing = tuple(outcomes), hands, is_playing
            self.setAccessibleName(tr("{done} of {hands} hands done").format(done=len(outcomes), hands=hands))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outcomes, hands = self.outcomes, self.hands
        radius = min(self.height() * 0.38, self.width() / _PITCH / max(1, hands))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(hands):
                centre = QPointF(self.width() / 2 + (at - (hands - 1) / 2) * _PITCH * radius, self.height() / 2)
                paint_outcome(painter, centre, radius, outcomes[at] if at < len(outcomes) else None)
                if at == len(outcomes) and self._is_playing:
                    painter.setPen(QPen(QColor(colours().on_felt), 2))
                    painter.drawEllipse(centre, radius * 0.85, radius * 0.85)
