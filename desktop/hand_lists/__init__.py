"""A teacher's own list of hands, read as it was really saved or typed.

The hand in a line is its longest run of cards. Whatever stands so near the run that it may be one more card is a
doubt. The lines are judged together: a doubt is settled if the hand is as long as the others without it, and
otherwise the line is refused by its number.
"""

from desktop.hand_lists.files import decode, load_text
from desktop.hand_lists.limits import MAX_BYTES, MAX_ROWS
from desktop.hand_lists.model import HandList, ListedHand, SkippedLine
from desktop.hand_lists.reading import read_hands

__all__ = ["MAX_BYTES", "MAX_ROWS", "HandList", "ListedHand", "SkippedLine", "decode", "load_text", "read_hands"]
