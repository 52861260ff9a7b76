"""Following a player's working: which cards and earlier results each statement uses, and what it comes to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, product

from solver.expression import Expression, step
from solver.operators import ADD, DIVIDE, MULTIPLY, NEGATE, SUBTRACT, Operator
from solver.parsing import Mistake, Node, Statement, parse
from solver.rules import Rules
from solver.tokens import Kind, Span, Token

_MAX_READINGS = 64


@dataclass(frozen=True)
class Tile:
    """Something that the next step may use: a card, or an earlier result at the value written for it."""

    value: Fraction
    expression: Expression | None  # None if it is undefined
    place: int | None = None  # a card's place in the hand


@dataclass
class Working:
    """What an answer's statements did. Mistakes stand in the order in which they were met."""

    rules: Rules
    cards: Sequence[Expression]
    tiles: list[Tile] = field(default_factory=list)  # still unused; the last statement's result comes last
    mistakes: list[Mistake] = field(default_factory=list)
    spans: dict[int, Span] = field(default_factory=dict)  # by the id of a step

    @property
    def result(self) -> Expression | None:
        return self.tiles[-1].expression


def readings(tokens: Sequence[Token], cards: Sequence[Expression], rules: Rules) -> Iterator[Working]:
    """The working under each way of reading the text: 8/3 may be a step, or one number that is already there."""
    plain = parse(tokens, rules.own_operators)
    yield follow(plain, cards, rules)
    values = [*(card.value for card in cards), *(value_of(side, rules) for sides in plain for side in sides)]
    known = {abs(value) for value in values if value is not None}
    bars = [at for at in range(1, len(tokens) - 1) if _fraction_at(tokens, at) in known]
    for choice in islice(product((True, False), repeat=len(bars)), min(_MAX_READINGS, 2 ** len(bars) - 1)):
        merged = list(tokens)
        for at in reversed([at for at, chosen in zip(bars, choice, strict=True) if chosen]):
            if _fraction_at(merged, at) is not None:
                top, bottom = merged[at - 1], merged[at + 1]
                merged[at - 1 : at + 2] = [Token(Kind.NUMBER, f"{top.text}/{bottom.text}", top.start, bottom.end)]
        try:
            yield follow(parse(merged, rules.own_operators), cards, rules)
        except Mistake:
            continue


def _fraction_at(tokens: Sequence[Token], at: int) -> Fraction | None:
    top, bar, bottom = (token.text for token in tokens[at - 1 : at + 2])
    if bar == DIVIDE.symbol and top.isdecimal() and bottom.isdecimal() and int(bottom):
        return Fraction(int(top), int(bottom))
    return None


def follow(statements: Sequence[Statement], cards: Sequence[Expression], rules: Rules) -> Working:
    working = Working(rules, cards, [Tile(card.value, card, place) for place, card in enumerate(cards)])
    for count, sides in enumerate(statements, 1):
        worked = _worked_side(sides)
        expression = _Resolver(working).whole(worked)
        claims = [(side, value_of(side, rules)) for side in sides if side is not worked]
        value = value_of(worked, rules)
        for side, claimed in claims:
            if claimed != value and value is not None:
                working.mistakes.append(_false_claim(worked, side, value, count == len(statements)))
                break
        written = claims[-1][1] if claims and claims[-1][1] is not None else value
        working.tiles.append(Tile(written or Fraction(0), expression if written is not None else None))
        if written is None and count < len(statements):  # what the later steps use cannot be told
            del working.tiles[:-1]
            break
    return working


def _worked_side(sides: Statement) -> Node:
    """The side that does the work, as in 24 = 3×8, 24 = 48/2 and 8÷3 = 8/3. The others say what it comes to."""
    return min(sides, key=lambda side: _is_number(side) + _is_number(side, bar=False))


def _false_claim(worked: Node, claim: Node, value: Fraction, is_last: bool) -> Mistake:
    details = {"worked": worked.span, "claim": claim.span, "value": value}
    if not _is_number(claim):
        return Mistake("run-on", (worked.span[0], claim.span[1]), **details)
    return Mistake("wrong-result" if is_last else "untrue-step", claim.span, **details)


