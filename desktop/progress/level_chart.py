"""A player's rating over time, as a line over bands that are named by level."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.progress.growth import FEWEST_HANDS, Growth
from desktop.progress.wording import day_name
from desktop.text.language import tr
from desktop.text.names import duration, level_name
from desktop.ui.fonts import font
from desktop.ui.theme import colours
from solver.levels import Level, levels_offered
from solver.rules import CLASSIC

_TEXT_HEIGHT = 18
_PADDING = 10
_BEYOND = 0.25  # in levels: how far below and above the bands the line may go
_LEAST_GAP = 8  # in pixels; days that lie closer are drawn as one, at their average
_GAP_FOR_DOTS = 12
_DATE_WIDTH = 110
_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class LevelChart(QWidget):
    """The chart of one deck. Each band has its level's name on the left, and the fastest hand at it on the right."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Level over time"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.growth = Growth(CLASSIC, [])
        self.bests: dict[Level, str] = {}

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 96)

    def show_growth(self, growth: Growth, fastest: Mapping[Level, float]) -> None:
        self.growth = growth
        self.bests = {level: tr("fastest {time}").format(time=duration(time)) for level, time in fastest.items()}
        self.setAccessibleDescription(self._description())
        self.update()

    def _description(self) -> str:
        """Give the day on which each level was entered, and the fastest hands, for a screen reader."""
        rules = self.growth.rules
        levels = [(day, rating.level(rules)) for day, rating in self.growth.days if rating.hands >= FEWEST_HANDS]
        entered = [next(run) for _, run in groupby(levels, key=lambda each: each[1])]
        changes = [f"{day_name(day, with_year=True)}: {level_name(level)}" for day, level in entered]
        return "; ".join([*changes, *(f"{level_name(level)}: {best}" for level, best in self.bests.items())])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_bands(painter)
            if self.growth.days:
                left, right = self._ends_of_line(painter)
                self._paint_dates(painter, left, right)
                self._paint_line(painter, left, right)

    def _paint_bands(self, painter: QPainter) -> None:
        for at, level in enumerate(levels_offered(self.growth.rules)):
            band = QRectF(QPointF(0, self._y_of(at + 1) + 1), QPointF(self.width(), self._y_of(at) - 1))
            is_reached = level is self.growth.level
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().selection if is_reached else colours().wash))
            painter.drawRoundedRect(band, 6, 6)
            inside = band.adjusted(_PADDING, 0, -_PADDING, 0)
            painter.setPen(QColor(colours().ink if is_reached else colours().muted))
            painter.setFont(font(14, bold=is_reached))
            painter.drawText(inside, _LEFT, level_name(level))
            painter.setFont(font(13))
            painter.drawText(inside, _RIGHT, self.bests.get(level, ""))

    def _ends_of_line(self, painter: QPainter) -> tuple[float, float]:
        """Give where the line begins and ends, clear of the bands' names and the fastest times."""
        painter.setFont(font(14, bold=True))
        names = max(painter.fontMetrics().horizontalAdvance(level_name(level)) for level in Level)
        painter.setFont(font(13))
        bests = max(map(painter.fontMetrics().horizontalAdvance, self.bests.values()), default=0)
        return names + 3 * _PADDING, self.width() - max(bests + 3 * _PADDING, _DATE_WIDTH / 2)

    def _paint_dates(self, painter: QPainter, left: float, right: float) -> None:
        """Write the first day, the last, and as many between them as there is room for."""
        first, last = self.growth.days[0][0], self.growth.days[-1][0]
        span = (last - first).days
        gaps = max(1, min(span, int((right - left) / _DATE_WIDTH)))
        painter.setFont(font(13))
        painter.setPen(QColor(colours().muted))
        for day in {first + (last - first) * at / gaps for at in range(gaps + 1)}:
            place = QRectF(0, self.height() - _TEXT_HEIGHT, _DATE_WIDTH, _TEXT_HEIGHT)
            place.moveLeft(self._x_of(day, left, right) - _DATE_WIDTH / 2)
            name = day_name(day, with_year=(date.today() - first).days > 330)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_line(self, painter: QPainter, left: float, right: float) -> None:
        """Draw the ratings. While they rest on too few hands, the line is dotted and its dots are hollow."""
        days = self.growth.days
        points = [QPointF(self._x_of(day, left, right), self._y_of(rating.height)) for day, rating in days]
        guesses = sum(rating.hands < FEWEST_HANDS for _, rating in days)
        known = _thinned(points[guesses:])
        accent = QColor(colours().accent)
        for part, style in ((points[:guesses] + known[:1], Qt.PenStyle.DotLine), (known, Qt.PenStyle.SolidLine)):
            painter.setPen(QPen(accent, 2.5, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(part)
        painter.setPen(QPen(accent, 2))
        has_room = len(points) * _GAP_FOR_DOTS <= right - left
        for part, fill in ((points[:guesses], QColor(colours().surface)), (known, accent)):
            painter.setBrush(fill)
            for point in part if has_room else ():
                painter.drawEllipse(point, 3, 3)
        painter.setBrush(QColor(colours().gold if known else colours().surface))
        painter.drawEllipse(points[-1], 6, 6)

    def _x_of(self, day: date, left: float, right: float) -> float:
        first, last = self.growth.days[0][0], self.growth.days[-1][0]
        return left + (right - left) * ((day - first) / (last - first) if last > first else 0.5)

    def _y_of(self, height: float) -> float:
        top = len(levels_offered(self.growth.rules)) + _BEYOND
        share = (top - min(max(height, -_BEYOND), top)) / (top + _BEYOND)
        return 7 + share * (self.height() - _TEXT_HEIGHT - 12)  # the last dot must fit at either extreme


def _thinned(points: list[QPointF]) -> list[QPointF]:
    """Replace points that crowd together by their average, so that years make a clear line. The last stays."""
    crowds = (list(crowd) for _, crowd in groupby(points[:-1], key=lambda point: point.x() // _LEAST_GAP))
    averages = [QPointF(fmean(map(QPointF.x, crowd)), fmean(map(QPointF.y, crowd))) for crowd in crowds]
    return averages + points[-1:]
