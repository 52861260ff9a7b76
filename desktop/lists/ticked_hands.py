"""The hands of a list without the lines that are unticked."""

from collections.abc import Container

from desktop.lists.hands.model import HandList


def without_lines(listed: HandList, lines: Container[int]) -> HandList:
    """Leave out these lines. That is done after reading, so that a gap in the numbering changes no other hand."""
    return listed._replace(
        hands=tuple(each for each in listed.hands if each.line not in lines),
        skipped=tuple(each for each in listed.skipped if each.line not in lines),
        unreadable=tuple(each for each in listed.unreadable if each.line not in lines),
    )
