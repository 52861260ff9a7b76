"""A line as cards and other phrases, with the gaps between them. The examples show what each pattern is for."""

import re
from collections import Counter
from enum import Enum, IntEnum
from functools import lru_cache
from typing import NamedTuple
from unicodedata import numeric

from solver.cards import LETTER_RANKS

_HAN = "(?-i:[\u3400-\u9fff])"  # ignoring case would make so wide a range slow to compile
_VULGAR = "[¼-¾⅐-⅞]"
_ENDS = r"(?![a-z\d])"  # not in mid-word
_FOLLOWS_GAP, _MEETS_GAP = r"(?<![^\s,;|、])", r"(?![^\s,;|、])"
_RANK = rf"(?:\d{{1,3}}|[AJQK]|{_VULGAR})"  # 12, Q
_NUMBER = r"(?:\d++(?:\.\d+)?+|(?<![a-z])[AJQK](?![a-wyz]))"  # 0.5, K

_SIGN = r"[*×✕÷^x加减乘除]以?|plus|minus|times|over|(?:divided|multiplied)\ by|\\times|\\div"
_OPERATOR = rf"(?:\ ?(?:{_SIGN})\ ?|\ [-+/]\ |[-+/]\ ?)"  # but not the minus of 3 -8
_OPERAND = rf"(?:-?[(\[√]\ ?){{0,20}}-?{_NUMBER}(?:\ ?[)\]]|!)*+"  # (3, 4!, 8))
_NO_MORE_ARITHMETIC = rf"(?![./·]?\d|(?!\ -\ ){_OPERATOR}{_OPERAND})"  # 1/2, but not the start of 1/2*8
_LONE_FRACTION = rf"[(\[\ ]{{0,40}}+-?\d++/\d++[)\]]*+{_NO_MORE_ARITHMETIC}"  # 1/2
_LAST_CARD = rf"-?{_NUMBER}(?:[)\]]|\ -\ )"  # the 8 of "(3 3 8 8)-…" and of "3 3 8 8 - …"
_KEY = rf"(?!{_LONE_FRACTION}|{_LAST_CARD}){_OPERAND}(?:{_OPERATOR}{_OPERAND})+"  # 8 / (3 - 8/3)
_AIM_NOUN = r"(?:target|goal|objective(?=\ card))(?:\ (?:card|number|value|total|sum))?(?:\ (?:is|was|of))?"
_AIM_VERB = r"(?:mak(?:es?|ing)|gets?|equals?|reach)(?:\ to|\ the\ number|\ a\ total\ of)?"  # make the number
_AIM_IN_CHINESE = r"目标(?:数字?|[牌值])?[是为]?|(?:结果|得数)[是为]|算出?|[凑组]成|凑出?|得[到出]?|等于"
_AIM_IN_WORDS = rf"(?<![a-z])(?:{_AIM_NOUN}|{_AIM_VERB}|is(?=\ \d+\ possible))|{_AIM_IN_CHINESE}"
_AIM = rf"=|→|⇒|[-=]>|(?:{_AIM_IN_WORDS})\ ?(?:[:=]|-\ )?"  # target:
_NO_MORE_CARDS = rf"(?!(?:[- ,、]+{_RANK}\b){{2}})"

_DIGITS = r"[\d¼-¾⅐-⅞²³¹⁰-⁹]"
_WRITTEN_NUMBER = rf"(?:(?<![a-z\d.])[-+]?\.?)?(?:\d|{_VULGAR})(?:[./]*{_DIGITS})*+(?:E[-+]\d+)?+"  # -3, .5, 1½
_LETTER_TERM = r"(?:[-+*/^×÷(]|\ [-+*/×÷]\ |\ \((?=\w+\ ?[-+]\ ?\w))[-+\d(]{0,9}(?-i:[abnxyz])(?!\ ?[a-z]|/a)"  # +x
_SUFFIX = rf"[%π]|[a-z]{{1,2}}(?![a-z])|{_LETTER_TERM}"  # 80%, 3rd, 1O
_FACES = rf"(?:(?=\d*[AJQK])[\dAJQK]{{4,}}|[AJQK](?!['&-][a-z])){_ENDS}"  # A555, K
_BRACKETED_CARD = rf"\((?:[-+]|(?=\d+[./]|{_VULGAR})){_DIGITS}(?:[./]\d|\d)*\)"  # (-3), (1/2)
_CARD = rf"{_FACES}|{_WRITTEN_NUMBER}(?!{_SUFFIX})|{_BRACKETED_CARD}"

