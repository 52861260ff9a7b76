"""Judging the answer in a round. It decides, and the game acts on that."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from desktop.hands.guidance import Guidance
from desktop.play.answering import Answering
from desktop.play.round import Round
from desktop.text.coaching import progress_on
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone, Words
from desktop.text.verdicts import near_miss
from solver.checking import Reason, Verdict, check
from solver.expression import Expression
from solver.notation import write_number


class NotYet(NamedTuple):
    """The answer is neither wrong nor a win, so the round goes on."""

    round: Round
    remark: Remark


class NotAsAsked(NamedTuple):
    """The answer is right, but the round asks for it in another form or by another way."""

    words: Words


class OtherNumber(NamedTuple):
    """Combining led to another number. That is exploring: the player claimed nothing, so it is no slip."""

    verdict: Verdict


class SameWay(NamedTuple):
    """The answer is right, but is the same solution as an earlier one."""

    answer: Expression
    earlier: Expression


class Right(NamedTuple):
    answer: Expression


class Wrong(NamedTuple):
    verdict: Verdict


def judge(
    played: Round, answering: Answering, guidance: Guidance | None
) -> NotYet | NotAsAsked | OtherNumber | SameWay | Right | Wrong:
    """Check the round's answer, and say whether it is unfinished, a repeat, right or wrong."""
    typed, demands = answering.answer(played), played.demands
    verdict = check(typed, played.puzzle.tiles, played.puzzle.rules)
    if verdict.correct and verdict.expression:
        if not played.solved and demands.objection(typed, verdict.expression):
            return NotAsAsked(partial(demands.objection, typed, verdict.expression))
        earlier = played.same_as(verdict.expression)
        return SameWay(verdict.expression, earlier) if earlier else Right(verdict.expression)
    if typed.endswith(("=", "＝")):
        return NotYet(played, Remark(lambda: tr("Write the result after the = sign."), Tone.HINT))
    if "points" in verdict.details and verdict.expression and not demands.is_handed_in:
        words = partial(near_miss, replace(verdict, cause="wrong-value"))
        return NotYet(played.with_near_miss(verdict.expression), Remark(words, Tone.HINT))
    if guidance and verdict.cause == "cards-left-out" and (on_the_way := _part_of_a_try(played, answering, guidance)):
        return on_the_way
    if demands.is_handed_in and verdict.reason is not Reason.SYNTAX:
        going_on, advice = answering.going_on_unjudged(played), lambda: tr("Now write the next step.")
    else:
        going_on, advice = answering.going_on(played, verdict), lambda: tr("Good so far. Now write the next step.")
    if going_on:
        return NotYet(going_on, Remark(advice, Tone.HINT))
    if verdict.cause == "empty":
        return NotYet(played, answering.refuse(verdict))
    return Wrong(verdict) if answering.is_written or demands.is_handed_in else OtherNumber(verdict)


def _part_of_a_try(played: Round, answering: Answering, guidance: Guidance) -> NotYet | None:
    """Take an expression that works on one side of the hint's try as a step, and not as an answer."""
    try_ = guidance.carried_to(answering.standing(played))
    if try_ is None or played.draft.has_equals or played.draft.value is None or not try_.has_its_goals:
        return None
    if played.draft.value in [side.goal for side in try_.sides if len(side.places) == 1]:
        played = replace(played, text=f"{played.text.rstrip()}={write_number(played.draft.value)}, ")
    return NotYet(played, Remark(partial(progress_on, try_), Tone.HINT, lasting=True))
