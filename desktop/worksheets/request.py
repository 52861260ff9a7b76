"""What a sheet asks for: one plain value, from the window or from the command."""

from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate, pairwise, takewhile
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QLocale

from desktop.course.contents import stages
from desktop.course.stage import Focus, Stage
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import languages
from desktop.text.remark import NO_WORDS
from solver.decks import Draw
from solver.hints import Idea
from solver.levels import LEVELS, Level
from solver.rules import CLASSIC, Rules

MAX_HANDS = 2000
MAX_SETS = 100
MAX_HANDS_IN_ALL = 20_000
MAX_TITLE_LENGTH = 200
MAX_WAYS = 4
MAX_SECTIONS = 6
MAX_POINTS = 100
SCHOOL_DAYS = 5
NO_BRACKETS = "no-brackets"
BLANKS = ("name", "class", "date", "score")
PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # millimetres

KindName = Literal["solve", "signs", "brackets", "missing", "join"]
Labels = Literal["number", "letter", "day", "weekday", "school-date", "date"]
Handing = Literal["same", "different", "groups", "mistakes"]

_LAST_FIRST_DAY = date(9000, 1, 1).toordinal()
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE", "NI", "DO", "BZ"}


def usual_paper() -> str:
    """Give the paper size of the computer's country: "letter" or "a4"."""
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES else "a4"


def check_hand_count(count: int) -> None:
    """Refuse a number of hands that one sheet cannot have."""
    if not 1 <= count <= MAX_HANDS:
        raise AppRefusal("sheet-size", count=count, limit=MAX_HANDS)


@dataclass(frozen=True)
class Section:
    """A run of questions of one kind, under a heading."""

    count: int = 10
    levels: tuple[Level, ...] = LEVELS[:2]
    kind: KindName = "solve"
    points: int = field(default=0, metadata={"stored_as": "marks"})  # for each question
    heading: str = ""  # empty: the kind's name

    def validate(self) -> None:
        if not (self.levels and 1 <= self.count <= MAX_HANDS and 0 <= self.points <= MAX_POINTS):
            raise ValueError(self)


class Swap(NamedTuple):
    """A question that is to have another hand."""

    set_number: int
    place: int


