"""An operator is data: its symbol, how tightly it binds, how to apply it and, where known, how to undo it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction

from solver.operators.powers import RESULT_CEILING
from solver.operators.ratios import Ratio, Ratios


class Precedence(IntEnum):
    """How tightly an operator binds, from the loosest to the tightest."""

    SUM = 1
    PRODUCT = 2
    POWER = 3
    PREFIX = 4
    POSTFIX = 5
    ATOM = 6


@dataclass(frozen=True)
class Shortcuts:
    """Versions of an operator that work on whole sets. Without them the search tries every pair of values."""

    combine: Callable[[Ratios, Ratios], list[Ratio]]
    undo: Callable[[Ratios, Ratio], list[Ratio]]
    gives: Callable[[Ratio, Ratio, Ratio], bool]  # whether a left value and a right one make a goal
    absorbs: Callable[[Ratios, Ratio], Ratios] | None = None  # the known values that `undo` cannot serve
    both_ways: Callable[[Ratios, Ratios], list[Ratio]] | None = None  # quicker than combining twice


@dataclass(frozen=True)
class UnaryShortcuts:
    """A root or a factorial on ratios, forwards and backwards."""

    apply: Callable[[Ratio], Ratio | None]
    undo: Callable[[Ratio], list[Ratio]]


@dataclass(frozen=True)
class Operator:
    """What a step does to its values.

    `function` takes Fractions and returns a Fraction or an int. Where it is undefined it returns None or
    raises ArithmeticError or ValueError. An own operator binds like × and ÷ unless `precedence` says otherwise.
    """

    symbol: str
    function: Callable[..., Fraction | int | None] = field(repr=False)
    precedence: Precedence = field(default=Precedence.PRODUCT, repr=False)
    commutative: bool = field(default=False, repr=False)
    shortcuts: Shortcuts | None = field(default=None, repr=False, compare=False)
    unary_shortcuts: UnaryShortcuts | None = field(default=None, repr=False, compare=False)

    @property
    def is_unary(self) -> bool:
        return self.precedence in (Precedence.PREFIX, Precedence.POSTFIX)

    def apply(self, *values: Fraction) -> Fraction | None:
        """Return the exact result for these values, or None where there is none."""
        try:
            result = self.function(*values)
        except (ArithmeticError, ValueError):
            return None
        if result is None:
            return None
        if not isinstance(result, int | Fraction):
            raise TypeError(f"{self.symbol} must return a Fraction or an int, not {type(result).__name__}")
        is_own = self.shortcuts is None and not self.is_unary
        if is_own and max(abs(result.numerator), result.denominator) >= RESULT_CEILING:
            return None
        return Fraction(result) if isinstance(result, int) else result

    def combine(self, lefts: Ratios, rights: Ratios) -> list[Ratio]:
        """List every defined result of a left value with a right one."""
        if self.shortcuts:
            return self.shortcuts.combine(lefts, rights)
        left_values = [Fraction(*left) for left in lefts]
        right_values = [Fraction(*right) for right in rights]
        results = (self.apply(left, right) for left in left_values for right in right_values)
        return [result.as_integer_ratio() for result in results if result is not None]

    def combine_both_ways(self, few: Ratios, many: Ratios) -> list[Ratio]:
        """List every defined result of a value from each set, in either order."""
        if self.shortcuts and self.shortcuts.both_ways:
            return self.shortcuts.both_ways(few, many)
        results = self.combine(few, many)
        return results if self.commutative else results + self.combine(many, few)
