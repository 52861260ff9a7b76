"""How much of the screen a window may take."""

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtWidgets import QWidget

# A 1366×768 laptop at 125% has 1093×614, of which its taskbar and a title bar leave this much height.
SMALLEST_WINDOW = QSize(900, 520)

_FRAME = QMargins(4, 34, 4, 4)  # it cannot be measured until the window is on show


def room_for(window: QWidget) -> QRect:
    """Give the area that a window may fill: its screen, less the taskbar and its frame."""
    return window.screen().availableGeometry().marginsRemoved(_FRAME)


def keep_on_screen(window: QWidget) -> None:
    """Shrink and centre a window that is too large for its screen."""
    room = room_for(window)
    if window.minimumHeight() > room.height():  # a little cramped is better than buttons that are out of reach
        window.setMinimumHeight(room.height())
    size = window.size().boundedTo(room.size())
    if size != window.size():
        spot = QRect(room.topLeft(), size)
        spot.moveCenter(room.center())
        window.setGeometry(spot)


def is_roomy(page: QWidget) -> bool:
    """Tell whether a page is large enough for larger type."""
    return page.width() >= 1400 and page.height() >= 820
