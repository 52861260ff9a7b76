"""Short ways to write many lists, and what comes of them."""

from desktop.lists import files
from desktop.lists.hands import reading
from desktop.lists.hands.model import HandList

HANDS = ["3 3 8 8", "1 5 5 5", "4 4 10 10"]


def outcomes(found: HandList) -> list[str]:
    """Each hand as its cards, and each unreadable line as its cause, in the order of the lines."""
    lines = {hand.line: " ".join(hand.cards) for hand in found.hands}
    lines |= {line.line: line.refusal.cause for line in found.unreadable}
    return [lines[number] for number in sorted(lines)]


def each(block: str) -> list[str]:
    return [case for line in block.strip().splitlines() for case in line.strip().split(" ¦ ")]


def decode(data, subject=reading.HANDS):
    return files.decode(data, subject)


def load_text(path, subject=reading.HANDS):
    return files.load_text(path, subject)
