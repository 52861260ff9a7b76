"""Following one statement of an answer: what it uses up, what it makes, and whether what it says is true."""

from collections.abc import Iterator
from fractions import Fraction

from solver.causes import MistakeCause
from solver.checking.allowance import Allowance
from solver.checking.matching import Pool
from solver.checking.resolver import Resolver
from solver.checking.sides import Equation, EquationSide, equations, is_number, side_readings, value_of
from solver.checking.signed_sums import sum_readings
from solver.checking.working import Doubt, Working
from solver.notation import write_number
from solver.operators import ADD, NEGATE, ROOT
from solver.reading.parsing import Mistake, Node
from solver.reading.statements import AnswerText
from solver.reading.tokens import Token, TokenKind, Tokens


class Follower:
    """Applies one statement at a time to a working, and checks what it claims."""

    def __init__(self, text: AnswerText, allowance: Allowance) -> None:
        self._text = text
        self._allowance = allowance

    def workings_after(self, before: Working, sides: list[Tokens], is_last: bool) -> Iterator[Working]:
        """Yield the working after a statement with these sides, for each reading. Raise any mistake of syntax."""
        rules = before.rules
        carried = _carried_on(sides[0], before)
        first, *others = (EquationSide.of(tokens, rules) for tokens in [carried or sides[0], *sides[1:]])
        if before.has_undefined_result:
            yield before.copy()
            return
        yield from self._follow(before, [first, *others], is_last)
        if carried:
            sign = sides[0][0].text
            if sign not in (ADD.symbol, NEGATE.symbol):
                return
            first = EquationSide.of(sides[0], rules)  # with a sign of its own, as in −2×(−12)
            for working in self._follow(before, [first, *others], is_last):
                working.is_far_fetched |= sign == ADD.symbol or first.count_of_numbers == 1
                yield working
        if before.is_finished:  # finished steps may be followed by the same answer in one line
            afresh = Working(rules, Pool.of(before.pool.hand))
            yield from self._follow(afresh, [first, *others], is_last)

    def _follow(self, before: Working, sides: list[EquationSide], is_last: bool) -> Iterator[Working]:
        """Yield a working for each choice of the side that uses the cards, and each reading of its fractions."""

        def is_known(fraction: Fraction) -> bool:
            return before.pool.has_as_fraction(fraction) or before.pool.has_as_fraction(-fraction)

        is_being_typed = is_last and not self._text.is_finished
        runs_on = False
        for equation in equations(sides, may_run_on=self._may_run_on(sides, before), is_being_typed=is_being_typed):
            sums = sum_readings(equation.worked, before.rules, before.pool)
            for worked in (node for side in sums for node in side_readings(side, before.rules, is_known)):
                working = self._worked_out(before, equation, worked, is_last)
                runs_on = any(mistake.cause == "run-on" for mistake in working.mistakes[len(before.mistakes) :])
                yield working
            if runs_on:  # so the working is the side that it runs on from
                return

    def _may_run_on(self, sides: list[EquationSide], working: Working) -> bool:
        """Tell whether the second side is a calculation that starts with the value of the first: 1+2=3+3."""
        if len(sides) == 1 or is_number(sides[1].node):
            return False
        return _starts_with_value(sides[1], self._value_as_written(sides[0], sides[0].node, working))

    def _worked_out(self, before: Working, equation: Equation, worked: Node, is_last: bool) -> Working:
        """Return a copy of the working with this equation's cards used, its claims checked and its result added."""
        self._allowance.spend_on_working_out(equation.worked.tokens)
        working = before.copy()
        tile = Resolver(working).resolve(worked)
        value = tile.value if tile else self._value_as_written(equation.worked, worked, working)
        written = self._check_claims(working, equation, value, is_last)
        if written is None and not is_last:
            working.has_undefined_result = True
            working.pool.cards.clear()
            working.pool.results.clear()
        working.pool.add_result(Fraction(0) if written is None else written, tile)
        return working

    def _value_as_written(self, side: EquationSide, node: Node, working: Working) -> Fraction | None:
        self._allowance.spend_on_working_out(side.tokens)
        return value_of(node, working.rules)

    def _check_claims(
        self, working: Working, equation: Equation, value: Fraction | None, is_last: bool
    ) -> Fraction | None:
        """Note the first false claim, and return the value that the player goes on from, true or not."""
        claimed = None
        is_true_so_far = True
        for claim in equation.claims:
            claimed = self._value_of_claim(claim, value, working)
            if value is None or claimed == value:
                continue
            if is_true_so_far:
                working.note(self._mistake_of_false_claim(equation.worked, value, claim, claimed, is_last))
            # Steps misread as one chain must not look better for hiding their numbers from the cards.
            hidden = 0 if is_true_so_far and is_number(claim.node) else claim.count_of_numbers
            working.doubt += hidden * Doubt.WRONG_CARDS
            is_true_so_far = False
        return value if claimed is None else claimed

    def _value_of_claim(self, claim: EquationSide, value: Fraction | None, working: Working) -> Fraction | None:
        """Work out a claim: as the true value, if it comes to that with some of its fractions read as numbers."""
        as_steps = self._value_as_written(claim, claim.node, working)
        if value is None or as_steps == value or is_number(claim.node):
            return as_steps
        for node in side_readings(claim, working.rules, is_known=lambda _: True):
            if not self._allowance.has_spare:
                break
            if node is not claim.node and self._value_as_written(claim, node, working) == value:
                return value
        return as_steps

    def _mistake_of_false_claim(
        self, worked: EquationSide, value: Fraction, claim: EquationSide, claimed: Fraction | None, is_last: bool
    ) -> Mistake:
        cause: MistakeCause
        span = claim.node.span
        if is_number(claim.node):
            cause = "wrong-result" if is_last else "untrue-step"
        else:
            cause = "run-on" if _starts_with_value(claim, value) or claimed is None else "unequal-sides"
            span = min(worked.node.span[0], span[0]), max(worked.node.span[1], span[1])
        quotes = {"worked": self._side_as_typed(worked), "claim": self._side_as_typed(claim)}
        return Mistake(cause, span, **quotes, value=value, claimed=claimed)

    def _side_as_typed(self, side: EquationSide) -> str:
        start, end = side.node.span
        unwritten = side.tokens[0].typed if side.carries_on else ""
        return unwritten + self._text.typed[start:end]


def _carried_on(side: Tokens, before: Working) -> Tokens | None:
    """Put the last result before a side that starts with a sign, as in 3×9=27, −4=23. Otherwise return None."""
    first = side[0]
    if first.kind is not TokenKind.OPERATOR or first.text == ROOT.symbol or not before.pool.results:
        return None
    value = before.pool.results[-1].value
    shown = write_number(value) if value.denominator == 1 else f"({write_number(value)})"
    return (Token(TokenKind.NUMBER, str(value), first.start, first.start, shown), *side)


def _starts_with_value(side: EquationSide, value: Fraction | None) -> bool:
    first = side.tokens[0]
    return first.kind is TokenKind.NUMBER and Fraction(first.text) == value
