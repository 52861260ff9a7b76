"""What the hints ask where there are only + and −: the total, how much too much it is, and which card to take away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Protocol

from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import BOX, CardQuestion, KeepQuestion, NumberQuestion
from desktop.hands.standing import Standing
from desktop.text import coaching, tries
from desktop.text.language import tr
from desktop.text.remark import NO_WORDS, Words
from solver.expression import Expression
from solver.hints import Try, adding_all, keeping
from solver.notation import write_number
from solver.operators import SUBTRACT, Operator


class Speak(Protocol):
    def __call__(self, *parts: Words, then: Callable[[], None], question: CardQuestion | None = None) -> None:
        """Say these words, with any question. `then` is what the next Hint does."""


@dataclass(frozen=True)
class AddingQuestions:
    """The questions about one position. The four functions lead back into the dialogue of `Hints`."""

    puzzle: Puzzle
    standing: Sequence[Standing]
    speak: Speak
    cross_out: Callable[[Try], None]
    work_on: Callable[[Try], None]
    tell_the_next_try: Callable[[], None]

    def ask_for_the_total(self, lead: Words) -> None:
        added = tries.short_text(adding_all(self._tiles, self.puzzle.rules.target)).replace("+", " + ")
        self._ask_for_a_result(added, self._total, lead, coaching.what_is_the_total, then=self._ask_for_the_excess)

    def ask_what_to_take_away(self, lead: Words = NO_WORDS) -> None:
        target = self.puzzle.rules.target

        def choose(at: int, sign: Operator) -> None:
            if try_ := keeping(self._tiles, at, sign, target, leads=False):
                self.work_on(try_)

        question = KeepQuestion(self.puzzle, self.standing, [SUBTRACT], target, choose)
        self.speak(lead, coaching.what_to_take_away, then=self.tell_the_next_try, question=question)

    @property
    def _tiles(self) -> tuple[Expression, ...]:
        return tuple(each.tile for each in self.standing)

    @property
    def _total(self) -> Fraction:
        return sum((tile.value for tile in self._tiles), Fraction(0))

    def _ask_for_the_excess(self) -> None:
        total, target = self._total, self.puzzle.rules.target
        adding = adding_all(self._tiles, target)
        verdict = partial(tries.verdict, adding)
        if total <= target or SUBTRACT not in self.puzzle.rules.operators:
            words = partial(coaching.adding_works, total) if total == target else verdict
            self.speak(words, then=self.tell_the_next_try)
            return
        self.cross_out(adding)
        excess = f"{write_number(total)} − {write_number(target)}"
        self._ask_for_a_result(
            excess, total - target, verdict, coaching.how_much_too_much, then=self.ask_what_to_take_away
        )

    def _ask_for_a_result(self, arithmetic: str, result: Fraction, *words: Words, then: Callable[[], None]) -> None:
        """Ask what some arithmetic comes to. A wrong number costs nothing, and Hint fills the box in."""

        def take(given: Fraction) -> None:
            if given == result:
                then()
            else:
                self.speak(lambda: tr("Not quite."), coaching.try_another_number, then=then, question=question)

        question = NumberQuestion(f"{arithmetic} = {BOX}", result, take)
        self.speak(*words, then=then, question=question)
