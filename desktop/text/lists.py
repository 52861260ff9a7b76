"""What is said of the guesses made in reading a list of hands or pupils."""

from collections.abc import Collection, Sequence

from desktop.text.language import tr


def numbering_guess(numbered: bool) -> str:
    """Say whether a first column that counts up was read as numbering or as cards."""
    if numbered:
        return tr("The first column counts up, so it was read as numbering, not as cards.")
    return tr("The first column counts up, but it was read as cards, not as numbering.")


def short_hands_warning(hands: Sequence[tuple[int, Collection[str], object]]) -> str:
    """Warn of hands with fewer cards than the longest, which may have lost one. If there is none, say nothing."""
    longest = max((len(cards) for _, cards, _ in hands), default=0)
    lines = [line for line, cards, _ in hands if len(cards) < longest]
    if not lines:
        return ""
    sentence = tr("Hands with fewer cards than the longest: {count}, starting at line {first}.")
    return sentence.format(count=len(lines), first=lines[0])


def crowded_lines_warning(lines: Sequence[int]) -> str:
    """Warn that several pupils were read from each of these lines. If there is none, say nothing."""
    if not lines:
        return ""
    sentence = tr("Several pupils were read from one line, starting at line {first}. Check that all are pupils.")
    return sentence.format(first=lines[0])
