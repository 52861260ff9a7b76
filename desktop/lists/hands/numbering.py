"""Telling a bare column of numbering from a column of cards."""

from itertools import pairwise

from desktop.lists.hands.model import USUAL_CARDS
from desktop.lists.hands.phrases import Gap, spread
from desktop.lists.hands.runs import CardsNeeded, Run

_LONG_COUNT = 10  # rows; fewer may well be ordinary hands that happen to start 1, 2, 3


def guess_numbering(runs: list[Run]) -> bool | None:
    """Guess whether a first column that counts up is numbering. None if it does not count up, or is explained."""
    steps = [after - before for before, after in pairwise(n for n in map(_number, runs) if n is not None)]
    is_explained = any(run.starts_with_number is not None or set(run.gaps) == {Gap.BLANK} for run in runs)
    if set(steps[:2]) != {1} or is_explained:
        return None
    bare = [run for run in runs if run.label is None]
    after_dots = {_card_after_dot(run) for run in bare}
    are_decimals = any(after_dots) and ("" in after_dots or after_dots <= {"5", "25", "75"})  # 1, 2.4, 3 or 1.5, 2.5
    if are_decimals or all(len(spread(run.cards)) == 1 for run in bare):
        return None
    starts_at_one = len(steps) >= 2 and _number(runs[0]) == 1
    if not any(after_dots) and all(len(run.cards) == USUAL_CARDS and len(set(run.gaps)) == 1 for run in bare):
        is_flawless = steps.count(1) == len(runs) - 1 > 1  # ordinary hands as they stand, so it takes much evidence
        return (starts_at_one and len(bare) >= _LONG_COUNT) if is_flawless else None
    restarts = sum(_number(run) == 1 for run in runs[1:]) - steps.count(0)  # under a new heading
    mostly_counts = steps.count(1) + restarts >= 0.75 * len(steps) or min(steps) > 0  # rows get deleted
    return starts_at_one if mostly_counts else None


def drop_numbering(runs: list[Run], is_guess: bool) -> None:
    """Remove the row number from the start of each run, adding a doubt where it may have been a card."""
    last = 0
    for run in runs:
        if (number := _number(run)) is not None and run.label is None:
            if run.gaps and run.gaps[0] in (Gap.EMPTY_CELL, Gap.BLANK):
                run.doubts.setdefault(CardsNeeded.LONGEST, "")
            if is_guess and number != last + 1:  # it may have had no number
                run.doubts.setdefault(CardsNeeded.USUAL_OR_MORE, "")
            if card := _card_after_dot(run):
                run.cards[0] = card
            else:
                del run.cards[0], run.gaps[:1]
        last = number or last


def _number(run: Run) -> int | None:
    """Give what would be a run's row number: its label, or else its first card. None if that is no number."""
    digits = run.cards[0].partition(".")[0] if run.label is None else run.label
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def _card_after_dot(run: Run) -> str:
    """Give the first card of a line like "1.3 3 8 8", typed with no space after its number, or else ""."""
    return run.cards[0].partition(".")[2].lstrip("0")
