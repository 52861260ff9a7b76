"""Sums of signed numbers that are written without their plus signs: 9+5−8 for 9+5+(−8)."""

from collections.abc import Iterator
from itertools import compress, islice, product

from solver.checking.matching import Pool
from solver.checking.sides import EquationSide
from solver.operators import ADD, BUILT_IN, DIVIDE, FACTORIAL, SUBTRACT
from solver.reading.tokens import VALUES, Token, TokenKind, Tokens
from solver.rules import Rules

_MOST_READINGS = 16


def sum_readings(side: EquationSide, rules: Rules, pool: Pool) -> Iterator[EquationSide]:
    """Yield the side as written. Then, if the hand has a negative card, yield it with each minus as a number's sign."""
    yield side
    if all(card.value >= 0 for card in pool.hand):
        return
    tokens = side.tokens
    if any(token.kind is TokenKind.OPERATOR and token.text not in BUILT_IN for token in tokens):
        return  # 5 − 8★2 need not be 5 + (−8)★2
    minuses = [at for at in range(1, len(tokens) - 1) if _may_be_a_sign(tokens, at, rules, pool)]
    for choice in islice(product((True, False), repeat=len(minuses)), _MOST_READINGS):
        if any(choice):
            yield EquationSide.of(_with_pluses(tokens, list(compress(minuses, choice))), rules)


def _may_be_a_sign(tokens: Tokens, at: int, rules: Rules, pool: Pool) -> bool:
    """Tell whether this token takes away a number whose negative is an unused card or result."""
    before, minus, number, *rest = tokens[at - 1 : at + 4]
    follows_a_value = before.kind in (*VALUES, TokenKind.CLOSE) or before.text == FACTORIAL.symbol
    if minus.text != SUBTRACT.symbol or not follows_a_value or number.kind not in VALUES:
        return False
    value = rules.value_of(number.text)
    is_fraction = len(rest) == 2 and rest[0].text == DIVIDE.symbol and rest[1].text.isdecimal() and int(rest[1].text)
    return pool.has(-value) or bool(is_fraction and pool.has(-value / int(rest[1].text)))


def _with_pluses(tokens: Tokens, places: list[int]) -> Tokens:
    """Put an unwritten plus sign before the token at each of these places."""
    longer = list(tokens)
    for at in reversed(places):
        longer.insert(at, Token(TokenKind.OPERATOR, ADD.symbol, tokens[at].start, tokens[at].start))
    return tuple(longer)
