"""Which face of the deck shows a card."""

from fractions import Fraction

from desktop.cards.painting import TARGET, Face
from solver.cards import BLACK_SUITS, LETTER_RANKS, RANK_LETTERS, RED_SUITS, Card
from solver.decks import has_number_cards
from solver.rules import RANKS, Rules

_RANKS_BY_NAME = {**{str(rank): rank for rank in RANKS}, **LETTER_RANKS}
_REDDENED = dict(zip(BLACK_SUITS, RED_SUITS, strict=True))


def face_of(card: Card, rules: Rules) -> Face:
    """Choose the face to draw for a card. A negative card is red, even one that was stored with a black suit."""
    value = rules.value_of(card.name)
    suit = _REDDENED.get(card.suit, card.suit) if value < 0 else card.suit
    return Face(_rank(card, rules), suit, card.name if "." in card.name else str(value))


def target_face(target: Fraction) -> Face:
    return Face(None, TARGET, str(target))


def _rank(card: Card, rules: Rules) -> int | None:
    """Choose the rank to draw, or None for a plain number. An 11 is a J only where the rules make a J worth 11."""
    if has_number_cards(rules) and card.name not in LETTER_RANKS:
        return None
    rank = _RANKS_BY_NAME.get(card.name.removeprefix("-"))
    if rank in RANK_LETTERS and rules.value_of(RANK_LETTERS[rank]) != abs(rules.value_of(card.name)):
        return None
    return rank
