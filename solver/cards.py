"""Cards, and how a card or a number is read from text."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from solver.characters import RAISED_DIGITS, VULGAR_FRACTIONS
from solver.refusal import Refusal

Number = int | Fraction | str

MAX_CARDS = 20
MAX_DIGITS = 12  # above the line of a fraction, and below it
LETTER_RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}
RANK_LETTERS = {rank: letter for letter, rank in LETTER_RANKS.items()}
SUITS = "♠♥♣♦"
BLACK_SUITS, RED_SUITS = "♠♣", "♥♦"

_FRACTION = "[0-9]+/[0-9]+"  # 1/2
_DECIMAL = r"[0-9]+\.?[0-9]*"  # 3, 3. or 0.5
_BARE_DECIMAL = r"\.[0-9]+"  # .5
_NUMBER = re.compile(f"[+-]?(?:{_FRACTION}|{_DECIMAL}|{_BARE_DECIMAL})")
_FOLDS_WRONGLY = re.compile(rf"\d[{VULGAR_FRACTIONS}{RAISED_DIGITS}]")  # Unicode folds 1½ into 11/2, and 2² into 22
_SPELLINGS = str.maketrans("−–—⁄", "---/")


@dataclass(frozen=True)
class Card:
    """A card as it lies on the table. Its name is A, J, Q, K or a number; the rules say what it is worth."""

    name: str
    suit: str = SUITS[0]


Hand = tuple[Card, ...]


def read_number(number: Number) -> Fraction:
    """Return the exact value of a whole number, a decimal or a fraction such as 1/2. Refuse anything else."""
    text = _plain_spelling(number)
    if not _NUMBER.fullmatch(text) or _FOLDS_WRONGLY.search(str(number)):
        raise Refusal("not-a-number", text=str(number)[:40])
    if any(len(part.lstrip("+-0").replace(".", "")) > MAX_DIGITS for part in text.split("/")):
        raise Refusal("too-many-digits", text=text[:40], limit=MAX_DIGITS)
    try:
        return Fraction(text)
    except ZeroDivisionError:
        raise Refusal("zero-denominator", text=text) from None


def _plain_spelling(number: Number) -> str:
    return unicodedata.normalize("NFKC", str(number)).translate(_SPELLINGS).strip()


def read_card(card: Number) -> str:
    """Return a card's name: A, J, Q or K, or the number as it was written, in plain characters."""
    return _card_name(str(card))


@lru_cache(maxsize=1024)
def _card_name(card: str) -> str:
    text = _plain_spelling(card).upper()
    if text in LETTER_RANKS:
        return text
    value = read_number(card)
    is_decimal = "." in text and value.denominator > 1
    return text.lstrip("+") if is_decimal else str(value)


def suits_for(name: str, by_sign: bool) -> str:
    """Return the suits that a card may have. With `by_sign`, negative cards are red and the others black."""
    if not by_sign:
        return SUITS
    return RED_SUITS if name.startswith("-") else BLACK_SUITS


def hand_of(cards: Iterable[Number]) -> Hand:
    """Read these cards into a hand, giving them suits so that it could have come from one deck."""
    names = [read_card(card) for card in cards]
    if not 1 <= len(names) <= MAX_CARDS:
        raise Refusal("card-count", count=len(names), limit=MAX_CARDS)
    has_negatives = any(name.startswith("-") for name in names)
    hand = []
    for at, name in enumerate(names):
        suits = suits_for(name, by_sign=has_negatives)
        earlier = names[:at].count(name)
        hand.append(_card(name, suits[(names.index(name) + earlier) % len(suits)]))
    return tuple(hand)


_card = lru_cache(maxsize=1024)(Card)
