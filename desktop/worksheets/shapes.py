"""A page as plain data. Lengths are millimetres from the top left corner; type sizes are points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import NamedTuple

from desktop.cards.painting import Face

MARGIN = 13.0  # nothing lies nearer the edge, where printers cannot reach
NARROWEST_BODY = 210 - 2 * MARGIN  # that of A4


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        """Shrink the box by these margins on each side."""
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> "Box":
        """Give a box of this size with the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def below(self, height: float) -> "Box":
        """Give what is left under a strip of this height."""
        return Box(self.x, self.y + height, self.width, self.height - height)

    def beside(self, width: float) -> "Box":
        """Give what is left to the right of a strip of this width."""
        return Box(self.x + width, self.y, self.width - width, self.height)


class Align(Enum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


class Ink(Enum):
    BLACK = auto()
    GREY = auto()
    FAINT = auto()
    ACCENT = auto()
    TINT = auto()  # to fill with; it is left out when ink is saved


@dataclass(frozen=True)
class Text:
    """Text in a box. Its type shrinks if it is too long, as a typed title may be."""

    box: Box
    text: str
    size: float
    align: Align = Align.LEFT
    bold: bool = False
    ink: Ink = Ink.BLACK
    wrap: bool = False
    stacked: bool = False  # its fractions; it is then one line, and not aligned to the right


@dataclass(frozen=True)
class Line:
    """A horizontal line."""

    x: float
    y: float
    length: float
    ink: Ink = Ink.GREY
    weight: float = 0.2


@dataclass(frozen=True)
class Rectangle:
    box: Box
    radius: float = 2.5
    ink: Ink = Ink.FAINT
    fill: Ink | None = None


@dataclass(frozen=True)
class Picture:
    """The picture of a card."""

    box: Box
    face: Face


@dataclass(frozen=True)
class Turned:
    """Shapes that are turned clockwise about the middle of the box."""

    box: Box
    quarters: int
    shapes: Sequence["Shape"]


Shape = Text | Line | Rectangle | Picture | Turned


class Printout(Flag):
    QUESTIONS = auto()
    KEY = auto()
    BOTH = QUESTIONS | KEY


@dataclass(frozen=True)
class Page:
    paper: str
    ink_saving: bool
    sets: range  # a page of the key may hold several
    printout: Printout  # whom it is for: the child or the teacher
    draw: Callable[[], list[Shape]] | None = None  # None is a blank page
    spots: Mapping[int, Box] = field(default_factory=dict)  # where each question lies, by its place in its set
    shows_solutions: bool = False

    @property
    def shapes(self) -> list[Shape]:
        """The page's shapes, worked out only when it is shown or printed."""
        return self.draw() if self.draw else []
