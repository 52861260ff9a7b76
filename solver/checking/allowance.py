"""A bound on the work of one check. It is counted and not timed, so a verdict is the same on every computer."""

from collections.abc import Iterable

from solver.formulas import Formula
from solver.reading.parsing import MAX_ANSWER_LENGTH, Mistake
from solver.reading.tokens import NOWHERE, Token, TokenKind
from solver.rules import Rules

# One unit is the work of following one token.
_SPARE_UNITS = 1000  # for trying further readings
_MOST_UNITS = 1500  # the rest is for finishing the first
_UNITS_OF_A_STATEMENT = 2  # beside its tokens
_FORMULA_CHARACTERS_PER_UNIT = 4


def operator_costs(rules: Rules) -> dict[str, int]:
    """Return the units of work for one use of each operator that has a formula, by its symbol."""
    return {
        operator.symbol: len(operator.function.text) // _FORMULA_CHARACTERS_PER_UNIT
        for operator in rules.own_operators
        if isinstance(operator.function, Formula)
    }


class Exhausted(Mistake):
    """Raised when a check has done all the work that it may."""

    def __init__(self) -> None:
        super().__init__("too-long", NOWHERE, limit=MAX_ANSWER_LENGTH, is_too_much_work=True)


class Allowance:
    """The count of one check's work. Spending too much raises `Exhausted`."""

    def __init__(self, rules: Rules) -> None:
        self._operator_costs = operator_costs(rules)
        self._spent = 0.0

    @property
    def has_spare(self) -> bool:
        """Whether enough work is left to try another reading."""
        return self._spent < _SPARE_UNITS

    def spend_on_reading(self, tokens: int, characters: int) -> None:
        self._spend(_UNITS_OF_A_STATEMENT + max(tokens, characters / 2) / 2)

    def spend_on_working_out(self, tokens: Iterable[Token]) -> None:
        costs = self._operator_costs
        self._spend(sum(costs.get(token.text, 1) if token.kind is TokenKind.OPERATOR else 1 for token in tokens))

    def _spend(self, units: float) -> None:
        self._spent += units
        if self._spent > _MOST_UNITS:
            raise Exhausted
