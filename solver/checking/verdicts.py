"""A verdict on an answer, from its value and its cards alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

from solver.causes import MistakeCause, Objection, VerdictCause
from solver.checking.allowance import operator_costs
from solver.checking.readings import Reader
from solver.checking.working import Working
from solver.expression import Expression, step
from solver.operators import NEGATE, Operator
from solver.reading.parsing import Mistake
from solver.reading.statements import AnswerText
from solver.reading.tokens import Span
from solver.rules import Rules, countdown_points


class Reason(StrEnum):
    """The broad sort of fault in a wrong answer."""

    SYNTAX = "syntax"
    CARDS = "cards"
    UNDEFINED = "undefined"
    STEP = "step"
    VALUE = "value"
    RULE = "rule"


@dataclass(frozen=True)
class Verdict:
    """Whether an answer is correct. If not, `reason`, `cause`, `span` and `details` say exactly what is wrong."""

    reason: Reason | None
    cause: VerdictCause = "correct"
    span: Span | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    expression: Expression | None = None

    @property
    def correct(self) -> bool:
        return self.reason is None


# In the order in which they count: a run-on makes the cards look wrong, so it comes before them.
_REASONS: dict[MistakeCause, Reason] = {
    "run-on": Reason.STEP,
    "unequal-sides": Reason.STEP,
    "not-a-card": Reason.CARDS,
    "joined-cards": Reason.CARDS,
    "card-used-up": Reason.CARDS,
    "cards-left-out": Reason.CARDS,
    "result-unused": Reason.CARDS,
    "undefined": Reason.UNDEFINED,
    "untrue-step": Reason.STEP,
}

# How many steps it takes to try all brackets, by the number of cards. Beyond these it is not tried.
_STEPS_TO_REBRACKET = {3: 4, 4: 12, 5: 34, 6: 98, 7: 294}
_UNITS_TO_REBRACKET = 600  # of the work that an `Allowance` counts


def check(answer: str, cards: Sequence[Expression], rules: Rules) -> Verdict:
    """Judge an answer under the reading that makes most sense. If any reading is right, that is the one."""
    try:
        working = Reader(answer, cards, rules).best_working()
    except Mistake as mistake:
        return verdict_on(mistake)
    return _judge(working)


def ends_in_one_line(answer: str, cards: Sequence[Expression], rules: Rules) -> bool:
    """Tell whether the answer's last statement is right by itself, with no earlier step."""
    *_, last = AnswerText(answer).likeliest_statements()
    start = last.tokens[0].start if last.tokens else 0
    return check(answer[start:], cards, rules).correct


def verdict_on(mistake: Mistake, reason: Reason = Reason.SYNTAX) -> Verdict:
    """Turn a mistake into a verdict. `reason` serves if the mistake's cause has none of its own."""
    start, end = mistake.span
    span = mistake.span if start < end else None
    return Verdict(_REASONS.get(mistake.cause, reason), mistake.cause, span, mistake.details)


def _judge(working: Working) -> Verdict:
    """Give the verdict on a finished working: first its mistakes, then its value, then the rules."""
    result, leftover = working.result, working.leftover()
    mistakes = [*working.mistakes, leftover] if leftover else working.mistakes
    counting = [mistake for mistake in mistakes if mistake.cause in _REASONS]
    if counting or result is None:
        gravest = min(counting, key=lambda mistake: list(_REASONS).index(mistake.cause))
        return _with_false_sum(verdict_on(gravest), mistakes)
    if result.value != working.rules.target:
        return _missed_target_verdict(result, working)
    if mistakes:  # it makes the target, but says that it makes something else
        return verdict_on(mistakes[0], Reason.VALUE)
    if broken := working.broken_rule():
        return _broken_rule_verdict(*broken, working)
    return Verdict(None, expression=working.answer)


def _with_false_sum(verdict: Verdict, mistakes: Sequence[Mistake]) -> Verdict:
    """Add any false sum to a verdict about cards, since a player should hear first that 4×6 is not 25."""
    false_sum = next((each for each in mistakes if each.cause in ("untrue-step", "wrong-result")), None)
    if false_sum is None or verdict.reason is not Reason.CARDS:
        return verdict
    return replace(verdict, span=verdict.span or false_sum.span, details={**verdict.details, "false_sum": false_sum})


def _missed_target_verdict(result: Expression, working: Working) -> Verdict:
    details: dict[str, object] = {"value": result.value, "target": working.rules.target}
    broken = working.broken_rule()
    if not broken and (points := countdown_points(result.value, working.rules)):
        details["points"] = points
    if working.answer and not working.reordered and (mended := _rebracketed(result, working.rules)):
        return Verdict(Reason.VALUE, "needs-brackets", None, {**details, "mended": str(mended)}, result)
    if broken:
        details["operation"], details["objection"] = broken
    return Verdict(Reason.VALUE, "wrong-value", None, details, result)


def _broken_rule_verdict(culprit: Expression, objection: Objection, working: Working) -> Verdict:
    rules = working.rules
    cause: VerdictCause = "negation" if culprit.operator is NEGATE else objection
    details = {"operation": culprit, "value": culprit.value, "target": rules.target, "limit": rules.max_step}
    return Verdict(Reason.RULE, cause, working.span_of(culprit), details, working.result)


def _rebracketed(expression: Expression, rules: Rules) -> Expression | None:
    """Find the fewest brackets with which the same cards and operators, in order, make the target, if any do."""
    cards = list(expression.cards())
    if len(cards) not in _STEPS_TO_REBRACKET or any(len(each.operands) == 1 for each in expression.steps()):
        return None
    operators = _operators_in_order(expression)
    costs = operator_costs(rules)
    dearest = max(costs.get(operator.symbol, 1) for operator in operators)
    if dearest * _STEPS_TO_REBRACKET[len(cards)] > _UNITS_TO_REBRACKET:
        return None

    @cache
    def results(first: int, last: int) -> list[Expression]:
        if first == last:
            return [cards[first]]
        steps = (
            step(operators[at], left, right)
            for at in range(first, last)
            for left in results(first, at)
            for right in results(at + 1, last)
        )
        return [each for each in steps if each and not rules.objection(each)]

    mended = [each for each in results(0, len(cards) - 1) if each.value == rules.target]
    return min(mended, key=lambda each: len(str(each)), default=None)


def _operators_in_order(expression: Expression) -> list[Operator]:
    if expression.operator is None:
        return []
    left, right = expression.operands
    return [*_operators_in_order(left), expression.operator, *_operators_in_order(right)]


def points_for(verdict: Verdict, rules: Rules) -> int | None:
    """Score an answer as Countdown does. One with any mistake in it scores 0. None in any other game."""
    if (for_the_target := countdown_points(rules.target, rules)) is None:
        return None
    points = for_the_target if verdict.correct else verdict.details.get("points")
    return points if isinstance(points, int) else 0
