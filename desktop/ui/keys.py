"""The shortcuts, in one place so that help cannot disagree with them. On a Mac, Ctrl is Command."""

import sys
from typing import NamedTuple

from PySide6.QtGui import QKeySequence


class PlatformKeys(NamedTuple):
    help: str
    menu: str
    projector: str


def for_platform(platform: str) -> PlatformKeys:
    """Give the shortcuts that differ by system, for this value of `sys.platform`."""
    if platform == "darwin":
        # The system keeps the function keys, and also ⌘? for its Help menu and ⌃⌘F for full screen.
        return PlatformKeys(help="Ctrl+/", menu="Ctrl+K", projector="Ctrl+Shift+F")
    return PlatformKeys(help="F1", menu="F10", projector="F11")


NEW_HAND = QKeySequence.StandardKey.New
HINT = "Ctrl+I"
SOLUTIONS = "Ctrl+L"
SWITCH_ANSWERING = "Ctrl+G"
READ_ALOUD = "Ctrl+R"
HELP, MENU, PROJECTOR = for_platform(sys.platform)
BUZZERS = ("S", "L")  # far apart, and neither is a card or a sign
QUIT = "Ctrl+Q"


def page(number: int) -> str:
    """Give the shortcut that opens the page with this number."""
    return f"Ctrl+{number}"
