"""The many characters that people type for one sign."""

import unicodedata

_SPELLINGS = {
    "+": "➕加十\uf02b",
    "-": "−–—―‐‑‒➖ー一─减\uf02d",
    "*": "×xX✕✖✗⨯╳·•∙⋅・‧∗⁎乘\uf0b4",
    "/": "÷∕⁄、\\:∶➗\uf0b8",
    "^": "ˆ∧…",
    "[": "【〔〖「",
    "]": "】〕〗」",
    "=": "═🟰得",
    ";": ",\n\r\u2028\u2029→⇒①②③④⑤⑥⑦⑧⑨",
    " ": "\ufe0f\ufe0e",
}
_PLAIN = {spelling: plain for plain, spellings in _SPELLINGS.items() for spelling in spellings}
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
VULGAR_FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"


def plain_character(character: str) -> str:
    """Return the character that this one stands for: * for ×, 3 for ３."""
    if character in RAISED_DIGITS or character in _PLAIN:
        return _PLAIN.get(character, character)
    if unicodedata.category(character) == "Cf":  # invisible
        return " "
    folded = unicodedata.normalize("NFKC", character)
    return _PLAIN.get(folded, folded) if len(folded) == 1 else character
