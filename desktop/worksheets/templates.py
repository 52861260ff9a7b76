"""The sheets that a teacher starts from."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from desktop.text.language import tr
from desktop.text.remark import Words
from desktop.worksheets.request import SCHOOL_DAYS, Content, Look, Request, Section
from solver.levels import LEVELS, Level, levels_offered
from solver.rules import Rules, preset_key

_MOST_A_DAY_ON_ONE_SHEET = 6  # more still fit, but leave little room to write


class Template(NamedTuple):
    title: Words
    options: Callable[[Rules], Mapping[str, Any]]  # those in which it differs from a practice sheet
    common: tuple[str, ...]  # the options that the form shows; the rest are folded away

    def request(self, rules: Rules, look: Look) -> Request:
        """Make the template's request, keeping these rules and this look's language, paper and ink saving."""
        plain = Look(language=look.language, paper=look.paper, ink_saving=look.ink_saving)
        return Request(Content(rules), plain).but(**self.options(rules))

    def for_its_class(self, request: Request) -> Request:
        """Put a week on one sheet once it has a class, so that each pupil gets one leaf. Leave any other as it is."""
        needs_one_sheet = "days" in self.common and request.content.class_id and not request.content.days
        return request.but(**week_on_one_sheet(request)) if needs_one_sheet else request


def week_on_one_sheet(request: Request) -> dict[str, Any]:
    """Give the options that put a week on one side of one sheet, with a section for each day."""
    count = min(request.content.count, _MOST_A_DAY_ON_ONE_SHEET)
    labels = "weekday" if request.look.labels in ("number", "letter") else request.look.labels
    return {"days": SCHOOL_DAYS, "sets": 1, "sections": (), "count": count, "cards": False, "labels": labels}


def week_by_pages() -> dict[str, Any]:
    """Give the options that give each day of a week its own page."""
    return {"days": 0, "sets": SCHOOL_DAYS, "cards": True}


def _contest(rules: Rules) -> dict[str, Any]:
    """Give the options of a contest paper: forty hands in three sections, for a hundred points."""
    offered = levels_offered(rules)
    easy, medium, hard = (offered[min(LEVELS.index(level), len(offered) - 1)] for level in LEVELS[:3])
    hardest = (hard, Level.EXPERT) if Level.EXPERT in offered else (hard,)
    if preset_key(rules) == "first-steps":  # its deck has too few hands for forty
        sections = Section(10, (easy,), points=3), Section(6, (medium,), points=5), Section(4, hardest, points=10)
    else:
        sections = Section(18, (easy,), points=2), Section(12, (medium,), points=2), Section(10, hardest, points=4)
    look = {"cards": False, "prints_levels": False, "per_page": 40, "minutes": 30, "labels": "letter"}
    return {"sections": sections, "sets": 2, "handing": "same", "blanks": ("name", "class", "score"), **look}


PRACTICE, CONTEST = "practice", "contest"
TEMPLATES = {
    PRACTICE: Template(
        lambda: tr("Practice sheet"),
        lambda rules: {},
        ("class_id", "handing", "rules", "kind", "levels", "count", "mix", "deal", "own_hands", "title", "cards"),
    ),
    "week": Template(
        lambda: tr("A week"),
        lambda rules: {"sets": SCHOOL_DAYS, "count": 8, "labels": "weekday", "unprinted": True, "prints_levels": False},
        (
            *("class_id", "handing", "days", "rules", "kind", "levels", "count", "mix"),
            *("labels", "first_day", "deal", "unprinted", "example", "two_sided"),
        ),
    ),
    CONTEST: Template(
        lambda: tr("Contest paper"),
        _contest,
        ("class_id", "handing", "rules", "title", "subtitle", "minutes", "sets", "impossible", "deal", "sections"),
    ),
    "cards": Template(
        lambda: tr("Game cards"),
        lambda rules: {"cut_out": True, "count": 24, "levels": LEVELS},
        ("rules", "levels", "count", "mix", "deal", "own_hands", "key", "ink_saving"),
    ),
}


def next_monday() -> int:
    """Give the date of next Monday, as an ordinal."""
    today = date.today()
    return today.toordinal() + 7 - today.weekday()
