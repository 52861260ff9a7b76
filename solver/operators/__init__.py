"""The built-in operators: + − × ÷, then powers, roots and factorials."""

import operator
from collections.abc import Callable
from fractions import Fraction

from solver.characters import plain_character
from solver.operators import powers, ratios
from solver.operators.definition import Operator as Operator
from solver.operators.definition import Precedence as Precedence
from solver.operators.definition import Shortcuts, UnaryShortcuts
from solver.operators.ratios import Ratio, Ratios
from solver.refusal import Refusal


def _on_fractions(function: Callable[..., Ratio | None]) -> Callable[..., Fraction | None]:
    """Wrap a function of ratios so that it takes and returns Fractions."""

    def apply(*values: Fraction) -> Fraction | None:
        result = function(*(value.as_integer_ratio() for value in values))
        return None if result is None else Fraction(*result)

    return apply


def _powers(bases: Ratios, exponents: Ratios) -> list[Ratio]:
    return [result for base in bases for exponent in exponents if (result := powers.power(base, exponent))]


def _power_gives(base: Ratio, exponent: Ratio, goal: Ratio) -> bool:
    return powers.power(base, exponent) == goal


ADD = Operator(
    "+",
    operator.add,
    Precedence.SUM,
    commutative=True,
    shortcuts=Shortcuts(ratios.sums, ratios.undo_sum, ratios.sum_gives),
)
SUBTRACT = Operator(
    "-",
    operator.sub,
    Precedence.SUM,
    shortcuts=Shortcuts(
        ratios.differences, ratios.undo_difference, ratios.difference_gives, both_ways=ratios.differences_both_ways
    ),
)
MULTIPLY = Operator(
    "*",
    operator.mul,
    commutative=True,
    shortcuts=Shortcuts(ratios.products, ratios.undo_product, ratios.product_gives, ratios.zero_absorbs),
)
DIVIDE = Operator(
    "/",
    operator.truediv,
    shortcuts=Shortcuts(
        ratios.quotients, ratios.undo_quotient, ratios.quotient_gives, ratios.zero_absorbs, ratios.quotients_both_ways
    ),
)
POWER = Operator(
    "^",
    _on_fractions(powers.power),
    Precedence.POWER,
    shortcuts=Shortcuts(_powers, powers.undo_power, _power_gives, powers.power_absorbs),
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
# Writes digits side by side. It is the rule `join_digits`, and not one of the rules' operators.
JOIN = Operator("_", lambda left, right: int(f"{left}{right}"), Precedence.ATOM)

BASIC = (ADD, SUBTRACT, MULTIPLY, DIVIDE)
BUILT_IN = {each.symbol: each for each in (*BASIC, POWER, ROOT, FACTORIAL)}
PRINTED_SYMBOLS = {"-": "−", "*": "×", "/": "÷"}


def operators(symbols: str) -> tuple[Operator, ...]:
    """Return the built-in operators with these symbols, out of + - * / ^ √ ! however spelt."""
    wanted = [symbol for symbol in map(plain_character, symbols) if symbol not in " ;"]
    for symbol in wanted:
        if symbol not in BUILT_IN:
            raise Refusal("unknown-operator", text=symbol)
    return tuple(each for symbol, each in BUILT_IN.items() if symbol in wanted)
