"""The Progress page's sentences and names, for a parent."""

from collections.abc import Mapping

from desktop.course.contents import stages
from desktop.progress.findings import Slip
from desktop.progress.trend import FEWEST_ROUNDS, Direction, Trend
from desktop.text.language import tr
from desktop.text.names import duration, level_name


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def headline(trend: Trend, name: str, stars: Mapping[str, int]) -> str:
    """Say whether a player is improving or, if it is too early to tell, how far they are in the course."""
    if trend.direction is Direction.TOO_EARLY and stars:
        course = tr(
            "{name} has finished {done} of the course's {stages} stages, with {stars} ★. "
            "After {fewest} hands of free play, this will say if they are improving."
        )
        return course.format(
            name=name, done=len(stars), stages=len(stages()), stars=sum(stars.values()), fewest=FEWEST_ROUNDS
        )
    sentence = {
        Direction.TOO_EARLY: tr(
            "It is too early to say if {name} is improving: that takes {fewest} hands at one level."
        ),
        Direction.MOVED_UP: tr("{name} is improving: the hands are harder now, and {now} are right first time."),
        Direction.MORE_RIGHT: tr("{name} is improving: {now} of {hands} are right first time, up from {before}."),
        Direction.QUICKER: tr("{name} is getting quicker: {hands} take {now}, down from {before}."),
        Direction.STEADY: tr("{name} is holding steady: {now} of {hands} are right first time."),
        Direction.FEWER_RIGHT: tr(
            "{name} is having a hard spell: {now} of {hands} are right first time, down from {before}."
        ),
    }[trend.direction]
    level = trend.setup.level if trend.setup else None
    hands = tr("{level} hands").format(level=level_name(level)) if level else tr("hands")
    amount = duration if trend.direction is Direction.QUICKER else percent
    return sentence.format(
        name=name, hands=hands, fewest=FEWEST_ROUNDS, before=amount(trend.before), now=amount(trend.now)
    )


def slip_name(slip: Slip) -> str:
    return {
        Slip.BRACKETS: tr("Missing brackets"),
        Slip.TIMES_TABLES: tr("Times tables"),
        Slip.ADDING: tr("Adding and taking away"),
        Slip.CARDS_LEFT_OUT: tr("Cards left out"),
        Slip.WRONG_CARDS: tr("Cards used twice, or not there"),
        Slip.EQUALS_SIGN: tr("Steps run together with “=”"),
        Slip.AGAINST_THE_RULES: tr("A step against the rules"),
        Slip.OTHER_NUMBER: tr("Made another number"),
    }[slip]
