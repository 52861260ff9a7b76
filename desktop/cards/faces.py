"""Which face of the deck shows a card."""

from desktop.cards.painting import Face
from solver.cards import LETTER_RANKS, RANK_LETTERS, Card
from solver.rules import RANKS, Rules

_RANKS_BY_NAME = {**{str(rank): rank for rank in RANKS}, **LETTER_RANKS}


def face_of(card: Card, rules: Rules) -> Face:
    """An 11 is shown as a J only where the rules make a J worth 11."""
    value, rank = rules.value_of(card.name), _RANKS_BY_NAME.get(card.name)
    if rank in RANK_LETTERS and rules.value_of(RANK_LETTERS[rank]) != value:
        rank = None
    return Face(rank, card.suit, card.name if "." in card.name else str(value))