_LINKED = rf"(?:\d{{1,3}}[./]\d+|{_RANK})"  # 50, Q, 1/2
_LINK = r"-+\ ?|\ -+\ |[/.]|\ /\ "  # but not the minus of 3 -8
_CHAIN = rf"{_LINKED}(?P<link>{_LINK})(?:{_LINKED}(?P=link)){{2,}}{_LINKED}{_ENDS}{_NO_MORE_ARITHMETIC}"  # 3-3-8-8

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_NUMERIC_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?"  # 2026-01-02, 1/2/26
_WORDED_DATE = rf"\d\d?[-/]{_MONTH}\b(?:[-/]\d+)?|{_MONTH}[-/\ ]\d+|(?:\d+[年月日号时]){{2,}}"  # 2-Jan, 1月2日
_TIME = r"\d\d?:\d\d:\d\d|\d\d?:[02-5]\d(?![^,;\t])"  # 10:30, but not the 1:10 of "1:10,10,4,4"
_QUESTION = r"(?:no|nr|№|question|problem|puzzle|exercise|ex|hand|题目?|练习)\.?\ ?\#?"
_NAME = "week|day|class|grade|year|group|level|set|sheet|page|unit|lesson|room|team|round|part|term|target|score|make"
_NAMED_NUMBER = rf"(?:(?:{_NAME})\ |{_QUESTION})(?:\d+[a-z]?|(?<=\ )[AJQK]){_ENDS}"  # week 12, Question 7
_BLANK = rf"""_+|√\d+|{_FOLLOWS_GAP}(?![-*]\ )[^\w\s,;|、()\[\]{{}}<>"':=→⇒•·&]+{_MEETS_GAP}"""  # ___, ?
_SIGN_BLANK = r"[□☐▢◻⬜口○◯〇⚪]|_++|\([\s_]*+\)|\[\s*+\]"  # where a pupil is to write a sign
_BETWEEN_CARDS = rf"(?<=[\dAJQK)¼-¾⅐-⅞])\s*+(?:{_SIGN_BLANK})(?=\s*+(?!{_KEY})(?:{_CARD}))"
_MISTYPED = rf"\d+{_LETTER_TERM}[^\s,;|、]*|\d[a-z\d%.π]*|(?:n/?a|nan|null|none|[b-z](?:[-+*/^]\d+)?){_ENDS}"  # x+3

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
_BRACKETED_LABEL = r"[(\[]\ ?(?:\d+|[a-z])\ ?[)\]](?![ ,、]*[(\[]-?\w+[)\]])"  # (7), but not (3) (3) (8) (8)
_CLOSED_LABEL = rf"(?!{_TIME})(?:\d+|[a-z])(?:[):]|\.(?![\d.]|[ ,;\t]+\d+\.(?!\d)))"  # 7) 7: 7.
_AFTER_A_PAUSE = rf"\ \w+、\w|\s*(?:[(\[]|[^、,;|\s]+[ ,][^、]*$|\w{{4}}\s*$|\d+(?:{_SIGN_BLANK}))"
_PAUSED_LABEL = rf"\d+、(?!\s*{_BRACKETED_CARD}、)(?={_AFTER_A_PAUSE})"  # 7、3 3 8 8, but not 3、3、8、8
_DASHED_LABEL = rf"\d+\ -\ (?!{_LINKED}\ -\ )"  # 7 - 3 3 8 8
_LABELS = _WORDED_LABEL, _SIGNED_LABEL, _BRACKETED_LABEL, _CLOSED_LABEL, _PAUSED_LABEL, _DASHED_LABEL
LABEL = re.compile(rf"[\s,;|*•]*+(?:{'|'.join(_LABELS)})[.:)、]?\s?", re.IGNORECASE)

