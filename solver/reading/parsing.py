"""The tokens of one side of a statement, as a syntax tree.

sum       = product { ("+" | "-") product }
product   = signed { ("*" | "/" | own operator | nothing, at a bracket) signed }
signed    = ("-" | "+") signed | power
power     = rooted [ "^" signed ]
rooted    = "√" rooted | atom { "!" }
atom      = number | letter | "(" sum ")"
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.causes import MistakeCause
from solver.operators import BUILT_IN, FACTORIAL, MULTIPLY, NEGATE, POWER, ROOT, Operator, Precedence
from solver.reading.tokens import CLOSING, VALUES, Span, Token, TokenKind
from solver.refusal import Refusal

MAX_ANSWER_LENGTH = 500
MAX_BRACKET_DEPTH = 50
_MAX_HEIGHT = 250  # of a tree; with the next, it keeps clear of Python's recursion limit
_MAX_NESTING = 110


class Mistake(Refusal):
    """Something wrong at one place in a text."""

    cause: MistakeCause

    def __init__(self, cause: MistakeCause, span: Span, **details: object) -> None:
        super().__init__(cause, **details)
        self.span = span


class Node(NamedTuple):
    """A number or letter as written, or an operator with its operands."""

    span: Span
    text: str = ""
    typed: str = ""
    operator: Operator | None = None
    operands: tuple["Node", ...] = ()
    height: int = 0


def parse(tokens: Sequence[Token], own: Iterable[Operator] = (), letters: str = "AJQK") -> Node:
    """Turn one or more tokens into a syntax tree, or raise a `Mistake`."""
    for token in tokens:
        is_unknown_letter = token.kind is TokenKind.LETTER and token.text not in letters
        if is_unknown_letter or token.kind in (TokenKind.UNKNOWN, TokenKind.BREAK):
            raise Mistake("unknown-character", token.span, text=token.typed)
    symbols = BUILT_IN | {operator.symbol: operator for operator in own}
    return _Parser(tokens, symbols).parse_all()


class _Parser:
    """Reads one side of a statement, by precedence climbing."""

    def __init__(self, tokens: Sequence[Token], symbols: dict[str, Operator]) -> None:
        self._tokens = tokens
        self._symbols = symbols
        self._at = 0
        self._brackets = 0
        self._nesting = 0

    def parse_all(self) -> Node:
        for left, right in pairwise(self._tokens):
            if left.kind in VALUES and right.kind in VALUES:
                raise Mistake("missing-operator", (left.start, right.end), left=left.typed, right=right.typed)
        node = self._parse_expression(Precedence.SUM)
        if token := self._peek():
            raise Mistake("unopened-bracket", token.span, text=token.typed)
        return node

    def _peek(self) -> Token | None:
        return self._tokens[self._at] if self._at < len(self._tokens) else None

    def _parse_expression(self, loosest: int) -> Node:
        """Parse an operand and all that follows it with operators that bind at least as tightly as `loosest`."""
        self._nesting += 1
        if self._nesting > _MAX_NESTING:
            raise Mistake("too-deep", self._tokens[self._at - 1].span, limit=MAX_BRACKET_DEPTH)
        left = self._parse_operand()
        while (token := self._peek()) and token.kind is not TokenKind.CLOSE:
            is_written = token.kind is TokenKind.OPERATOR and token.text != ROOT.symbol
            operator = self._symbols[token.text] if is_written else MULTIPLY  # as in 4(1+2+3)
            if operator.precedence < loosest:
                break
            if is_written:
                self._at += 1
            if operator is FACTORIAL:
                left = _step_node(operator, (left.span[0], token.end), left)
            else:
                # Powers group from the right, so one may be another's exponent. The rest group from the left.
                right = self._parse_expression(operator.precedence if operator is POWER else operator.precedence + 1)
                left = _step_node(operator, (left.span[0], right.span[1]), left, right)
        self._nesting -= 1
        return left

    def _parse_operand(self) -> Node:
        token = self._peek()
        if token is None:
            raise Mistake("unfinished", self._tokens[-1].span, text=self._tokens[-1].typed)
        self._at += 1
        if token.kind in VALUES:
            return Node(token.span, token.text, token.typed)
        if token.kind is TokenKind.OPEN:
            return self._parse_bracketed(token)
        if token.text == "+" and (self._at == 1 or self._tokens[self._at - 2].kind is TokenKind.OPEN):
            return self._parse_operand()
        if token.text == ROOT.symbol:
            return self._parse_after_prefix(token, ROOT, loosest=Precedence.PREFIX)
        if token.text == NEGATE.symbol:
            return self._parse_after_prefix(token, NEGATE, loosest=Precedence.POWER)  # −2^2 is −(2^2)
        raise Mistake("missing-number", token.span, text=token.typed)

    def _parse_after_prefix(self, sign: Token, operator: Operator, loosest: Precedence) -> Node:
        operand = self._parse_expression(loosest)
        return _step_node(operator, (sign.start, operand.span[1]), operand)

    def _parse_bracketed(self, opening: Token) -> Node:
        self._brackets += 1
        if self._brackets > MAX_BRACKET_DEPTH:
            raise Mistake("too-deep", opening.span, limit=MAX_BRACKET_DEPTH)
        inner = self._parse_expression(Precedence.SUM)
        closing = self._peek()
        if closing is None:
            raise Mistake("unclosed-bracket", opening.span, text=opening.typed)
        if closing.text != CLOSING[opening.text]:
            raise Mistake("mismatched-bracket", closing.span, opening=opening.typed, closing=closing.typed)
        self._at += 1
        self._brackets -= 1
        return inner._replace(span=(opening.start, closing.end))


def _step_node(operator: Operator, span: Span, *operands: Node) -> Node:
    """Make the node of an operator with its operands. Refuse a tree that is too deep."""
    height = 1 + max(operand.height for operand in operands)
    if height > _MAX_HEIGHT:
        raise Mistake("too-deep", span, limit=MAX_BRACKET_DEPTH)
    return Node(span, operator=operator, operands=operands, height=height)
