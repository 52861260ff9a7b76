"""Expressions as text: on one line with the fewest brackets that keep the order of steps, or step by step."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import Protocol

from solver.decimals import DecimalValue
from solver.operators import JOIN, PRINTED_SYMBOLS, Operator, Precedence

_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"))  # from the inside out


class Writable(Protocol):
    """What this module needs of an `Expression`, which it cannot import."""

    @property
    def value(self) -> Fraction: ...
    @property
    def operator(self) -> Operator | None: ...
    @property
    def operands(self) -> Sequence["Writable"]: ...
    @property
    def decimal(self) -> str: ...
    @property
    def precedence(self) -> Precedence: ...
    def steps(self) -> Iterator["Writable"]: ...


class Style(Enum):
    PRINTED = auto()  # 8÷(3−8÷3)
    PLAIN = auto()  # 8/(3-8/3)
    TEXTBOOK = auto()  # [(7×2)−2]×2: Chinese schools change the bracket with each level


def write(expression: Writable, style: Style = Style.PRINTED) -> str:
    """Write the expression on one line, with the fewest brackets that keep the order of steps."""
    if expression.operator is None:
        return _write_value(expression, style)
    text, _ = _write_nested(expression, style, leads=True)
    return text


def write_equation(expression: Writable) -> str:
    return f"{write(expression)} = {write_number(expression.value)}"


def write_number(value: Fraction, style: Style = Style.PRINTED) -> str:
    return _with_styled_minus(_digits_of(value), style)


def write_symbol(operator: Operator, style: Style = Style.PRINTED) -> str:
    return operator.symbol if style is Style.PLAIN else PRINTED_SYMBOLS.get(operator.symbol, operator.symbol)


def write_operation(step: Writable) -> str:
    """Write the last step alone, on the values of its operands: `3 × 8`."""
    operator = step.operator
    if operator is None:
        return write(step)
    texts = []
    for place, operand in enumerate(step.operands):
        text = _write_value(operand, Style.PRINTED)
        if _number_needs_brackets(text, operator, place, leads=place == 0):
            text = f"({text})"
        texts.append(text)
    return _join_with_symbol(operator, texts, Style.PRINTED, " ")


def write_steps(expression: Writable) -> list[str]:
    """Write a line for each step: `8 ÷ 3 = 8/3`. Joining digits needs no line, unless nothing follows it."""
    steps = (step for step in expression.steps() if step.operator is not JOIN or step is expression)
    return [
        write(step) if step.operator is JOIN else f"{write_operation(step)} = {write_number(step.value)}"
        for step in steps
    ]


def needs_brackets(inner: Precedence, operator: Operator, place: int) -> bool:
    """Tell whether a step of that precedence needs brackets as the operator's first (0) or second (1) operand."""
    return binds_less(inner, operator.precedence, place)


def binds_less(inner: Precedence, outer: Precedence, place: int) -> bool:
    """Tell whether an `inner` step needs brackets as the first (0) or second (1) operand of an `outer` one."""
    if outer >= Precedence.PREFIX:
        return inner < Precedence.ATOM  # √9! and 3!! would be misread
    if outer == Precedence.POWER:
        return inner <= outer or (inner == Precedence.PREFIX and place == 0)
    return inner < outer or (inner == outer and place == 1)


def _number_needs_brackets(text: str, operator: Operator, place: int, leads: bool) -> bool:
    if text.startswith(("-", "−")):
        is_own = operator.shortcuts is None
        if not leads or operator.precedence > Precedence.PRODUCT or is_own:
            return True
    return "/" in text and needs_brackets(Precedence.PRODUCT, operator, place)


def _write_nested(expression: Writable, style: Style, leads: bool) -> tuple[str, int]:
    """Return a step's text and its depth of brackets. It `leads` if it starts the line or follows a bracket."""
    operator = expression.operator
    assert operator, "a card is written by its caller"
    texts = []
    deepest = 0
    for place, operand in enumerate(expression.operands):
        operand_leads = leads and place == 0
        if operand.operator is None:
            text, depth = _write_value(operand, style), 0
            bracketed = not text.isdigit() and _number_needs_brackets(text, operator, place, operand_leads)
        else:
            bracketed = needs_brackets(operand.precedence, operator, place)
            text, depth = _write_nested(operand, style, operand_leads or bracketed)
        if bracketed:
            opening, closing = _BRACKETS[min(depth, len(_BRACKETS) - 1) if style is Style.TEXTBOOK else 0]
            text, depth = f"{opening}{text}{closing}", depth + 1
        texts.append(text)
        deepest = max(deepest, depth)
    return _join_with_symbol(operator, texts, style), deepest


def _digits_of(value: Fraction) -> str:
    return value.as_text() if isinstance(value, DecimalValue) else str(value)


def _write_value(expression: Writable, style: Style) -> str:
    text = expression.decimal or _digits_of(expression.value)
    return _with_styled_minus(text, style) if "-" in text else text


def _join_with_symbol(operator: Operator, operands: list[str], style: Style, gap: str = "") -> str:
    if operator is JOIN:
        return "".join(operands)
    symbol = write_symbol(operator, style)
    if len(operands) > 1:
        return f"{gap}{symbol}{gap}".join(operands)
    return symbol + operands[0] if operator.precedence == Precedence.PREFIX else operands[0] + symbol


def _with_styled_minus(number: str, style: Style) -> str:
    return number if style is Style.PLAIN else number.replace("-", "−")
