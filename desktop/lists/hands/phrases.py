"""A line as cards and other phrases, with the gaps between them. The examples show what each pattern is for."""

import re
from collections import Counter
from enum import Enum, IntEnum
from functools import lru_cache
from typing import NamedTuple

_HAN = "\u3400-\u9fff"
_ENDS = r"(?![a-z\d])"  # not in mid-word
_FOLLOWS_GAP, _MEETS_GAP = r"(?<![^\s,;|、])", r"(?![^\s,;|、])"
_RANK = r"(?:\d\d?|[AJQK])"  # 12, Q
_NUMBER = r"(?:\d++(?:\.\d+)?+|(?<![a-z])[AJQK](?![a-wyz]))"  # 0.5, K

_SIGN = r"[*×✕÷^x加减乘除]以?|plus|minus|times|over|(?:divided|multiplied)\ by|\\times|\\div"
_OPERATOR = rf"(?:\ ?(?:{_SIGN})\ ?|\ [-+/]\ |[-+/]\ ?)"  # but not the minus of 3 -8
_OPERAND = rf"(?:-?[(\[√]\ ?){{0,20}}-?{_NUMBER}(?:\ ?[)\]]|!)*+"  # (3, 4!, 8))
_NO_MORE_ARITHMETIC = rf"(?![./·]?\d|(?!\ -\ ){_OPERATOR}{_OPERAND})"  # 1/2, but not the start of 1/2*8
_LONE_FRACTION = rf"[(\[\ ]{{0,40}}+-?\d++/\d++[)\]]*+{_NO_MORE_ARITHMETIC}"  # 1/2
_LAST_CARD = rf"-?{_NUMBER}(?:[)\]]|\ -\ )"  # the 8 of "(3 3 8 8)-…" and of "3 3 8 8 - …"
_KEY = rf"(?!{_LONE_FRACTION}|{_LAST_CARD}){_OPERAND}(?:{_OPERATOR}{_OPERAND})+"  # 8 / (3 - 8/3)
_AIM_IN_WORDS = r"(?<![a-z])(?:target|goal|makes?|gets?|equals?|reach)|目标数?|算出?|[凑组]成|凑出?|得[到出]?|等于"
_AIM = rf"=|→|⇒|[-=]>|(?:{_AIM_IN_WORDS})\ ?[:=]?"  # target:
_NO_MORE_CARDS = rf"(?!(?:[- ,、]+{_RANK}\b){{2}})"
_TARGET = rf"(?:{_AIM})\ *(?P<aim>-?\d++(?:[./]\d++)?+){_NO_MORE_ARITHMETIC}{_NO_MORE_CARDS}"  # = 24

_CHAIN = rf"{_RANK}(?P<link>[-/.]|\ [-/]\ )(?:{_RANK}(?P=link)){{2,}}{_RANK}{_ENDS}{_NO_MORE_ARITHMETIC}"  # 3-3-8-8
_DIGITS = r"[\d¼-¾⅐-⅞²³¹⁰-⁹]"
_WRITTEN_NUMBER = rf"(?:(?<![a-z\d.])[-+]?\.?)?{_DIGITS}(?:[./]*{_DIGITS})*+(?:E[-+]\d+)?+"  # -3, .5, 1/2, 1½
_SUFFIX = r"%|[a-z]{1,2}(?![a-z])"  # 80%, 3rd, 1O
_FACES = rf"(?:(?=\d*[AJQK])[\dAJQK]{{4,}}|[AJQK](?!['&-][a-z])){_ENDS}"  # A555, K
_CARD = rf"{_FACES}|{_WRITTEN_NUMBER}(?!{_SUFFIX})|\(-[\d./]+\)"

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_NUMERIC_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?"  # 2026-01-02, 1/2/26
_WORDED_DATE = rf"\d\d?[-/]{_MONTH}\b(?:[-/]\d+)?|{_MONTH}[-/\ ]\d+|(?:\d+[年月日号时]){{2,}}"  # 2-Jan, 1月2日
_TIME = r"\d\d?:\d\d:\d\d|\d\d?:[02-5]\d(?![^,;\t])"  # 10:30, but not the 1:10 of "1:10,10,4,4"
_DATE = rf"(?:{_NUMERIC_DATE}|{_WORDED_DATE}|{_TIME}){_NO_MORE_ARITHMETIC}"
_QUESTION = r"(?:no|nr|№|question|problem|puzzle|exercise|ex|hand|题目?|练习)\.?\ ?\#?"
_NAME = "week|day|class|grade|year|group|level|set|sheet|page|unit|lesson|room|team|round|part|term|target|score|make"
_NAMED_NUMBER = rf"(?:(?:{_NAME})\ |{_QUESTION})(?:\d+[a-z]?|(?<=\ )[AJQK]){_ENDS}"  # week 12, Question 7
_BLANK = rf"""_+|√\d+|{_FOLLOWS_GAP}(?![-*]\ )[^\w\s,;|、()\[\]{{}}<>"':=→⇒•·&]+{_MEETS_GAP}"""  # ___, ?
_MISTYPED = rf"\d[a-z\d%.]*|(?:n/?a|nan|null|none|[b-z]){_ENDS}"  # 1O, n/a, x
_ERROR = r"\#(?:N/A|GETTING_DATA|[\w/]+[!?])|Err:\d+"  # #DIV/0!

