"""A sheet for each pupil: the same for all, all different, by their group's level, or from their own mistakes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.text.app_refusal import AppRefusal
from desktop.worksheets.composing.composer import Composer, Printed
from desktop.worksheets.question import Question, Sets
from desktop.worksheets.request import MAX_HANDS_IN_ALL, MAX_SETS, Content, Handing
from desktop.worksheets.worksheet import Recipient
from solver.decks import Deck, Draw, draw_key
from solver.hints import Idea
from solver.levels import LEVELS, Level
from solver.refusal import Refusal


class Needs(NamedTuple):
    """What decides one pupil's questions: their group's levels, their mistakes and their weakest idea."""

    recipient: Recipient
    levels: tuple[Level, ...] = ()  # of their group; empty: the sheet's
    mistakes: Sequence[Puzzle] = ()
    weakest: Idea | None = None


def handings_for(content: Content) -> tuple[Handing, ...]:
    """List the ways of handing out questions to pupils that can go with the other options."""
    if content.sections or content.own_hands is not None or content.stage:
        return "different", "same"
    return ("different", "same", "groups") if content.days else ("different", "same", "groups", "mistakes")


def handing_of(content: Content) -> Handing:
    """Give the chosen way of handing out questions, or "different" if the other options rule it out."""
    return content.handing if content.handing in handings_for(content) else "different"


def compose_named(
    composer: Composer, content: Content, pupils: Sequence[Needs], printed: Printed = frozenset()
) -> tuple[Sets, tuple[Recipient, ...]]:
    """Make a set for each pupil, and give the sets with their recipients in the same order."""
    if not pupils:
        raise AppRefusal("no-names-listed")
    if len(pupils) * content.size > MAX_HANDS_IN_ALL:
        raise AppRefusal("set-count", limit=MAX_SETS, hands=MAX_HANDS_IN_ALL)
    composer.begin_request(content.own_hands)
    handing = handing_of(content)
    versions: Sequence[tuple[Question, ...]]
    version_of_pupil = list(range(len(pupils)))
    if handing == "groups":
        wanted = [pupil.levels for pupil in pupils]
        different = list(dict.fromkeys(wanted))
        versions = [composer.compose_part(_at_levels(content, levels), printed)[0] for levels in different]
        version_of_pupil = list(map(different.index, wanted))
    elif handing == "mistakes":
        versions = _from_mistakes(composer, content, pupils, printed)
    else:
        sets = content.sets if handing == "same" else len(pupils)
        swaps = tuple(each for each in content.swaps if each.set_number < sets)  # a pupil may have left since
        versions = composer.compose_part(replace(content, sets=sets, swaps=swaps), printed)
        version_of_pupil = [at % len(versions) for at in version_of_pupil]
    recipients = (
        pupil.recipient._replace(version=version) for pupil, version in zip(pupils, version_of_pupil, strict=True)
    )
    return Sets(versions[version] for version in version_of_pupil), tuple(recipients)


def _at_levels(content: Content, levels: tuple[Level, ...]) -> Content:
    """Give the content of a single set at these levels, or at its own if none are given."""
    one = replace(content, sets=1, swaps=())
    return replace(one, levels=levels, mix=(), count=content.day_size) if levels else one


def _from_mistakes(
    composer: Composer, content: Content, pupils: Sequence[Needs], printed: Printed
) -> list[tuple[Question, ...]]:
    """Make each pupil's set from their own mistakes, topped up with hands of their weakest idea."""
    fresh = {}
    for idea in dict.fromkeys(pupil.weakest for pupil in pupils):  # a set would have another order in each run
        fresh[idea] = iter(_practice(composer, content, idea, sum(each.weakest is idea for each in pupils), printed))
    sheets = []
    for pupil in pupils:
        questions = (*_mistake_questions(composer, content, pupil.mistakes), *next(fresh[pupil.weakest]))
        different = {draw_key(each.draw, content.rules): each for each in questions}
        sheets.append(tuple(different.values())[: content.size])
    return sheets


def _practice(composer: Composer, content: Content, idea: Idea | None, sets: int, printed: Printed) -> Sets:
    """Make sets that practise an idea: at the sheet's levels, else at any level, else without the idea."""
    usual = replace(content, sets=sets, swaps=(), impossible=0, count=content.size, mix=())
    if idea:
        for levels in (usual.levels, LEVELS):
            with suppress(Refusal):
                return composer.compose_part(replace(usual, idea=idea, levels=levels), printed)
    return composer.compose_part(usual, printed)


def _mistake_questions(composer: Composer, content: Content, mistakes: Iterable[Puzzle]) -> tuple[Question, ...]:
    """Make questions of those mistakes that this sheet's deck could have dealt."""
    deck, has_targets = Deck(content.rules), content.rules.targets is not None
    fitting = [each for each in mistakes if not each.impossible and deck.could_deal(each.hand, each.rules)]
    hands = tuple(Draw(each.hand, each.rules.target if has_targets else None) for each in fitting[: content.size])
    with suppress(Refusal):
        return composer.compose_part(replace(content, own_hands=hands, sets=1, idea=None, needs=""))[0]
    return ()
