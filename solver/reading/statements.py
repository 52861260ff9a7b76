"""Every way to read the next statement of an answer.

Many characters have several senses. The comma of 4,8 may be a decimal point or part two steps, and 1.5 may be a number
or a step's label before a 5. Nothing is decided here: at each such character the path forks, the likelier sense first,
and each path ends in a statement. The checker, which knows the cards, finds the statements that make most sense.
"""

import re
from collections import deque
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from solver.characters import VULGAR_FRACTIONS
from solver.reading import punctuation
from solver.reading.punctuation import ENDING, ENDING_OF_A_RESULT, GAP, NUMBERING, QUERY, RAISED_DOTS, STEP_LABEL
from solver.reading.tokens import VALUES, Scanner, Token, TokenKind, Tokens

_SPACE = re.compile(r"\s*")
_DIGITS = re.compile("[0-9]+")
_THOUSANDS = re.compile("[1-9][0-9]{0,2}(?:,[0-9]{3}(?![0-9]))+")  # 7,500
_DECIMALS = re.compile(f"[.。,{RAISED_DOTS}][0-9]+")  # the ,8 of 4,8
_SIGN = re.compile(r"\s*[-+*/^=(\[](?![-=]*>)")  # in a plain text; not an arrow
_OPERATOR = re.compile(r"\s*(?:[+*/^]|-(?!-*>))")  # in a plain text; not an arrow
_FIRST_OF_A_STEP = re.compile(rf"[-0-9.(\[{{√AJQKajqk{VULGAR_FRACTIONS}]|sqrt|根号")  # in a plain text
_BRACKETED_LABEL = re.compile(r"\(?[0-9]+\)")  # (2) or 2), which unlike 2. cannot be a result and a break
_RESULT = re.compile(r"\(?[-+]?N(?:/N)?\)?")  # 3, −3 or (8/3), with N for each number
_LONGEST_RESULT = 6  # tokens


class Numbering(Enum):
    """What the statements so far say of step numbers."""

    UNKNOWN = auto()
    USED = auto()
    BULLETS = auto()  # the first statement had a bullet, so the same sign is a bullet before later ones
    DECLINED = auto()  # the (1) at the start was read as a card, so no later number is a label either


class StatementStart(NamedTuple):
    """Where a statement starts."""

    at: int = 0
    number: int = 1  # that its label would have
    numbering: Numbering = Numbering.UNKNOWN


class Statement(NamedTuple):
    """One step or equation of an answer, in one reading."""

    sides: tuple[Tokens, ...]  # of its equals signs. Only the last may be empty, as it is in a text with no tokens
    following: StatementStart | None  # None after the last
    is_far_fetched: bool = False  # so that it should count only if it makes the answer right

    @property
    def tokens(self) -> list[Token]:
        return [token for side in self.sides for token in side]

    @property
    def end_of_tokens(self) -> int:
        return next((side[-1].end for side in reversed(self.sides) if side), 0)


class _Label(NamedTuple):
    """A step's number, in a form that could be something else."""

    number: int
    end: int
    is_far_fetched: bool = False


class _Path(NamedTuple):
    """A statement read up to some character, with one sense chosen for each doubtful character so far."""

    at: int
    numbering: Numbering
    sides: tuple[Tokens, ...] = ((),)
    has_label: bool = False
    is_far_fetched: bool = False
    has_ended: bool = False

    @property
    def last(self) -> Token | None:
        """The last token of the side being read, if it has any."""
        return self.sides[-1][-1] if self.sides[-1] else None

    @property
    def has_equals(self) -> bool:
        return len(self.sides) > 1

    @property
    def has_result(self) -> bool:
        """Whether it ends as 1+2=3 does."""
        if not self.has_equals or len(self.sides[-1]) > _LONGEST_RESULT:
            return False
        shape = "".join("N" if token.kind in VALUES else token.text for token in self.sides[-1])
        return bool(_RESULT.fullmatch(shape))

    @property
    def awaits_its_work(self) -> bool:
        """Whether it is one value and an equals sign, as 24 = is."""
        return len(self.sides) == 2 and len(self.sides[0]) == 1 and not self.last

    def taking(self, tokens: Tokens) -> "_Path":
        """Return the path with these tokens added. An equals sign starts a new side."""
        *earlier, side = self.sides
        if tokens[0].kind is not TokenKind.EQUALS:
            sides = (*earlier, side + tokens)
        else:  # a stray = is passed over
            sides = (*self.sides, ()) if side else self.sides
        return _Path(tokens[-1].end, self.numbering, sides, self.has_label, self.is_far_fetched)

    def moved(self, at: int, *, has_ended: bool = False) -> "_Path":
        """Return the path moved on to this character, with no token added."""
        return self._replace(at=at, has_ended=has_ended)


