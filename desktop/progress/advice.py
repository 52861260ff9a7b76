"""What to practise next, and why."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from desktop.course.contents import next_stage, stages
from desktop.course.stage import Focus, Stage
from desktop.hands.puzzle import Puzzle
from desktop.progress.decks import easier_preset, harder_preset
from desktop.progress.findings import Findings, Slip
from desktop.progress.growth import Fit, Growth
from desktop.progress.wording import slip_name
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import level_name, preset_names
from desktop.text.remark import Words
from solver.hints import Idea
from solver.levels import Level
from solver.rules import PRESETS, Rules

# The stage that practises against each kind of slip.
_STAGE_FOR_SLIP = {
    Slip.BRACKETS: "brackets",
    Slip.TIMES_TABLES: "pairs-24",
    Slip.ADDING: "to-twenty",
    Slip.EQUALS_SIGN: "write-steps",
}
_SLIPS_IN_SUMS = Slip.ADDING, Slip.TIMES_TABLES  # harder sums than she has met would not mend these
_SIGN_NEEDED = {Idea.SUM: "+", Idea.FACTORS: "*", Idea.NEAR: "*", Idea.DIVIDE_DOWN: "/", Idea.FRACTION: "/"}
_FEWEST_SLIPS = 4
_FREQUENT_SLIP = 0.1  # of the rounds
_WEAK = 0.5  # right first time; well under the three in four that Automatic aims at, so that it is seldom luck
_FEWEST_DUE = 3  # hands in the mistake book


class Switch(NamedTuple):
    """A change to what Play deals: these rules, on Automatic."""

    button: Words
    rules: Rules


class Advice(NamedTuple):
    """A sentence on what to do next, with the stage or the hands to practise."""

    words: Words
    practice: Stage | list[Puzzle]
    switch: Switch | None = None  # if there is one, it is made instead, and `practice` is only for printing


class Evidence(NamedTuple):
    """All that is known of a player when advice is chosen."""

    growth: Growth  # in the deck that Play deals from
    fixed_level: Level | None  # the one that Play is set to, if any
    findings: Findings
    stars: Mapping[str, int]
    due: list[Puzzle]  # from the mistake book
    age: int = 0  # 0 if none was chosen


def advise(evidence: Evidence) -> Advice:
    """Choose what to do next: change the level or the deck if it does not fit, or else what to practise."""
    advisers = (
        _advise_automatic,
        _advise_on_deck,
        _advise_on_slips,
        _advise_on_ideas,
        _advise_on_book,
        _advise_on_course,
    )
    return next(filter(None, (adviser(evidence) for adviser in advisers)), None) or _advise_more_hands(evidence)


def _advise_automatic(evidence: Evidence) -> Advice | None:
    """Suggest Automatic if Play is set to a level far from the player's rating."""
    growth, fixed, level = evidence.growth, evidence.fixed_level, evidence.growth.level
    if fixed is None or level is None or not growth.is_far_from(fixed):
        return None

    def words() -> str:
        sentence = tr("Next: let Automatic choose. The level is set to {fixed}, but {level} hands fit better.")
        return sentence.format(fixed=level_name(fixed), level=level_name(level))

    return Advice(words, _practice_stage(growth.rules, level), Switch(lambda: tr("Use Automatic"), growth.rules))


def _advise_on_deck(evidence: Evidence) -> Advice | None:
    """Suggest the next deck to a player who has outgrown theirs. If it is too hard, an easier one or the course."""
    rules, fit = evidence.growth.rules, evidence.growth.fit
    if fit is Fit.TOO_EASY and (harder := harder_preset(rules)):
        return _switch_deck(harder, lambda: tr("Next: a harder deck, “{deck}”."))
    if fit is not Fit.TOO_HARD:
        return None
    if easier := easier_preset(rules):
        return _switch_deck(easier, lambda: tr("Next: an easier deck, “{deck}”."))
    return _next_stage_of_course(evidence)


