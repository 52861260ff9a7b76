"""A line as cards and words, with the gaps between them."""

import re
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple


class Gap(IntEnum):
    """What stands between two tokens. The wider the gap, the less they belong together."""

    SPACE = auto()
    PAUSE = auto()  # 、
    COMMA = auto()
    COLUMN = auto()  # tab ; |
    HOLE = auto()  # an empty cell
    WALL = auto()  # a bracket, quote, colon, dash or arrow, or the end of the line


class Kind(Enum):
    CARD = auto()  # has the shape of a card; it may yet be refused, like 1/0
    WORD = auto()  # may be a note, or a mistyped card
    NOTE = auto()  # a number that says what it is: a date, "week 12", "= 24"


class Token(NamedTuple):
    text: str
    kind: Kind
    gap: Gap  # before it


_HAN = "\u3400-\u9fff"
_APART = r"""\s,;|、()\[\]{}<>"':=→⇒•·"""
_NAMED_BEFORE = (
    "week|day|class|grade|year|group|level|set|sheet|page|unit|lesson|room|team|round|part|term|target|score|make"
)
_NAMED_AFTER = "points?|pts|marks?|stars?|solutions?|ways?|answers?|min(?:ute)?s?|sec(?:ond)?s?"
_TOKEN = re.compile(
    rf"""
    (?P<note>
        (?: \#(?!N/A|[\w/]+[!?]) | // ) \s* [^\d\s] .* | (?<=\s) \# .*  # a comment, but not #REF!
      | [-+*/×÷()\d]{{0,40}} (?: [-+*/×÷]\( | \)[-+*/×÷] ) [-+*/×÷()\d]+  # a solution
      | (?: =|→|⇒|[-=]> ) \ * -?[\d./]+ (?! [^{_APART}{_HAN}] | [ ,、]+\d+[ ,、]+\d )  # the target
      | (?: \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)? ) (?![-/.\d])
      | \d\d?:\d\d(?::\d\d)? (?! \d | [ ,、]+\d+[ ,、]+\d ) | \d[\d.]*%
      | (?: {_NAMED_BEFORE} ) \ (?: \d+[A-Z]? | [AJQK] ) (?![^{_APART}])
      | \d+ \ (?: {_NAMED_AFTER} ) \b
      | 第\ ?\d+ | (?: \d+ | [AJQK] ) [点年月日班组分秒种个张道题周页级星]
    )
    | (?P<gap> (?: [{_APART}] | (?<![^\s])[-*]+(?=\s) | -> | \band\b | & | 和(?=\ ?\d) )+? )
    | (?P<word> [{_HAN}]+? (?=第\ ?\d|[^{_HAN}]|$) | [^{_APART}{_HAN}]+ )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CARD = re.compile(r"[AJQK]|[-+./]*[\d¼-¾⅐-⅞][-+./\d¼-¾⅐-⅞²³¹⁰-⁹]*(?:E[-+]\d+)?", re.IGNORECASE)
_PACKED = re.compile(r"([1-9AJQK]{4})(?:\.0+)?", re.IGNORECASE)
_RANK = r"(?:\d\d?|[AJQKajqk])"
_CHAINED = re.compile(rf'(?<![^\s,;|"]){_RANK}([-/.]| / )(?:{_RANK}\1){{2,}}{_RANK}(?![^\s,;|"])')
_WRAPPED = re.compile(r"""=?" *([^\s",;|、]*) *"|\((-[\d./]+)\)|(?<!\w)'([-\w./]+)'""")
_EMPTY_CELL = re.compile(r"([,;\t]) *\1")


def tokens_of(text: str) -> list[Token]:
    """The cards, words and notes of a line."""
    text = _WRAPPED.sub(lambda found: found[1] or found[2] or found[3] or "", text)
    text = _CHAINED.sub(lambda found: found[0].replace(found[1], " "), text)  # 3-3-8-8
    tokens: list[Token] = []
    between = ""
    for note, gap, word in _TOKEN.findall(text):
        if gap:
            between += gap
            continue
        width = _gap(between) if tokens and not note.startswith(tuple("#/=→⇒-")) else Gap.WALL
        tokens.append(Token(note, Kind.NOTE, width) if note else Token(*_sorted_word(word), width))
        between = ""
    return tokens


def unpacked(card: str) -> tuple[str, ...]:
    """The four cards of 3388 or A555, or nothing if this is not such a word."""
    found = _PACKED.fullmatch(card)
    return tuple(found[1]) if found else ()


@lru_cache(maxsize=1024)
def _sorted_word(word: str) -> tuple[str, Kind]:
    card = word.removesuffix(".")
    return (card, Kind.CARD) if _CARD.fullmatch(card) or unpacked(card) else (word, Kind.WORD)


@lru_cache(maxsize=1024)
def _gap(between: str) -> Gap:
    if _EMPTY_CELL.search(between):
        return Gap.HOLE
    marks = set(re.sub("(?i)and|[&和]", "", between)) - {" "}
    if marks - set("\t;|,、"):
        return Gap.WALL
    return max(({",": Gap.COMMA, "、": Gap.PAUSE}.get(mark, Gap.COLUMN) for mark in marks), default=Gap.SPACE)
