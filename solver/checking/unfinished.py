"""What can be said of an answer that is still being written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import get_args

from solver.cards import LETTER_RANKS
from solver.checking.matching import Mismatch, Pool
from solver.checking.readings import Reader
from solver.checking.verdicts import Verdict, verdict_on
from solver.checking.working import Doubt, Working, doubt_of
from solver.expression import Expression
from solver.operators import ADD, FACTORIAL, NEGATE, ROOT
from solver.reading.parsing import Mistake
from solver.reading.statements import AnswerText, Statement
from solver.reading.tokens import CLOSING, Token, TokenKind, Tokens
from solver.rules import Rules

_LONGEST_GUESSED = 200  # characters; no allowance bounds a guess
_ENDS_OF_A_STATEMENT = (",", ";", "。", ".", "、")
_MAY_BE_IN_A_NUMBER = (",", "。", ".", "、")  # 7, may become 7,500
_REST_OF_A_FRACTION = re.compile("[/:][0-9]*")  # the /1 of 5/11
_BEFORE_DIGITS = re.compile(r"^[-+(\[{ ]*")


@dataclass(frozen=True)
class Draft:
    """What an unfinished answer has used and made so far, and any mistake in it."""

    used: frozenset[int] = frozenset()  # the places of the cards used so far
    value: Fraction | None = None  # of the last statement so far, once it has a step
    mistake: Verdict | None = None  # one that more typing cannot mend
    tiles: tuple[Expression, ...] | None = None  # what is left to work with, if the draft is sound
    has_equals: bool = False  # the last statement says its own value, or is about to


def read_draft(text: str, cards: Sequence[Expression], rules: Rules) -> Draft:
    """Read an answer that is still being typed, as far as it goes."""
    try:
        working = _DraftReader(text, cards, rules).best_working()
    except Mistake as mistake:
        return Draft(_guess_used_cards(text, cards, rules), mistake=verdict_on(mistake))
    draft = Draft(working.pool.used_places, has_equals=working.has_equals)
    if working.mistakes:
        return replace(draft, mistake=verdict_on(working.mistakes[0]))
    if working.doubt:  # something is wrong as it stands, but is still being typed
        return draft
    result = working.result
    value = result.value if result and result.operator else None
    return replace(draft, value=value, tiles=tuple(source.tile for source in working.pool if source.tile))


class _DraftReader(Reader):
    """A reader of unfinished answers, to which nothing that more typing could mend is a mistake."""

    expects_more = True

    def after_last(self, before: Working, statement: Statement) -> Iterator[Working]:
        *earlier, last = statement.sides
        may_carry_on = not earlier and bool(before.pool.results)
        completed = Statement((*earlier, _completed(last, may_carry_on)), following=None)
        for working in self.after(before, completed):
            self._drop_mendable_mistakes(working, before, completed)
            yield working

    def _drop_mendable_mistakes(self, working: Working, before: Working, statement: Statement) -> None:
        """Take back those mistakes of the last statement that more typing could mend."""
        known = len(before.mistakes)
        new = working.mistakes[known:]
        unused = working.pool.copy()
        del unused.results[-1:]  # this statement's own
        firm = [mistake for mistake in new if not self._may_yet_mend(mistake, statement, unused, working.rules)]
        if len(firm) < len(new):
            working.mistakes[known:] = firm
            working.doubt = before.doubt + sum(map(doubt_of, firm)) + Doubt.SLIGHT

    def _may_yet_mend(self, mistake: Mistake, statement: Statement, unused: Pool, rules: Rules) -> bool:
        """Tell whether more typing could mend the mistake, as in the 1 of 10 or a result half written."""
        start, end = mistake.span
        if mistake.cause == "wrong-result" and start == statement.sides[0][0].start:
            end = statement.end_of_tokens  # it comes before its working, which may yet make it true
        rest = self.text.punctuated[end:]
        is_mismatch = mistake.cause in get_args(Mismatch)
        if is_mismatch and _REST_OF_A_FRACTION.fullmatch(rest) and unused.has_fraction:
            return True
        is_closed = rest.lstrip(" ").startswith(_ENDS_OF_A_STATEMENT) and rest not in _MAY_BE_IN_A_NUMBER
        if end < statement.end_of_tokens or is_closed:
            return False
        if not is_mismatch:
            return True
        typed = _BEFORE_DIGITS.sub("", self.text.punctuated[start:]).replace(",", "").rstrip(" ")
        return unused.could_complete(typed) or _may_lead_in(statement, typed, rules)


def _may_lead_in(statement: Statement, typed: str, rules: Rules) -> bool:
    """Tell whether a lone number or letter may come before the working: the 24 of 24=4×6, or the A of Answer."""
    has_equals = len(statement.sides) > 1
    return len(statement.tokens) == 1 and (has_equals or str(rules.target).startswith(typed) or typed in ("A", "a"))


def _guess_used_cards(typed: str, cards: Sequence[Expression], rules: Rules) -> frozenset[int]:
    """Guess the places of the cards used, for a text that cannot be parsed."""
    pool = Pool.of(cards)
    for statement in AnswerText(typed[:_LONGEST_GUESSED], is_finished=False).likeliest_statements():
        for at, side in enumerate(statement.sides):
            for token in side:
                if token.kind is not TokenKind.NUMBER and token.text not in LETTER_RANKS:
                    continue
                if at > 0 and token is side[0]:
                    pool.add_result(rules.value_of(token.text))
                else:
                    pool.take(rules.value_of(token.text))
    return pool.used_places


def _completed(side: Tokens, may_carry_on: bool) -> Tokens:
    """Make a half-typed side fit to parse: drop what at its end waits for more, and close its open brackets."""
    kept = list(side)
    while kept and _waits_for_more(kept, may_carry_on):
        kept.pop()
    return (*kept, *_missing_closing_brackets(kept))


def _waits_for_more(tokens: list[Token], may_carry_on: bool) -> bool:
    """Tell whether the last token is rightly placed, and only lacks what would follow it."""
    last = tokens[-1]
    if not _needs_operand(last):
        return False
    if last.kind is TokenKind.OPEN or last.text in (NEGATE.symbol, ROOT.symbol):
        return True
    if last.text == ADD.symbol and len(tokens) > 1 and tokens[-2].kind is TokenKind.OPEN:  # (+2)
        return True
    return not _needs_operand(tokens[-2]) if len(tokens) > 1 else may_carry_on


def _needs_operand(token: Token) -> bool:
    return token.kind is TokenKind.OPEN or (token.kind is TokenKind.OPERATOR and token.text != FACTORIAL.symbol)


def _missing_closing_brackets(tokens: list[Token]) -> list[Token]:
    still_open: list[Token] = []
    for token in tokens:
        if token.kind is TokenKind.OPEN:
            still_open.append(token)
        elif token.kind is TokenKind.CLOSE and still_open:
            still_open.pop()
    end = tokens[-1].end if tokens else 0
    return [Token(TokenKind.CLOSE, CLOSING[token.text], end, end) for token in reversed(still_open)]
