"""Make a target from numbers, exactly.

>>> print(solve([3, 3, 8, 8]))
8÷(3−8÷3)
>>> solve([1, 1, 1, 1]) is None
True

A number is an int, a Fraction, or text such as "1/2", "0.3" or "K". Bad input raises `Refusal`.
A search that runs out of time or memory raises `Stopped`, which never means that there is no solution.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from solver import checking
from solver.cards import Number, hand_of
from solver.checking import Verdict
from solver.expression import Expression
from solver.formulas import define
from solver.operators import Operator
from solver.refusal import Refusal
from solver.rules import CLASSIC, Rules
from solver.solving import Solver
from solver.watch import Stopped, Watch

__all__ = [
    "Expression",
    "Operator",
    "Refusal",
    "Rules",
    "Stopped",
    "Verdict",
    "check",
    "define",
    "reachable",
    "solutions",
    "solve",
]


def solve(numbers: Iterable[Number], rules: Rules = CLASSIC, *, timeout: float | None = None) -> Expression | None:
    """Find one solution, or return None if there is proved to be none.

    >>> solve([1, 1, 5, 8], Rules(target=10))
    <Expression 8÷(1−1÷5)>
    >>> solve([4, 5], Rules(operators=["+-*/", define("a★b = a×b+a")]))
    <Expression 4★5>
    >>> solve([22, 26], Rules(operators=[Operator("@", lambda a, b: (a + b) / 2, commutative=True)])).value
    Fraction(24, 1)
    """
    return Solver(rules, Watch(timeout)).solve(rules.tiles(hand_of(numbers)))


def solutions(
    numbers: Iterable[Number], rules: Rules = CLASSIC, *, every: bool = False, timeout: float | None = None
) -> Iterator[Expression]:
    """Yield the distinct solutions, lazily. With `every`, yield each expression (but a+b and b+a only once).

    >>> sorted(map(str, solutions([1, 1, 5, 5])))
    ['(5−1)×(5+1)', '5×5×1−1']
    >>> len(list(solutions([1, 3, 8], every=True)))
    8
    """
    solver = Solver(rules, Watch(timeout))
    tiles = rules.tiles(hand_of(numbers))
    return solver.expressions(tiles) if every else solver.solutions(tiles)


def reachable(
    numbers: Iterable[Number], rules: Rules = CLASSIC, *, timeout: float | None = None
) -> dict[Fraction, Expression]:
    """Map every value that the numbers can make to an expression for it. The rules' target plays no part.

    >>> made = reachable([1, 2, 3, 4])
    >>> sum(value > 0 and value.denominator == 1 for value in made)
    31
    >>> made[max(made)].value
    Fraction(36, 1)
    """
    found = Solver(rules, Watch(timeout)).reachable(rules.tiles(hand_of(numbers)))
    return {expression.value: expression for expression in found}


def check(answer: str, numbers: Iterable[Number], rules: Rules = CLASSIC) -> Verdict:
    """Judge an answer as a person typed it.

    >>> check("1+2=3, 3+3=6, 6×4=24", [1, 2, 3, 4]).correct
    True
    >>> verdict = check("4*6", [3, 4, 4, 6])
    >>> verdict.correct, verdict.reason.value
    (False, 'cards')
    """
    return checking.check(answer, rules.tiles(hand_of(numbers)), rules)
