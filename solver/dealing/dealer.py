"""Dealing the next hand of a level from a shuffled deck, without repeats."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from heapq import nsmallest
from itertools import islice
from math import inf
from operator import length_hint

from solver.cards import Hand
from solver.dealing.built import BuiltHands
from solver.decks import Deck, Draw
from solver.levels import Grade, Grader, Level
from solver.levels.cut_offs import ENOUGH_HANDS
from solver.levels.fitted import is_fitted_game
from solver.refusal import Refusal
from solver.rules import CLASSIC, preset_key
from solver.solving import Solver
from solver.work import SECOND

IMPOSSIBLE_SHARE = 0.2

_WORK_BEFORE_BUILDING = 2 * SECOND  # of searching, before hands are built instead
_WORK_FOR_EACH_FOUND = 0.04 * SECOND  # more, for each solvable hand that it finds
_WORK_FOR_AN_IMPOSSIBLE = SECOND
_TRIES_FOR_AN_IMPOSSIBLE = 30  # in a deck that is too large to list
_VARIETY = 0.3  # the standard deviation of the height aimed at, in levels
_LEEWAY = 0.25  # how far a hand may lie from that aim, in levels
_WORK_FOR_A_LEVEL_OF_LEEWAY = 0.5 * SECOND


@dataclass(frozen=True)
class Deal:
    """A hand as it is dealt, with its target and grade."""

    hand: Hand
    target: Fraction | None  # None where the rules fix it
    grade: Grade | None  # None for an impossible hand


class Dealer:
    """Deals solvable hands, repeating none until its level is used up. Belongs to its solver's thread.

    Its limits count work, so a new dealer on a new solver deals the same hands from a seed on every computer.
    """

    def __init__(self, solver: Solver, seed: int | None = None) -> None:
        self.solver = solver
        self.grader = Grader(solver)
        self.deck = Deck(solver.rules)
        self._chance = random.Random(seed)
        self._listed: list[Draw] = []
        self._dealt: set[Draw] = set()
        self._recent: deque[Draw] = deque(maxlen=2)  # these must not come straight back
        self.built: BuiltHands | None = None  # once searching has proved too slow
        is_known_to_be_quick = preset_key(solver.rules) is not None or is_fitted_game(solver.rules, solver.rules.cards)
        self._search_limit = inf if is_known_to_be_quick else _WORK_BEFORE_BUILDING
        # Nothing is given up on in such a deck, so what the solver has learnt cannot change which hands are dealt.
        self.has_no_limits = is_known_to_be_quick and self.deck.is_listed and solver.rules.cards <= CLASSIC.cards

    def limit(self, work: float) -> float:
        """Return this limit on work, or infinity if the whole deck is quick to look through."""
        return inf if self.has_no_limits else work

    def deal(self, level: Level | None = None, mix_in_impossible: bool = False) -> Deal:
        """Deal the next hand of the level, or of any level. If so asked, sometimes deal an impossible one."""
        if mix_in_impossible and (impossible := self._sometimes_deal_impossible()):
            return impossible
        self.require_levels([level] if level else [])
        used_up: dict[Draw, Grade] = {}
        for draw, grade in self.stock(self._shuffled_draws(), self._chance):
            if level in (None, grade.level):
                if draw not in self._dealt:
                    return self._hand_out(draw, grade)
                used_up[draw] = grade
        if used_up:
            return self._start_over(used_up)
        raise self._refusal_for_no_hands(level)

    def deal_near(self, height: float, mix_in_impossible: bool = False) -> Deal:
        """Deal the next hand of about this height. For variety, it aims a little above or below, by chance."""
        if mix_in_impossible and (impossible := self._sometimes_deal_impossible()):
            return impossible
        aim = min(max(self._chance.gauss(height, _VARIETY), 0), len(self.levels))
        watch, looked_at = self.solver.watch, dict[Draw, Grade]()
        work_before = watch.work_done
        for draw, grade in self.stock(self._shuffled_draws(), self._chance):
            # Where hands are slow to grade, a poorer fit is better than a long wait.
            leeway = _LEEWAY + (watch.work_done - work_before) / _WORK_FOR_A_LEVEL_OF_LEEWAY
            if abs(grade.height - aim) <= leeway and draw not in self._dealt:
                return self._hand_out(draw, grade)
            looked_at[draw] = grade
        nearest = nsmallest(ENOUGH_HANDS, looked_at.items(), key=lambda graded: abs(graded[1].height - aim))
        if not nearest:
            raise self._refusal_for_no_hands(None)
        fresh = next((graded for graded in nearest if graded[0] not in self._dealt), None)
        return self._hand_out(*fresh) if fresh else self._start_over(dict(nearest))

    def require_levels(self, levels: Iterable[Level]) -> None:
        """Refuse at once a level that no amount of dealing would turn up."""
        for level in levels:
            if level not in self.levels:
                raise self._refusal_for_no_hands(level)

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels at which it has hands."""
        if self.built is None:
            with self.solver.watch.giving_up_after_work(self._search_limit):
                return self.grader.levels
        return self._switch_to_built_hands().levels

    def grade(self, draw: Draw) -> Grade | None:
        """Grade a draw. Return None if it is impossible, or takes too much work to grade."""
        if self.built and (grade := self.built.grade(draw)):
            return grade
        with self.solver.watch.giving_up_after_work(self._search_limit):
            return self.grader.grade(self.solver.rules.tiles(draw.hand), draw.target)
        return None

    def stock(self, draws: Iterable[Draw], chance: random.Random) -> Iterator[tuple[Draw, Grade]]:
        """Yield solvable hands with their grades: from these draws or, if searching them is too slow, built ones."""
        found = set()
        if self.built is None:
            try:
                for draw, grade in self.graded(draws):
                    found.add(draw)
                    yield draw, grade
                return
            except Refusal:
                pass
        built = self._switch_to_built_hands().graded(chance)
        yield from ((draw, grade) for draw, grade in built if draw not in found)

    def graded(self, draws: Iterable[Draw]) -> Iterator[tuple[Draw, Grade]]:
        """Yield the solvable draws, each with its grade. Raise a Refusal once they come too slowly."""
        watch, work_left, total = self.solver.watch, self._search_limit, length_hint(draws)
        for count, draw in enumerate(draws):
            watch.check()
            watch.report(count / total if total else 0)
            work_before = watch.work_done
            grade = None
            with watch.giving_up_after_work(work_left):
                grade = self.grader.grade(self.solver.rules.tiles(draw.hand), draw.target)
            work_left -= watch.work_done - work_before
            if grade:
                work_left = min(self._search_limit, work_left + _WORK_FOR_EACH_FOUND)
                yield draw, grade
            elif work_left <= 0:
                raise Refusal("none-found")

    def _switch_to_built_hands(self) -> BuiltHands:
        if self.built is None:
            self.solver.forget()
            self.built = BuiltHands(self.solver, self.deck)
        return self.built

    def _shuffled_draws(self) -> Iterable[Draw]:
        if not self.deck.is_listed:
            return self.deck.shuffled(self._chance)
        if not self._listed:
            self._listed = list(self.deck.shuffled(self._chance))
        return self._listed

    def _refusal_for_no_hands(self, level: Level | None) -> Refusal:
        if level and any(self.stock(self._shuffled_draws(), self._chance)):
            return Refusal("no-hands-at-level", level=level)
        return Refusal("none-found" if self.built else "no-hands")

    def _start_over(self, used_up: dict[Draw, Grade]) -> Deal:
        """Put these hands back in the deck, and deal one of them."""
        self._dealt.difference_update(used_up)
        self._chance.shuffle(self._listed)
        not_recent = [draw for draw in used_up if draw not in self._recent]
        draw = self._chance.choice(not_recent or list(used_up))
        return self._hand_out(draw, used_up[draw])

    def _sometimes_deal_impossible(self) -> Deal | None:
        if self._chance.random() >= IMPOSSIBLE_SHARE:
            return None
        tries = None if self.deck.is_listed else _TRIES_FOR_AN_IMPOSSIBLE
        with self.solver.watch.giving_up_after_work(self.limit(_WORK_FOR_AN_IMPOSSIBLE)):
            for draw in islice(self._shuffled_draws(), tries):
                tiles = self.solver.rules.tiles(draw.hand)
                if draw not in self._dealt and not self.solver.solvable(tiles, draw.target):
                    return self._hand_out(draw, None)
        return None

    def _hand_out(self, draw: Draw, grade: Grade | None) -> Deal:
        """Note a draw as dealt, and give it an order and suits."""
        self._dealt.add(draw)
        self._recent.append(draw)
        return Deal(*self.deck.lay_out(draw, self._chance), grade)
