"""Text as people really type it, cut into tokens that remember where they stood."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

Span = tuple[int, int]


class Kind(Enum):
    NUMBER = auto()
    LETTER = auto()
    OPERATOR = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    BREAK = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str  # in its plain spelling
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


CLOSING = {"(": ")", "[": "]", "{": "}"}

_SPELLINGS = {
    "+": "➕加",
    "-": "−–—―‐‑‒➖ー一─减",
    "*": "×xX✕✖✗⨯╳·•∙⋅・‧∗⁎乘",
    "/": "÷∕⁄、\\:∶➗",
    "^": "ˆ∧…",
    "[": "【〔〖「",
    "]": "】〕〗」",
    "=": "═🟰",
    ";": ",\n\r\u2028\u2029→①②③④⑤⑥⑦⑧⑨",
    " ": "\ufe0f\ufe0e\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
}
_PLAIN = {spelling: plain for plain, spellings in _SPELLINGS.items() for spelling in spellings}
_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_WORDS = {"**": "^", "*以": "*", "除以": "/", "-去": "-", "+上": "+", "等于": "=", "根号": "√", "sqrt": "√"}
_TOKEN = re.compile(
    r"(?P<NUMBER>[0-9]+(?:[.。][0-9]+)?|(?<![0-9)\]}])\.[0-9]+)"
    rf"|(?P<OPERATOR>{'|'.join(map(re.escape, _WORDS))}|\^+|[-+*/√!])"
    r"|(?P<LETTER>[A-Za-z])|(?P<OPEN>[(\[{])|(?P<CLOSE>[)\]}])|(?P<EQUALS>=+)|(?P<BREAK>[;.。])"
    rf"|(?P<raised>[{_RAISED_DIGITS}]+)|(?P<vulgar>[¼-¾⅐-⅞])|(?P<UNKNOWN>\S)"
)
# After a step's result, with another step to come, a full stop or 、 parts the steps: 1+2=3。3+3=6
_STOP_BETWEEN_STEPS = re.compile(r"(=\s*[0-9]+(?:[./。][0-9]+)?)[。、](?=[0-9(\[{][^=;]*=)")
_DOUBLED_DASH = re.compile("(?<=[—―])[—―]")  # a Chinese keyboard types —— for one key


def plain_character(character: str) -> str:
    """The character that this one stands for: * for ×, 3 for ３."""
    if character in _RAISED_DIGITS or character in _PLAIN:
        return _PLAIN.get(character, character)
    folded = unicodedata.normalize("NFKC", character)
    return _PLAIN.get(folded, folded) if len(folded) == 1 else character


def is_free_symbol(symbol: str) -> bool:
    """Whether this is one character that means nothing yet, and so could name an own operator."""
    is_sign = len(symbol) == 1 and unicodedata.category(symbol)[0] in "SP"
    return is_sign and [token.kind for token in tokenize(symbol)] == [Kind.UNKNOWN]


def tokenize(text: str, own_symbols: Collection[str] = ()) -> list[Token]:
    """Every token of the text. Nothing is refused here: what has no meaning is an UNKNOWN token."""
    # Each stage keeps the length, so positions stay those of the text as typed.
    plain = "".join(c if c == "、" else plain_character(c) for c in _DOUBLED_DASH.sub(" ", text))
    plain = _STOP_BETWEEN_STEPS.sub(r"\1;", plain).replace("、", "/")
    own = {plain_character(symbol): symbol for symbol in own_symbols}
    return [
        replace(token, kind=Kind.OPERATOR, text=own[token.text]) if token.text in own else token
        for match in _TOKEN.finditer(plain)
        for token in _tokens_of(match)
    ]


def _tokens_of(match: re.Match[str]) -> Iterator[Token]:
    text, span = unicodedata.normalize("NFKC", match[0]), match.span()
    match match.lastgroup:
        case "raised":
            yield Token(Kind.OPERATOR, "^", *span)
            yield Token(Kind.NUMBER, text, *span)
        case "vulgar":  # a word processor turns 1/2 into ½
            yield from (replace(token, start=span[0], end=span[1]) for token in tokenize(f"({text})"))
        case "OPERATOR":
            symbol = _WORDS.get(text, text[0])
            yield Token(Kind.EQUALS if symbol == "=" else Kind.OPERATOR, symbol, *span)
        case "NUMBER":
            yield Token(Kind.NUMBER, text.replace("。", "."), *span)
        case "LETTER":
            yield Token(Kind.LETTER, text.upper(), *span)
        case kind:
            yield Token(Kind[str(kind)], match[0], *span)
