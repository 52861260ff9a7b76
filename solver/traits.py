"""Which sorts of step an expression has. Hints and grades use this to tell its idea and its need of a fraction."""

from enum import IntFlag, auto
from functools import lru_cache

from solver.expression import Expression
from solver.operators import Operator
from solver.operators.ratios import ONE, ZERO, Ratio
from solver.search.folding import Fold
from solver.solving import Solver, Tiles


class Trait(IntFlag):
    """A sort of step that an expression of + − × ÷ may have."""

    # Of any step:
    FRACTION = auto()  # made from whole numbers; a card that is a fraction is given, and is no idea
    NOT_A_SUM = auto()
    SCALING = auto()  # a product or a quotient that does something: not 5×1, 5×0 or 5÷1
    # Of the last step:
    MULTIPLIES = auto()  # and so scales
    DIVIDES = auto()  # likewise
    ADJUSTS = auto()  # it adds or takes away, and neither side is 0
    CHANGES_NOTHING = auto()  # it adds or takes away 0, or multiplies or divides by 1


_Noted = tuple[Ratio, int]  # a value, and traits as a plain number, which is much quicker

_LASTING = int(Trait.FRACTION | Trait.NOT_A_SUM | Trait.SCALING)


def traits_of(tiles: Tiles, solver: Solver) -> set[Trait]:
    """Return the different combinations of traits that the solutions of a small hand have."""
    return {_as_trait(traits) for _, traits in set(solver.survey(tiles, _TRAITS))}


def traits_in(expression: Expression) -> Trait:
    """Return the traits of a whole expression."""
    return Trait(_value_and_traits(expression)[1])


def own_traits(step: Expression) -> Trait:
    """Return the traits of the last step alone. A card has none, nor has a step that is not + − × ÷."""
    if step.operator is None or step.operator.symbol not in "+-*/":
        return Trait(0)
    values = (each.value.as_integer_ratio() for each in (step, *step.operands))
    return Trait(_own_traits(step.operator.symbol, *values))


def _value_and_traits(expression: Expression) -> _Noted:
    value = expression.value.as_integer_ratio()
    if expression.operator is None:
        return _card_traits(value)
    return _step_traits(expression.operator, value, *map(_value_and_traits, expression.operands))


def _card_traits(value: Ratio) -> _Noted:
    return value, 0


def _step_traits(operator: Operator, value: Ratio, left: _Noted, right: _Noted) -> _Noted:
    """Return a step's value with its own traits and those that it inherits from its operands."""
    (left_value, left_traits), (right_value, right_traits) = left, right
    inherited = (left_traits | right_traits) & _LASTING
    return value, _own_traits(operator.symbol, value, left_value, right_value) | inherited


@lru_cache(maxsize=20_000)
def _own_traits(symbol: str, value: Ratio, left: Ratio, right: Ratio) -> int:
    adds = symbol in "+-"
    idle = ZERO if adds else ONE
    multiplies = symbol == "*" and _exceeds_one(left) and _exceeds_one(right)
    divides = symbol == "/" and _exceeds_one(right)
    holds = (
        (Trait.FRACTION, value[1] > 1 and left[1] == right[1] == 1),
        (Trait.NOT_A_SUM, not adds),
        (
            Trait.SCALING,
            multiplies or divides or (not adds and (_is_a_part(right) or (symbol == "*" and _is_a_part(left)))),
        ),
        (Trait.MULTIPLIES, multiplies),
        (Trait.DIVIDES, divides),
        (Trait.ADJUSTS, adds and ZERO not in (left, right)),
        (Trait.CHANGES_NOTHING, right == idle or (left == idle and symbol in "+*")),
    )
    return sum([trait for trait, held in holds if held])


def _exceeds_one(value: Ratio) -> bool:
    return abs(value[0]) > value[1]


def _is_a_part(value: Ratio) -> bool:
    return 0 < abs(value[0]) < value[1]


_as_trait = lru_cache(Trait)
_TRAITS = Fold(_card_traits, _step_traits, _step_traits)
