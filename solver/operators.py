"""An operator is data: its symbol, how tightly it binds, how to apply it and, where known, how to undo it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction

from solver import powers, ratios
from solver.ratios import Ratio, Ratios
from solver.refusal import Refusal
from solver.tokens import plain_character


class Precedence(IntEnum):
    SUM = 1
    PRODUCT = 2
    POWER = 3
    PREFIX = 4
    POSTFIX = 5
    ATOM = 6


@dataclass(frozen=True)
class Shortcuts:
    """Forms of an operator that work on whole sets. Without them the search tries every pair of values."""

    combine: Callable[[Ratios, Ratios], list[Ratio]]
    undo: Callable[[Ratios, Ratio], list[Ratio]]
    absorbs: Callable[[Ratios, Ratio], Ratios] | None = None  # the known values that `undo` cannot serve
    both_ways: Callable[[Ratios, Ratios], list[Ratio]] | None = None  # quicker than combining twice


@dataclass(frozen=True)
class UnaryShortcuts:
    apply: Callable[[Ratio], Ratio | None]
    undo: Callable[[Ratio], list[Ratio]]


@dataclass(frozen=True)
class Operator:
    """A way to combine values.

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
        return self.precedence >= Precedence.PREFIX

    def apply(self, *values: Fraction) -> Fraction | None:
        """The exact result, or None where there is none."""
        try:
            result = self.function(*values)
        except (ArithmeticError, ValueError):
            return None
        if result is None:
            return None
        if not isinstance(result, int | Fraction):
            raise TypeError(f"{self.symbol} must return a Fraction or an int, not {type(result).__name__}")
        is_own = self.shortcuts is None and not self.is_unary
        if is_own and max(abs(result.numerator), result.denominator) >= powers.RESULT_CEILING:
            return None
        return Fraction(result) if isinstance(result, int) else result

    def combine(self, lefts: Ratios, rights: Ratios) -> list[Ratio]:
        """Every defined result of a left value with a right one."""
        if self.shortcuts:
            return self.shortcuts.combine(lefts, rights)
        right_values = [Fraction(*right) for right in rights]
        results = (self.apply(left, right) for left in [Fraction(*left) for left in lefts] for right in right_values)
        return [result.as_integer_ratio() for result in results if result is not None]

    def combine_both_ways(self, few: Ratios, many: Ratios) -> list[Ratio]:
        if self.shortcuts and self.shortcuts.both_ways:
            return self.shortcuts.both_ways(few, many)
        return self.combine(few, many) if self.commutative else self.combine(few, many) + self.combine(many, few)


def _on_fractions(function: Callable[..., Ratio | None]) -> Callable[..., Fraction | None]:
    def apply(*values: Fraction) -> Fraction | None:
        result = function(*(value.as_integer_ratio() for value in values))
        return None if result is None else Fraction(*result)

    return apply


def _powers(bases: Ratios, exponents: Ratios) -> list[Ratio]:
    return [result for base in bases for exponent in exponents if (result := powers.power(base, exponent))]


ADD = Operator("+", operator.add, Precedence.SUM, True, Shortcuts(ratios.sums, ratios.undo_sum))
SUBTRACT = Operator(
    "-",
    operator.sub,
    Precedence.SUM,
    False,
    Shortcuts(ratios.differences, ratios.undo_difference, both_ways=ratios.differences_both_ways),
)
MULTIPLY = Operator(
    "*", operator.mul, commutative=True, shortcuts=Shortcuts(ratios.products, ratios.undo_product, ratios.zero_absorbs)
)
DIVIDE = Operator(
    "/",
    operator.truediv,
    shortcuts=Shortcuts(ratios.quotients, ratios.undo_quotient, ratios.zero_absorbs, ratios.quotients_both_ways),
)
POWER = Operator(
    "^",
    _on_fractions(powers.power),
    Precedence.POWER,
    shortcuts=Shortcuts(_powers, powers.undo_power, powers.power_absorbs),
)
ROOT = Operator(
    "√", _on_fractions(powers.root), Precedence.PREFIX, unary_shortcuts=UnaryShortcuts(powers.root, powers.undo_root)
)
FACTORIAL = Operator(
    "!",
    _on_fractions(powers.factorial),
    Precedence.POSTFIX,
    unary_shortcuts=UnaryShortcuts(powers.factorial, powers.undo_factorial),
)
NEGATE = Operator("-", operator.neg, Precedence.PREFIX)  # players write it; no rules allow it

BASIC = (ADD, SUBTRACT, MULTIPLY, DIVIDE)
BUILT_IN = {each.symbol: each for each in (*BASIC, POWER, ROOT, FACTORIAL)}
PRINTED_SYMBOLS = {"-": "−", "*": "×", "/": "÷"}


def operators(symbols: str) -> tuple[Operator, ...]:
    """The built-in operators with these symbols, out of + - * / ^ √ ! however spelt."""
    wanted = [symbol for symbol in map(plain_character, symbols) if symbol not in " ;"]
    for symbol in wanted:
        if symbol not in BUILT_IN:
            raise Refusal("unknown-operator", text=symbol)
    return tuple(each for symbol, each in BUILT_IN.items() if symbol in wanted)
