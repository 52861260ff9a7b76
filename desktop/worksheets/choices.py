"""What the lists of options offer."""

from collections.abc import Sequence

from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.request import NO_BRACKETS
from solver.levels import LEVELS, Level, levels_offered
from solver.notation import write_symbol
from solver.rules import Rules


def levels_key(levels: Sequence[Level]) -> str:
    return " ".join(levels)


def levels_of(key: str) -> tuple[Level, ...]:
    return tuple(map(Level, key.split()))


def level_choices(rules: Rules, chosen: Sequence[Level]) -> dict[str, str]:
    """What is chosen is among them, even if these rules have no such hands."""
    offered = levels_offered(rules)
    names: dict[Sequence[Level], str] = {
        LEVELS[:2]: tr("Easy and medium"),
        **{(level,): level_name(level) for level in LEVELS},
        LEVELS[2:]: tr("Hard and expert"),
        LEVELS: tr("Any level"),
    }
    return {levels_key(levels): name for levels, name in names.items() if levels[0] in offered or levels == chosen}


def kind_choices() -> dict[str, str]:
    return {name: kind.title() for name, kind in KINDS.items()}


def need_choices(rules: Rules) -> dict[str, str]:
    signs = {each.symbol: tr("Need {sign}").format(sign=write_symbol(each)) for each in rules.operators}
    return {"": tr("Any hands"), NO_BRACKETS: tr("Need no brackets"), **signs}


def label_choices() -> dict[str, str]:
    return {
        "number": tr("Set 1, Set 2…"),
        "letter": tr("Paper A, Paper B…"),
        "day": tr("Day 1, Day 2…"),
        "weekday": tr("Monday to Friday"),
        "school-date": tr("Dates of school days"),
        "date": tr("Dates of all days"),
    }


def handing_choices() -> dict[str, str]:
    return {
        "different": tr("A different sheet"),
        "same": tr("The same sheet"),
        "groups": tr("Their group's level"),
        "mistakes": tr("Their own mistakes"),
    }
