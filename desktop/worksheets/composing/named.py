"""A sheet for each pupil: the same for all, all different, by their group's level, or a follow-up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.text.app_refusal import AppRefusal
from desktop.worksheets.composing.composer import Composer, Printed
from desktop.worksheets.composing.follow_up import follow_ups
from desktop.worksheets.question import Question, Sets
from desktop.worksheets.request import MAX_HANDS_IN_ALL, MAX_SETS, Content, Handing
from desktop.worksheets.worksheet import Recipient
from solver.levels import Level


class Needs(NamedTuple):
    """What decides one pupil's questions: their group's levels, or the hands that they missed."""

    recipient: Recipient
    levels: tuple[Level, ...] = ()  # of their group; empty: the sheet's
    mistakes: Sequence[Puzzle] = ()


def handings_for(content: Content) -> tuple[Handing, ...]:
    """List the ways of handing out questions to pupils that can go with the other options."""
    if content.sections or content.own_hands is not None or content.stage:
        return "same", "different"
    usual: tuple[Handing, ...] = "same", "different", "groups"
    return (*usual, "mistakes") if content.handing == "mistakes" else usual


def handing_of(content: Content) -> Handing:
    """Give the chosen way of handing out questions, or "same" if the other options rule it out."""
    return content.handing if content.handing in handings_for(content) else "same"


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
        versions = follow_ups(composer, content, [pupil.mistakes for pupil in pupils], printed)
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
