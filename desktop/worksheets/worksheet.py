"""A worksheet: its sets of questions, how they look, and its code."""

import hashlib
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from desktop.hands.puzzle import Puzzle
from desktop.storage.plain import dump, load
from desktop.text.language import catalogue
from desktop.worksheets.question import Question, Sets, Written
from desktop.worksheets.request import Look
from solver.decks import Draw
from solver.rules import Rules, aimed_at, verdict_rules

Measure = TypeVar("Measure")

CODE_LENGTH = 6
_MOST_DIGITS = 4  # of a set's number; int() refuses a very long text
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is mistaken for another


@dataclass(frozen=True)
class Introduction:
    """A worked example above the questions, in the sheet's language."""

    title: str  # of the sheet; empty: the usual one
    instruction: str  # empty: the rules
    example: Draw
    sentences: tuple[str, ...]
    working: str


class Heading(NamedTuple):
    """A section's heading, and what each of its questions is worth."""

    text: str = ""
    points: int = 0  # for each question


class Recipient(NamedTuple):
    """The pupil whose name is on a set."""

    name: str
    number: str = ""
    player_id: int = 0
    version: int = 0  # equal for those who have the same questions
    group: str = ""  # if that is why they have them

    @property
    def label(self) -> str:
        return f"{self.number}  {self.name}".strip()


@dataclass(frozen=True)
class NameList:
    """The names on a named sheet: a recipient for each set, and their class."""

    recipients: tuple[Recipient, ...]
    class_id: int = 0
    class_name: str = ""

    @property
    def versions(self) -> int:
        """The number of different sets that the recipients have between them."""
        return len({each.version for each in self.recipients})

    @property
    def are_sets_shared(self) -> bool:
        """Whether a set usually goes to several pupils. A set each, with a copy for a late pupil, does not count."""
        return 2 * self.versions - 1 <= len(self.recipients)


@dataclass(frozen=True)
class Worksheet:
    rules: Rules
    look: Look
    sets: Sets
    kept_code: str = field(default="", compare=False)  # the code that it went out under, if it has
    introduction: Introduction | None = None
    headings: tuple[Heading, ...] = ()  # none, unless it has sections
    name_list: NameList | None = field(default=None, metadata={"stored_as": "roll"})
    by_day: bool = False  # its sections are the days of a week

    @classmethod
    def from_json(cls, text: str, code: str = "") -> "Worksheet":
        sheet: Worksheet = load(cls, text)
        return replace(sheet, kept_code=code)

    def to_json(self) -> str:
        return dump(replace(self, kept_code=""))

    def validate(self) -> None:
        if not (self.sets and self.sets[0]) or any(len(each) != len(self.sets[0]) for each in self.sets):
            raise ValueError("its sets are empty, or not of one size")
        if any(each.section not in range(len(self.headings) or 1) for one in self.sets for each in one):
            raise ValueError("a question is in no section")
        if self.name_list and len(self.name_list.recipients) != len(self.sets):
            raise ValueError("not every set has its name")

    @property
    def has_own_targets(self) -> bool:
        """Whether each question has a target of its own. If one has, all have."""
        return self.sets[0][0].target is not None

    @property
    def has_shared_sets(self) -> bool:
        """Whether a question's number means the same to several pupils."""
        return self.name_list is None or self.name_list.are_sets_shared

    @property
    def shows_levels(self) -> bool:
        """Whether levels are printed. They never are beside impossible hands, which have none and would stand out."""
        return self.look.prints_levels and not self.sets.have_impossible

    @property
    def total_points(self) -> int:
        return sum(map(self.points_for, self.sets[0]))

    @property
    def highest_score(self) -> int:
        return sum(map(self.score_for, self.sets[0]))

    def points_for(self, question: Question) -> int:
        return self.headings[question.section].points if self.headings else 0

    def score_for(self, question: Question) -> int:
        """Give what a right answer adds to a score: the question's points, or 1 on a sheet without points."""
        return self.points_for(question) if any(heading.points for heading in self.headings) else 1

    def keyed(self, numbers: Sequence[int]) -> list[int]:
        """Pick, from these set numbers, the first of each group of sets that have the same questions."""
        firsts: dict[int, int] = {}
        for number in numbers:
            firsts.setdefault(self.sets.first_equals[number], number)
        return list(firsts.values())

    def target_of(self, question: Question) -> Fraction:
        return self.rules.target if question.target is None else question.target

    @property
    def different_sets(self) -> Sets:
        """The sets without repeats: pupils who have the same questions count once."""
        return Sets(self.sets[number] for number in self.keyed(range(len(self.sets))))

    def spelt(self, line: Written) -> str:
        """Give the line as it is printed, with the brackets that the sheet's language uses."""
        return line.textbook if catalogue(self.look.language).textbook_brackets else line.printed

    def puzzle_of(self, question: Question) -> Puzzle:
        return Puzzle(question.hand, aimed_at(self.rules, question.target), question.level, not question.solutions)

    def puzzles(self, number: int) -> list[Puzzle]:
        """Give the puzzles of the set with this number."""
        return list(map(self.puzzle_of, self.sets[number]))

    def measured(self, measure: Callable[..., Measure], *arguments: object) -> Measure:
        """Give `measure(self, *arguments)`, cached for these questions and this style of cards, lines and language."""
        key = measure, arguments, self.look.cards, self.look.step_lines, self.look.language
        if key not in self.sets.measures:
            self.sets.measures[key] = measure(self, *arguments)
        return cast(Measure, self.sets.measures[key])

    @cached_property
    def code(self) -> str:
        """The short code that finds the sheet again: a hash of its stored form, so the same each time it is printed."""
        if self.kept_code:
            return self.kept_code
        look = replace(self.look, two_sided=False)
        frame = replace(self, rules=verdict_rules(self.rules), look=look, sets=Sets())
        digest = hashlib.sha256((frame.to_json() + self.sets.fingerprint).encode()).digest()
        return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:CODE_LENGTH])


def read_code(typed: str) -> tuple[str, int | None]:
    """Split a typed code into the sheet's code and the set's number: None if absent, -1 if unreadable."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    code, number = plain[:CODE_LENGTH], plain[CODE_LENGTH:]
    if not number:
        return code, None
    return code, int(number[:_MOST_DIGITS]) - 1 if number.isdecimal() else -1
