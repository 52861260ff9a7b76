"""The result of a run of hands that was played without a clock."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.mode import Ending, Mode, Sequel
from desktop.storage.contests import PlayedHand
from desktop.text.language import tr
from solver.checking import check
from solver.checking.verdicts import points_for
from solver.rules import COUNTDOWN

_FOR_TWO_STARS, _FOR_THREE_STARS = 0.6, 0.9  # the share that was right first time


def tally(hands: Sequence[PlayedHand], practise: Callable[[list[Puzzle]], Mode], *sequels: Sequel) -> Ending:
    """Make the ending for these hands: a score, stars, and an offer to practise the missed ones."""
    missed = [each.puzzle for each in hands if each.outcome is not Outcome.FIRST_TIME]
    solved = sum(each.outcome is not Outcome.NOT_SOLVED for each in hands)
    first_time = len(hands) - len(missed)
    share = first_time / len(hands)
    stars = sum((solved > 0, share >= _FOR_TWO_STARS, share >= _FOR_THREE_STARS))
    if missed:
        sequels = (*sequels, Sequel(lambda: tr("Practise the missed ones"), partial(practise, missed)))

    points = points_of(hands)

    def title() -> str:
        if points:
            return tr("You scored {points} points!").format(points=points)
        if not solved:
            return tr("That was a hard set.")
        return tr("You solved {solved} of {hands}!").format(solved=solved, hands=len(hands))

    def detail() -> str:
        return tr("Right first time: {count}").format(count=first_time) if solved else ""

    return Ending(title, detail, stars, hands, sequels=sequels, is_a_triumph=stars > 1)


def points_of(hands: Sequence[PlayedHand]) -> int:
    """Add up what the answers score, in a game that has points."""
    return sum(_points(each.answer, each.puzzle) for each in hands if each.puzzle.rules.deck == COUNTDOWN)


@lru_cache
def _points(answer: str, puzzle: Puzzle) -> int:
    return points_for(check(answer, puzzle.tiles, puzzle.rules), puzzle.rules) or 0
