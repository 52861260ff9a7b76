"""What is said in reading a list of hands or pupils."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from desktop.text.language import tr

LeftOut = Literal["title", "headings", "hidden", "note", "no-name", "no-number", "no-details", "present", "namesake"]


def numbering_guess(numbered: bool) -> str:
    """Say whether a first column that counts up was read as numbering or as cards."""
    if numbered:
        return tr("The first column counts up, so it was read as numbering, not as cards.")
    return tr("The first column counts up, but it was read as cards, not as numbering.")


def short_hands_warning(hands: Mapping[int, Collection[str]]) -> str:
    """Warn of hands, keyed by line, that may have lost a card since others are longer. If none, say nothing."""
    longest = max(map(len, hands.values()), default=0)
    lines = [line for line, cards in hands.items() if len(cards) < longest]
    if not lines:
        return ""
    sentence = tr("Hands with fewer cards than the longest: {count}, starting at line {first}.")
    return sentence.format(count=len(lines), first=lines[0])


def unused_numbers_warning(lines: Sequence[int]) -> str:
    """Warn that these lines have numbers beside their hands that were not used."""
    sentence = tr("Lines with numbers that were not used: {count}, starting at line {first}.")
    return sentence.format(count=len(lines), first=lines[0])


def left_out_reasons() -> dict[LeftOut, str]:
    """Give a few words for each reason why a row of a class list starts unticked."""
    return {
        "title": tr("Title"),
        "headings": tr("Headings"),
        "hidden": tr("Hidden row"),
        "note": tr("Title or total"),
        "no-name": tr("No name"),
        "no-number": tr("No number"),
        "no-details": tr("Details missing"),
        "present": tr("Already in the class"),
        "namesake": tr("Name already here"),
    }


def encoding_names() -> dict[str, str]:
    """Name the encodings that the window offers, by Python's codecs. The empty one is for whichever usual one fits."""
    return {
        "": tr("Automatic"),
        "utf-8": "UTF-8",
        "gb18030": tr("Simplified Chinese (GBK)"),
        "big5hkscs": tr("Traditional Chinese (Big5)"),
        "cp932": tr("Japanese (Shift JIS)"),
        "cp949": tr("Korean (EUC-KR)"),
        "cp1252": tr("Western (Windows)"),
        "mac-roman": tr("Western (Mac)"),
        "cp1250": tr("Central European"),
        "cp1251": tr("Cyrillic"),
        "utf-16": "UTF-16",
    }


def kept_in_order() -> str:
    return tr("This list has boxes for signs, so the numbers of every hand stay in their order.")