@dataclass(frozen=True)
class Content:
    """The options that decide which questions are on the sheet."""

    rules: Rules = CLASSIC
    count: int = 12
    levels: tuple[Level, ...] = (Level.EASY, Level.MEDIUM)
    mix: tuple[int, ...] = ()  # exactly so many of each level, in place of count and levels
    ways: int = 1  # solutions to ask for, where a hand has so many
    sets: int = 1
    seed: int = 0
    all_solutions: bool = False
    own_hands: tuple[Draw, ...] | None = None  # in place of dealing
    idea: Idea | None = None
    stage: str = ""  # the key of one of the course's, which then chooses the hands
    kind: KindName = "solve"
    sections: tuple[Section, ...] = ()  # in place of kind, count, levels and mix
    impossible: int = 0  # so many of the hands to solve; they are added to an exact mix
    needs: str = ""  # NO_BRACKETS, or an operator without which a hand cannot be done
    unprinted: bool = False  # hands that were printed before are left out, while others are to be had
    example: bool = False
    swaps: tuple[Swap, ...] = ()
    class_id: int = 0  # each of its pupils gets a sheet with their name
    handing: Handing = "different"  # "mistakes" makes a follow-up
    pupil_ids: tuple[int, ...] = ()  # of the class's pupils, only these
    follows: str = ""  # the code of the sheet whose misses a follow-up takes; empty: those in the mistake books
    no_plain_sums: bool = False  # hands that + and − alone can solve are left out
    days: int = 0  # a set has a section for each, with `count` or `mix` hands; in place of `sections`

    @property
    def topic(self) -> Stage | None:
        """The stage whose skill each hand must practise: one of the course's, or one made for the chosen idea."""
        if self.stage:
            return stages()[self.stage]
        return Stage(NO_WORDS, self.rules, Focus(self.idea)) if self.idea else None

    @property
    def size(self) -> int:
        """The number of hands in one set."""
        if self.own_hands is not None:
            return len(self.own_hands)
        if self.sections:
            return sum(section.count for section in self.sections)
        return self.day_size * (self.days or 1)

    @property
    def day_size(self) -> int:
        """The number of hands that are dealt for one day, or for a set that has no days and no sections."""
        return sum(self.mix) + self.impossible if self.mix else self.count

    @property
    def needed_levels(self) -> list[Level]:
        """The levels that the deck must have for there to be a sheet. One that lacks a level lacks all above it."""
        if self.mix:
            return [level for level, count in zip(LEVELS, self.mix, strict=True) if count]
        return [self.levels[0]]

    @property
    def unlabelled(self) -> "Content":
        """This content without its sections' headings and points, which do not affect the questions."""
        return replace(self, sections=tuple(replace(section, heading="", points=0) for section in self.sections))

    @property
    def deal(self) -> "Content":
        """This content with only the options that decide which hands are dealt."""
        return replace(
            self.unlabelled, all_solutions=False, example=False, swaps=(), class_id=0, handing=self._dealt_as
        )

    @property
    def _dealt_as(self) -> Handing:
        return self.handing if self.class_id else "same"

    def swaps_kept_by(self, changed: "Content") -> tuple[Swap, ...]:
        """Give the swaps that outlast a change to this other content: those in sections dealt as before."""
        if changed.deal == self.deal:
            return self.swaps
        if replace(changed.deal, sections=()) != replace(self.deal, sections=()):
            return ()
        pairs = zip(self.deal.sections, changed.deal.sections, strict=False)
        unchanged = sum(old.count for old, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return tuple(swap for swap in self.swaps if swap.place < unchanged)

    def by_section(self) -> list["Content"]:
        """Split this into a content for each section, sharing out the impossible hands in proportion."""
        if self.days:
            return [self._for_day(day) for day in range(self.days)]
        parts = [
            replace(self, sections=(), mix=(), count=each.count, levels=each.levels, kind=each.kind)
            for each in self.sections
        ] or [self]
        if self.sections and LEVELS.index(self.sections[-1].levels[0]) > LEVELS.index(self.sections[0].levels[0]):
            parts[-1] = replace(parts[-1], no_plain_sums=self.idea is not Idea.SUM)  # it is the challenge
        if self.needs == NO_BRACKETS:
            parts = [replace(part, needs="") if part.kind == "brackets" else part for part in parts]
        rooms = [part.size if part.kind == "solve" else 0 for part in parts]
        if not 0 <= self.impossible <= sum(rooms):
            raise AppRefusal("too-many-impossible", limit=sum(rooms), count=self.impossible)
        so_far = [round(self.impossible * room / (sum(rooms) or 1)) for room in accumulate(rooms, initial=0)]
        shares = (after - before for before, after in pairwise(so_far))
        return [replace(part, impossible=share) for part, share in zip(parts, shares, strict=True)]

    def _for_day(self, day: int) -> "Content":
        """Give the content of one day's section. The teacher's own hands are shared evenly among the days."""
        (one,) = replace(self, days=0).by_section()
        return one if self.own_hands is None else replace(one, count=len(self.own_hands[day :: self.days]))

    def check_size(self) -> None:
        """Refuse too few or too many hands or sets."""
        check_hand_count(self.size)
        if not 1 <= self.sets <= MAX_SETS or self.sets * self.size > MAX_HANDS_IN_ALL:
            raise AppRefusal("set-count", limit=MAX_SETS, hands=MAX_HANDS_IN_ALL)

    def validate(self) -> None:
        """Raise ValueError for values that the form could not have asked for."""
        numbers = self.count, self.ways, self.sets, self.impossible, *self.mix
        are_in_range = all(0 <= number <= MAX_HANDS for number in numbers)
        if not (are_in_range and self.levels and len(self.mix) in (0, len(LEVELS))):
            raise ValueError(self)
        if not 0 <= self.days <= MAX_SECTIONS or (self.days and self.sections):
            raise ValueError(self)
        if self.stage and self.stage not in stages():
            raise ValueError(self.stage)


@dataclass(frozen=True)
class Look:
    """The options that decide how the questions are set out."""

    title: str = ""  # empty: "Make 24", or whatever the target is
    language: str = "en"  # empty: the one in use when the sheet is made
    paper: str = "a4"
    cards: bool = True  # else plain numbers
    ink_saving: bool = False
    step_lines: bool = False
    blanks: tuple[str, ...] = BLANKS
    key: bool = True
    two_sided: bool = False
    subtitle: str = ""
    instruction: str = ""  # in place of the rules
    minutes: int = 0
    prints_levels: bool = field(default=True, metadata={"stored_as": "level_marks"})
    per_page: int = 0  # 0: as many as have room to write
    labels: Labels = "number"  # of the sets
    first_day: int = 0  # an ordinal, for labels that are dates
    cut_out: bool = False  # game cards, in place of a sheet

    @property
    def has_backs(self) -> bool:
        """Whether these are game cards with solutions on their backs."""
        return self.cut_out and self.key

    def validate(self) -> None:
        if len(self.title) > MAX_TITLE_LENGTH:
            raise AppRefusal("title-too-long", limit=MAX_TITLE_LENGTH)
        if self.language not in ("", *languages()) or self.paper not in PAPER_SIZES or set(self.blanks) - set(BLANKS):
            raise ValueError(self)
        if self.per_page < 0 or not 0 <= self.first_day <= _LAST_FIRST_DAY:
            raise ValueError(self)


@dataclass(frozen=True)
class Request:
    """All that a worksheet asks for: its content and its look."""

    content: Content
    look: Look

    def option(self, name: str) -> Any:
        """Give the value of the option of this name, from the look or the content."""
        return getattr(self.look if hasattr(self.look, name) else self.content, name)

    def but(self, **options: Any) -> "Request":
        """Copy the request with these options changed, whether they belong to its content or its look."""
        of_look = {name: options.pop(name) for name in list(options) if hasattr(self.look, name)}
        return Request(replace(self.content, **options), replace(self.look, **of_look))
