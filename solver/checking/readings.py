"""The search for the reading of an answer that makes most sense.

A reading takes one sense of each statement in turn, and each fault that it meets adds to the doubt that it was meant.
The likeliest-looking reading is followed to the end first. Others are then tried, from wherever the doubt is least,
until one has no fault, none could do better, or the allowance is spent.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from solver.checking.allowance import Allowance, Exhausted
from solver.checking.announcements import announced_step, ends_with
from solver.checking.matching import Pool
from solver.checking.steps import Follower
from solver.checking.working import Working
from solver.expression import Expression
from solver.reading.parsing import MAX_ANSWER_LENGTH, Mistake
from solver.reading.statements import AnswerText, Statement, StatementStart
from solver.reading.tokens import NOWHERE
from solver.rules import Rules


class _Reading(NamedTuple):
    working: Working
    place: StatementStart | None  # of the next statement; None at the end


class _Fork(NamedTuple):
    """A reading as far as some statement, with its untried continuations. The least is tried next."""

    doubt: int
    characters_left: int
    age: int
    untried: Iterator[_Reading]


class Reader:
    """Finds the best reading of a finished answer. Raises a `Mistake` for one that is too long."""

    expects_more = False

    def __init__(self, answer: str, cards: Sequence[Expression], rules: Rules) -> None:
        if len(answer) > MAX_ANSWER_LENGTH:
            raise Mistake("too-long", (MAX_ANSWER_LENGTH, len(answer)), limit=MAX_ANSWER_LENGTH)
        own_symbols = [operator.symbol for operator in rules.own_operators]
        self.text = AnswerText(answer, own_symbols, is_finished=not self.expects_more)
        self._start = _Reading(Working(rules, Pool.of(cards)), StatementStart())
        self._allowance = Allowance(rules)
        self._follower = Follower(self.text, self._allowance)
        self._forks: list[_Fork] = []
        self._ages = count()
        self._best: Working | None = None
        self._unreadable: Mistake | None = None

    def best_working(self) -> Working:
        """Return the working of the least doubtful reading. If none can be parsed, raise the furthest mistake."""
        fork = self._fork_at(self._start)
        while fork:
            fork = self._advance(fork)
        with suppress(Exhausted):
            while self._forks and self._allowance.has_spare and self._could_beat_best(self._forks[0].doubt):
                if fork := self._advance(heappop(self._forks)):
                    heappush(self._forks, fork)
        if self._best is None:
            raise self._unreadable or Mistake("empty", NOWHERE)
        return self._best

    def after_last(self, before: Working, statement: Statement) -> Iterator[Working]:
        """Yield the finished working, with its final doubt, for each reading of the last statement."""
        if not statement.sides[0] and not before.pool.results:
            return
        for written in self.after(before, statement):
            step = written.announced
            if step and not (written.result and written.result.operator):
                continue  # a lone card after the first step is no working that leads up to it
            is_done = not step or ends_with(written.result, step, written.rules)
            for working in [written] if is_done else self._follower.workings_after(written, [step], is_last=True):
                working.doubt = working.final_doubt()
                yield working

    def after(self, before: Working, statement: Statement) -> Iterator[Working]:
        """Yield the working after one more statement, for each reading of that statement."""
        sides = [side for side in statement.sides if side]
        if not sides:
            yield before.copy()
            return
        for working in self._follower.workings_after(before, sides, is_last=statement.following is None):
            working.is_far_fetched |= statement.is_far_fetched
            working.has_equals = len(statement.sides) > 1
            working.announced = before.announced
            yield working
        is_first = not before.pool.results and not before.announced
        if is_first and statement.following and (step := announced_step(sides, before.rules)):
            yield replace(before.copy(), announced=step, is_far_fetched=True)

    def _could_beat_best(self, doubt: int) -> bool:
        return self._best is None or doubt < self._best.doubt

    def _advance(self, fork: _Fork) -> _Fork | None:
        """Follow the fork's next untried continuation, and return the fork that comes after it, if any."""
        reading = next(fork.untried, None)
        if reading is None:
            return None
        heappush(self._forks, fork)
        return self._fork_at(reading)

    def _fork_at(self, reading: _Reading) -> _Fork | None:
        """Make the fork from which a reading goes on. If it has ended, keep it if it is the best, and return None."""
        working, place = reading
        if place is None:
            if self._could_beat_best(working.doubt):
                self._best = working
            return None
        characters_left = len(self.text.typed) - place.at
        return _Fork(working.doubt, characters_left, next(self._ages), self._continuations(working, place))

    def _continuations(self, before: Working, place: StatementStart) -> Iterator[_Reading]:
        """Yield each reading that goes one statement further, and remember the furthest mistake of syntax."""
        for statement in self.text.statements_at(place):
            following = statement.following
            end = following.at if following else len(self.text.typed)
            self._allowance.spend_on_reading(len(statement.tokens), characters=end - place.at)
            try:
                for working in self.after(before, statement) if following else self.after_last(before, statement):
                    yield _Reading(working, following)
            except Exhausted:
                raise
            except Mistake as mistake:
                if self._unreadable is None or mistake.span[0] > self._unreadable.span[0]:
                    self._unreadable = mistake
            if not self._allowance.has_spare:
                return