_COMMENT = rf"{_FOLLOWS_GAP}\#++(?![\t,;|]|$).*|//.*"  # "# hard", but not ####
_TOTALS = r"""^[\s",;|]*(?:(?:totals?|sum|average|mean|count)\b|合计|总计|小计|平均).*"""  # Total,8,12
_VERDICT = r"no\ solutions?|impossible|unsolvable|无解|\[[^\W\d]{2,}\]"  # also [Easy]
_PROMPT = r"(?:answer|ans|solution|key|答案?|解法?|算式)\ ?:"  # Answer:

_ENGLISH_COUNT = r"\d+ (?:points|pts|marks|stars|solutions|ways|answers|min(?:ute)?s|sec(?:ond)?s)\b"  # 5 points
_ENGLISH_ONE = r"1 (?:point|mark|star|solution|way|min)\b(?!:)|a [a-z]{2}"  # 1 point, a hard one
_CHINESE_COUNT = r"\d+(?:[分秒星]|分钟|年级|班|[种个]解法?)(?!\w)|24点"  # 5分
COUNT = re.compile(f"{_ENGLISH_COUNT}|{_ENGLISH_ONE}|{_CHINESE_COUNT}")

_WORDED_LABEL = r"第\ ?[\d零一二三四五六七八九十百]+\ ?[题组关]|[一二三四五六七八九十]+[、.]"  # 第7题, 七、
_SIGNED_LABEL = rf"(?:\#|Q\.?)\d+{_ENDS}|(?:\#\ |Q\ |{_QUESTION})\d+(?=[:)]|\.(?!\d))"  # #7, Q7, Question 7:
_BRACKETED_LABEL = r"[(\[]\ ?(?:\d+|[a-z])\ ?[)\]](?![ ,]*[(\[]-?\w+[)\]])"  # (7), but not (3) (3) (8) (8)
_CLOSED_LABEL = rf"(?!{_TIME})(?:\d+|[a-z])(?:[):]|\.(?![\d.]|[ ,;\t]+\d+\.(?!\d)))"  # 7) 7: 7.
_PAUSED_LABEL = r"\d+、(?=\ \w+、\w|\s*(?:[(\[]|[^、,;|\s]+[ ,][^、]*$|\w{4}\s*$))"  # 7、3 3 8 8, but not 3、3、8、8
_DASHED_LABEL = r"\d+\ -\ (?!\w+\ -\ )"  # 7 - 3 3 8 8
_LABELS = _WORDED_LABEL, _SIGNED_LABEL, _BRACKETED_LABEL, _CLOSED_LABEL, _PAUSED_LABEL, _DASHED_LABEL
LABEL = re.compile(rf"[\s,;|*•]*+(?:{'|'.join(_LABELS)})[.:)、]?", re.IGNORECASE)

