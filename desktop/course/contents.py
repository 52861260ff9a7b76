"""The chapters and their stages, read from resources/course.toml."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from importlib.resources import files
from typing import Any

from desktop.course.ages import AGES
from desktop.course.stage import Chapter, Focus, Stage, WorkedExample
from desktop.hands.puzzle import Puzzle
from desktop.text.language import tr_data
from desktop.text.remark import Words
from solver import check
from solver.cards import hand_of, read_number
from solver.hints import Idea, follow_routine
from solver.rules import Rules, aimed_at
from solver.solving import Solver


@cache
def chapters() -> tuple[Chapter, ...]:
    import tomllib  # here, so that a new player's first hand need not wait for it

    course = tomllib.loads((files("resources") / "course.toml").read_text("utf-8"))
    return tuple(map(_chapter, course["chapter"]))


@cache
def stages() -> dict[str, Stage]:
    """Return every stage by its key, in the order of the course."""
    return {stage.key: stage for chapter in chapters() for stage in chapter.stages}


def next_stage(stars: Mapping[str, int], age: int = 0) -> Stage | None:
    """Find the first stage not done after the furthest that is, or else a gap. Those too young for her are left out."""
    first = list(stages()).index(AGES[age].first_stage) if age in AGES else 0
    order = list(stages().values())[first:]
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
    rules, focus = Rules(**entry["rules"]), _focus(entry.get("focus", {}))
    read: dict[str, Any] = {
        "title": _words(entry["title"]),
        "rules": rules,
        "focus": focus,
        "work_example": partial(_example, entry.pop("example"), rules, focus),
    }
    return Stage(**_frozen(entry) | read)


def _focus(entry: dict[str, Any]) -> Focus:
    return replace(Focus(**_frozen(entry)), idea=Idea(entry["idea"]) if "idea" in entry else None)


def _example(entry: dict[str, Any], rules: Rules, focus: Focus) -> WorkedExample:
    """Work an example by the routine, or check the solution that it comes with."""
    cards, target = entry["cards"].split(), read_number(entry.get("target", rules.target))
    puzzle = Puzzle(hand_of(cards), aimed_at(rules, target))
    if "solution" in entry:
        verdict = check(entry["solution"], cards, puzzle.rules)
        solution, tries = verdict.expression if verdict.correct else None, []
    else:
        tries = follow_routine(puzzle.tiles, Solver(puzzle.rules), likings=[focus.suits])
        solution = tries[-1].plan.solution if tries and tries[-1].plan else None
    if solution is None:
        raise ValueError(f"the example {entry['cards']} does not make {target}")
    return WorkedExample(puzzle, solution, tuple(map(_words, entry["sentences"])), tuple(tries))


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in entry.items()}


def _words(english: str) -> Words:
    return partial(tr_data, english)
