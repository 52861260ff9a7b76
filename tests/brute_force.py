"""The plainest possible search, sharing no code with the real one, to compare it with."""

import math
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

CEILING = 10**30


def exact_root(value, degree):
    if degree == 1 or value in (0, 1):
        return value
    if value < 0:
        positive = exact_root(-value, degree) if degree % 2 else None
        return None if positive is None else -positive
    if degree > 400:
        return None
    top, bottom = (whole_root(number, degree) for number in value.as_integer_ratio())
    return Fraction(top, bottom) if Fraction(top, bottom) ** degree == value else None


def whole_root(number, degree):
    low, high = 1, 2 ** (number.bit_length() // degree + 1)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if middle**degree <= number else (low, middle - 1)
    return low


def power(base, exponent):
    root = exact_root(base, exponent.denominator)
    if root is None or (base == 0 and exponent <= 0) or (abs(exponent.numerator) > 100 and root not in (0, 1, -1)):
        return None
    result = root**exponent.numerator
    return result if max(abs(result.numerator), result.denominator) < CEILING else None


BINARY = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b if b else None,
    "^": power,
}
UNARY = {
    "√": lambda a: exact_root(a, 2),
    "!": lambda a: Fraction(math.factorial(int(a))) if a in range(21) else None,
}


def reachable(numbers, rules):
    """Every value that the numbers can make."""
    binary = [BINARY.get(each.symbol, each.apply) for each in rules.operators if each.symbol not in UNARY]
    unary = [UNARY[each.symbol] for each in rules.operators if each.symbol in UNARY]

    def allowed(results):
        return {
            value
            for value in results
            if value is not None
            and not (rules.whole and (value < 0 or value.denominator != 1))
            and not (rules.max_step and abs(value) > rules.max_step)
        }

    @cache
    def values(cards):
        found = set(cards) if len(cards) == 1 else set()
        for size in range(1, len(cards)):
            for chosen in [range(size)] if rules.in_order else combinations(range(len(cards)), size):
                lefts = values(tuple(cards[at] for at in chosen))
                rights = values(tuple(card for at, card in enumerate(cards) if at not in chosen))
                found |= allowed(apply(a, b) for apply in binary for a in lefts for b in rights)
        for _ in range(2):
            found |= allowed(apply(value) for apply in unary for value in found)
        return found

    cards = tuple(map(Fraction, numbers))
    sizes = range(1, len(cards) + 1) if rules.any_cards else [len(cards)]
    rows = {row for size in sizes for row in (combinations if rules.in_order else permutations)(cards, size)}
    rows = {joined for row in rows for joined in joined_rows(row)} if rules.join_digits else rows
    return set().union(*(values(row if rules.in_order else tuple(sorted(row))) for row in rows))


def joined_rows(row):
    """Each way to close some gaps between neighbouring digits, where no number then begins with 0."""
    for gaps in product(" _", repeat=len(row) - 1):
        numbers = (str(row[0]) + "".join(gap + str(card) for gap, card in zip(gaps, row[1:], strict=True))).split()
        runs = [number.split("_") for number in numbers]
        if all(len(run) == 1 or (run[0] != "0" and all(len(card) == 1 for card in run)) for run in runs):
            yield tuple(Fraction("".join(run)) for run in runs)
