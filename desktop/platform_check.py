"""A sentence saying what to do, where Qt would abort for want of a display or a system library."""

import ctypes
import importlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler

from desktop.text.app_refusal import AppRefusal
from desktop.text.verdicts import explain
from solver.refusal import Refusal

_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)


def import_qt(needs_display: bool) -> None:
    """Load Qt's graphical part, or raise a Refusal that says what is missing."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if needs_display and sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise AppRefusal("no-display")
    try:
        importlib.import_module("PySide6.QtWidgets" if needs_display else "PySide6.QtGui")
    except ImportError as error:
        raise _missing(error) from None


def explain_failure_to_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Handle Qt's messages during start-up: at a fatal one, print what is missing and exit before Qt aborts."""
    if kind == QtMsgType.QtFatalMsg:
        qInstallMessageHandler(None)
        print(f"make24: {explain(_why_no_window())}", file=sys.stderr, flush=True)
        os._exit(2)


def _why_no_window() -> Refusal:
    """Find why Qt could not start, by loading its X11 plugin. Qt blames libxcb-cursor0 whatever is missing."""
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return _missing(error)
    return AppRefusal("no-display")


def _missing(error: Exception) -> Refusal:
    """Make the refusal that names the library in a loader's error, and the packages to install."""
    return AppRefusal("missing-library", library=str(error).split(":")[0], packages=_PACKAGES)