_CIRCLED = [(0x2460, 20), (0x2474, 20), (0x2488, 20), (0x2776, 10), (0x2780, 10)]  # ① ⑴ ⒈ ❶ ➀, and how many follow
_SUIT = re.compile("[♠-♧]|黑桃|红桃|红心|梅花|草花|方块|方片")
_PLAIN = str.maketrans(  # not NFKC, which would fold ① into a card and 2² into 22
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | {first + at: f"({at + 1}) " for first, count in _CIRCLED for at in range(count)}
    | {code: f"({number}) " for number, code in enumerate([*range(0x3251, 0x3260), *range(0x32B1, 0x32C0)], 21)}  # ㉑
    | dict(zip("−–—⁄“”‘’【】〔〕「」。､", "---/\"\"''[][][].、", strict=True))
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000\x1a", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)


class Sense(Enum):
    """What a phrase is. The first that fits counts."""

    ERROR = _ERROR
    REMARK = f"{_COMMENT}|{_TOTALS}|{_VERDICT}|{_PROMPT}"
    TARGET = _TARGET
    CHAIN = _CHAIN  # given as its cards
    DATE = _DATE
    KEY = _KEY
    CARD = _CARD  # by its shape; it may yet be refused, like 1/0
    AND = r"and\b|和(?=\ ?[\dAJQK])"  # given as a gap
    MAYBE_CARD = f"{_NAMED_NUMBER}|{_BLANK}|{_MISTYPED}"  # it may be what is left of a card
    WORD = rf"(?:(?!{_AIM_IN_WORDS})[{_HAN}])+|[{_HAN}]|[^\W\d_{_HAN}](?:[^\W_{_HAN}]|'(?=[a-z]))*"


_PHRASE = re.compile("|".join(f"(?P<{sense.name}>{sense.value})" for sense in Sense), re.IGNORECASE)

# What stands between two phrases, narrowest first: the wider the gap, the less they belong together.
# PAUSE is the Chinese 、 or the dash of 3-3-8-8, and OTHER is any sign that is not a separator.
Gap = IntEnum("Gap", ["SPACE", "PAUSE", "COMMA", "COLUMN", "EMPTY_CELL", "OTHER"])
_GAPS = dict.fromkeys("\t;|", Gap.COLUMN) | {"'": Gap.SPACE, "、": Gap.PAUSE, ",": Gap.COMMA}


class Phrase(NamedTuple):
    """One piece of a line, such as a card, a word or a date, with what stands before it."""

    text: str
    sense: Sense
    start: int
    lead: str  # the punctuation before it
    gap: Gap  # how wide that is
    target: str | None = None  # its number, if the phrase gives a target


def plain(line: str) -> str:
    """Rid a line of full-width forms, invisible characters, suit signs, and the = of Excel's ="3"."""
    return (line if line.isascii() else _SUIT.sub(" ", line.translate(_PLAIN))).replace('="', '"')


def phrases_of(line: str) -> list[Phrase]:
    """Split a line into phrases. A chain such as 3-3-8-8 gives one for each card."""
    phrases, end = [], 0
    for found in _PHRASE.finditer(line):
        sense, text, lead = Sense[str(found.lastgroup)], found[0], line[end : found.start()]
        if sense is Sense.AND:
            continue
        start, end = found.span()
        if sense is Sense.CHAIN:
            first, *others = text.split(found["link"])
            phrases.append(Phrase(first, Sense.CARD, start, lead, gap_of(lead)))
            phrases += [Phrase(card, Sense.CARD, start, "-", Gap.PAUSE) for card in others]
        else:
            bare = text.strip("()") if sense is Sense.CARD else text
            phrases.append(Phrase(bare, sense, start, lead, gap_of(lead), found["aim"]))
    return phrases


@lru_cache(maxsize=1024)
def gap_of(lead: str) -> Gap:
    """Classify the punctuation between two phrases."""
    signs = lead.replace(" ", "")
    if signs.lower().lstrip(",") in ("and", "&", "和"):
        return Gap.COMMA
    has_empty_cell = any(2 * separator in signs for separator in "\t|;,、")
    return Gap.EMPTY_CELL if has_empty_cell else max((_GAPS.get(sign, Gap.OTHER) for sign in signs), default=Gap.SPACE)


def spread(cards: list[str]) -> list[str]:
    """Split a lone 3388 or A555 into its four cards. Give any other cards back unchanged."""
    if len(cards) != 1:
        return cards
    word = cards[0].removesuffix(".0")
    return list(word) if len(word) == 4 and not word.strip("123456789AJQKajqk") else cards


def numbers_in(text: str) -> Counter[str]:
    """Count how often each number or face letter occurs in a text."""
    return Counter(re.findall(_NUMBER, text.lower(), re.IGNORECASE))
