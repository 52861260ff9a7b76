"""The shortcuts, in one place so that help cannot disagree with them. On a Mac, Ctrl is Command."""

from PySide6.QtGui import QKeySequence

NEW_HAND = QKeySequence.StandardKey.New
HINT = "Ctrl+I"
SOLUTIONS = "Ctrl+L"
SWITCH_MODE = "Ctrl+G"
PAGES = ("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4")
PROJECTOR = "F11"
HELP = "F1"
MENU = "F10"
QUIT = "Ctrl+Q"
