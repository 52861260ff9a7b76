"""The items of the option form's drop-down lists, as names by key."""

from collections.abc import Sequence

from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.request import NO_BRACKETS
from solver.levels import LEVELS, Level, levels_offered
from solver.notation import write_symbol
from solver.rules import Rules


def levels_key(levels: Sequence[Level]) -> str:
    """Join these levels into the key of a list's item."""
    return " ".join(levels)


def levels_of(key: str) -> tuple[Level, ...]:
    """Read the levels back from the key of a list's item."""
    return tuple(map(Level, key.split()))


def level_choices(rules: Rules, chosen: Sequence[Level]) -> dict[str, str]:
    """Name the choices of level that these rules offer. The chosen one is always among them."""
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
    """Name what hands may be required to need: nothing, no brackets, or one of the rules' operators."""
    signs = {each.symbol: tr("Need {sign}").format(sign=write_symbol(each)) for each in rules.operators}
    return {"": tr("Any hands"), NO_BRACKETS: tr("Need no brackets"), **signs}


def label_choices(only_days: bool) -> dict[str, str]:
    """Name the ways of labelling a worksheet's sets, or only those that suit days."""
    of_sets = {} if only_days else {"number": tr("Set 1, Set 2…"), "letter": tr("Paper A, Paper B…")}
    return of_sets | {
        "day": tr("Day 1, Day 2…"),
        "weekday": tr("Monday to Friday"),
        "school-date": tr("Dates of school days"),
        "date": tr("Dates of all days"),
    }


def handing_choices() -> dict[str, str]:
    """Name the ways of deciding which questions each pupil gets."""
    return {
        "different": tr("A different sheet"),
        "same": tr("The same sheet"),
        "groups": tr("Their group's level"),
        "mistakes": tr("A follow-up"),
    }
