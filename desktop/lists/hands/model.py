"""What comes of reading a list."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from desktop.lists.rows import SkippedLine
from solver.refusal import Refusal
from solver.rules import Rules

USUAL_CARDS = 4


class ListedHand(NamedTuple):
    line: int  # from 1
    cards: tuple[str, ...]  # their names
    target: Fraction | None = None  # its own
    has_blanks: bool = False  # for signs, between its cards: 8 □ 4 □ 3 □ 5
    unused: tuple[str, ...] = ()  # the numbers on its line that are no card, target, numbering or key


class UnreadableLine(NamedTuple):
    line: int
    text: str
    refusal: Refusal


class HandList(NamedTuple):
    """The hands of a list, with the lines that were skipped or could not be read."""

    hands: tuple[ListedHand, ...]
    skipped: tuple[SkippedLine, ...]  # titles, headers, comments and footers
    unreadable: tuple[UnreadableLine, ...]  # like hands, but broken or in doubt
    numbered: bool  # whether a bare first column was taken as numbering
    numbering_is_guess: bool  # it counts up, and neither a header nor the caller said what it is


def rules_for(listed: HandList, rules: Rules) -> Rules:
    """Give the rules that a list is played by. If it has boxes for signs, its cards stay in order."""
    return replace(rules, in_order=True) if any(hand.has_blanks for hand in listed.hands) else rules
