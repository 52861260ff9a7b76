"""Praise for a right answer. It names one thing that the player did, and differs from the praise before it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from desktop.play.round import Round
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.remark import Words
from solver.expression import Expression
from solver.hints.ideas import changes_nothing, is_whole, scales
from solver.notation import write_number, write_operation
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT

_TEN = 10


class Deed(Enum):
    """Something that a player did in a round."""

    WENT_ON_AFTER_A_SLIP = auto()
    WENT_ON_AFTER_A_FAILED_TRY = auto()
    FINISHED_AFTER_A_HINT = auto()
    USED_A_FRACTION = auto()
    USED_A_PAIR = auto()
    GOT_CLOSE = auto()
    DIVIDED_DOWN = auto()
    USED_UP_SPARE_CARDS = auto()
    MADE_TEN = auto()
    USED_A_DOUBLE = auto()
    ADDED_THEM_ALL = auto()
    ADDED_AND_TOOK_AWAY = auto()
    LEFT_CARDS_OUT = auto()
    DID_THE_SUMS = auto()
    TOOK_THE_LAST_STEP = auto()
    MADE_THE_TARGET = auto()


class Done(NamedTuple):
    """A deed, with the part of the answer that shows it."""

    deed: Deed
    part: Expression

    def words(self) -> str:
        words = {
            Deed.WENT_ON_AFTER_A_SLIP: tr("You kept going after a slip."),
            Deed.WENT_ON_AFTER_A_FAILED_TRY: tr("You tried again, and it worked."),
            Deed.FINISHED_AFTER_A_HINT: tr("You took a hint, and finished it."),
            Deed.USED_A_FRACTION: tr("You used a fraction, {value}."),
            Deed.USED_A_PAIR: tr("You used the pair {step}."),
            Deed.GOT_CLOSE: tr("You got close with {step}."),
            Deed.DIVIDED_DOWN: tr("You divided down: {step}."),
            Deed.USED_UP_SPARE_CARDS: tr("You turned spare cards into {value}."),
            Deed.MADE_TEN: tr("You made ten with {step}."),
            Deed.USED_A_DOUBLE: tr("You used a double, {step}."),
            Deed.ADDED_THEM_ALL: tr("You added them all up."),
            Deed.ADDED_AND_TOOK_AWAY: tr("You added and took away."),
            Deed.LEFT_CARDS_OUT: tr("You did it with cards to spare."),
            Deed.DID_THE_SUMS: tr("You did every sum yourself."),
            Deed.TOOK_THE_LAST_STEP: tr("You finished with {step}."),
            Deed.MADE_THE_TARGET: tr("You made exactly {value}."),
        }[self.deed]
        return words.format(step=write_operation(self.part), value=write_number(self.part.value))


class Praise(NamedTuple):
    cheer: Words
    done: Done

    def words(self) -> str:
        return sentences(self.cheer(), self.done.words())


class Praiser:
    """Chooses each praise once, so that it stays the same in another language, and remembers what it has said."""

    def __init__(self) -> None:
        self._turns = count()
        self._named: list[Deed] = []  # each once, the latest last

    def cheer(self) -> Words:
        """Give the next of the ways to say that an answer is right."""
        turn = next(self._turns)

        def words() -> str:
            cheers = tr("That is right!"), tr("Well done!"), tr("Good work!"), tr("You did it!"), tr("That is it!")
            return cheers[turn % len(cheers)]

        return words

    def praise(self, played: Round, had_a_failed_try: bool = False, had_a_hint: bool = False) -> Praise:
        """Praise the round's latest answer: for going on if that was needed, or else for its way.

        The deed is never the one named last. Among the ways, it is the one that has gone unnamed for longest.
        """
        # Writing an answer out may regroup its steps, so those on the table are the ones that she took.
        answer = (played.combined if played.moves else None) or played.answers[-1]
        is_first = len(played.answers) == 1
        efforts = _efforts(played, had_a_failed_try, had_a_hint) if is_first else ()
        ways = [*_ways(answer, len(played.puzzle.hand))]
        if is_first and _did_the_sums(played):
            ways.append(Done(Deed.DID_THE_SUMS, answer))
        ways.sort(key=lambda done: self._named.index(done.deed) if done.deed in self._named else -1)
        plain = [Deed.TOOK_THE_LAST_STEP, Deed.MADE_THE_TARGET] if answer.operator else [Deed.MADE_THE_TARGET]
        choices = [*(Done(deed, answer) for deed in efforts), *ways, *(Done(deed, answer) for deed in plain)]
        done = next((each for each in choices if [each.deed] != self._named[-1:]), choices[0])
        self._named = [*(deed for deed in self._named if deed is not done.deed), done.deed]
        return Praise(self.cheer() if is_first else lambda: tr("Right, and a new way!"), done)


def _efforts(played: Round, had_a_failed_try: bool, had_a_hint: bool) -> Iterator[Deed]:
    if played.shown:  # the answer may have been copied
        return
    if played.slips:
        yield Deed.WENT_ON_AFTER_A_SLIP
    if had_a_failed_try:
        yield Deed.WENT_ON_AFTER_A_FAILED_TRY
    if had_a_hint and not played.demands.is_guided:
        yield Deed.FINISHED_AFTER_A_HINT


def _did_the_sums(played: Round) -> bool:
    """Whether she gave the results of several steps in Combine, and nothing can have told her one."""
    was_told = played.hints or played.slips or played.demands.is_guided or played.demands.given_solution
    return not (played.computer_did_sums or was_told) and len(played.moves) > 1


def _ways(answer: Expression, cards_dealt: int) -> Iterator[Done]:
    """Yield what is worth naming in an answer's arithmetic, the most telling first."""
    steps = list(answer.steps())
    yield from (Done(Deed.USED_A_FRACTION, step) for step in steps if step.makes_a_fraction)
    yield from _ways_of_ending(answer)
    for step in steps:
        values = [each.value for each in step.operands]
        if changes_nothing(step):
            idle = 0 if step.operator in (ADD, SUBTRACT) else 1
            spare = (each for each in step.operands if each.value == idle and len(each.operands) == 2)
            yield from (Done(Deed.USED_UP_SPARE_CARDS, each) for each in spare if idle != step.value)
        if step.operator is ADD and min(values) > 0 and is_whole(step):
            if step.value == _TEN:
                yield Done(Deed.MADE_TEN, step)
            if values[0] == values[1]:
                yield Done(Deed.USED_A_DOUBLE, step)
    operators = {step.operator for step in steps}
    if len(list(answer.cards())) < cards_dealt:
        yield Done(Deed.LEFT_CARDS_OUT, answer)
    elif operators == {ADD}:
        yield Done(Deed.ADDED_THEM_ALL, answer)
    if operators == {ADD, SUBTRACT}:
        yield Done(Deed.ADDED_AND_TOOK_AWAY, answer)


def _ways_of_ending(answer: Expression) -> Iterator[Done]:
    """Yield the idea that the last step shows, if it shows one."""
    if any(each.value.denominator > 1 for each in answer.operands):
        return
    if answer.operator is MULTIPLY and scales(answer):
        yield Done(Deed.USED_A_PAIR, answer)
    elif answer.operator is DIVIDE and scales(answer) and answer.operands[0].value > answer.value > 0:
        yield Done(Deed.DIVIDED_DOWN, answer)
    elif answer.operator in (ADD, SUBTRACT):
        for side in filter(scales, answer.operands):
            if 0 < abs(side.value - answer.value) <= abs(answer.value) / 3:
                yield Done(Deed.GOT_CLOSE, side)
