"""The sheets that a teacher starts from."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from desktop.text.language import tr
from desktop.text.remark import Words
from desktop.worksheets.request import Content, Look, Request, Section
from solver.levels import LEVELS, Level, levels_offered
from solver.rules import Rules


class Template(NamedTuple):
    title: Words
    options: Callable[[Rules], Mapping[str, Any]]  # those in which it differs from a practice sheet
    common: tuple[str, ...]  # the options that the form shows; the rest are folded away

    def request(self, rules: Rules, look: Look) -> Request:
        """Make the template's request, keeping these rules and this look's language, paper and ink saving."""
        plain = Look(language=look.language, paper=look.paper, ink_saving=look.ink_saving)
        return Request(Content(rules), plain).but(**self.options(rules))


def _contest(rules: Rules) -> dict[str, Any]:
    """Give the options of a contest paper: forty hands in three sections, for a hundred points."""
    offered = levels_offered(rules)
    easy, medium, hard = (offered[min(LEVELS.index(level), len(offered) - 1)] for level in LEVELS[:3])
    hardest = (hard, Level.EXPERT) if Level.EXPERT in offered else (hard,)
    sections = (
        Section(18, (easy,), points=2),
        Section(12, (medium,), points=2),
        Section(10, hardest, points=4),
    )
    look = {"cards": False, "prints_levels": False, "per_page": 40, "minutes": 30, "labels": "letter"}
    return {"sections": sections, "sets": 2, "handing": "same", "blanks": ("name", "class", "score"), **look}


PRACTICE, CONTEST = "practice", "contest"
TEMPLATES = {
    PRACTICE: Template(
        lambda: tr("Practice sheet"),
        lambda rules: {},
        ("class_id", "handing", "rules", "kind", "levels", "count", "mix", "seed", "own_hands", "title", "cards"),
    ),
    "week": Template(
        lambda: tr("A week"),
        lambda rules: {"sets": 5, "count": 8, "labels": "weekday", "unprinted": True, "prints_levels": False},
        ("rules", "kind", "levels", "count", "mix", "sets", "labels", "first_day", "seed", "unprinted", "example"),
    ),
    CONTEST: Template(
        lambda: tr("Contest paper"),
        _contest,
        ("class_id", "handing", "rules", "title", "subtitle", "minutes", "sets", "impossible", "seed", "sections"),
    ),
    "cards": Template(
        lambda: tr("Game cards"),
        lambda rules: {"cut_out": True, "count": 24, "levels": LEVELS},
        ("rules", "levels", "count", "mix", "seed", "own_hands", "key", "ink_saving"),
    ),
}


def next_monday() -> int:
    """Give the date of next Monday, as an ordinal."""
    today = date.today()
    return today.toordinal() + 7 - today.weekday()
