"""A follow-up sheet for each pupil: a few of the hands that she missed, each followed by fresh ones like it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice

from desktop.hands.puzzle import Puzzle
from desktop.worksheets.composing.composer import Composer, Printed
from desktop.worksheets.kinds.kind import idea_of_question
from desktop.worksheets.question import Question
from desktop.worksheets.request import Content
from solver.decks import Deck, Draw, draw_key
from solver.hints import Idea
from solver.levels import LEVELS, Level
from solver.refusal import Refusal
from solver.rules import aimed_at

_QUESTIONS_FOR_A_MISS = 3  # at least: the missed hand, and two like it


def follow_ups(
    composer: Composer, content: Content, misses_by_pupil: Iterable[Sequence[Puzzle]], printed: Printed
) -> list[tuple[Question, ...]]:
    """Make each pupil's set. A hand is like another if it has the same idea and level."""
    plain = replace(content, sets=1, swaps=(), impossible=0, count=content.size, mix=())

    @cache
    def fresh(idea: Idea | None, levels: tuple[Level, ...]) -> Sequence[Question]:
        """Deal up to a sheet of such hands. They are not all used, since some may be a pupil's own misses."""
        for count in (plain.count, _QUESTIONS_FOR_A_MISS):
            with suppress(Refusal):
                return composer.compose_part(replace(plain, idea=idea, levels=levels, count=count), printed)[0]
        return ()

    def like(missed: Question) -> Iterator[Question]:
        """Yield hands of the same idea and level, then of the same idea, then of the same level."""
        idea = idea_of_question(missed, Puzzle(missed.hand, aimed_at(content.rules, missed.target)))
        levels = (missed.level,) if missed.level else plain.levels
        for wanted in ((idea, levels), (idea, LEVELS), (None, levels)):
            yield from fresh(*wanted)

    @cache
    def usual() -> Sequence[Question]:
        return composer.compose_part(plain, printed)[0]

    def set_for(misses: Sequence[Puzzle]) -> tuple[Question, ...]:
        missed = _questions_of(composer, plain, misses)
        taken = {draw_key(each.draw, content.rules) for each in missed}

        def untaken(questions: Iterable[Question]) -> Iterator[Question]:
            for question in questions:
                if (key := draw_key(question.draw, content.rules)) not in taken:
                    taken.add(key)
                    yield question

        questions: list[Question] = []
        for at, each in enumerate(missed, 1):
            questions.append(each)
            questions += islice(untaken(like(each)), plain.count * at // len(missed) - len(questions))
        if len(questions) < plain.count:
            questions += islice(untaken(usual()), plain.count - len(questions))
        return tuple(questions)

    return list(map(set_for, misses_by_pupil))


def _questions_of(composer: Composer, content: Content, misses: Iterable[Puzzle]) -> Sequence[Question]:
    """Make questions of the first few misses that this sheet's deck could have dealt."""
    deck, has_targets = Deck(content.rules), content.rules.targets is not None
    fitting = (each for each in misses if not each.impossible and deck.could_deal(each.hand, each.rules))
    few = islice(fitting, max(1, content.count // _QUESTIONS_FOR_A_MISS))
    hands = tuple(Draw(each.hand, each.rules.target if has_targets else None) for each in few)
    with suppress(Refusal):
        return composer.compose_part(replace(content, own_hands=hands, idea=None, needs=""))[0]
    return ()
