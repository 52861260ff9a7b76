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

# The stage that mends each kind of slip.
_REMEDIES = {
    Slip.BRACKETS: "brackets",
    Slip.TIMES_TABLES: "pairs-24",
    Slip.ADDING: "to-twenty",
    Slip.EQUALS_SIGN: "write-steps",
}
_FEWEST_SLIPS = 4
_A_HABIT = 0.1  # of the rounds
_WEAK, _LOST, _READY_TO_RISE = 0.65, 0.4, 0.8  # right first time
_A_PILE = 3  # hands in the mistake book


class Advice(NamedTuple):
    words: Words
    practice: Stage | list[Puzzle]


class Evidence(NamedTuple):
    """All that advice goes by."""

    recent: Sequence[PastRound]
    trend: Trend
    findings: Findings
    stars: Mapping[str, int]
    due: list[Puzzle]  # from the mistake book, under one set of rules
    rules: Rules  # the player's own


def advise(evidence: Evidence) -> Advice:
    """The first of these that has something to say."""
    advisers = _mend_a_habit, _strengthen_an_idea, _clear_the_book, _follow_the_course
    return next(filter(None, (adviser(evidence) for adviser in advisers)), None) or _play_on(evidence)


def _mend_a_habit(evidence: Evidence) -> Advice | None:
    fewest = max(_FEWEST_SLIPS, _A_HABIT * evidence.findings.rounds)
    habits = [slip for slip, answers in evidence.findings.slips.items() if len(answers) >= fewest]
    slip = next((habit for habit in habits if habit in _REMEDIES), None)
    if slip is None:
        return None
    stage = stages()[_REMEDIES[slip]]

    def words() -> str:
        sentence = tr("Next: the stage “{stage}”, because one mistake keeps coming: {mistake}.")
        return sentence.format(stage=stage.title(), mistake=slip_name(slip).lower())

    return Advice(words, stage)


def _strengthen_an_idea(evidence: Evidence) -> Advice | None:
    shares = {idea: each.share for idea, each in evidence.findings.strengths.items() if each.share is not None}
    weakest = min(shares, key=shares.__getitem__, default=None)
    if weakest is None or shares[weakest] >= _WEAK or _is_beyond(weakest, _usual(evidence).rules):
        return None
    strength = evidence.findings.strengths[weakest]

    def words() -> str:
        sentence = tr("Next: the idea “{idea}”. Only {right} of {hands} such hands were right first time.")
        return sentence.format(idea=idea_name(weakest), right=strength.first_time, hands=strength.hands)

    return Advice(words, Stage(partial(idea_name, weakest), _usual(evidence).rules, Focus(weakest), guided=2))


def _is_beyond(idea: Idea, rules: Rules) -> bool:
    """It may have been met under other rules, or in the course."""
    needed = {Idea.SUM: "+", Idea.FACTORS: "*", Idea.NEAR: "*", Idea.DIVIDE_DOWN: "/", Idea.FRACTION: "/"}.get(
        idea, "-"
    )
    has_sign = any(operator.symbol == needed for operator in rules.operators)
    return not has_sign or (idea is Idea.FRACTION and rules.whole)


def _clear_the_book(evidence: Evidence) -> Advice | None:
    if len(evidence.due) < _A_PILE:
        return None
    count = len(evidence.due)
    return Advice(
        lambda: tr("Next: the {count} hands that wait in the mistake book.", count).format(count=count), evidence.due
    )


def _follow_the_course(evidence: Evidence) -> Advice | None:
    """For one who has begun it, or who is lost without it."""
    is_lost = len(evidence.recent) >= FEWEST_ROUNDS // 2 and first_time_share(evidence.recent) < _LOST
    stage = next_stage(evidence.stars)
    if stage is None or not (evidence.stars or is_lost):
        return None
    return Advice(lambda: tr("Next: the stage “{stage}” of the course.").format(stage=stage.title()), stage)


def _play_on(evidence: Evidence) -> Advice:
    rules, level = setup = _usual(evidence)
    alike = [each for each in evidence.recent if each.setup == setup][:FEWEST_ROUNDS]
    offered = levels_offered(rules)
    is_ready = len(alike) == FEWEST_ROUNDS and first_time_share(alike) >= _READY_TO_RISE
    if is_ready and level in offered[:-1]:
        higher = offered[offered.index(level) + 1]
        return Advice(
            lambda: tr("Next: try a level up, at {level}.").format(level=level_name(higher)), _drill(rules, higher)
        )
    return Advice(lambda: tr("Next: a few more hands like these."), _drill(rules, level if level in offered else None))


def _drill(rules: Rules, level: Level | None) -> Stage:
    return Stage(lambda: level_name(level) if level else tr("Practice"), rules, level=level)


def _usual(evidence: Evidence) -> Setup:
    return evidence.trend.setup or Setup(evidence.rules, None)
