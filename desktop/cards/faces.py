"""Which face of the deck shows a card."""

from desktop.cards.painting import Face
from solver.cards import LETTER_RANKS, Card
from solver.rules import RANKS, Rules

_RANKS_BY_NAME = {**{str(rank): rank for rank in RANKS}, **LETTER_RANKS}
_LETTERS_BY_RANK = {rank: letter for letter, rank in LETTER_RANKS.items()}


def face_of(card: Card, rules: Rules) -> Face:
    """An 11 is shown as a J only where the rules make a J worth 11."""
    value, rank = rules.value_of(card.name), _RANKS_BY_NAME.get(card.name)
    if rank in _LETTERS_BY_RANK and rules.value_of(_LETTERS_BY_RANK[rank]) != value:
        rank = None
    return Face(rank, card.suit, card.name if "." in card.name else str(value))
