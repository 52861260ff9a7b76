"""A question with its solutions, and the sets of them that make a worksheet."""

import hashlib
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from desktop.storage.plain import dump
from desktop.worksheets.request import MAX_WAYS, KindName
from solver.cards import Hand
from solver.decks import Draw
from solver.expression import Expression
from solver.hints import Idea
from solver.levels import Level
from solver.notation import Style, write

BLANK = "_"


class Written(NamedTuple):
    """A line of arithmetic in each of the notation's styles."""

    printed: str
    plain: str
    textbook: str

    @classmethod
    def of(cls, expression: Expression) -> "Written":
        return cls(*(write(expression, style) for style in Style))


@dataclass(frozen=True)
class Question:
    """One hand on a sheet, with the way in which it is asked and its solutions."""

    hand: Hand
    level: Level | None
    needs_fraction: bool
    ways: int  # asked for
    solutions: tuple[Written, ...]  # those for the key, the easiest first; none for an impossible hand
    total: int  # distinct solutions found
    total_is_exact: bool = True
    target: Fraction | None = None  # its own, shown as a card
    idea: Idea | None = None  # that of the first solution, where the sheet practises it
    kind: KindName = "solve"
    given: Written | None = None  # what is printed in place of the hand
    section: int = 0

    @property
    def draw(self) -> Draw:
        return Draw(self.hand, self.target)

    def validate(self) -> None:
        is_posed = self.kind == "solve" or (self.given and self.solutions)
        if not (is_posed and bool(self.solutions) == bool(self.total) and 1 <= self.ways <= MAX_WAYS):
            raise ValueError(self)


class Sets(tuple[tuple[Question, ...], ...]):
    """The questions of each of a worksheet's sets. All sets have the same sections.

    Whatever needs a pass over every question is cached here, so that a change of title need not repeat it.
    """

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all the questions, from which the sheet's code is made."""
        return hashlib.sha256(dump(self).encode()).hexdigest()

    @cached_property
    def sections(self) -> list[range]:
        """The range of places that each section's questions take."""
        runs: list[range] = []
        for _, questions in groupby(self[0], attrgetter("section")):
            start = runs[-1].stop if runs else 0
            runs.append(range(start, start + len(list(questions))))
        return runs

    @cached_property
    def distinct_questions(self) -> list[list[Question]]:
        """Each section's questions from all sets, without those that differ only in the order of their cards."""
        found = []
        for run in self.sections:
            questions = (one[place] for one in self for place in run if place < len(one))
            by_cards = {(each.solutions, *sorted(card.name for card in each.hand)): each for each in questions}
            found.append(list(by_cards.values()))
        return found

    @cached_property
    def first_equals(self) -> list[int]:
        """For each set, the number of the first set that has the same questions."""
        firsts: dict[tuple[Question, ...], int] = {}
        return [firsts.setdefault(questions, number) for number, questions in enumerate(self)]

    @cached_property
    def have_impossible(self) -> bool:
        return any(not question.solutions for question in self[0])

    @cached_property
    def measures(self) -> dict[object, object]:
        """The cache of `Worksheet.measured`."""
        return {}