class AnswerText:
    """The text of an answer, finished or still being typed, which can be cut into statements in several ways."""

    def __init__(self, typed: str, own_symbols: Collection[str] = (), *, is_finished: bool = True) -> None:
        self.typed = typed
        self.is_finished = is_finished
        self._own_symbols = set(own_symbols)
        self._scanner = Scanner(typed, own_symbols)
        self.punctuated = punctuation.punctuated(typed, self._scanner.plain)
        self.punctuated = self.punctuated[: punctuation.closing_words(self.punctuated)]
        if not is_finished:
            self.punctuated = self.punctuated[: punctuation.half_typed_word(self.punctuated)]
        self._plain = self._scanner.plain[: len(self.punctuated)]
        self._last_equals = max(self._plain.rfind("="), self._plain.rfind("等于"))
        self._has_named_steps = bool(typed and STEP_LABEL().search(self.punctuated))
        self._bullet = self._first_bullet()

    def statements_at(self, place: StatementStart) -> Iterator[Statement]:
        """Yield each reading of the statement that starts here, those with the fewest unlikely senses first."""
        forks = deque([_Path(place.at, place.numbering)])
        while forks:
            path = forks.popleft()
            while not path.has_ended:
                path, *others = self._senses(path, place)
                forks += others
            end = self.past_gap(path.at)
            following = StatementStart(end, place.number + 1, path.numbering)
            yield Statement(path.sides, following if end < len(self.punctuated) else None, path.is_far_fetched)

    def likeliest_statements(self) -> Iterator[Statement]:
        """Yield every statement of the text in its likeliest reading, without regard to the cards."""
        place: StatementStart | None = StatementStart()
        while place:
            statement = next(self.statements_at(place))
            yield statement
            place = statement.following

    def past_gap(self, at: int) -> int:
        """Return the position after any spaces, breaks and labels in words that start here."""
        gap = self._gap(at)
        return gap.end() if gap else self._past_space(at)

    def _past_space(self, at: int) -> int:
        space = _SPACE.match(self.punctuated, at)
        return space.end() if space else at

    def _gap(self, at: int) -> re.Match[str] | None:
        """Match the breaks and labels that start here, unless an own operator does."""
        start = self._past_space(at)
        is_own_operator = self.punctuated[start : start + 1] in self._own_symbols
        return None if is_own_operator or start == len(self.punctuated) else GAP().match(self.punctuated, at)

    def _senses(self, path: _Path, place: StatementStart) -> list[_Path]:
        """Extend the path by the next token or break, once for each sense of it. There is at least one."""
        if not path.sides[0]:
            return self._openings(path, place)
        if gap := self._gap(path.at):
            return [self._past_break(path, gap.end())]
        start = self._past_space(path.at)
        if start == len(self.punctuated):
            return [path.moved(start, has_ended=True)]
        going_on = self._tokens_taken(path, start)
        if path.last is None:  # after an =
            if query := QUERY.match(self.punctuated, start):
                return [self._past_break(path, query.end())]
            if _BRACKETED_LABEL.match(self.punctuated, start) and self._has_next_label(path, start, place):
                return [*going_on, self._past_break(path, start)]  # the result was left out
        if not _ends_a_value(path.last):
            return going_on
        if (end := self._end_of_ending(path, start)) is not None:
            return [self._past_break(path, end), *going_on]
        ended = [path.moved(at, has_ended=True) for at in self._next_steps(path, start, place)]
        runs_into_a_number = path.last and path.last.kind in VALUES and self.punctuated[start].isdigit()
        return ended + going_on if path.has_result or runs_into_a_number else going_on + ended

    # Where a statement starts

    def _openings(self, path: _Path, place: StatementStart) -> list[_Path]:
        """Start a statement in each possible way, with a step number or without, the likeliest first."""
        start = self.past_gap(path.at)
        if start == len(self.punctuated):
            return [path.moved(start, has_ended=True)]
        unlabelled = self._tokens_taken(path, start)
        if separator := punctuation.SEPARATOR_AFTER_ENCLOSED.match(self.punctuated, start):
            return [path.moved(separator.end()), *unlabelled]
        if self._has_bullet(start) and not path.has_label:
            bulleted = _Path(start + 1, Numbering.BULLETS, has_label=True)
            if path.numbering is Numbering.BULLETS:
                return [bulleted]
            if place.number == 1:
                is_list = self._bullet != "-" or punctuation.DASHED_LINE.search(self.punctuated, start)
                return [bulleted, *unlabelled] if is_list else [*unlabelled, bulleted]
        is_named = place.number == 1 and STEP_LABEL().search(self.punctuated, 0, start)
        expected = None if path.has_label or is_named else self._expected_label(path, place.number)
        label = self._label_at(path, start, expected)
        if label is None:
            return unlabelled
        labelled = _Path(label.end, Numbering.USED, has_label=True, is_far_fetched=label.is_far_fetched)
        if label.is_far_fetched:
            return [*unlabelled, labelled]
        if path.numbering is Numbering.USED:
            if label.number == expected and self._width_of_space(label.end):
                return [labelled]
            return [labelled, *(each._replace(is_far_fetched=True) for each in unlabelled)]
        if expected == 1:  # else steps (1), (2), (3) that leave out an ace would be right
            if self._has_named_steps and self.punctuated[start] in "([":
                return [labelled]
            unlabelled = [each._replace(numbering=Numbering.DECLINED) for each in unlabelled]
        return [labelled, *unlabelled] if self._looks_like_a_label(start, label.end, place) else [*unlabelled, labelled]

    def _first_bullet(self) -> str | None:
        """Return the bullet before the first statement, if any. A dash on one line alone is a minus sign."""
        start = self.past_gap(0)
        bullet = self._bullet_at(start)
        may_be_dashed = not self.is_finished or punctuation.DASHED_LINE.search(self.punctuated, start)
        return bullet if bullet != "-" or may_be_dashed else None

    def _bullet_at(self, at: int) -> str | None:
        return self.punctuated[at : at + 1] if punctuation.BULLET.match(self.typed, at) else None

    def _has_bullet(self, at: int) -> bool:
        """Tell whether the first statement's bullet stands here."""
        return bool(self._bullet) and self._bullet_at(at) == self._bullet

    def _expected_label(self, path: _Path, number: int) -> int | None:
        """Return the statement's number if it may carry that as a label, and otherwise None."""
        is_numbered = number == 1 or path.numbering is Numbering.USED or self._has_named_steps
        return number if is_numbered else None

    def _label_at(self, path: _Path, start: int, expected: int | None) -> _Label | None:
        """Read a step number here, if any. One that could be arithmetic must be the one expected, and look it."""
        if path.numbering is Numbering.DECLINED:
            return None
        if expected and self._is_typing_number(start, expected):
            return _Label(expected, len(self.punctuated))
        match = NUMBERING.match(self.punctuated, start)
        if match is None:
            return None
        label, end = match[0], match.end()
        count = label.strip("()[].、:")
        number = int(count) if count.isdigit() else 1  # (a)
        step = self.past_gap(end)
        may_carry_on = number == expected and number > 1
        is_awaited = step == len(self.punctuated) and not self.is_finished
        if not (may_carry_on or is_awaited or _FIRST_OF_A_STEP.match(self._plain, step)):
            return None
        is_spaced = step > end
        is_in_equation = self._equals_follows(end)
        is_no_arithmetic = label[0].isalnum() and (label[-1] == ")" or (label[-1] == "." and is_spaced))  # 7) or 7.
        is_one_of_several = path.numbering is Numbering.USED or f"{number + 1}{label[-1]}" in self.punctuated[end:]
        if is_no_arithmetic or (number == expected and (is_spaced or is_in_equation or is_one_of_several)):
            return _Label(number, end)
        is_before_digit = self.punctuated[step : step + 1].isdigit()
        may_number_a_question = label[-1] in ")、" and number < 10 and is_before_digit  # (7)4×6=24
        return _Label(number, end, is_far_fetched=True) if may_number_a_question and is_in_equation else None

    def _is_typing_number(self, start: int, number: int) -> bool:
        """Tell whether an unfinished text ends with the start of this step number, as (2 is of (2)."""
        typed = self.punctuated[start:].removeprefix("(")
        return not self.is_finished and str(number).startswith(typed)

    def _looks_like_a_label(self, start: int, end: int, place: StatementStart) -> bool:
        label = self.punctuated[start:end]
        next_label = f"{place.number + 1}{label[-1]}"
        is_spaced = self.punctuated[end : end + 1].isspace()
        return label.endswith(")") or is_spaced or next_label in self.punctuated[end:]

    # Where it ends

    def _past_break(self, path: _Path, at: int) -> _Path:
        """Move the path past a break, which ends the statement except in 24 = ⏎ 4×6 and 4×6 ⏎ = 24."""
        end = self.past_gap(at)
        goes_on = path.awaits_its_work or self._plain.startswith(("=", "等于"), end)
        return path.moved(end, has_ended=not goes_on)

    def _end_of_ending(self, path: _Path, start: int) -> int | None:
        """Return the position after a cheer, a tick or 点 that starts here, or None if none does."""
        if path.has_result:
            cheer = ENDING_OF_A_RESULT().match(self.punctuated, start)
            return cheer.end() if cheer else None
        ending = ENDING().match(self.punctuated, start)
        if ending is None:
            return None
        is_within_a_calculation = _OPERATOR.match(self._plain, ending.end())  # the √ of 1+2+3√×4 is a slip
        return None if is_within_a_calculation else ending.end()

    def _next_steps(self, path: _Path, start: int, place: StatementStart) -> list[int]:
        """List where the next step may start, if all that parts it from this one is a 、, a space or its own label."""
        after_a_pause = [start + 1] if self.punctuated[start] == "、" and self._may_end(path) else []
        starts_here = self._has_next_label(path, start, place) or self._is_spaced_as_a_step(path, start)
        return [*after_a_pause, start] if starts_here else after_a_pause

    def _has_next_label(self, path: _Path, start: int, place: StatementStart) -> bool:
        if path.numbering is Numbering.BULLETS and path.has_result and self._has_bullet(start):
            return self._bullet not in ("-", "*")  # as in • 1+2=3 • 3+3=6
        stands_apart = start > path.at or (path.has_label and self.punctuated[start] in "([")  # (1)1+2=3(2)3+3=6
        return stands_apart and self._label_at(path, start, self._expected_label(path, place.number + 1)) is not None

    def _is_spaced_as_a_step(self, path: _Path, start: int) -> bool:
        """Tell whether the spaces here suggest that a new step starts."""
        space = self._width_of_space(path.at)
        if start == path.at or not self._may_end(path):
            return False
        first = self._scanner.tokens_from(start)[0]
        if first.kind in (*VALUES, TokenKind.OPEN) or first.text == "√":
            return True
        # 27 −4 may be a result and the next step, but 27 − 4 is one calculation.
        return first.kind is TokenKind.OPERATOR and self._width_of_space(first.end) < space

    def _width_of_space(self, at: int) -> int:
        """Count the visible spaces that start here. The plain text has spaces for invisible characters too."""
        return sum(map(str.isspace, self.typed[at : self._past_space(at)]))

    def _may_end(self, path: _Path) -> bool:
        """Tell whether the path is a whole equation. After 24 =, all is its working unless another equation follows."""
        starts_with_result = len(path.sides[0]) == 1
        return path.has_equals and (not starts_with_result or self._equals_follows(path.at))

    def _equals_follows(self, at: int) -> bool:
        """Tell whether an equals sign comes after this position, or may yet be typed."""
        return at <= self._last_equals or not self.is_finished

    # What is in it

    def _tokens_taken(self, path: _Path, start: int) -> list[_Path]:
        """Extend the path by the next token, once for each way of reading it."""
        tokens = self._scanner.tokens_from(start)
        digits = _DIGITS.match(self.punctuated, start)
        if digits is None or not _DECIMALS.match(self.punctuated, digits.end()):
            return [path.taking(tokens)]
        return [path.taking((number,)) for number in self._numbers(path, digits)]

    def _numbers(self, path: _Path, digits: re.Match[str]) -> list[Token]:
        """List each number that may start with these digits, which a point, comma or dot and more digits follow."""
        start, end_of_digits = digits.span()
        whole_ends = [end_of_digits]
        if thousands := _THOUSANDS.match(self.punctuated, start):
            whole_ends += range(end_of_digits + len(",000"), thousands.end() + 1, len(",000"))
        numbers = []
        for end in reversed(whole_ends):
            whole = self.punctuated[start:end].replace(",", "")
            decimals = _DECIMALS.match(self.punctuated, end)
            if decimals is None:
                numbers.append(self._number_token(whole, start, end))
                continue
            joined = self._number_token(f"{whole}.{decimals[0][1:]}", start, decimals.end())
            parted = self._number_token(whole, start, end)
            if decimals[0][0] == "." and not self._may_end(path):
                numbers.append(joined)
            else:
                numbers += [joined, parted] if self._looks_decimal(path, decimals) else [parted, joined]
        return numbers

    def _number_token(self, text: str, start: int, end: int) -> Token:
        return Token(TokenKind.NUMBER, text, start, end, self.typed[start:end])

    def _looks_decimal(self, path: _Path, decimals: re.Match[str]) -> bool:
        """Tell whether the character before these digits looks more like a decimal point than a break or a ×."""
        point = decimals[0][0]
        if point in RAISED_DOTS:
            return False
        if path.has_equals:  # the ,3 of 1+2=3,3+3 starts a step
            return not _SIGN.match(self._plain, decimals.end())
        return point != "," or decimals.end() <= self._last_equals


def _ends_a_value(token: Token | None) -> bool:
    return token is not None and (token.kind in (*VALUES, TokenKind.CLOSE) or token.text == "!")


def likeliest_tokens(typed: str, own_symbols: Collection[str] = ()) -> list[Token]:
    """List the numbers, signs and brackets of an answer being typed, without its labels and equals signs."""
    text = AnswerText(typed, own_symbols, is_finished=False)
    return [token for statement in text.likeliest_statements() for token in statement.tokens]
