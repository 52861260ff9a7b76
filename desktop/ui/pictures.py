"""Pictures that are painted once and kept, so that they are cheap to animate."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap, QPixmapCache

_SCREENFULS_KEPT = 2  # what is on show, and what is turning over or sliding in
_LEAST_KEPT_KB = 10 * 1024
_BYTES_A_PIXEL = 4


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
        QPixmapCache.setCacheLimit(_kilobytes_to_keep())
        QPixmapCache.insert(key, picture)
    return picture


def _kilobytes_to_keep() -> int:
    """Size the cache for the largest screen. More would only hold pictures that are no longer shown."""
    sizes = [screen.size() * screen.devicePixelRatio() for screen in QGuiApplication.screens()]
    pixels = max((size.width() * size.height() for size in sizes), default=0)
    return max(_LEAST_KEPT_KB, _SCREENFULS_KEPT * pixels * _BYTES_A_PIXEL // 1024)
