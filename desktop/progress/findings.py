"""What the latest rounds show: how well each idea is known, and which mistakes keep coming."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.progress.facts import WrongResult, missed_facts, wrong_results
from desktop.storage.history import PastRound
from solver.checking import Reason, Verdict, check
from solver.expression import Expression
from solver.hints import Idea, idea_of, plans_for
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT
from solver.reading.parsing import Mistake
from solver.solving import Solver
from solver.watch import Stopped, Watch

FEWEST_FOR_A_STRENGTH = 8  # hands

_MOST_FOR_A_STRENGTH = 20  # so that only recent hands count
_ROUNDS_FOR_SLIPS = 100
_MOST_SECONDS = 2.0  # of searching; the oldest rounds are left out if time runs out
_MISUSES_OF_EQUALS = ("run-on", "unequal-sides")
_TIMES_SIGNS, _ADDING_SIGNS = frozenset("×*xX÷/＊／"), frozenset("+-−＋－")


class Slip(Enum):
    """A kind of wrong answer."""

    BRACKETS = auto()
    TIMES_TABLES = auto()
    ADDING = auto()
    CARDS_LEFT_OUT = auto()
    WRONG_CARDS = auto()
    EQUALS_SIGN = auto()
    AGAINST_THE_RULES = auto()
    OTHER_NUMBER = auto()


class WrongAnswer(NamedTuple):
    puzzle: Puzzle
    text: str
    verdict: Verdict
    wrong_results: list[WrongResult]

    @property
    def is_missed_fact(self) -> bool:
        """Whether its mistake is a wrong result for a single step."""
        return bool(self.wrong_results) and self.verdict.cause not in _MISUSES_OF_EQUALS


class Strength(NamedTuple):
    """How many of the latest hands with one idea were right first time, out of how many."""

    first_time: int = 0
    hands: int = 0

    @property
    def share(self) -> float | None:
        """The share right first time, or None until there are enough hands to tell."""
        return self.first_time / self.hands if self.hands >= FEWEST_FOR_A_STRENGTH else None


@dataclass(frozen=True)
class Findings:
    strengths: dict[Idea, Strength] = field(default_factory=dict)
    slips: dict[Slip, list[WrongAnswer]] = field(default_factory=dict)  # the commonest first, one answer to a round
    rounds: int = 0  # in which slips were looked for
    facts: dict[Expression, list[str]] = field(default_factory=dict)  # with each wrong result; the commonest first
    other_slips: dict[Slip, list[WrongAnswer]] = field(default_factory=dict)  # `slips`, without the missed facts


def examine(recent: Sequence[PastRound], watch: Watch) -> Findings:
    """Find a player's strength in each idea, and their slips. It searches, so run it off the window's thread."""
    rounds = [_wrong_answers(each, watch) for each in recent[:_ROUNDS_FOR_SLIPS]]
    return Findings(
        strengths=_strengths(recent, watch),
        slips=_slips(rounds),
        rounds=len(rounds),
        facts=missed_facts(result for answers in rounds for answer in answers for result in answer.wrong_results),
        other_slips=_slips([[answer for answer in answers if not answer.is_missed_fact] for answers in rounds]),
    )


def _strengths(recent: Sequence[PastRound], watch: Watch) -> dict[Idea, Strength]:
    """Count, for each idea, the latest hands that had it and those of them that were right first time."""
    solver_for = cache(lambda rules: Solver(rules, watch))
    strengths = dict.fromkeys(Idea, Strength())
    with suppress(Stopped), watch.limited(_MOST_SECONDS):
        for each in recent:
            watch.check()
            idea = _idea_of_round(each, solver_for(each.puzzle.rules))
            if idea and strengths[idea].hands < _MOST_FOR_A_STRENGTH:
                first_time, hands = strengths[idea]
                strengths[idea] = Strength(first_time + (each.outcome is Outcome.FIRST_TIME), hands + 1)
    return strengths


def _idea_of_round(past: PastRound, solver: Solver) -> Idea | None:
    """Find the idea that the player's solution used or, if there is none, the hand's easiest."""
    puzzle = past.puzzle
    if past.answer and (used := check(past.answer, puzzle.tiles, puzzle.rules).expression):
        return idea_of(used)
    return next((plan.idea for plan in plans_for(puzzle.tiles, solver)), None)


def _wrong_answers(past: PastRound, watch: Watch) -> list[WrongAnswer]:
    """Check a round's wrong answers again, to find what was wrong with each."""
    watch.check()
    puzzle = past.puzzle
    return [
        WrongAnswer(puzzle, text, check(text, puzzle.tiles, puzzle.rules), wrong_results(text, puzzle))
        for text in past.wrong_answers
    ]


def _slips(rounds: Sequence[Sequence[WrongAnswer]]) -> dict[Slip, list[WrongAnswer]]:
    """Group the rounds' wrong answers by kind of slip, the commonest first."""
    found: dict[Slip, list[WrongAnswer]] = {}
    for answers in rounds:
        for slip, answer in {_classify_slip(answer): answer for answer in answers}.items():
            if slip:
                found.setdefault(slip, []).append(answer)
    return dict(sorted(found.items(), key=lambda entry: -len(entry[1])))


def _classify_slip(answer: WrongAnswer) -> Slip | None:
    if answer.is_missed_fact:
        return _classify_fact(answer.wrong_results[0].fact)
    verdict = answer.verdict
    if isinstance(false_sum := verdict.details.get("false_sum"), Mistake):
        return _classify_false_sum(str(false_sum.details["worked"]))
    match verdict.cause:
        case "untrue-step" | "wrong-result":
            return _classify_false_sum(str(verdict.details["worked"]))
        case "needs-brackets":
            return Slip.BRACKETS
        case "cards-left-out" | "result-unused":
            return Slip.CARDS_LEFT_OUT
        case cause if cause in _MISUSES_OF_EQUALS:
            return Slip.EQUALS_SIGN
    by_reason: dict[Reason | None, Slip] = {
        Reason.CARDS: Slip.WRONG_CARDS,
        Reason.RULE: Slip.AGAINST_THE_RULES,
        Reason.UNDEFINED: Slip.AGAINST_THE_RULES,
        Reason.VALUE: Slip.OTHER_NUMBER,
    }
    return by_reason.get(verdict.reason)


def _classify_fact(fact: Expression) -> Slip:
    if fact.operator in (MULTIPLY, DIVIDE):
        return Slip.TIMES_TABLES
    return Slip.ADDING if fact.operator in (ADD, SUBTRACT) else Slip.OTHER_NUMBER


def _classify_false_sum(worked: str) -> Slip:
    """Classify a miscalculation by its signs. If they are of both kinds, there is no telling which went wrong."""
    signs = [character for character in worked if character in _TIMES_SIGNS or character in _ADDING_SIGNS]
    if _TIMES_SIGNS.issuperset(signs):
        return Slip.TIMES_TABLES
    return Slip.ADDING if _ADDING_SIGNS.issuperset(signs) else Slip.OTHER_NUMBER