_CIRCLED = [*range(0x2460, 0x249C), *range(0x2776, 0x278A), *range(0x3251, 0x3260), *range(0x32B1, 0x32C0)]  # ① ❶ ㉑ ㊱
PACKED = re.compile(r"(?:[1-9AJQKajqk]{4}|0[0-9]{3})(?:\.0)?")  # any other 0 may be part of a 10, or of a year
_SUIT = re.compile("[♠-♧]|黑桃|红桃|红心|梅花|草花|方块|方片")
_PLAIN = str.maketrans(  # not NFKC, which would fold ① into a card and 2² into 22
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | {code: f"({numeric(chr(code)):.0f}) " for code in _CIRCLED}
    | dict(zip("⁄﹢﹐﹑“”‘’【】〔〕「」。､", "/+,、\"\"''[][][].、", strict=True))
    | dict.fromkeys("−–—―‐‑‒﹣﹘➖", "-")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000\x1a", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)


class Sense(Enum):
    """What a phrase is. The first that fits counts."""

    ERROR = r"\#(?:N/A|GETTING_DATA|[\w/]+[!?])|Err:\d+"  # #DIV/0!
    REMARK = f"{_COMMENT}|{_TOTALS}|{_VERDICT}|{_PROMPT}"
    TARGET = rf"(?:{_AIM})\s*(?P<aim>-?\d++(?:[./]\d++)?+){_NO_MORE_ARITHMETIC}{_NO_MORE_CARDS}"  # = 24
    CHAIN = _CHAIN  # given as its cards
    DATE = rf"(?:{_NUMERIC_DATE}|{_WORDED_DATE}|{_TIME}){_NO_MORE_ARITHMETIC}"
    KEY = _KEY
    CARD = _CARD  # by its shape; it may yet be refused, like 1/0
    JOINER = rf"and\b|和(?=\ ?[\dAJQK])|{_BETWEEN_CARDS}"  # given as a gap
    MAYBE_CARD = f"{_NAMED_NUMBER}|{_BLANK}|{_MISTYPED}"  # it may be what is left of a card
    WORD = rf"(?:(?!{_AIM_IN_WORDS}){_HAN})+|{_HAN}|(?!{_HAN})[^\W\d_](?:(?!{_HAN})[^\W_]|'(?=[a-z]))*"


_PHRASE = re.compile("|".join(f"(?P<{sense.name}>{sense.value})" for sense in Sense), re.IGNORECASE)

# What stands between two phrases, narrowest first: the wider the gap, the less they belong together.
# PAUSE is the Chinese 、 or the dash of 3-3-8-8, BLANK is the □ of 8 □ 4, and OTHER is any other sign.
Gap = IntEnum("Gap", ["SPACE", "PAUSE", "COMMA", "COLUMN", "BLANK", "EMPTY_CELL", "OTHER"])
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


@lru_cache(maxsize=1024)
def phrases_of(line: str) -> list[Phrase]:
    """Split a line into phrases. A chain such as 3-3-8-8 gives one for each card."""
    phrases, end = [], 0
    for found in _PHRASE.finditer(line):
        sense, text, lead = Sense[str(found.lastgroup)], found[0], line[end : found.start()]
        if sense is Sense.JOINER:
            continue
        start, end = found.span()
        first, *others = text.split(found["link"]) if sense is Sense.CHAIN else [text]
        if sense in (Sense.CHAIN, Sense.CARD):
            first, sense = first.strip("()"), Sense.CARD
        phrases.append(Phrase(first, sense, start, lead, gap_of(lead), found["aim"]))
        phrases += [Phrase(card, sense, start, "-", Gap.PAUSE) for card in others]
    return phrases


@lru_cache(maxsize=1024)
def gap_of(lead: str) -> Gap:
    """Classify the punctuation between two phrases."""
    signs = lead.replace(" ", "")
    if signs.lower().lstrip(",") in ("and", "&", "和"):
        return Gap.COMMA
    if re.fullmatch(_SIGN_BLANK, lead.strip()):
        return Gap.BLANK
    has_empty_cell = any(2 * separator in signs for separator in "\t|;,、")
    return Gap.EMPTY_CELL if has_empty_cell else max((_GAPS.get(sign, Gap.OTHER) for sign in signs), default=Gap.SPACE)


def spread(cards: list[str]) -> list[str]:
    """Split a lone 3388, 0258 or A555 into its four cards. Give any other cards back unchanged."""
    return list(cards[0][:4]) if len(cards) == 1 and PACKED.fullmatch(cards[0]) else cards


def numbers_in(text: str) -> Counter[str]:
    """Count how often each number occurs in a text. A face letter counts as its rank."""
    return Counter(str(LETTER_RANKS.get(each, each)) for each in re.findall(f"{_NUMBER}|{_VULGAR}", text.upper(), re.I))
