"""Exact powers, roots and factorials, each within a domain that keeps it cheap. None means undefined."""

import math
from collections.abc import Iterator
from functools import lru_cache

from solver.operators.ratios import ONE, ZERO, Ratio, Ratios, products, quotients

MAX_RESULT_DIGITS = 30  # of a power or an own operator's result, above the line and below it
MAX_FACTORIAL = 20

RESULT_CEILING: int = 10**MAX_RESULT_DIGITS
_BASE_CEILING: int = 10**1000  # beyond anything that twenty numbers can make
_MINUS_ONE: Ratio = (-1, 1)
_TRIVIAL = (ZERO, ONE, _MINUS_ONE)
_FACTORIALS = {(n, 1): (math.factorial(n), 1) for n in range(MAX_FACTORIAL + 1)}


def _exact_whole_root(number: int, degree: int) -> int | None:
    if degree == 1 or number < 2:
        return number
    if degree >= number.bit_length():
        return None
    # Newton's method, from a power of two that is not too small.
    bits = (number.bit_length() + degree - 1) // degree
    guess = 1 << bits
    while True:
        better = ((degree - 1) * guess + number // guess ** (degree - 1)) // degree
        if better >= guess:
            return guess if guess**degree == number else None
        guess = better


def root(value: Ratio, degree: int = 2) -> Ratio | None:
    """Return the exact root of this degree, or None if there is none."""
    top, bottom = value
    if top < 0 and degree % 2 == 0:
        return None
    top_root = _exact_whole_root(abs(top), degree)
    if top_root is None:
        return None
    bottom_root = _exact_whole_root(bottom, degree)
    if bottom_root is None:
        return None
    return (-top_root if top < 0 else top_root, bottom_root)


def power(base: Ratio, exponent: Ratio, ceiling: int = RESULT_CEILING) -> Ratio | None:
    """Return the exact power, or None if there is none or it reaches the ceiling."""
    times, degree = exponent
    if base == ZERO:
        return ZERO if times > 0 else None
    rooted = root(base, degree)
    if rooted is None:
        return None
    top, bottom = rooted
    if times < 0:
        times = -times
        top, bottom = (bottom, top) if top > 0 else (-bottom, -top)
    least_bits = (max(abs(top), bottom).bit_length() - 1) * times
    if least_bits > ceiling.bit_length():  # too large even to work out
        return None
    top, bottom = top**times, bottom**times
    return (top, bottom) if max(abs(top), bottom) < ceiling else None


def factorial(value: Ratio) -> Ratio | None:
    return _FACTORIALS.get(value)


def undo_root(goal: Ratio) -> list[Ratio]:
    """List the values whose square root is the goal."""
    return products((goal,), (goal,)) if goal[0] >= 0 else []


def undo_factorial(goal: Ratio) -> list[Ratio]:
    """List the values whose factorial is the goal."""
    return [value for value, result in _FACTORIALS.items() if result == goal]


@lru_cache(maxsize=4096)
def _as_power(top: int, bottom: int) -> tuple[Ratio, int]:
    """Write top/bottom as a whole power of the least possible ratio over 1. Return that ratio and the exponent."""
    if top < bottom:
        base, times = _as_power(bottom, top)
        return base, -times
    for degree in range(2, top.bit_length()):
        if rooted := root((top, bottom), degree):
            base, times = _as_power(*rooted)
            return base, times * degree
    return (top, bottom), 1


def undo_power(knowns: Ratios, goal: Ratio) -> list[Ratio]:
    """List the values that make the goal as the base of a known exponent, or as the exponent of a known base."""
    top, bottom = goal
    size = abs(top), bottom
    if max(size) >= RESULT_CEILING:
        return []
    return [
        partner
        for known in knowns
        for partner in _likely_partners(known, size)
        if goal in (power(known, partner), power(partner, known))
    ]


def _likely_partners(known: Ratio, size: Ratio) -> Iterator[Ratio]:
    """Yield the bases and exponents that may make a goal of this size with the known value, whatever its sign."""
    top, bottom = known
    if size in (ZERO, ONE):
        yield from _TRIVIAL
        return
    if top == 0:
        return
    base, times = _as_power(*size)
    # With the known value as the exponent, the partner is base^(times ÷ known), of either sign.
    partner_times, remainder = divmod(times * bottom, top)
    if remainder == 0 and (partner := power(base, (partner_times, 1), _BASE_CEILING)):
        partner_top, partner_bottom = partner
        yield partner
        yield -partner_top, partner_bottom
    # With the known value as the base, the partner is times ÷ known_times.
    if known_times := _whole_logarithm(base, (abs(top), bottom)):
        yield from quotients(((times, 1),), ((known_times, 1),))


def _whole_logarithm(base: Ratio, value: Ratio) -> int:
    """Return the whole exponent that turns a base over 1 into the value, or 0 if none does."""
    base_top, base_bottom = base
    top, bottom = max(value), min(value)
    times = 0
    while top % base_top == 0 and bottom % base_bottom == 0:
        top //= base_top
        bottom //= base_bottom
        times += 1
    if (top, bottom) != ONE:
        return 0
    is_over_one = value[0] > value[1]
    return times if is_over_one else -times


def power_absorbs(knowns: Ratios, goal: Ratio) -> Ratios:
    """Return which of 0, 1 and −1 are known, if the goal is one too: as powers they make it with endless partners."""
    if goal not in _TRIVIAL:
        return ()
    return [known for known in _TRIVIAL if known in knowns]
