"""Saying in words that a hand cannot be done. Either language is understood, whichever the window speaks."""

import unicodedata

from solver.reading.parsing import MAX_ANSWER_LENGTH
from solver.reading.statements import AnswerText

_NONE = ["no solution", "no solutions", "no answer", "no answers", "no way"]
_UNDOABLE = ["impossible", "not possible", "unsolvable", "insoluble", "not solvable"]
_CANNOT = [f"{cannot} be {done}" for cannot in ("can't", "cannot") for done in ("done", "solved", "made")]
_CHINESE_NONE = ["无解", "無解", "没有解", "沒有解", "没解", "没有答案", "没答案", "无答案"]
_CHINESE_CANNOT = ["不可能", "算不出", "算不出来", "无法算出"]
_CHINESE = _CHINESE_NONE + _CHINESE_CANNOT

_PHRASES = [
    "none",
    *(f"{lead} {phrase}" for lead in ("", "there is", "there's", "there are", "it has") for phrase in _NONE),
    *(f"{lead} {phrase}" for lead in ("", "it is", "it's", "this is") for phrase in _UNDOABLE),
    *(f"{lead} {phrase}" for lead in ("", "it", "this") for phrase in _CANNOT),
    *(f"{lead}{phrase}" for lead in ("", "此题", "本题", "这题", "这道题") for phrase in _CHINESE),
]


def _letters(text: str) -> str:
    """Strip case, spaces and punctuation. Digits stay, so that no calculation is taken for words."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


_SAYINGS = frozenset(map(_letters, _PHRASES))


def says_no_solution(answer: str) -> bool:
    return _said(answer) in _SAYINGS


def may_come_to_say_no_solution(draft: str) -> bool:
    said = _said(draft)
    return bool(said) and any(saying.startswith(said) for saying in _SAYINGS)


def _said(typed: str) -> str:
    """Return the letters and digits of an answer, without any label such as Answer: before it."""
    if len(typed) > MAX_ANSWER_LENGTH:
        return ""
    return _letters(typed[AnswerText(typed).past_gap(0) :])
