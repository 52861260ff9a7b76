"""A large button for one way to play: a picture, a name, and what is waiting there."""

from collections.abc import Callable
from importlib.resources import files

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy

from desktop.ui.fonts import font
from desktop.ui.parts import Button
from desktop.ui.theme import colours

PaintPicture = Callable[[QPainter, QRectF], None]

_PICTURE_ASPECT = 2.4  # width / height
_LEAST_WIDTH, _WORDS_HEIGHT, _EDGE, _CORNER = 240, 58, 3, 14
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def drawing(name: str) -> PaintPicture:
    """Give the function that paints a picture of resources/games."""
    return QSvgRenderer((files("resources") / "games" / f"{name}.svg").read_bytes()).render


def tile_size(width: int) -> QSize:
    return QSize(width, round(width / _PICTURE_ASPECT) + _WORDS_HEIGHT)


class GameTile(Button):
    def __init__(self, name: str, paint_picture: PaintPicture, status: str, waiting: int = 0) -> None:
        """Make a tile. If anything is `waiting` in the game, the number is shown on its picture."""
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.show_game(paint_picture, status, waiting)

    def show_game(self, paint_picture: PaintPicture, status: str, waiting: int = 0) -> None:
        self._paint_picture, self.status, self.waiting = paint_picture, status, waiting
        self.setAccessibleDescription(status)
        self.update()

    def sizeHint(self) -> QSize:
        return tile_size(_LEAST_WIDTH)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()  # the dialog moves the focus
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, whole = colours(), QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        outline = QPainterPath()
        outline.addRoundedRect(whole, _CORNER, _CORNER)
        picture = QRectF(whole.left(), whole.top(), whole.width(), whole.width() / _PICTURE_ASPECT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(palette.wash if self.underMouse() else palette.surface))
            painter.save()
            painter.setClipPath(outline)
            painter.setClipRect(picture, Qt.ClipOperation.IntersectClip)
            self._paint_picture(painter, picture)
            painter.restore()
            self._paint_words(painter, whole.adjusted(8, picture.height(), -8, 0))
            if self.waiting:
                self._paint_waiting(painter, picture.topRight() + QPointF(-24, 24))
            edge = palette.focus if self.hasFocus() else palette.accent if self.underMouse() else palette.line
            painter.strokePath(outline, QPen(QColor(edge), 4 if self.hasFocus() else 2))

    def _paint_words(self, painter: QPainter, room: QRectF) -> None:
        upper = room.adjusted(0, 0, 0, -room.height() * 0.44)
        painter.setPen(QColor(colours().ink))
        painter.setFont(font(19, bold=True))
        painter.drawText(upper, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, self.text())
        painter.setPen(QColor(colours().muted))
        painter.setFont(font(14))
        status = painter.fontMetrics().elidedText(self.status, Qt.TextElideMode.ElideRight, int(room.width()))
        painter.drawText(room.adjusted(0, upper.height(), 0, 0), Qt.AlignmentFlag.AlignHCenter, status)

    def _paint_waiting(self, painter: QPainter, centre: QPointF) -> None:
        badge = QRectF(centre.x() - 17, centre.y() - 17, 34, 34)
        painter.setPen(QPen(QColor(colours().on_felt), 2))
        painter.setBrush(QColor(colours().gold))
        painter.drawEllipse(badge)
        painter.setPen(QColor(colours().on_gold))
        painter.setFont(font(17 if self.waiting < 100 else 12, bold=True))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.waiting))
