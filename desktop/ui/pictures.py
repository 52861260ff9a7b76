"""Pictures that are painted once and kept, so that they are cheap to animate."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

_KEPT_KB = 48 * 1024  # a hand and its back, on the largest screens


def cached_picture(name: str, size: QSizeF, ratio: float, paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
    """Fetch a picture from the cache, painting it first if it is not there.

    The name is its key, so it must say all that the picture shows. `ratio` is the screen's pixel ratio.
    """
    key, picture = f"{name} {size.toTuple()} {ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter, QRectF(0, 0, size.width(), size.height()))
        QPixmapCache.setCacheLimit(_KEPT_KB)
        QPixmapCache.insert(key, picture)
    return picture
