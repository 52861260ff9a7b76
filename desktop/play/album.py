"""The albums: every solvable hand of a deck, laid out on pages, with the ways that a player has found.

Collected hands fill the pages from the first, so that a beginner's are seen together. Only one that was chosen in the
album stays where it was chosen. The other hands stand in the gaps that are left, the easiest first.
"""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.album import AlbumLayout, Albums, layout_of
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.settings import AlbumPlace, Preferences
from desktop.storage.store import Store
from desktop.work.jobs import Failure, Lane
from solver.checking import check
from solver.dealing import Dealer
from solver.decks import Deck, draw_key, hand_key
from solver.expression import Expression
from solver.levels import LEVELS
from solver.rules import PRESETS, Rules, aimed_at
from solver.search.sameness import core_of
from solver.solving import Solver
from solver.watch import Watch

# The presets whose hands can be listed. An `AlbumPlace` stores an index of these, so a new one goes last.
DECKS = ("classic", "full-deck", "adding", "first-steps", "beginner")
HANDS_ON_A_PAGE = 24

_DECK_LAST_PLAYED = "album_deck_last_played"  # a preference: the player's own deck when she last chose the album
_SIZE_LAST_SEEN = "album_size_last_seen"  # another: how many hands all her albums held then
_WORTH_A_LOOK = 3  # new hands


class Slot(NamedTuple):
    """One hand of an album, and the solutions that the player has found."""

    puzzle: Puzzle
    place: AlbumPlace  # its deck, its level, and its number among that level's hands in the order of their cards
    found: tuple[Expression, ...] = ()  # no two the same
    ways: int = 0  # how many solutions it has; they are counted only once it is collected


