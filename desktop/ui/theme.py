"""One palette, in light and dark."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from desktop.ui.fonts import font

SIDE_COLOURS = ("#1f6fd0", "#c8500a")  # of a duel, in either theme


@dataclass(frozen=True, kw_only=True)
class Colours:
    window: str
    surface: str
    wash: str
    line: str
    selection: str
    ink: str
    muted: str
    faded: str  # only for what is switched off
    accent: str
    accent_hover: str
    on_accent: str
    focus: str
    felt: str
    felt_edge: str
    good: str
    good_ground: str
    bad: str
    bad_ground: str
    hint: str
    hint_ground: str
    number: str
    operator: str
    on_felt: str = "#ffffff"
    failed_on_felt: str = "#ffbdb0"
    cross: str = "#f0604d"  # drawn over both the cards and the felt
    gold: str = "#ffcb5c"
    gold_hover: str = "#ffd987"
    glow: str = "#7ff0ff"
    on_gold: str = "#22283a"


LIGHT = Colours(
    window="#f6f1e5",
    surface="#fffdf7",
    wash="#e9f2ea",
    line="#dcd4c1",
    selection="#c9e6db",
    ink="#22283a",
    muted="#565d6e",
    faded="#8d8f93",
    accent="#0f6b5a",
    accent_hover="#0b5547",
    on_accent="#ffffff",
    focus="#1d4fd0",
    felt="#146355",
    felt_edge="#0c453d",
    good="#125c2b",
    good_ground="#d9f2dd",
    bad="#9e2418",
    bad_ground="#fde4dc",
    hint="#614300",
    hint_ground="#ffefc4",
    number="#1b4f91",
    operator="#a8430b",
)
DARK = Colours(
    window="#141a21",
    surface="#1f2731",
    wash="#273640",
    line="#38434f",
    selection="#23514b",
    ink="#eef1f5",
    muted="#aab4c1",
    faded="#737e8b",
    accent="#55d3b4",
    accent_hover="#7fe2ca",
    on_accent="#08261f",
    focus="#a9c8ff",
    felt="#14504a",
    felt_edge="#0c2e2c",
    good="#a5eab6",
    good_ground="#173a26",
    bad="#ffbdb0",
    bad_ground="#48211f",
    hint="#ffe09a",
    hint_ground="#3d3214",
    number="#9cc7ff",
    operator="#ffb57d",
)

_current = LIGHT


def colours() -> Colours:
    """Give the colours of the theme in use."""
    return _current


def apply_theme(name: str) -> None:
    """Switch the application to the light or dark theme or, if the name is empty, to whichever the system uses."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if name == "dark" or (not name and system_is_dark) else LIGHT
    resources = files("resources")
    controls = Path(str(resources / "controls")).as_posix()
    sheet = Template((resources / "style.qss").read_text("utf-8")).substitute(vars(_current), controls=controls)
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")
            application.setFont(font(15))
        application.setPalette(_qt_palette(_current))
        application.setStyleSheet(sheet)


def _qt_palette(chosen: Colours) -> QPalette:
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), chosen.ink),
        ((role.Base, role.AlternateBase), chosen.surface),
        ((role.Highlight,), chosen.selection),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Link, role.Accent), chosen.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faded))
    return palette
