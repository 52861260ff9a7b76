"""A text as a teacher would read it out: 3 × □ = 24 becomes "3 times what equals 24"."""

import re
from collections import deque

from desktop.text.language import tr
from desktop.text.names import operator_names

_PLAIN_SIGNS = str.maketrans("−×÷", "-*/")

_NUMBER = r"\d+/\d+|\d+(?:\.\d+)?"
_LETTER = r"(?<![A-Za-z'’])[AJQKab](?![A-Za-z'’])"  # a card, or a letter of a formula
_INFIX = r"[-−+×*÷/^=★△#]"
_JOINT = rf"(?:{_INFIX}| {_INFIX} )"  # spaced evenly, since "a −2" is a negative card
_FACTORIAL = r"!(?!$|\s+[A-Z\d(“])"  # any other ! ends a sentence
_OPERAND = rf"[-−(√]*(?:{_NUMBER}|{_LETTER}|□)(?:\)|{_FACTORIAL})*"
_ARITHMETIC = re.compile(rf"(?<![A-Za-z\d]){_OPERAND}(?:{_JOINT}{_OPERAND})*")
_TOKEN = re.compile(rf"{_NUMBER}|\S")

_LONE_SIGN = r"(?:[−+×*÷^√=]|(?<=[\s“])[-/!]|(?<=“)[()](?=”))"
_LONE_SIGNS = re.compile(rf"{_LONE_SIGN}(?: {_LONE_SIGN})*")
_ARTICLE = re.compile(r"(?:^|(?<=[.!?:] ))A(?= (?!is |and |or )[a-z\d−])")  # "A 4 needs a 6", but not "A is 1"
_RANGE = re.compile(r"(\d+)–(\d+)")
_PICTURES = re.compile("[✓✗✕★▶▾‹›←→↶↻…]")
_CHINESE = "[\u3000-\u9fff\uff00-\uffef]"
_NEEDLESS = re.compile(rf"[,，] ?(?=[,.?!:;，。？！：；”]|$)|(?<={_CHINESE}) (?={_CHINESE})| (?=[,.?;，。？”])|(?<=“) ")


def spoken(text: str) -> str:
    """Put a text's arithmetic, signs and cards into words of the current language, and leave out its pictures."""
    text = _ARTICLE.sub("a", " ".join(text.split()))
    text = _RANGE.sub(lambda ends: tr("{low} to {high}").format(low=ends[1], high=ends[2]), text)
    text = _ARITHMETIC.sub(lambda found: _arithmetic(found[0]), text)
    text = _LONE_SIGNS.sub(lambda found: f" {tr(', ').join(map(_sign_alone, found[0].split()))} ", text)
    return _NEEDLESS.sub("", " ".join(_PICTURES.sub(" ", text).split()))


def _arithmetic(written: str) -> str:
    return _chain(deque(_without_unpaired_brackets(_TOKEN.findall(written.replace("−", "-")))))


def _without_unpaired_brackets(tokens: list[str]) -> list[str]:
    """Drop each bracket that has no partner. It belongs to the sentence around the arithmetic."""
    opened: list[int] = []
    unpaired: list[int] = []
    for at, token in enumerate(tokens):
        if token == "(":
            opened.append(at)
        elif token == ")" and opened:
            opened.pop()
        elif token == ")":
            unpaired.append(at)
    return [token for at, token in enumerate(tokens) if at not in (*opened, *unpaired)]


def _chain(tokens: deque[str]) -> str:
    """Take and say operands and the signs between them, up to a closing bracket or the end."""
    words = [_power(tokens)]
    while tokens and tokens[0] != ")":
        words += _sign_between(tokens.popleft()), _power(tokens)
    return " ".join(words)


def _power(tokens: deque[str]) -> str:
    base = _operand(tokens)
    if _take(tokens, "^"):
        return tr("{base} to the power of {exponent}").format(base=base, exponent=_power(tokens))
    return base


def _operand(tokens: deque[str]) -> str:
    if _take(tokens, "-"):
        return tr("negative {number}").format(number=_operand(tokens))
    if _take(tokens, "√"):
        return tr("the square root of {number}").format(number=_operand(tokens))
    words = _bracket(tokens) if _take(tokens, "(") else _number(tokens.popleft())
    while _take(tokens, "!"):
        words = tr("{number} factorial").format(number=words)
    return words


def _bracket(tokens: deque[str]) -> str:
    """Take and say what follows an opening bracket. Brackets round one number, as in (−3), are not said."""
    holds_one_number = tokens[2 if tokens[0] == "-" else 1] == ")"
    inside = _chain(tokens)
    _take(tokens, ")")
    return inside if holds_one_number else tr("open bracket, {inside}, close bracket,").format(inside=inside)


def _take(tokens: deque[str], wanted: str) -> bool:
    """Remove the first token if it is this one, and tell whether it was."""
    is_there = bool(tokens) and tokens[0] == wanted
    if is_there:
        tokens.popleft()
    return is_there


def _number(token: str) -> str:
    numerator, _, denominator = token.partition("/")
    if denominator:
        return tr("{numerator} over {denominator}").format(numerator=numerator, denominator=denominator)
    return {"□": tr("what"), "A": tr("ace"), "J": tr("jack"), "Q": tr("queen"), "K": tr("king")}.get(token, token)


def _sign_between(sign: str) -> str:
    others = {"=": tr("equals"), "★": tr("star"), "△": tr("triangle"), "#": tr("hash")}
    return (operator_names() | others)[sign.translate(_PLAIN_SIGNS)].lower()


def _sign_alone(sign: str) -> str:
    """Name a sign that is talked about, as in "with + − × ÷"."""
    others = {"/": tr("divide"), "(": tr("open bracket"), ")": tr("close bracket")}
    return others.get(sign.translate(_PLAIN_SIGNS)) or _sign_between(sign)
