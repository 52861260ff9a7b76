"""What is said of the guesses made in reading a list of hands."""

from collections.abc import Collection, Sequence

from desktop.text.language import tr


def numbering_guess(numbered: bool) -> str:
    if numbered:
        return tr("The first column counts up, so it was read as numbering, not as cards.")
    return tr("The first column counts up, but it was read as cards, not as numbering.")


def short_hands(hands: Sequence[tuple[int, Collection[str], object]]) -> str:
    """Of these listed hands, the short ones, if any. They may have lost a card without a trace."""
    longest = max((len(cards) for _, cards, _ in hands), default=0)
    lines = [line for line, cards, _ in hands if len(cards) < longest]
    if not lines:
        return ""
    sentence = tr("Hands with fewer cards than the longest: {count}, starting at line {first}.")
    return sentence.format(count=len(lines), first=lines[0])


def crowded_lines(lines: Sequence[int]) -> str:
    if not lines:
        return ""
    return tr("Several pupils were read from one line, starting at line {first}. Check that all are pupils.").format(
        first=lines[0]
    )
