"""The four operations on whole sets of values at once, forwards and backwards.

The search holds a value as a pair of ints in lowest terms, because Fraction is nine times slower.
An `undo_` function lists the values that make the goal when they stand on one side or the other of a known value.

The search spends most of its time in these comprehensions, so they call no helper, and share one notation:

    (a, b) and (c, d)    the operands a/b and c/d; b and d are positive
    n and m              the result n/m, before it is reduced
    g                    their greatest common divisor

So `((n := …) // (g := gcd(n, m := …)), m // g)` is n/m in lowest terms.
"""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from math import gcd

Ratio = tuple[int, int]
Ratios = Collection[Ratio]

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)


@lru_cache(maxsize=4096)
def fraction_of(value: Ratio) -> Fraction:
    return Fraction(*value)


def sums(lefts: Ratios, rights: Ratios) -> list[Ratio]:
    few, many = lefts, rights
    if len(few) > len(many):
        few, many = many, few
    results: list[Ratio] = []
    for a, b in few:
        if b == 1:  # adding a whole number leaves a fraction in lowest terms
            results += [(a * d + c, d) for c, d in many]
        else:
            results += [((n := a * d + c * b) // (g := gcd(n, m := b * d)), m // g) for c, d in many]
    return results


def differences(lefts: Ratios, rights: Ratios) -> list[Ratio]:
    return sums(lefts, [(-c, d) for c, d in rights])


def differences_both_ways(few: Ratios, many: Ratios) -> list[Ratio]:
    results = differences(many, few)
    return results + [(-a, b) for a, b in results]


def products(lefts: Ratios, rights: Ratios) -> list[Ratio]:
    return [((n := a * c) // (g := gcd(n, m := b * d)), m // g) for a, b in lefts for c, d in rights]


def _reciprocals(values: Ratios) -> list[Ratio]:
    return [(b, a) if a > 0 else (-b, -a) for a, b in values if a]


def quotients(lefts: Ratios, rights: Ratios) -> list[Ratio]:
    return products(lefts, _reciprocals(rights))


def quotients_both_ways(few: Ratios, many: Ratios) -> list[Ratio]:
    results = quotients(many, few)
    results += _reciprocals(results)
    if ZERO in few and any(value != ZERO for value in many):  # 0 ÷ x, which is the reciprocal of nothing
        results.append(ZERO)
    return results


def undo_sum(knowns: Ratios, goal: Ratio) -> list[Ratio]:
    a, b = goal
    return [((n := a * d - c * b) // (g := gcd(n, m := b * d)), m // g) for c, d in knowns]


def undo_difference(knowns: Ratios, goal: Ratio) -> list[Ratio]:
    a, b = goal
    return sums((goal, (-a, b)), knowns)


def undo_product(knowns: Ratios, goal: Ratio) -> list[Ratio]:
    a, b = goal
    # g takes the sign of c, which keeps the bottom positive.
    return [
        ((n := a * d) // (g := gcd(n, m := b * c) if c > 0 else -gcd(n, m := b * c)), m // g) for c, d in knowns if c
    ]


def undo_quotient(knowns: Ratios, goal: Ratio) -> list[Ratio]:
    a, b = goal
    factors = [goal]
    if a:
        factors.append((b, a) if a > 0 else (-b, -a))
    if ZERO in knowns:
        knowns = [known for known in knowns if known != ZERO]
    return products(factors, knowns)


def all_four(value: Ratio, others: Ratios) -> list[Ratio]:
    """List what + − × ÷ make of the value with each of the others, either way round. None of them may be 0.

    This is what the four functions give in turn, in one pass: most sets are so small that the calls would cost more.
    """
    a, b = value
    added, taken, taken_from, times, over, under = [], [], [], [], [], []
    for c, d in others:
        if b == 1:
            added.append((c + a * d, d))
            n, m = c - a * d, d
        else:
            added.append(((n := c * b + a * d) // (g := gcd(n, m := b * d)), m // g))
            n, m = (n := c * b - a * d) // (g := gcd(n, m)), m // g
        taken.append((n, m))
        taken_from.append((-n, m))
        times.append(((n := a * c) // (g := gcd(n, m := b * d)), m // g))
        n, m = (n := c * b) // (g := gcd(n, m := a * d)), m // g
        over.append((n, m) if m > 0 else (-n, -m))
        under.append((m, n) if n > 0 else (-m, -n))
    return [*added, *taken, *taken_from, *times, *over, *under]


def zero_absorbs(knowns: Ratios, goal: Ratio) -> Ratios:
    """Return 0 if it is both known and the goal: 0 × anything and 0 ÷ anything make it, so it cannot be undone."""
    return (ZERO,) if goal == ZERO and ZERO in knowns else ()


def sum_gives(left: Ratio, right: Ratio, goal: Ratio) -> bool:
    """Tell whether left + right is the goal. The three functions after this do the same for − × ÷."""
    (a, b), (c, d), (n, m) = left, right, goal
    return (a * d + c * b) * m == n * b * d


def difference_gives(left: Ratio, right: Ratio, goal: Ratio) -> bool:
    (a, b), (c, d), (n, m) = left, right, goal
    return (a * d - c * b) * m == n * b * d


def product_gives(left: Ratio, right: Ratio, goal: Ratio) -> bool:
    (a, b), (c, d), (n, m) = left, right, goal
    return a * c * m == n * b * d


def quotient_gives(left: Ratio, right: Ratio, goal: Ratio) -> bool:
    (a, b), (c, d), (n, m) = left, right, goal
    return a * d * m == n * b * c and c != 0
