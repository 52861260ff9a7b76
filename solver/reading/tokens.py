"""A text as people really type it, cut into tokens that remember where they stood.

Here each character has the sense that it has in a calculation. Its other senses are in `statements`.
"""

import re
import unicodedata
from collections.abc import Collection
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from solver.characters import RAISED_DIGITS, VULGAR_FRACTIONS, plain_character

Span = tuple[int, int]  # where something starts in a text, and where it ends

NOWHERE: Span = (0, 0)


class TokenKind(Enum):
    NUMBER = auto()
    LETTER = auto()
    OPERATOR = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    BREAK = auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str  # in its plain spelling
    start: int
    end: int
    typed: str = ""  # as a message quotes it; empty if it is only implied

    @property
    def span(self) -> Span:
        return self.start, self.end


Tokens = tuple[Token, ...]

VALUES = (TokenKind.NUMBER, TokenKind.LETTER)
CLOSING = {"(": ")", "[": "]", "{": "}"}
SIGN_WORDS = {"**": "^", "*以": "*", "除以": "/", "-去": "-", "+上": "+", "等于": "=", "根号": "√", "sqrt": "√"}

_VULGAR = f"[{VULGAR_FRACTIONS}]"  # ½
_SPELT_FRACTION = "又[0-9]+/0*[1-9][0-9]*"  # 又4/5, "and four fifths"; never over 0
_DECIMAL = "[0-9]+(?:[.。][0-9]+)?"  # 4, 4.8 or 4。8
_BARE_DECIMAL = r"(?<![0-9)\]}])\.[0-9]+"  # .2, but not in (1+3).2
_WORD = "|".join(map(re.escape, SIGN_WORDS))  # 除以 or sqrt
_SIGN = r"\^+|[-+*/√!]"  # +; a Chinese keyboard types ^ twice

# Tried in this order. A name in capitals is a TokenKind; the others are turned into tokens by `_pieces_of`.
_TOKEN_PATTERNS = {
    "mixed": f"[0-9]+(?:{_VULGAR}|{_SPELT_FRACTION})",  # 4⅘ or 4又4/5
    "NUMBER": f"{_DECIMAL}|{_BARE_DECIMAL}",
    "OPERATOR": f"{_WORD}|{_SIGN}",
    "LETTER": "[A-Za-z]",  # K
    "OPEN": r"[(\[{]",
    "CLOSE": r"[)\]}]",
    "EQUALS": "=+",  # = or ==
    "BREAK": "[;.。]",
    "raised": f"[{RAISED_DIGITS}]+",  # the ² of 5²
    "vulgar": _VULGAR,
    "UNKNOWN": r"\S",
}
_TOKEN = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _TOKEN_PATTERNS.items()))

_DOUBLED_DASH = re.compile("(?<=[—―])[—―]")  # a Chinese keyboard types —— for one key


class Scanner:
    """Finds the tokens at any place in a text. Nothing is refused here: what has no meaning is an UNKNOWN token."""

    def __init__(self, text: str, own_symbols: Collection[str] = ()) -> None:
        self._typed = text
        self._own = {plain_character(symbol): symbol for symbol in own_symbols}
        # As long as the text, so that positions stay those of the text as typed.
        self.plain = "".join(map(plain_character, _DOUBLED_DASH.sub(" ", text)))

    def tokens_from(self, at: int) -> Tokens:
        """Return the tokens of the next sign or number, or none at the end. Only the likes of ½ and ² give several."""
        match = _TOKEN.search(self.plain, at)
        if match is None:
            return ()
        start, end = match.span()
        pieces = [(TokenKind.OPERATOR, self._own[match[0]])] if match[0] in self._own else _pieces_of(match)
        return tuple(Token(kind, text, start, end, self._typed[start:end]) for kind, text in pieces)


def tokenize(text: str) -> list[Token]:
    scanner = Scanner(text)
    tokens: list[Token] = []
    while more := scanner.tokens_from(tokens[-1].end if tokens else 0):
        tokens += more
    return tokens


def is_free_symbol(symbol: str) -> bool:
    """Tell whether this is one character that means nothing yet, and so could name an own operator."""
    is_sign = len(symbol) == 1 and unicodedata.category(symbol)[0] in "SP"
    return is_sign and [token.kind for token in tokenize(symbol)] == [TokenKind.UNKNOWN]


def _pieces_of(match: re.Match[str]) -> list[tuple[TokenKind, str]]:
    """Return the kind and plain spelling of each token that a match stands for."""
    text = match[0]
    match match.lastgroup:
        case "mixed":
            return [(TokenKind.NUMBER, str(_mixed_number_value(text)))]
        case "raised":
            return [(TokenKind.OPERATOR, "^"), (TokenKind.NUMBER, unicodedata.normalize("NFKC", text))]
        case "vulgar":  # a word processor turns 1/2 into ½
            top, bottom = unicodedata.normalize("NFKC", text).split("⁄")
            division = [(TokenKind.NUMBER, top), (TokenKind.OPERATOR, "/"), (TokenKind.NUMBER, bottom)]
            return [(TokenKind.OPEN, "("), *division, (TokenKind.CLOSE, ")")]
        case "OPERATOR":
            symbol = SIGN_WORDS.get(text, text[0])
            return [(TokenKind.EQUALS if symbol == "=" else TokenKind.OPERATOR, symbol)]
        case "NUMBER":
            return [(TokenKind.NUMBER, text.replace("。", "."))]
        case "LETTER":
            return [(TokenKind.LETTER, text.upper())]
        case kind:
            return [(TokenKind[str(kind)], text)]


def _mixed_number_value(text: str) -> Fraction:
    whole, fraction = re.split(f"又|(?={_VULGAR})", text)
    plain_fraction = unicodedata.normalize("NFKC", fraction).replace("⁄", "/")
    return int(whole) + Fraction(plain_fraction)
