"""What to practise next, and why."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from desktop.course.contents import next_stage, stages
from desktop.course.stage import Focus, Stage
from desktop.hands.puzzle import Puzzle
from desktop.progress.findings import Findings, Slip
from desktop.progress.trend import FEWEST_ROUNDS, Trend, first_time_share
from desktop.progress.wording import slip_name
from desktop.storage.history import PastRound, Setup
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.text.remark import Words
from solver.hints import Idea
from solver.levels import Level, levels_offered
from solver.rules import Rules

# The stage that practises against each kind of slip.
_STAGE_FOR_SLIP = {
    Slip.BRACKETS: "brackets",
    Slip.TIMES_TABLES: "pairs-24",
    Slip.ADDING: "to-twenty",
    Slip.EQUALS_SIGN: "write-steps",
}
_SIGN_NEEDED = {Idea.SUM: "+", Idea.FACTORS: "*", Idea.NEAR: "*", Idea.DIVIDE_DOWN: "/", Idea.FRACTION: "/"}
_FEWEST_SLIPS = 4
_FREQUENT_SLIP = 0.1  # of the rounds
_WEAK, _STRUGGLING, _READY_TO_RISE = 0.65, 0.4, 0.8  # right first time
_FEWEST_DUE = 3  # hands in the mistake book


class Advice(NamedTuple):
    """A sentence on what to do next, with the stage or the hands to practise."""

    words: Words
    practice: Stage | list[Puzzle]


class Evidence(NamedTuple):
    """All that is known of a player when advice is chosen."""

    recent: Sequence[PastRound]
    trend: Trend
    findings: Findings
    stars: Mapping[str, int]
    due: list[Puzzle]  # from the mistake book, under one set of rules
    rules: Rules  # the player's own


def advise(evidence: Evidence) -> Advice:
    """Choose what to practise next: a frequent slip, a weak idea, the mistake book, the course, or more hands."""
    advisers = _advise_on_slips, _advise_on_ideas, _advise_on_book, _advise_on_course
    return next(filter(None, (adviser(evidence) for adviser in advisers)), None) or _advise_more_hands(evidence)


def _advise_on_slips(evidence: Evidence) -> Advice | None:
    """Suggest the stage for the commonest kind of slip that has one, if the slip is frequent."""
    fewest = max(_FEWEST_SLIPS, _FREQUENT_SLIP * evidence.findings.rounds)
    habits = [slip for slip, answers in evidence.findings.slips.items() if len(answers) >= fewest]
    slip = next((habit for habit in habits if habit in _STAGE_FOR_SLIP), None)
    if slip is None:
        return None
    stage = stages()[_STAGE_FOR_SLIP[slip]]

    def words() -> str:
        sentence = tr("Next: the stage “{stage}”, because one mistake keeps coming: {mistake}.")
        return sentence.format(stage=stage.title(), mistake=slip_name(slip).lower())

    return Advice(words, stage)


def _advise_on_ideas(evidence: Evidence) -> Advice | None:
    """Suggest practising the weakest idea, if it is weak and the player's usual rules allow it."""
    shares = {idea: each.share for idea, each in evidence.findings.strengths.items() if each.share is not None}
    weakest = min(shares, key=shares.__getitem__, default=None)
    if weakest is None or shares[weakest] >= _WEAK or _is_ruled_out(weakest, _usual_setup(evidence).rules):
        return None
    strength = evidence.findings.strengths[weakest]

    def words() -> str:
        sentence = tr("Next: the idea “{idea}”. Only {right} of {hands} such hands were right first time.")
        return sentence.format(idea=idea_name(weakest), right=strength.first_time, hands=strength.hands)

    return Advice(words, Stage(partial(idea_name, weakest), _usual_setup(evidence).rules, Focus(weakest), guided=2))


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
    """Suggest the course's next stage to a player who has begun it, or who gets few hands right."""
    is_struggling = len(evidence.recent) >= FEWEST_ROUNDS // 2 and first_time_share(evidence.recent) < _STRUGGLING
    stage = next_stage(evidence.stars)
    if stage is None or not (evidence.stars or is_struggling):
        return None
    return Advice(lambda: tr("Next: the stage “{stage}” of the course.").format(stage=stage.title()), stage)


def _advise_more_hands(evidence: Evidence) -> Advice:
    """Suggest more hands: a level up if most are right first time, or else at the usual level."""
    rules, level = setup = _usual_setup(evidence)
    alike = [each for each in evidence.recent if each.setup == setup][:FEWEST_ROUNDS]
    offered = levels_offered(rules)
    is_ready = len(alike) == FEWEST_ROUNDS and first_time_share(alike) >= _READY_TO_RISE
    if is_ready and level in offered[:-1]:
        higher = offered[offered.index(level) + 1]
        stage = _practice_stage(rules, higher)
        return Advice(lambda: tr("Next: try a level up, at {level}.").format(level=level_name(higher)), stage)
    return Advice(
        lambda: tr("Next: a few more hands like these."), _practice_stage(rules, level if level in offered else None)
    )


def _practice_stage(rules: Rules, level: Level | None) -> Stage:
    return Stage(lambda: level_name(level) if level else tr("Practice"), rules, level=level)


def _usual_setup(evidence: Evidence) -> Setup:
    """Give the rules and level played most of late or, with no history, the player's own rules."""
    return evidence.trend.setup or Setup(evidence.rules, None)
