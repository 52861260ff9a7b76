"""Hands for the projector."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from solver.expression import Expression


class Slide(NamedTuple):
    puzzle: Puzzle
    number: int = 0  # of its question, on a sheet
    posed: str = ""  # what the sheet shows in place of the cards
    solution: Expression | None = None  # the one on the key
    judge: Callable[[str], tuple[bool, str]] | None = None  # for an answer that must do more than make the target
    paper: str = ""  # which of a sheet's sets it is on, if there are several
    instruction: str = ""


class SlideShow(NamedTuple):
    """A run of slides, such as one of a sheet's sets. They are made only when it is shown."""

    name: str
    slides: Callable[[], list[Slide]]