def _switch_deck(preset: str, sentence: Words) -> Advice:
    """Advise a change to this preset, in a sentence with a place for its name."""
    switch = Switch(lambda: tr("Switch deck"), PRESETS[preset])
    return Advice(
        lambda: sentence().format(deck=preset_names()[preset]), _practice_stage(switch.rules, Level.EASY), switch
    )


def _advise_on_slips(evidence: Evidence) -> Advice | None:
    """Suggest the stage for the commonest kind of slip that has one, if the slip is frequent."""
    fewest = max(_FEWEST_SLIPS, _FREQUENT_SLIP * evidence.findings.rounds)
    habits = [slip for slip, answers in evidence.findings.slips.items() if len(answers) >= fewest]
    slip = next((habit for habit in habits if habit in _STAGE_FOR_SLIP), None)
    if slip is None:
        return None
    stage = stages()[_STAGE_FOR_SLIP[slip]]
    if slip in _SLIPS_IN_SUMS and _is_still_ahead(stage, evidence):
        return None

    def words() -> str:
        sentence = tr("Next: the stage “{stage}”, because one mistake keeps coming: {mistake}.")
        return sentence.format(stage=stage.title(), mistake=slip_name(slip).lower())

    return Advice(words, stage)


def _is_still_ahead(stage: Stage, evidence: Evidence) -> bool:
    """Tell whether the player is following the course, and has not yet come to this stage."""
    place = next_stage(evidence.stars, evidence.age) if evidence.stars or evidence.age else None
    keys = list(stages())
    return place is not None and keys.index(place.key) < keys.index(stage.key)


def _advise_on_ideas(evidence: Evidence) -> Advice | None:
    """Suggest practising the weakest idea, if it is weak and the player's rules allow it."""
    shares = {idea: each.share for idea, each in evidence.findings.strengths.items() if each.share is not None}
    weakest = min(shares, key=shares.__getitem__, default=None)
    if weakest is None or shares[weakest] >= _WEAK or _is_ruled_out(weakest, evidence.growth.rules):
        return None
    strength = evidence.findings.strengths[weakest]

    def words() -> str:
        sentence = tr("Next: the idea “{idea}”. Only {right} of {hands} such hands were right first time.")
        return sentence.format(idea=idea_name(weakest), right=strength.first_time, hands=strength.hands)

    return Advice(words, Stage(partial(idea_name, weakest), evidence.growth.rules, Focus(weakest), guided=2))


def _is_ruled_out(idea: Idea, rules: Rules) -> bool:
    """Tell whether these rules make an idea unusable. It may have been met under others, or in the course."""
    has_sign = any(operator.symbol == _SIGN_NEEDED.get(idea, "-") for operator in rules.operators)
    return not has_sign or (idea is Idea.FRACTION and rules.whole)


def _advise_on_book(evidence: Evidence) -> Advice | None:
    """Suggest the hands that are due in the mistake book, if there are enough."""
    due, count = evidence.due, len(evidence.due)
    if count < _FEWEST_DUE:
        return None
    return Advice(lambda: tr("Next: the {count} hands that wait in the mistake book.", count).format(count=count), due)


def _advise_on_course(evidence: Evidence) -> Advice | None:
    """Suggest the course's next stage to a player who has begun it."""
    return _next_stage_of_course(evidence) if evidence.stars or evidence.age else None


def _next_stage_of_course(evidence: Evidence) -> Advice | None:
    stage = next_stage(evidence.stars, evidence.age)
    if stage is None:
        return None
    return Advice(lambda: tr("Next: the stage “{stage}” of the course.").format(stage=stage.title()), stage)


def _advise_more_hands(evidence: Evidence) -> Advice:
    """Suggest more hands at the player's level. Until that is known, suggest Play, whose hands will show it."""
    rules, level = evidence.growth.rules, evidence.growth.level
    if level is None:
        return Advice(lambda: tr("Next: a few more hands on Play."), [])
    stage = _practice_stage(rules, level)
    return Advice(lambda: tr("Next: a few more {level} hands.").format(level=level_name(level)), stage)


def _practice_stage(rules: Rules, level: Level) -> Stage:
    return Stage(partial(level_name, level), rules, level=level)
