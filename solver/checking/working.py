"""The record of what an answer's statements did, under one reading of its text."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from solver.causes import MistakeCause, Objection
from solver.checking.matching import Pool
from solver.expression import Expression
from solver.ordering import keeps_order, taken_in_order
from solver.reading.parsing import Mistake
from solver.reading.tokens import NOWHERE, Span, Tokens
from solver.rules import Rules


class Doubt(IntEnum):
    """How strongly a fault suggests that the text was misread. Players slip in arithmetic more than in their cards."""

    SLIGHT = 1
    MISSED_TARGET = 2
    WRONG_SUM = 4
    WRONG_CARDS = 10


_DOUBTS: dict[MistakeCause, Doubt] = {
    "wrong-result": Doubt.SLIGHT,
    "untrue-step": Doubt.WRONG_SUM,
    "undefined": Doubt.WRONG_SUM,
}


def doubt_of(mistake: Mistake) -> Doubt:
    return _DOUBTS.get(mistake.cause, Doubt.WRONG_CARDS)


@dataclass
class Working:
    """What an answer has used, made and got wrong so far, under one reading."""

    rules: Rules
    pool: Pool
    mistakes: list[Mistake] = field(default_factory=list)  # in the order in which they were met
    steps: list[tuple[Expression, Span]] = field(default_factory=list)  # each with where it was written
    doubt: int = 0  # how unlikely it is that this reading was meant
    is_far_fetched: bool = False  # so that any fault counts for much more
    reordered: bool = False  # a step was reordered, to be rid of a minus sign
    uses_a_result: bool = False  # of an earlier statement
    has_undefined_result: bool = False  # so what later steps use cannot be told
    has_equals: bool = False  # in its last statement
    announced: Tokens = ()  # the last step, if the answer began by saying what that will be

    @property
    def result(self) -> Expression | None:
        """The result of the last statement; None if it is undefined."""
        return self.pool.results[-1].tile if self.pool.results else None

    @property
    def answer(self) -> Expression | None:
        """The result, with its cards in their order if they may not move. None if they have moved."""
        result, hand = self.result, self.pool.hand
        if result is None or not self.rules.in_order:
            return result
        if self.reordered:
            return None
        if keeps_order(result, hand):
            return result
        own = set(map(id, result.steps()))
        steps = [step for step, _ in self.steps if id(step) in own]
        rebuilt = taken_in_order(steps, hand, self.rules.any_cards) if self.uses_a_result and steps else None
        return rebuilt if rebuilt and self.rules.allows(rebuilt) else None

    @property
    def is_finished(self) -> bool:
        """Whether the steps so far make the target, with no mistake and nothing left that must be used."""
        if self.mistakes or not self.pool.results:
            return False
        uses_enough = len(self.pool) == 1 or self.rules.any_cards
        return uses_enough and self.pool.results[-1].value == self.rules.target

    def note(self, mistake: Mistake) -> None:
        """Record a mistake, and add its doubt."""
        self.mistakes.append(mistake)
        self.doubt += doubt_of(mistake)

    def leftover(self) -> Mistake | None:
        """Return the mistake of leaving a card or a result unused, if the answer ends here and makes it."""
        if self.rules.any_cards or len(self.pool) == 1:
            return None
        if self.pool.cards:
            return Mistake("cards-left-out", NOWHERE, cards=[card.tile for card in self.pool.cards])
        return Mistake("result-unused", NOWHERE, value=self.pool.results[0].value)

    def broken_rule(self) -> tuple[Expression, Objection] | None:
        """Return the first step of the result that is against the rules, and why."""
        for step in self.result.steps() if self.result else ():
            if objection := self.rules.objection(_without_idle_stack(step)):
                return step, objection
        return (self.result, "out-of-order") if self.result and self.answer is None else None

    def final_doubt(self) -> int:
        """Return the doubt if the answer ends here. It is 0 only for a right answer."""
        unused = 0 if self.rules.any_cards else len(self.pool) - 1
        doubt = self.doubt + unused * Doubt.WRONG_CARDS
        if self.result is None or self.result.value != self.rules.target:
            doubt += Doubt.MISSED_TARGET
        if doubt == 0:
            return Doubt.SLIGHT if self.broken_rule() else 0
        return doubt + Doubt.WRONG_CARDS if self.is_far_fetched else doubt

    def span_of(self, step: Expression) -> Span | None:
        """Return where this very step, not an equal one, was written. None if it was turned round since."""
        return next((span for written, span in self.steps if written is step), None)

    def copy(self) -> "Working":
        return replace(self, pool=self.pool.copy(), mistakes=self.mistakes.copy(), steps=self.steps.copy())


def _without_idle_stack(step: Expression) -> Expression:
    """Cut off what lies under a root or factorial that changes nothing, so that 1!!!… needs no counting."""
    is_idle = len(step.operands) == 1 and step.operands[0].value == step.value
    return Expression(step.value, step.operator, (Expression(step.value),)) if is_idle else step