def _is_number(node: Node, bar: bool = True) -> bool:
    """Whether this is written as a result is: 3, −3, 4.8 or 8/3."""
    if node.operator is NEGATE:
        return not node.operands[0].operator
    if bar and node.operator is DIVIDE:
        return _is_number(node.operands[0], bar=False) and not node.operands[1].operator
    return not node.operator


def value_of(node: Node, rules: Rules) -> Fraction | None:
    """The value as written, whatever the cards; None if it is undefined."""
    if node.operator is None:
        return rules.value_of(node.text)
    values = []
    for operand in node.operands:
        if (value := value_of(operand, rules)) is None:
            return None
        values.append(value)
    return node.operator.apply(*values)


_Signed = tuple[Expression | None, bool]  # an expression, and whether a minus sign still stands before it


class _Resolver:
    """Turns syntax into an expression, using up tiles. A leading minus is reordered away: −1+25 is 25−1."""

    def __init__(self, working: Working) -> None:
        self._working = working

    def whole(self, node: Node) -> Expression | None:
        return self._settle(self._resolve(node), node.span)

    def _resolve(self, node: Node) -> _Signed:
        operator, span = node.operator, node.span
        if operator is None:
            return self._take(self._working.rules.value_of(node.text), span), False
        if operator is NEGATE:
            return self._negated(node)
        parts = [*map(self._resolve, node.operands)]
        (left, left_minus), (right, right_minus) = parts[0], parts[-1]
        if left_minus != right_minus and (operator is MULTIPLY or operator is DIVIDE):
            return self._step(operator, span, left, right), True
        if operator is ADD and left_minus != right_minus:
            return self._step(SUBTRACT, span, *((right, left) if left_minus else (left, right))), False
        if left_minus and operator is (ADD if right_minus else SUBTRACT):
            return self._step(ADD, span, left, right), True
        return self._step(operator, span, *[self._settle(part, span) for part in parts]), False

    def _negated(self, node: Node) -> _Signed:
        inner = node.operands[0]
        if not inner.operator:
            value = -self._working.rules.value_of(inner.text)
            if any(tile.value == value for tile in self._working.tiles):
                return self._take(value, node.span), False
        return self._settle(self._resolve(inner), node.span), True

    def _settle(self, signed: _Signed, span: Span) -> Expression | None:
        expression, minus = signed
        if not minus or expression is None:
            return expression
        return _turned_round(expression) or self._step(NEGATE, span, expression)

    def _step(self, operator: Operator, span: Span, *operands: Expression | None) -> Expression | None:
        defined = [operand for operand in operands if operand]
        if len(defined) < len(operands):
            return None
        result = step(operator, *defined)
        if result is None:
            attempt = Expression(Fraction(0), operator, tuple(defined))
            cause = "division-by-zero" if operator is DIVIDE else "undefined"
            self._working.mistakes.append(Mistake(cause, span, operation=attempt))
        else:
            self._working.spans[id(result)] = span
        return result

    def _take(self, value: Fraction, span: Span) -> Expression | None:
        working = self._working
        matching = [tile for tile in working.tiles if tile.value == value]
        if not matching:
            count = sum(card.value == value for card in working.cards)
            cause = "card-used-up" if count else "not-a-card"
            working.mistakes.append(Mistake(cause, span, value=value, count=count))
            return Expression(value)
        tile = min(matching, key=lambda tile: tile.place is not None)  # an earlier result before a card
        working.tiles[:] = [other for other in working.tiles if other is not tile]
        # After an untrue step, go on from the value as written.
        return Expression(value) if tile.expression and tile.expression.value != value else tile.expression


def _turned_round(expression: Expression) -> Expression | None:
    """The negative of the expression, by writing one of its differences the other way round."""
    operator, operands = expression.operator, expression.operands
    if operator is SUBTRACT:
        return Expression(-expression.value, operator, operands[::-1])
    if operator is MULTIPLY or operator is DIVIDE:
        if turned := _turned_round(operands[0]):
            return Expression(-expression.value, operator, (turned, operands[1]))
        if turned := _turned_round(operands[1]):
            return Expression(-expression.value, operator, (operands[0], turned))
    return None
