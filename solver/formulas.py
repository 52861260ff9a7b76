"""Own operators defined by a formula, such as a★b = a×b+a."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from solver.cards import read_number
from solver.characters import plain_character
from solver.operators import Operator
from solver.reading.parsing import Mistake, Node, parse
from solver.reading.tokens import NOWHERE, Token, TokenKind, is_free_symbol, tokenize
from solver.refusal import Refusal

MAX_FORMULA_LENGTH = 100

_LETTER = r"\s*([A-Za-z])\s*"  # a
_SYMBOL = r"(\S)\ufe0f?"  # ★, perhaps with the character that makes it an emoji
_BODY = "[=＝](.*)"  # = a×b+a
_FORMULA = re.compile(_LETTER + _SYMBOL + _LETTER + _BODY, re.DOTALL)

_PUNCTUATION = (TokenKind.BREAK, TokenKind.EQUALS)

_Function = Callable[[Fraction, Fraction], Fraction | None]


@dataclass(frozen=True)
class Formula:
    """An own operator's function. It keeps its text, so that rules can be saved and shown."""

    text: str
    evaluate: _Function = field(compare=False, repr=False)

    def __call__(self, left: Fraction, right: Fraction) -> Fraction | None:
        return self.evaluate(left, right)


def define(formula: str) -> Operator:
    """Make an operator from a formula. Its right side may use the two letters, numbers and built-in operators."""
    if len(formula) > MAX_FORMULA_LENGTH:
        raise Refusal("formula-too-long", limit=MAX_FORMULA_LENGTH)
    match = _FORMULA.fullmatch("".join(map(_plain_letter, formula)))
    if not match:
        raise Refusal("formula-shape", text=formula)
    left, symbol, right, _ = match.groups()
    if left.upper() == right.upper():
        raise Refusal("formula-shape", text=formula)
    if not is_free_symbol(symbol):
        raise Refusal("symbol-taken", text=symbol)
    letters = (left + right).upper()
    tokens = _formula_tokens(formula[match.start(4) :], letters)
    if any(token.kind in _PUNCTUATION for token in tokens):
        raise Refusal("formula-shape", text=formula)
    try:
        if not tokens:
            raise Mistake("empty", NOWHERE)
        node = parse(tokens, letters=letters)
    except Mistake as mistake:
        raise Refusal("formula-mistake", text=formula, because=mistake) from None
    return Operator(symbol, Formula(formula.strip(), _compile(node, letters)))


def _plain_letter(character: str) -> str:
    """Turn a full-width letter into a plain one, except ｘ, which would become a times sign."""
    is_wide = "Ａ" <= character <= "ｚ" and character not in "ｘＸ"
    return plain_character(character) if is_wide else character


def _formula_tokens(body: str, letters: str) -> list[Token]:
    """Cut a formula's right side into tokens. 2a and ab are products, and x is a letter if the formula names it."""
    tokens: list[Token] = []
    for token in tokenize(body):
        if "X" in letters and token.typed in ("x", "X"):
            token = token._replace(kind=TokenKind.LETTER, text="X")
        if token.kind is TokenKind.LETTER and tokens and tokens[-1].kind in (TokenKind.NUMBER, TokenKind.LETTER):
            tokens.append(Token(TokenKind.OPERATOR, "*", token.start, token.start))
        tokens.append(token)
    for end in (0, -1):  # a stray = or full stop
        while tokens and tokens[end].kind in _PUNCTUATION:
            del tokens[end]
    return tokens


def _compile(node: Node, letters: str) -> _Function:
    """Turn a formula's syntax tree into a function of its two letters."""
    operator = node.operator
    if operator is None:
        if node.text == letters[0]:
            return lambda a, b: a
        if node.text == letters[1]:
            return lambda a, b: b
        constant = read_number(node.text)
        return lambda a, b: constant
    operands = [_compile(operand, letters) for operand in node.operands]

    def evaluate(a: Fraction, b: Fraction) -> Fraction | None:
        values = [value for operand in operands if (value := operand(a, b)) is not None]
        return operator.apply(*values) if len(values) == len(operands) else None

    return evaluate
