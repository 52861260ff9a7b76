"""The questions that can be asked of a hand under one set of rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import floor
from operator import itemgetter
from typing import Any, NamedTuple

from solver.decimals import DecimalValue
from solver.effort import effort
from solver.expression import Expression, graft, take_first
from solver.joining import joinings, with_joins
from solver.operators import ADD, BASIC, FACTORIAL, ROOT, SUBTRACT
from solver.operators.ratios import Ratio
from solver.rules import Rules, aimed_at
from solver.search.bounds import Bounds
from solver.search.distinct import DistinctSolutions
from solver.search.engine import Search
from solver.search.folding import Finding, Fold, Folder
from solver.search.in_order import OrderedSearch
from solver.search.listing import Lister, every_expression
from solver.search.piles import Cards, Part, Pile, choices, different_joins
from solver.search.plainest import tidy
from solver.watch import Stopped, Watch
from solver.work import HAND, SOLUTION, WAY

Tiles = Sequence[Expression]  # cards, or the results of steps already taken

MAX_SOLUTIONS = 120_000
_SMALL_HAND = 4  # up to here, listing every solution is as good as instant
_LARGEST_SCANNED = 6  # cards whose every value can be looked at in a moment
_NEIGHBOURS = 5


class Nearest(NamedTuple):
    """An expression for the value closest to a target that cannot be made."""

    expression: Expression
    whole_only: bool  # it is the nearest whole number; a fraction may lie nearer


class Solver:
    """Solves hands under one set of rules, on one thread. Any method may raise Stopped, which proves nothing."""

    def __init__(self, rules: Rules, watch: Watch | None = None) -> None:
        self.rules = rules
        self.watch = watch or Watch()
        self._searches: dict[object, Search] = {}  # by their operators and bounds
        self._listers: dict[Search, Lister] = {}
        self._folders: dict[tuple[Search, object], Folder[Any, Any]] = {}
        self._goal = rules.target.as_integer_ratio()
        self._symbols = "".join(operator.symbol for operator in rules.operators)
        self.only_basic = all(operator in BASIC for operator in rules.ways_to_merge)
        self._can_turn_signs = _can_turn_signs(rules)

    def under(self, rules: Rules) -> "Solver":
        """Return a solver for another target, or fewer operators or kinds of step. The two share what they learn."""
        if rules is self.rules:
            return self
        other = Solver(rules, self.watch)
        other._searches = self._searches
        other._listers = self._listers
        other._folders = self._folders
        return other

    def aimed_at(self, target: Fraction | None) -> "Solver":
        """Return a solver for the same rules with this target. None keeps the rules' own."""
        return self.under(aimed_at(self.rules, target))

    @cached_property
    def basic(self) -> "Solver | None":
        """A quicker solver with only the rules' + − × ÷; None if they have no other operators, or none of these."""
        operators = tuple(operator for operator in self.rules.operators if operator in BASIC)
        is_narrower = 0 < len(operators) < len(self.rules.ways_to_merge)
        return self.under(replace(self.rules, operators=operators, join_digits=False)) if is_narrower else None

    @cached_property
    def _whole_steps_solver(self) -> "Solver | None":
        return None if self.rules.whole else self.under(replace(self.rules, whole=True))

    def forget(self) -> None:
        """Free the memory of earlier searches, in small pieces so that other threads are not held up."""
        for lister in self._listers.values():
            lister.forget()
        self._folders.clear()
        for search in self._searches.values():
            search.piles.forget()

    def solvable(self, tiles: Tiles, target: Fraction | None = None) -> bool:
        """Tell whether the tiles can make this target, or the rules' own if none is given."""
        cards, goal = self._cards_of(tiles), self._goal if target is None else target.as_integer_ratio()
        return self._find_pile(self._search_for(cards, goal), tiles, cards, goal) is not None

    def fewest_cards(self, tiles: Tiles) -> Tiles:
        """Return as few of the tiles as make the target, or none if it cannot be made."""
        cards = self._cards_of(tiles)
        pile = self._find_pile(self._search_for(cards, self._goal), tiles, cards, self._goal)
        unused = list(tiles)
        taken = (take_first(Fraction(*card), unused) for card in pile.cards) if pile else ()
        return [tile for tile in taken if tile]

    def needs_fraction(self, tiles: Tiles) -> bool:
        """Tell whether a solvable hand has no solution without a fraction among its steps."""
        if self.basic and not self.basic.needs_fraction(tiles):
            return False
        cards = self._cards_of(tiles)
        return self._find_pile(self._search_for(cards, self._goal, fractions=False), tiles, cards, self._goal) is None

    def solve(self, tiles: Tiles) -> Expression | None:
        """Find one solution, the easiest if the hand is small. Return None if there is proved to be none."""
        if self.lists_at_once(tiles):
            return next(iter(self.all_solutions(tiles)), None)
        plainer = self.basic or self._whole_steps_solver
        if plainer and len(tiles) <= _LARGEST_SCANNED and (plain := plainer.solve(tiles)):
            return plain
        return self._solve_for_target(tiles, self.rules.target, report=True)

    def solutions(self, tiles: Tiles) -> Iterator[Expression]:
        """Yield each distinct solution as soon as it is found."""
        if self.lists_at_once(tiles):
            return iter(self.all_solutions(tiles))
        found = self._new_solutions(tiles, DistinctSolutions(len(tiles)))
        return (self._tidied_as_written(solution, tiles) for solution in found)

    def all_solutions(self, tiles: Tiles, on_found: Callable[[Expression], None] | None = None) -> list[Expression]:
        """List every distinct solution in its plainest spelling, easiest first. `on_found` gets each as it is found."""
        distinct = DistinctSolutions(len(tiles))
        for found in self._new_solutions(tiles, distinct):
            if on_found:
                on_found(self._tidied_as_written(found, tiles))
        needs_ranking = len(distinct) > 1
        ranked = []
        for clutter, solution in distinct.take_all():
            self.watch.check()
            ranked.append((effort(solution) if needs_ranking else 0, clutter, self._as_written(solution, tiles)))
        ranked.sort(key=itemgetter(0, 1))
        return [solution for _, _, solution in ranked]

    def expressions(self, tiles: Tiles, negatives: bool = True) -> Iterator[Expression]:
        """Yield every expression that makes the target. Without `negatives`, skip those that only turn signs round."""
        cards = self._cards_of(tiles)
        search = self._search_for(cards, None if negatives else self._goal)
        for pile in self._piles(search, tiles, cards):
            for expression in every_expression(search, pile, self._goal):
                self.watch.work_done += SOLUTION
                yield self._as_written(expression, tiles)

    def survey(self, tiles: Tiles, fold: Fold[Any, Finding]) -> list[Finding]:
        """Apply the fold to each solving expression that turns no signs round. For two to four tiles and + − × ÷."""
        assert self.lists_at_once(tiles) and self.only_basic, "any other hand has too many"
        self.watch.check()
        cards = self._cards_of(tiles)
        search = self._search_for(cards, self._goal)
        folder = self._folders.get((search, fold)) or self._folders.setdefault((search, fold), Folder(search, fold))
        findings: list[Finding] = []
        for pile in self._piles(search, tiles, cards):
            findings += folder.findings((pile, self._goal))
        self.watch.work_done += WAY * len(findings)
        return findings

    def endings(self, tiles: Tiles, fractions: bool) -> Iterator[Expression]:
        """Yield a solution on all the tiles for each different last step of two values."""
        cards = self._cards_of(tiles)
        search = self._search_for(cards, self._goal, fractions)
        for operator, *parts in different_joins(search.joins(search.piles[cards], self._goal)):
            self.watch.work_done += SOLUTION
            sides = tuple(tidy(search.build(*part), self.rules) for part in parts)
            yield self._as_written(Expression(self.rules.target, operator, sides), tiles)

    def reachable(self, tiles: Tiles) -> Iterator[Expression]:
        """Yield an expression for each value that the hand can make."""
        cards = self._cards_of(tiles)
        search = self._search_for(cards, None)
        seen: set[Ratio] = set()
        for pile in self._piles(search, tiles, cards):
            for value in sorted(search.values(pile) - seen):
                seen.add(value)
                yield self._tidied_as_written(search.build(pile, value), tiles)

    def nearest(self, tiles: Tiles) -> Nearest | None:
        """Find the value closest to a target that cannot be made. Return None if the cards make nothing at all."""
        largest_scanned = _LARGEST_SCANNED if self.only_basic else _SMALL_HAND
        if len(tiles) > largest_scanned:
            for whole in _whole_neighbours(self.rules.target):
                if found := self._solve_for_target(tiles, Fraction(whole)):
                    return Nearest(found, whole_only=True)
        cards = self._cards_of(tiles)
        search = self._search_for(cards, None)
        part = self._nearest_part(search, tiles, cards)
        if part is None:
            return None
        return Nearest(self._tidied_as_written(search.build(*part), tiles), whole_only=False)

    def _nearest_part(self, search: Search, tiles: Tiles, cards: Cards) -> Part | None:
        """Scan every value that the cards make for the one closest to the target."""
        target_top, target_bottom = self._goal
        best = None
        # A value lies gap/bottom from the target, but for a factor that all share. 1/0 is further than any.
        best_gap, best_bottom = 1, 0
        for pile in self._piles(search, tiles, cards):
            for batch in search.stream(pile):
                self.watch.check()
                for top, bottom in batch:
                    gap = abs(top * target_bottom - target_top * bottom)
                    if gap * best_bottom < best_gap * bottom:
                        best = pile, (top, bottom)
                        best_gap, best_bottom = gap, bottom
        return best

    def lists_at_once(self, tiles: Tiles) -> bool:
        """Tell whether the hand is small enough for all its solutions to be listed in an instant."""
        largest = _SMALL_HAND if self.only_basic else _SMALL_HAND - 1
        return len(tiles) <= largest

    def _new_solutions(self, tiles: Tiles, distinct: DistinctSolutions) -> Iterator[Expression]:
        """Yield each distinct solution as it is first spelt, while `distinct` collects the best spelling of each."""
        cards = self._cards_of(tiles)
        search = self._search_for(cards, self._goal)
        lister = self._listers.get(search) or self._listers.setdefault(search, Lister(search))
        for pile in self._piles(search, tiles, cards):
            uses_every_card = len(pile.cards) == len(tiles)
            for way in lister.ways(pile, self._goal, report=uses_every_card):
                self.watch.check()
                if distinct.add(way):
                    if len(distinct) > MAX_SOLUTIONS:
                        raise Stopped("too-many-solutions")
                    self.watch.work_done += SOLUTION
                    yield way.expression

    def _solve_for_target(self, tiles: Tiles, target: Fraction, report: bool = False) -> Expression | None:
        cards, goal = self._cards_of(tiles), target.as_integer_ratio()
        search = self._search_for(cards, goal)
        pile = self._find_pile(search, tiles, cards, goal, report)
        return None if pile is None else self._tidied_as_written(search.build(pile, goal), tiles)

    def _find_pile(self, search: Search, tiles: Tiles, cards: Cards, goal: Ratio, report: bool = False) -> Pile | None:
        """Find the fewest cards that the rules allow to make the goal, or None if it cannot be made."""
        for pile in self._piles(search, tiles, cards):
            uses_every_card = len(pile.cards) == len(cards)
            if search.makes(pile, goal, report and uses_every_card):
                return pile
        return None

    def _tidied_as_written(self, expression: Expression, tiles: Tiles) -> Expression:
        self.watch.work_done += SOLUTION
        return self._as_written(tidy(expression, self.rules), tiles)

    def _search_for(self, cards: Cards, goal: Ratio | None, fractions: bool = True) -> Search:
        """Return the narrowest search that misses no distinct solution or, with no goal, no expression."""
        self.watch.work_done += HAND
        rules = self.rules
        can_avoid_negatives = goal is not None and self._can_turn_signs and goal[0] >= 0 and cards[0][0] >= 0
        needs_negatives = not rules.whole and not can_avoid_negatives
        needs_fractions = fractions and not rules.whole
        key = self._symbols, needs_negatives, needs_fractions, rules.max_step, rules.in_order
        if key not in self._searches:
            bounds = Bounds(needs_negatives, needs_fractions, rules.max_step)
            self._searches[key] = (OrderedSearch if rules.in_order else Search)(rules.operators, bounds, self.watch)
        return self._searches[key]

    def _piles(self, search: Search, tiles: Tiles, cards: Cards) -> Iterable[Pile]:
        """Give each pile that a solution may use: with no digits joined first, and of those the fewest cards first."""
        if self.rules.any_cards or self.rules.join_digits:
            return self._piles_to_choose_from(search, tiles, cards)
        return (search.piles[cards],)

    def _piles_to_choose_from(self, search: Search, tiles: Tiles, cards: Cards) -> Iterator[Pile]:
        rules = self.rules
        for numbers in joinings(tiles, rules.in_order) if rules.join_digits else (cards,):
            for size in range(1 if rules.any_cards else len(numbers), len(numbers) + 1):
                for some in combinations(numbers, size) if rules.in_order else choices(numbers, size):
                    self.watch.check()
                    yield search.piles[some]

    def _cards_of(self, tiles: Tiles) -> Cards:
        """Return the tiles' values as ratios. If they may move they are sorted, so that any negative one is first."""
        ratios = [tile.value.as_integer_ratio() for tile in tiles]
        return tuple(ratios if self.rules.in_order else sorted(ratios))

    def _as_written(self, expression: Expression, tiles: Tiles) -> Expression:
        """Respell the expression's numbers as they were given: 0.5 and not 1/2, and 44 as two cards joined."""
        if self.rules.join_digits:
            return with_joins(expression, tiles, self.rules.in_order)
        if DecimalValue not in [type(tile.value) for tile in tiles]:
            return expression
        return graft(expression, [Expression(tile.value, decimal=tile.decimal) for tile in tiles])


def _can_turn_signs(rules: Rules) -> bool:
    """Tell whether a negative step can always be turned round, as (3−5)×(1−13) is into (5−3)×(13−1)."""
    if rules.in_order:
        return False
    if SUBTRACT in rules.operators and ADD not in rules.operators:  # 9−(3−5) would need 9+(5−3)
        return False
    return all(operator in (*BASIC, ROOT, FACTORIAL) for operator in rules.operators)


def _whole_neighbours(target: Fraction) -> list[int]:
    """List the whole numbers around the target, the nearest first."""
    around = range(floor(target) - _NEIGHBOURS + 1, floor(target) + _NEIGHBOURS + 1)
    others = [whole for whole in around if whole != target]
    others.sort(key=lambda whole: abs(whole - target))
    return others[:-1]  # one outside the range may be as near as the last
