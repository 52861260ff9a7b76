"""The sides of a statement as written, whatever the cards: which does the work, and how each may be read."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import compress, islice, product
from typing import NamedTuple

from solver.operators import DIVIDE, NEGATE
from solver.reading.parsing import Node, parse
from solver.reading.tokens import VALUES, Token, TokenKind, Tokens
from solver.rules import Rules

_READINGS_OF_A_SIDE = 32


class EquationSide(NamedTuple):
    """What stands on one side of an equals sign."""

    tokens: Tokens
    node: Node  # with every / read as a step

    @classmethod
    def of(cls, tokens: Tokens, rules: Rules) -> "EquationSide":
        return cls(tokens, parse(tokens, rules.own_operators))

    @property
    def count_of_numbers(self) -> int:
        return sum(token.kind in VALUES for token in self.tokens)

    @property
    def carries_on(self) -> bool:
        """Whether its first number is the last result, which was not written again."""
        return self.tokens[0].start == self.tokens[0].end


class Equation(NamedTuple):
    """A statement, with its sides told apart. It need not have an equals sign."""

    worked: EquationSide  # uses up cards and results
    claims: list[EquationSide]  # only say what that comes to


def equations(sides: list[EquationSide], *, may_run_on: bool, is_being_typed: bool) -> Iterator[Equation]:
    """Yield the statement once for each side that may be the one that uses the cards, the likeliest first."""
    first, last = sides[0], sides[-1]
    candidates = [first] if first.carries_on else _worked_sides(sides, may_run_on)
    last_may_grow_into_it = is_being_typed and (len(first.tokens) == 1 or len(last.tokens) > 1)
    if last_may_grow_into_it and not first.carries_on:
        candidates.append(last)
    for worked in {id(side): side for side in candidates}.values():
        yield Equation(worked, claims=[side for side in sides if side is not worked])


def _worked_sides(sides: list[EquationSide], may_run_on: bool) -> list[EquationSide]:
    """List the sides that may be the one that uses the cards, the likeliest first."""
    first = sides[0]
    with_steps = [side for side in sides if not is_number(side.node)]
    longest = max(with_steps or sides, key=lambda side: len(side.tokens))
    fullest = max(with_steps or sides, key=lambda side: side.count_of_numbers)
    if is_number(first.node):  # 24 = (1+3)×(2+4) = 4×6, or 3÷6 = (1/2)
        return [fullest, longest]
    # 4×6 = (1+3)×(2+4) says where its numbers came from, but the 6×4 of (1+2+3)×4 = 6×4 is never the working.
    as_full = [side for side in with_steps if side.count_of_numbers >= first.count_of_numbers]
    return as_full if may_run_on else [fullest, *as_full]


def is_number(node: Node) -> bool:
    """Tell whether this is written as one number: 3, −3, 4.8 or 8/3."""
    if node.operator is DIVIDE and node.operands[1].operator is None:
        node = node.operands[0]
    unsigned = node.operands[0] if node.operator is NEGATE else node
    return unsigned.operator is None


def value_of(node: Node, rules: Rules) -> Fraction | None:
    """Work out a tree's value as written, whatever the cards. Return None if it is undefined."""
    if node.operator is None:
        return rules.value_of(node.text)
    values = []
    for operand in node.operands:
        value = value_of(operand, rules)
        if value is None:
            return None
        values.append(value)
    return node.operator.apply(*values)


def side_readings(side: EquationSide, rules: Rules, is_known: Callable[[Fraction], bool]) -> Iterator[Node]:
    """Yield the side's trees, reading each a/b as a step or, if its value is known, as one number; likeliest first."""
    fractions = {at: _fraction_at(side.tokens, at) for at in range(1, len(side.tokens) - 1)}
    known = {at: fraction for at, fraction in fractions.items() if fraction and is_known(fraction)}
    likeliest = tuple(at for at, fraction in known.items() if fraction.denominator > 1)
    choices = islice(product((True, False), repeat=len(known)), _READINGS_OF_A_SIDE)
    others = [tuple(compress(known, choice)) for choice in choices]
    for bars in dict.fromkeys([likeliest, (), *others]):
        yield _with_fractions(side, bars, rules) if bars else side.node


def _with_fractions(side: EquationSide, bars: Sequence[int], rules: Rules) -> Node:
    """Parse the side with each of these fraction bars and its two neighbours made into one number."""
    merged = list(side.tokens)
    for at in reversed(bars):
        if _fraction_at(merged, at):  # in 1/2/3, the 2 may be taken already
            top, bar, bottom = merged[at - 1 : at + 2]
            typed = top.typed if top.span == bottom.span else top.typed + bar.typed + bottom.typed  # ½ or 1/2
            merged[at - 1 : at + 2] = [
                Token(TokenKind.NUMBER, f"{top.text}/{bottom.text}", top.start, bottom.end, typed)
            ]
    return parse(merged, rules.own_operators)


def _fraction_at(tokens: Sequence[Token], at: int) -> Fraction | None:
    """Return the value of a/b if the token at this place is a / between two written whole numbers."""
    if tokens[at].text != DIVIDE.symbol:
        return None
    top, bottom = tokens[at - 1], tokens[at + 1]
    is_written_out = top.start < top.end and top.text.isdecimal() and bottom.text.isdecimal()
    return Fraction(int(top.text), int(bottom.text)) if is_written_out and int(bottom.text) != 0 else None
