"""What the program says, as a plain value."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from solver.expression import Expression
from solver.reading.tokens import Span

Words = Callable[[], str]  # put into words only when shown, so that they follow the language
NO_WORDS: Words = lambda: ""  # noqa: E731


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    HINT = "hint"


@dataclass(frozen=True)
class Remark:
    """Something that the program says on a page, with its tone and the part of the answer that it is about."""

    words: Words
    tone: Tone = Tone.PLAIN
    span: Span | None = None  # of the answer
    lasting: bool = False  # advice stays while it is being followed


@dataclass(frozen=True)
class Note:
    """A line of arithmetic in a list."""

    text: str
    solution: Expression | None = None  # which can be played on the cards
