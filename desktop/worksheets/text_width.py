"""The width of arithmetic on paper.

The widths are those of DejaVu Sans, the widest of the systems' usual fonts. They are a table, not asked of the font in
use, so that a sheet has the same pages on every computer.
"""

from functools import lru_cache

_MILLIMETRES_TO_A_POINT = 25.4 / 72
_SPARE = 1.02  # the painter rounds a type size to whole units

_EMS = {  # plain, bold
    character: widths
    for characters, widths in {
        "0123456789{}√": (0.637, 0.712),
        "+−×÷=^": (0.838, 0.838),
        "()[]!-": (0.401, 0.457),
        " ,./": (0.337, 0.380),
    }.items()
    for character in characters
}
_OTHER = 1.0, 1.0


def em(size: float) -> float:
    """Convert a type size from points to millimetres."""
    return size * _MILLIMETRES_TO_A_POINT


@lru_cache(maxsize=4096)
def ems(text: str, bold: bool = False) -> float:
    """Give the width of a text as a multiple of its type size."""
    return _SPARE * sum(_EMS.get(character, _OTHER)[bold] for character in text)


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Give the width of a text in millimetres, at this size in points."""
    return ems(text, bold) * em(size)
