"""What a mode asks of one round, beyond making the target."""

from collections.abc import Callable
from dataclasses import dataclass

from desktop.text.remark import NO_WORDS, Words
from solver.expression import Expression
from solver.hints import Liking


@dataclass(frozen=True)
class Demands:
    ways: int = 1  # different solutions that it takes to win
    given_steps: tuple[str, ...] = ()  # to be joined into one line
    given_line: str = ""  # to be given its brackets
    # Says why a right answer, as typed and as read, does not yet win. It says nothing of one that does.
    objection: Callable[[str, Expression], str] = lambda typed, answer: ""
    likes: Liking = lambda plan: True  # hints keep to such plans where they can
    given_solution: Expression | None = None  # the one that the given steps or line come from
    is_guided: bool = False  # it opens with a hint, hints are free, and it is recorded only if it has a slip
    shows_pointer: bool = False  # a hand points at each click of a guided round
    tells_the_plan: bool = False  # hints do not ask which card to keep, since its way keeps none
    opens_with_a_question: bool = False  # the first hint, which tells nothing, is given unasked
    shows_steps: bool = True  # in a panel beside the cards, while combining
    is_in_the_course: bool = False
    advice_when_stuck: Words = NO_WORDS
    is_handed_in: bool = False  # the answer gets no verdict until the mode ends
    counts_if_untouched: bool = False  # leaving the round is a miss even if it was only looked at
    locks_when_over: bool = False  # no further solution may be tried
