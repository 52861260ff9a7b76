"""Today's hands, and a calendar of the days that were done."""

import calendar
from collections.abc import Collection, Mapping
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.cards.button import Piece, face_down_piece
from desktop.cards.painting import Face
from desktop.cards.table import CardTable
from desktop.hands.daily import HANDS_OF_A_DAY
from desktop.play.game import Game
from desktop.play.modes.today import Today
from desktop.storage.attempt import now
from desktop.text.language import catalogue, current_language, tr
from desktop.ui.fonts import font
from desktop.ui.parts import STRETCH, button, column, label, repeating, row
from desktop.ui.stars import paint_star
from desktop.ui.theme import colours

_WEEKS = 6


class CalendarView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._solved: Mapping[date, Collection[int]] = {}
        self._first = now().date().replace(day=1)
        self._cards = CardTable(game.store.settings, playable=False)
        self.standing = label(role="caption", centred=True, wrap=True)
        about = label(
            tr("Three hands from your deck, from easy to hard. Solve them all for a star."),
            "on-felt",
            wrap=True,
            centred=True,
        )
        self.play = button("", self._play, "big")
        self.month, self._name = Month(), label(role="on-felt", centred=True)
        self.earlier = repeating(button("‹", lambda: self._move_month(-1), "step", name=tr("The month before")))
        self.later = repeating(button("›", lambda: self._move_month(31), "step", name=tr("The month after")))
        today = column(
            STRETCH, (self._cards, 3), self.standing, about, row(STRETCH, self.play, STRETCH), STRETCH, spacing=12
        )
        months = column(row(self.earlier, (self._name, 1), self.later), (self.month, 1))
        self.setLayout(row((today, 4), (months, 5), spacing=24, margin=10))
        self.setFocusProxy(self.play)

    def reload(self) -> None:
        store, today = self._game.store, now().date()
        self._solved = store.days.solved(store.player)
        done = self._solved.get(today, ())
        self._cards.show_pieces([_piece(place + 1, place in done) for place in range(HANDS_OF_A_DAY)])
        if len(done) < HANDS_OF_A_DAY:
            self.standing.setText(tr("{done} of {hands} done today").format(done=len(done), hands=HANDS_OF_A_DAY))
            self.play.setText((tr("Go on") if done else tr("Play them")) + " ▶")
        else:
            self.standing.setText(tr("All done! New hands tomorrow."))
            self.play.setText(tr("Play them again"))
        self._first = today.replace(day=1)
        self._move_month(0)

    def _play(self) -> None:
        self._game.start(Today(self._game.store, now().date()))

    def _move_month(self, days: int) -> None:
        """Show the month so many days from this one's first, between the first month played and the present one."""
        this_month = now().date().replace(day=1)
        first_month = min([this_month, *self._solved]).replace(day=1)
        self._first = first = min(max((self._first + timedelta(days=days)).replace(day=1), first_month), this_month)
        name = _locale().toString(QDate(first.year, first.month, 1), tr("MMMM yyyy"))
        done = sum(len(places) >= HANDS_OF_A_DAY for day, places in self._solved.items() if day.replace(day=1) == first)
        self._name.setText(f"{name}   ★ {done}")
        self.earlier.setEnabled(first > first_month)
        self.later.setEnabled(first < this_month)
        self.month.show_month(first, self._solved)


class Month(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.solved: dict[date, int] = {}  # for each of its days

    def show_month(self, first: date, solved: Mapping[date, Collection[int]]) -> None:
        days = (first.replace(day=day + 1) for day in range(calendar.monthrange(first.year, first.month)[1]))
        self.solved = {day: len(solved.get(day, ())) for day in days}
        done = ", ".join(str(day.day) for day, count in self.solved.items() if count >= HANDS_OF_A_DAY)
        self.setAccessibleName(tr("Days done: {days}").format(days=done or "–"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        heading = 26
        width, height = self.width() / 7, (self.height() - heading) / _WEEKS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().on_felt))
            painter.setFont(font(13))
            for weekday in range(7):
                name = _locale().dayName(weekday + 1, QLocale.FormatType.ShortFormat)
                painter.drawText(QRectF(weekday * width, 0, width, heading), Qt.AlignmentFlag.AlignCenter, name)
            for day, solved in self.solved.items():
                week = (day.day - 1 + day.replace(day=1).weekday()) // 7
                _paint_day(painter, QRectF(day.weekday() * width, heading + week * height, width, height), day, solved)


def _paint_day(painter: QPainter, cell: QRectF, day: date, solved: int) -> None:
    today, size = now().date(), min(cell.width(), cell.height())
    painter.setPen(QPen(QColor(colours().on_felt), 2) if day == today else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 55 if day <= today else 20))
    painter.drawRoundedRect(cell.adjusted(2, 2, -2, -2), 9, 9)
    is_done = solved >= HANDS_OF_A_DAY
    if is_done:
        paint_star(painter, cell.center() + QPointF(0, size * 0.03), size * 0.45)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().on_felt))
    for at in range(0 if is_done else solved):
        x = cell.center().x() + (at - (solved - 1) / 2) * size * 0.2
        painter.drawEllipse(QPointF(x, cell.bottom() - size * 0.2), size * 0.05, size * 0.05)
    painter.setPen(QColor(colours().on_gold if is_done else colours().on_felt))
    painter.setFont(font(size * 0.25, bold=is_done))
    painter.drawText(cell.translated(0, size * 0.04 if is_done else 0), Qt.AlignmentFlag.AlignCenter, str(day.day))


def _piece(number: int, is_solved: bool) -> Piece:
    if is_solved:
        return Piece(Face(None, "♦", str(number)), tr("Solved"), working="✓")
    return face_down_piece()


def _locale() -> QLocale:
    return QLocale(catalogue(current_language()).locale)
