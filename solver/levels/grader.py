"""Grading a hand: its difficulty, set against that of the other hands that its rules deal."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from solver.effort import effort
from solver.expression import Expression
from solver.levels.cut_offs import preset_cut_offs, sampled_cut_offs
from solver.levels.fitted import fitted_cut_offs, fitted_difficulty, is_fitted_game, is_fitted_hand
from solver.levels.grades import LEVELS, CutOffs, Grade, Level, height_of
from solver.levels.schoolwork import plainest_solution, schoolwork
from solver.rules import CLASSIC, DEALT_CARDS, Rules, deck_rules
from solver.solving import Solver, Tiles
from solver.traits import Trait, traits_of

MAX_GRADED_CARDS = 6

_MAX_REMEMBERED = 20_000


def levels_offered(rules: Rules) -> tuple[Level, ...]:
    """Return the rules' levels without searching. Rules that are no preset's may turn out to have fewer."""
    cut_offs = preset_cut_offs(rules)
    return LEVELS if cut_offs is None else LEVELS[: len(cut_offs) + 1]


def easiest_first(solutions: Iterable[Expression], tiles: Tiles, rules: Rules) -> list[Expression]:
    """Sort a hand's solutions, the easiest first, on the scale by which the hand is graded."""
    return sorted(solutions, key=effort if _uses_fitted_scale(tiles, rules) else schoolwork)


def _uses_fitted_scale(tiles: Tiles, rules: Rules) -> bool:
    return is_fitted_hand(tiles) and is_fitted_game(rules, len(tiles))


class Grader:
    """Grades hands under its solver's rules, and belongs to that solver's thread."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._cut_offs: dict[Rules, CutOffs] = {}
        self._grades: dict[object, Grade | None] = {}

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels at which the deck has hands."""
        rules = self._solver.rules
        return LEVELS if is_fitted_game(rules, rules.cards) else LEVELS[: len(self._schoolwork_cut_offs(rules)) + 1]

    def grade(self, tiles: Tiles, target: Fraction | None = None) -> Grade | None:
        """Grade a hand. Return None if it has no solution, or too many cards to be graded."""
        if len(tiles) > MAX_GRADED_CARDS:
            return None
        values = [tile.value.as_integer_ratio() for tile in tiles]
        key = *(values if self._solver.rules.in_order else sorted(values)), target
        if key not in self._grades:
            if len(self._grades) > _MAX_REMEMBERED:
                self._grades.clear()
            solver = self._solver.aimed_at(target)
            measure = self._fitted_grade if _uses_fitted_scale(tiles, solver.rules) else self._schoolwork_grade
            self._grades[key] = measure(tiles, solver)
        return self._grades[key]

    def _fitted_grade(self, tiles: Tiles, solver: Solver) -> Grade | None:
        score = fitted_difficulty(tiles, solver)
        if score is None:
            return None
        needs_fraction = all(Trait.FRACTION in each for each in traits_of(tiles, solver))
        return Grade(score, _height(score, self._fitted_cut_offs, needs_fraction), needs_fraction)

    def _schoolwork_grade(self, tiles: Tiles, solver: Solver) -> Grade | None:
        solution = plainest_solution(tiles, solver)
        if solution is None:
            return None
        score = schoolwork(solution)
        has_fraction = any(step.makes_a_fraction for step in solution.steps())
        needs_fraction = has_fraction and solver.needs_fraction(tiles)
        cut_offs = self._schoolwork_cut_offs(replace(solver.rules, cards=max(len(tiles), DEALT_CARDS[0])))
        return Grade(score, _height(score, cut_offs, needs_fraction), needs_fraction, solution)

    @cached_property
    def _fitted_cut_offs(self) -> CutOffs:
        return fitted_cut_offs(self._solver.aimed_at(CLASSIC.target))

    def _schoolwork_cut_offs(self, rules: Rules) -> CutOffs:
        rules = deck_rules(rules)
        if (known := preset_cut_offs(rules)) is not None:
            return known
        if rules not in self._cut_offs:
            self._cut_offs[rules] = sampled_cut_offs(rules, self._solver.under(rules))
        return self._cut_offs[rules]


def _height(score: float, cut_offs: CutOffs, needs_fraction: bool) -> float:
    """Return the height of a score. A hand that needs a fraction is at least hard, if the deck has that level."""
    least = min(LEVELS.index(Level.HARD), len(cut_offs)) if needs_fraction else 0
    return max(height_of(score, cut_offs), least)
