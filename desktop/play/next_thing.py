"""What the table offers a player to do next."""

from typing import NamedTuple

from desktop.course.contents import next_stage
from desktop.course.stage import Stage
from desktop.hands.daily import HANDS_OF_A_DAY
from desktop.hands.puzzle import Puzzle
from desktop.play.album import has_new_pictures
from desktop.storage.attempt import now
from desktop.storage.store import Store
from solver.rules import Rules, preset_key

_HANDS_WHILE_NEW = 20
_MISTAKES_AT_A_TIME = 5


class ChooseAge(NamedTuple):
    pass


class LearnStage(NamedTuple):
    stage: Stage


class PlayToday(NamedTuple):
    pass


class RetryMistakes(NamedTuple):
    puzzles: list[Puzzle]


class SeeAlbum(NamedTuple):
    pass


NextThing = ChooseAge | LearnStage | PlayToday | RetryMistakes | SeeAlbum


def next_things(store: Store) -> list[NextThing]:
    """List what is waiting, the most pressing first.

    A new player is offered an age. After that, each day has a stage, today's hands, mistakes, the album, more stages.
    """
    if _is_new(store):
        return [ChooseAge()]
    today, stage = now().date(), _stage_to_offer(store)
    things: list[NextThing] = []
    if len(store.days.solved(store.player).get(today, ())) < HANDS_OF_A_DAY:
        things.append(PlayToday())
    if puzzles := mistakes_to_retry(store):
        things.append(RetryMistakes(puzzles[:_MISTAKES_AT_A_TIME]))
    if has_new_pictures(store):
        things.append(SeeAlbum())
    if stage:
        has_learnt_today = store.preferences.day_of_last_stage == today.toordinal()
        things.insert(len(things) if has_learnt_today else 0, LearnStage(stage))
    return things


def mistakes_to_retry(store: Store) -> list[Puzzle]:
    """List the hands that are due from the mistake book, leaving out those beyond the player's deck."""
    return [puzzle for puzzle in store.books.due(store.player) if _is_within(store.preferences.rules, puzzle.rules)]


def _is_new(store: Store) -> bool:
    rules = store.preferences.rules
    has_settled_in = preset_key(rules) is None or store.ratings.of(store.player, rules).hands >= _HANDS_WHILE_NEW
    return not (store.preferences.age or has_settled_in)


def _stage_to_offer(store: Store) -> Stage | None:
    """Give the next stage, if the player has a place in the course and it is not beyond her deck."""
    stars, age = store.stars.of(store.player), store.preferences.age
    stage = next_stage(stars, age) if stars or age else None
    return stage if stage and _is_within(store.preferences.rules, stage.rules) else None


def _is_within(deck: Rules, rules: Rules) -> bool:
    """Whether a player of this deck has met all that these rules bring: their signs, and negative cards."""
    return set(rules.ways_to_merge) <= set(deck.ways_to_merge) and (deck.red_negative or not rules.red_negative)