@dataclass(frozen=True)
class Album:
    """A player's album of one deck. A spot is an index of its slots."""

    deck: str
    slots: Sequence[Slot]  # in the order of the pages
    collected: Sequence[int]  # spots, in the order of collecting
    unseen: Sequence[int]  # those of them that were collected since the album was last opened

    @property
    def pages(self) -> int:
        return -(-len(self.slots) // HANDS_ON_A_PAGE)

    def spots_on(self, page: int) -> range:
        return range(len(self.slots))[page * HANDS_ON_A_PAGE : (page + 1) * HANDS_ON_A_PAGE]

    def opening_spot(self, remembered: AlbumPlace) -> int:
        """Give the spot to open at: the next gap beside what is newly collected, or else the remembered hand."""
        if self.unseen:
            first = self.unseen[0]
            gaps = [spot for spot in self.spots_on(first // HANDS_ON_A_PAGE) if not self.slots[spot].found]
            return min(gaps, key=lambda spot: spot < first, default=first)
        return next((spot for spot, slot in enumerate(self.slots) if slot.place == remembered), 0)

    def spots_at(self, level: int) -> list[int]:
        """List the spots of the hands whose level has this index, the gaps first."""
        spots = [spot for spot, slot in enumerate(self.slots) if slot.place.level == level]
        return sorted(spots, key=lambda spot: bool(self.slots[spot].found))


# These never change, and are slow to work out.
_catalogues: dict[str, dict[str, Slot]] = {}
_ways: dict[Puzzle, int] = {}


def add_to_album(albums: Albums, player: Player, puzzle: Puzzle, answer: Expression) -> None:
    """Save an answer if it is right under the rules of a deck with an album, whichever rules were being played."""
    if any(_belongs(puzzle, answer, PRESETS[deck]) for deck in DECKS):
        albums.add(player, puzzle, str(answer))


def deck_at(place: AlbumPlace) -> str:
    return DECKS[place.deck % len(DECKS)]


def opening_place(preferences: Preferences) -> AlbumPlace:
    """Give the place to open from Games: the remembered one, or the start of the album of the player's own deck.

    Another deck's album stays open only until she changes her deck, and only if her hands go towards filling it.
    """
    place, own = preferences.album_place, _own_deck(preferences)
    if own is None or own == deck_at(place):
        return place
    hers, other = PRESETS[own], PRESETS[deck_at(place)]
    shares_hands = (hers.cards, hers.targets) == (other.cards, other.targets)
    has_changed_deck = preferences.get(_DECK_LAST_PLAYED, DECKS[0]) != own
    return place if shares_hands and not has_changed_deck else AlbumPlace(DECKS.index(own))


def has_new_pictures(store: Store) -> bool:
    """Whether the player's deck has an album, and she has collected several hands since she last chose it."""
    new_hands = store.albums.size(store.player) - store.preferences.get(_SIZE_LAST_SEEN, 0)
    return _own_deck(store.preferences) is not None and new_hands >= _WORTH_A_LOOK


def go_to_opening_place(store: Store) -> None:
    preferences = store.preferences
    preferences.put(_SIZE_LAST_SEEN, store.albums.size(store.player))
    preferences.album_place = opening_place(preferences)
    preferences.put(_DECK_LAST_PLAYED, _own_deck(preferences) or "")


def load_album(
    lane: Lane, store: Store, deck: str, on_loaded: Callable[[Album], None], on_failure: Callable[[Failure], None]
) -> None:
    """Lay out the player's album of a deck in a worker."""
    answers, layout = store.albums.answers(store.player), layout_of(store.preferences, deck)
    lane.start(lambda: album_of(deck, answers, layout, lane.watch), on_loaded, on_failure)


def album_of(deck: str, answers: Mapping[str, Sequence[str]], layout: AlbumLayout, watch: Watch) -> Album:
    """Lay out a deck's album, given the answers in the order of solving. It is slow, so call it in a worker."""
    if deck not in _catalogues:
        _catalogues[deck] = _catalogue(deck, watch)
    catalogue = _catalogues[deck]
    collected = _collected(catalogue, answers, watch)
    spots = range(len(catalogue))
    chosen = {spot: numbers for numbers, spot in dict(layout.chosen).items() if numbers in collected and spot in spots}
    spot_of = {numbers: spot for spot, numbers in chosen.items()}
    others = [numbers for numbers in collected | catalogue if numbers not in spot_of]
    spot_of.update(zip(others, (spot for spot in spots if spot not in chosen), strict=True))
    slots = [collected.get(numbers, catalogue[numbers]) for numbers in sorted(spot_of, key=spot_of.__getitem__)]
    collected_spots = [spot_of[numbers] for numbers in collected]
    return Album(deck, slots, collected_spots, collected_spots[layout.seen :])


def _own_deck(preferences: Preferences) -> str | None:
    return next((deck for deck in DECKS if PRESETS[deck] == preferences.rules), None)


def _belongs(puzzle: Puzzle, answer: Expression, rules: Rules) -> bool:
    """Tell whether a deck has this hand and target, and its rules accept the answer."""
    deck, target = Deck(rules), puzzle.rules.target
    has_the_cards = len(puzzle.hand) == rules.cards and Counter(hand_key(puzzle.hand, puzzle.rules)) <= deck.values
    has_the_target = target in deck.targets if rules.targets else target == rules.target
    return has_the_cards and has_the_target and check(str(answer), puzzle.tiles, aimed_at(rules, target)).correct


def _catalogue(deck: str, watch: Watch) -> dict[str, Slot]:
    """Give a deck's empty slots by `numbers_of` their hands, in the order of their levels and then of their cards."""
    rules, chance = PRESETS[deck], random.Random(0)
    dealer = Dealer(Solver(rules, watch))
    graded = list(dealer.graded(sorted(dealer.deck.shuffled(chance), key=lambda draw: draw_key(draw, rules))))
    slots = {}
    for rank, level in enumerate(LEVELS):
        for number, draw in enumerate(draw for draw, grade in graded if grade.level is level):
            puzzle = Puzzle(dealer.deck.lay_out(draw, chance).hand, aimed_at(rules, draw.target), level)
            slots[numbers_of(puzzle)] = Slot(puzzle, AlbumPlace(DECKS.index(deck), rank, number))
    return slots


def _collected(catalogue: Mapping[str, Slot], answers: Mapping[str, Sequence[str]], watch: Watch) -> dict[str, Slot]:
    """Fill the slots of the hands that have a right answer, in the order of the answers."""
    collected = {}
    for numbers, written in answers.items():
        watch.check()
        if (slot := catalogue.get(numbers)) and (found := _different(written, slot.puzzle)):
            if slot.puzzle not in _ways:
                _ways[slot.puzzle] = len(Solver(slot.puzzle.rules, watch).all_solutions(slot.puzzle.tiles))
            collected[numbers] = slot._replace(found=found, ways=_ways[slot.puzzle])
    return collected


def _different(answers: Sequence[str], puzzle: Puzzle) -> tuple[Expression, ...]:
    """Parse stored answers, and keep one of each different right solution."""
    verdicts = (check(answer, puzzle.tiles, puzzle.rules) for answer in answers)
    right = (verdict.expression for verdict in verdicts if verdict.correct and verdict.expression)
    return tuple({core_of(answer): answer for answer in right}.values())
