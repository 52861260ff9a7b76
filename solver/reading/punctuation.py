"""What stands between and around the steps of an answer: breaks, labels and endings.

The patterns read a text that `punctuated` has made. Whether a match is meant that way is for `statements` to weigh.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from solver.reading.tokens import SIGN_WORDS

RAISED_DOTS = "·•∙⋅・"

_NUMERALS = "一二三四五六七八九十"
_ENCLOSED_NUMBERS = "①-⒛❶-➓㈠-㈩"  # ①, ⑴, ⒈, ❶ or ㈠

# A plain text has lost these to the signs that they may also be: 、 and : to ÷, 一 to −, x to ×.
_HAS_OTHER_SENSES = re.compile(f"[,:、{RAISED_DOTS}一十加减乘xX{_ENCLOSED_NUMBERS}]")

_HEADINGS = [
    f"{lead}{noun}{verb}"
    for lead in ("", "the ", "my ", "final ")
    for noun in ("answer", "ans", "solution", "sol", "working", "result")
    for verb in ("", " is")
]
_CHINESE_HEADINGS = [
    f"{lead}{noun}{verb}"
    for lead in ("", "我的")
    for noun in ("答案", "答", "解答", "解法", "解", "算式", "原式", "结果")
    for verb in ("", "是", "为")
]
_LINKS = ["and", "then", "so", "now", "next", "first", "second", "third", "last", "lastly", "finally", "therefore"]
_VERBS = ["add", "subtract", "multiply", "divide"]
_CHINESE_LINKS = [f"{link}{verb}" for link in ("先", "首先", "再", "然后", "接着", "最后") for verb in ("", "算")]
_CHINESE_LINKS += ["所以", "因为", "因此"]
_CHEERS = ["krypto", "done", "bingo", "qed", "完成"]

# Words that would change what a result says, as in "= 24 plus one".
_ALTERING = (
    "add|plus|minus|subtract|take|less|times|multipl|divide|over|half|halve|double|twice|triple|square|cube|root|sqrt"
    "|power|factorial|percent|negative|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"
    "|twenty|hundred|thousand|ace|jack|queen|king|no|wrong"
)
_SPELT_STEPS = [f"step {number}" for number in ("one", "two", "three", "four", "five", "six")]


def _on_first_use(pattern: str) -> Callable[[], re.Pattern[str]]:
    """Give a function that returns the pattern, compiled to ignore case.

    Compiling them would slow start-up. The window then reads an empty answer, so that must use none of them.
    """
    return cache(lambda: re.compile(pattern, re.IGNORECASE))


def _pattern_for_any(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    return f"(?:{'|'.join(longest_first)})"


def _as_whole_words(pattern: str) -> str:
    return f"(?=[a-z])(?<![a-z]){pattern}(?![a-z])"


_COUNT = "[0-9]{1,2}"  # 2
_CHINESE_COUNT = f"[{_NUMERALS}]{{1,3}}"  # 二
_ANY_COUNT = f"(?:{_COUNT}|{_CHINESE_COUNT})"

_STEP = rf"(?<![a-z])step *{_COUNT}|{_as_whole_words(_pattern_for_any(_SPELT_STEPS))}"  # Step 2 or step two
_CHINESE_STEP = f"第 *{_ANY_COUNT} *步|步骤 *{_ANY_COUNT}"  # 第二步 or 步骤2
_NAMED_STEP = f"(?:{_STEP}|{_CHINESE_STEP})(?: *[:.)、])?"  # Step 2:
_NUMERAL = rf"{_CHINESE_COUNT}、|\({_CHINESE_COUNT}\)"  # 二、 or (二)
_ENCLOSED = f"[{_ENCLOSED_NUMBERS}]|[0-9] ?\u20e3"  # ② or its emoji
_LETTER = "(?:[b-h]|[ivxⅠ-ⅻ]{1,4})"  # b or iv; a may be an ace, so it is in NUMBERING
_STARTS_A_WORD = r"(?<![^\s;,.。])"
_LETTERED = rf"(?<![0-9a-z)\]])\({_LETTER}\)|\({_LETTER}\)(?=[0-9])|{_STARTS_A_WORD}(?!x){_LETTER}[).]"  # (b) or iv.
_STEP_LABEL = f"{_NAMED_STEP}|{_NUMERAL}|{_ENCLOSED}|{_LETTERED}"

_HEADING = f"{_as_whole_words(_pattern_for_any(_HEADINGS))}(?: *[:=])?"  # Answer:
_CHINESE_HEADING = f"{_pattern_for_any(_CHINESE_HEADINGS)}(?: *[:=/、])?"  # 答案：
_LINK = f"(?:{_as_whole_words(_pattern_for_any(_LINKS))}|{_pattern_for_any(_CHINESE_LINKS)}):?"  # then or 然后
_VERB = f"{_STARTS_A_WORD}{_as_whole_words(_pattern_for_any(_VERBS))}:?"  # Add
_WORD = "(?![ajqkx]++(?![a-z]))[a-z][a-z'’]++"  # but not JxQ
_CHINESE_WORD = f"[\u4e00-\u9fff](?<![{_NUMERALS}])"  # one character of it
_CAPTION = rf"{_STARTS_A_WORD}(?:{_WORD}(?: {_WORD}){{0,3}}|(?:{_CHINESE_WORD}){{1,8}}) ?:(?=\s*\S)"  # Sum: or 加法：

_FULL_STOP = r"。|\.(?![0-9])|(?<=[0-9)\]}ajqk])\."  # but not the point of .2
_ARROW = "(?:-{1,3}|={1,2})>|[⇨⟶⟹➔➜➝➞➡⮕]"  # -> or ➡; a plain text has ; for → and for a new line
_BREAK = f"[,;]|{_FULL_STOP}|{_ARROW}|{_STEP_LABEL}|{_HEADING}|{_CAPTION}|{_CHINESE_HEADING}|{_LINK}|{_VERB}"

# All that can only part one statement from the next.
GAP = _on_first_use(rf"(?:\s*+(?:{_BREAK}))+\s*")
STEP_LABEL = _on_first_use(_STEP_LABEL)

# A step's number, in forms that could also be the start of its calculation.
_BRACKETED_COUNT = rf"\({_COUNT}\)|\[{_COUNT}\]"  # (2) or [2]
_PUNCTUATED_COUNT = f"{_COUNT}[).、:]"  # 2) or 2. or 2、 or 2:
_FIRST_LETTER = r"\([aA]\)(?=[\s0-9]|$)|[aA]\)|[aA]\.(?=\s)"  # (a), but not (A)(4)(6)
NUMBERING = re.compile(f"{_BRACKETED_COUNT}|{_PUNCTUATED_COUNT}|{_FIRST_LETTER}")
BULLET = re.compile(r"[•·∙・●○◦▪■□◆◇‣►▶➢➤\uf0b7\uf0a7]|[-–—*](?=\s)")  # in a text as typed
DASHED_LINE = re.compile(r";\s*-\s")  # a plain text has ; for a new line
SEPARATOR_AFTER_ENCLOSED = re.compile(f"(?<=[{_ENCLOSED_NUMBERS}])[:、]")  # the 、 of ②、

# What may follow a calculation. A pupil's tick is often √, and the others are signs too.
_STANDS_ALONE = r"(?![0-9(\[{√]|[ajqk](?![a-z]))"  # not in 2√9 or 4点8
_UNIT = rf"点(?![0-9])|{_as_whole_words('points?')}"  # 24点
_TICK = f"[✓✔✅☑]|√{_STANDS_ALONE}"  # 24✓
_CHEER = r"[!^?]"  # 24! or 24……, whose dots are ^ by now
_LAST_STOP = "[.、]?"
ENDING = _on_first_use(rf"\s*+(?:{_UNIT}|{_TICK})(?:\s*+(?:{_TICK}|{_CHEER}))*{_LAST_STOP}")
ENDING_OF_A_RESULT = _on_first_use(rf"(?:\s*+(?:{_UNIT}|{_TICK}|{_CHEER}))+{_LAST_STOP}")
_ALTERS = rf"(?:{_ALTERING})(?:s|d|t|ed|y|ied|ing)?(?![a-z])|[加减乘除根方倍负半零两百千万不错无]"
_REMARK = rf"(?!{_ALTERS})(?:(?<![0-9a-z])(?:{_WORD}|I(?= ))|{_CHINESE_WORD})"  # Krypto
_CHEER_IN_WORDS = rf"(?<![a-z]){_pattern_for_any(_CHEERS)}"
_AFTER_A_RESULT = rf"=\s*+\(?-?[0-9][0-9./]*+\)?[\s!,;.。✓✔√]*+(?P<remark>(?:{_REMARK}[\s!,;.。]*+)++)"
_CLOSING_WORDS = _on_first_use(rf"(?:{_AFTER_A_RESULT}|(?P<cheer>{_CHEER_IN_WORDS}[\s!;.。]*+))\Z")
QUERY = re.compile(r"\s*\?")  # the ? of =?

_SIGNS_IN_WORDS = [word for word in SIGN_WORDS if word.isalpha()]
_LABELS_IN_WORDS = [*_HEADINGS, *_CHINESE_HEADINGS, *_LINKS, *_VERBS, *_CHINESE_LINKS, *_SPELT_STEPS, "步骤 1"]
_PHRASES = [*_LABELS_IN_WORDS, *_SIGNS_IN_WORDS, "points"]
_BEGINNINGS = {phrase[:length] for phrase in _PHRASES for length in range(1, len(phrase))} - {"a"}  # the ace
_HALF_A_WORD = f"(?<![a-z]){_pattern_for_any(_BEGINNINGS)}|(?=[^a-z]){_pattern_for_any(_BEGINNINGS)}"  # Answ or 等
_HALF_A_LABEL = f"第 *{_ANY_COUNT}? *步?|\\(?(?!一|十){_CHINESE_COUNT}"  # 第二 or (二; 一 and 十 alone are signs
_HALF_A_LABEL += rf"|\({_LETTER}"  # (b
_HALF_A_MIXED_NUMBER = "又[0-9]*/?"  # the 又4/ of 4又4/5
_HALF_TYPED = _on_first_use(rf"(?:{_HALF_A_WORD}|{_HALF_A_LABEL}|{_HALF_A_MIXED_NUMBER})\Z")
_LONGEST_PHRASE = max(map(len, _PHRASES))


def punctuated(typed: str, plain: str) -> str:
    """Return the plain text with each character that may be punctuation put back as it was typed."""
    return "".join(map(_punctuated_character, typed, plain))


def _punctuated_character(typed: str, plain: str) -> str:
    for form in (typed, unicodedata.normalize("NFKC", typed)):
        if _HAS_OTHER_SENSES.fullmatch(form):
            return form
    return plain


def closing_words(text: str) -> int | None:
    """Return where the words after the last step start, if the text ends with some that say nothing of its value."""
    match = _CLOSING_WORDS().search(text) if text else None
    return match.start("remark" if match["remark"] else "cheer") if match else None


def half_typed_word(text: str) -> int | None:
    """Return where the text's last word starts, if more typing could make it a label or a sign."""
    match = _HALF_TYPED().search(text, max(0, len(text) - _LONGEST_PHRASE)) if text else None
    return match.start() if match else None
