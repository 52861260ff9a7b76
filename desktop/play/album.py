"""The album: every solvable hand of the classic and the full deck, with the ways that a player has found."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.album import Albums
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from solver.checking import check
from solver.dealing import Dealer
from solver.decks import Deck, hand_key
from solver.expression import Expression
from solver.rules import CLASSIC, PRESETS, RANKS
from solver.search.sameness import core_of
from solver.solving import Solver
from solver.watch import Watch

DECKS = ("classic", "full-deck")

_catalogues: dict[str, list[tuple[Puzzle, int]]] = {}  # they never change, and take a second or two to work out


class Slot(NamedTuple):
    """One hand of the album: how many solutions it has, and those that the player has found."""

    puzzle: Puzzle
    ways: int
    found: tuple[Expression, ...]  # no two the same


def add_to_album(albums: Albums, player: Player, puzzle: Puzzle, answer: Expression) -> None:
    """Save an answer in the player's album if it is right under the classic rules, whichever were being played."""
    values = [tile.value for tile in puzzle.tiles]
    is_of_the_deck = len(values) == CLASSIC.cards and all(value in RANKS for value in values)
    if is_of_the_deck and check(str(answer), puzzle.tiles, CLASSIC).correct:
        albums.add(player, puzzle, str(answer))


def slots_of(deck: str, answers: Mapping[str, Sequence[str]], watch: Watch) -> list[Slot]:
    """List a deck's slots in the order of their cards. It is slow, so call it in a worker."""
    if deck not in _catalogues:
        _catalogues[deck] = _catalogue(deck, watch)
    slots = []
    for puzzle, ways in _catalogues[deck]:
        watch.check()
        slots.append(Slot(puzzle, ways, _different(answers.get(numbers_of(puzzle), ()), puzzle)))
    return slots


def _catalogue(deck: str, watch: Watch) -> list[tuple[Puzzle, int]]:
    rules, chance = PRESETS[deck], random.Random(0)
    dealer = Dealer(Solver(rules, watch))
    draws = sorted(Deck(rules).shuffled(chance), key=lambda draw: hand_key(draw.hand, rules))
    entries = []
    for draw, grade in dealer.graded(draws):
        puzzle = Puzzle(dealer.deck.lay_out(draw, chance).hand, rules, grade.level)
        entries.append((puzzle, len(dealer.solver.all_solutions(puzzle.tiles))))
    return entries


def _different(answers: Sequence[str], puzzle: Puzzle) -> tuple[Expression, ...]:
    """Parse stored answers, and keep one of each different right solution."""
    verdicts = (check(answer, puzzle.tiles, puzzle.rules) for answer in answers)
    right = (verdict.expression for verdict in verdicts if verdict.correct and verdict.expression)
    return tuple({core_of(answer): answer for answer in right}.values())
