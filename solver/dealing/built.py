"""The hands that have been built for one set of rules, each graded by the expression that it was built from."""

import random
from collections.abc import Iterator
from itertools import chain

from solver.dealing.builder import Builder
from solver.decks import Deck, Draw, draw_key
from solver.expression import Expression
from solver.levels import LEVELS, Grade
from solver.levels.cut_offs import cut_offs_of
from solver.levels.grades import height_of
from solver.levels.schoolwork import schoolwork
from solver.solving import Solver
from solver.work import BUILDING, DECK_VALUE, SECOND, SOLUTION

_SAMPLE = 40  # hands, which set the levels
_WORK_TO_SAMPLE = 2 * SECOND
_MOST_WORK_FOR_A_HAND = 1.2 * SECOND
_MOST_HANDS = 5000


class BuiltHands:
    """A growing supply of built hands, whose levels are set by a first sample."""

    def __init__(self, solver: Solver, deck: Deck) -> None:
        self._rules, self._watch, self._deck = solver.rules, solver.watch, deck
        self._builder = Builder(self._rules, deck, random.Random(24))
        self._solutions: dict[object, Expression] = {}
        self._draws: list[Draw] = []
        self._has_run_out = False
        limit = self._watch.work_done + _WORK_TO_SAMPLE
        while len(self._draws) < _SAMPLE and self._watch.work_done < limit:
            self._try_to_build()
        self._has_run_out = not self._draws
        sample = sorted(map(schoolwork, self._solutions.values()))
        self._cut_offs = cut_offs_of(sample, is_whole_deck=len(sample) < _SAMPLE)
        self.levels = LEVELS[: len(self._cut_offs) + 1]

    def grade(self, draw: Draw) -> Grade | None:
        """Grade a built hand by the solution that it was built from. Return None for any other hand."""
        solution = self._solutions.get(draw_key(draw, self._rules))
        if solution is None:
            return None
        score = schoolwork(solution)
        return Grade(score, height_of(score, self._cut_offs), needs_fraction=False, solution=solution)

    def graded(self, chance: random.Random) -> Iterator[tuple[Draw, Grade]]:
        """Yield hands with their grades: those built so far in a random order, then new ones while they come."""
        known = chance.sample(self._draws, len(self._draws))
        for draw in chain(known, iter(self._build_another, None)):
            if grade := self.grade(draw):
                yield draw, grade

    def _build_another(self) -> Draw | None:
        """Build one more hand, or return None once that takes too much work or there are enough."""
        limit = self._watch.work_done + _MOST_WORK_FOR_A_HAND
        count = len(self._draws)
        while not self._has_run_out and len(self._draws) == count:
            self._try_to_build()
            self._has_run_out = self._watch.work_done > limit or count >= _MOST_HANDS
        return self._draws[-1] if len(self._draws) > count else None

    def _try_to_build(self) -> None:
        self._watch.check(BUILDING + DECK_VALUE * len(self._deck.values))
        self._watch.report(0)
        for solution in self._builder.try_once():
            self._watch.work_done += SOLUTION
            draw = self._deck.draw_of(solution)
            if draw and draw_key(draw, self._rules) not in self._solutions:
                self._solutions[draw_key(draw, self._rules)] = solution
                self._draws.append(draw)
                return
