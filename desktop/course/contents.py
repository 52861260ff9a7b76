"""The chapters and their stages, read from resources/course.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from importlib.resources import files
from typing import Any

from desktop.course.stage import Chapter, Focus, Stage, WorkedExample
from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr_course
from desktop.text.remark import Words
from solver import check
from solver.cards import hand_of, read_number
from solver.hints import Idea
from solver.rules import Rules, aimed_at


@cache
def chapters() -> tuple[Chapter, ...]:
    course = tomllib.loads((files("resources") / "course.toml").read_text("utf-8"))
    return tuple(map(_chapter, course["chapter"]))


@cache
def stages() -> dict[str, Stage]:
    """Return every stage by its key, in the order of the course."""
    return {stage.key: stage for chapter in chapters() for stage in chapter.stages}


def next_stage(stars: Mapping[str, int]) -> Stage | None:
    """Find the first stage not done after the furthest that is: an older child need not begin at the beginning."""
    order = list(stages().values())
    start = max((at for at, stage in enumerate(order) if stage.key in stars), default=0)
    return next((stage for stage in order[start:] + order[:start] if stage.key not in stars), None)


def stage_after(stage: Stage) -> Stage | None:
    keys = list(stages())
    later = keys[keys.index(stage.key) + 1 :] if stage.key else []
    return stages()[later[0]] if later else None


def _chapter(entry: dict[str, Any]) -> Chapter:
    members = tuple(_stage(entry["usual"] | each) for each in entry["stage"])
    return Chapter(_words(entry["title"]), _words(entry["age"]), members)


def _stage(entry: dict[str, Any]) -> Stage:
    rules = Rules(**entry["rules"])
    read: dict[str, Any] = {
        "title": _words(entry["title"]),
        "rules": rules,
        "focus": _focus(entry.get("focus", {})),
        "example": _example(entry["example"], rules),
    }
    return Stage(**_frozen(entry) | read)


def _focus(entry: dict[str, Any]) -> Focus:
    return replace(Focus(**_frozen(entry)), idea=Idea(entry["idea"]) if "idea" in entry else None)


def _example(entry: dict[str, Any], rules: Rules) -> WorkedExample:
    target = read_number(entry.get("target", rules.target))
    puzzle = Puzzle(hand_of(entry["cards"].split()), aimed_at(rules, target))
    verdict = check(entry["solution"], entry["cards"].split(), puzzle.rules)
    if not verdict.correct or verdict.expression is None:
        raise ValueError(f"the example {entry['solution']} is wrong")
    return WorkedExample(puzzle, verdict.expression, tuple(map(_words, entry["sentences"])))


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in entry.items()}


def _words(english: str) -> Words:
    return partial(tr_course, english)
