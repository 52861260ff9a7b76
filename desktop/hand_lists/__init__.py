"""A teacher's own list of hands, read as it was really saved or typed."""

from desktop.hand_lists.files import decode, load_text
from desktop.hand_lists.model import MAX_BYTES, MAX_ROWS, HandList, ListedHand, SkippedLine, UnreadableLine
from desktop.hand_lists.reading import read_hands

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "HandList",
    "ListedHand",
    "SkippedLine",
    "UnreadableLine",
    "decode",
    "load_text",
    "read_hands",
]
