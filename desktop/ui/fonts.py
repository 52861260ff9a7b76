"""The system's fonts, with one for Simplified Chinese behind them."""

import sys
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo

from desktop.text.language import catalogue

# Left to itself, Qt may fall back on Japanese forms of the characters.
_CHINESE_FAMILIES = (
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
)


@cache
def has_chinese_font() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese))


def language_name(language: str) -> str:
    """Name a language in itself or, where that would show as boxes, in English."""
    words = catalogue(language)
    return words.name if can_show(words.name) else words.english_name


def can_show(text: str) -> bool:
    """Tell whether there is a font for this text. Only Chinese can lack one."""
    return not any("\u3400" <= sign <= "\u9fff" for sign in text) or has_chinese_font()


def system_family() -> str:
    """Give the name of the font family that the system uses for its interface."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    # Qt's offscreen platform names a family that no Mac has. Looking it up there is slow, and draws a warning.
    if sys.platform == "darwin" and system.family() == "Sans Serif":
        return "Helvetica Neue"
    return QFontInfo(system).family()


@cache
def _families() -> list[str]:
    """List the font families to use: the system's, then the Chinese ones that are installed."""
    chinese = [family for family in _CHINESE_FAMILIES if QFontDatabase.hasFamily(family)]
    return [system_family(), *chinese]


def font(pixels: float, bold: bool = False) -> QFont:
    """Make the application's font at this size in pixels."""
    result = QFont(_families())
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result
