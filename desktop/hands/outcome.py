"""How a round ended."""

from enum import StrEnum, auto

from desktop.text.language import tr


class Outcome(StrEnum):
    """How a round ended, from best to worst."""

    FIRST_TIME = auto()
    AFTER_A_SLIP = auto()
    WITH_HELP = auto()
    NOT_SOLVED = auto()


def outcome_of(is_solved: bool, hints: int, slips: int) -> Outcome:
    if not is_solved:
        return Outcome.NOT_SOLVED
    if hints:
        return Outcome.WITH_HELP
    return Outcome.AFTER_A_SLIP if slips else Outcome.FIRST_TIME


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.FIRST_TIME: tr("Right first time"),
        Outcome.AFTER_A_SLIP: tr("After a slip"),
        Outcome.WITH_HELP: tr("With help"),
        Outcome.NOT_SOLVED: tr("Not solved"),
    }[outcome]
