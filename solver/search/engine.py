"""Whether some cards can make a value, and by which last steps.

A small pile of cards keeps a table of every value that it can make. To learn whether a larger pile makes a goal,
split it in two, take each value of the small side, undo each operator to get what the large side must make, and look
that up or recurse. An operator that cannot be undone is tried forwards, on every pair.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from math import comb

from solver.expression import Expression
from solver.operators import BASIC, Operator
from solver.operators.ratios import ZERO, Ratio, Ratios, all_four, fraction_of
from solver.search.bounds import Bounds
from solver.search.piles import Join, Part, Pile, Piles, Split, different_joins
from solver.search.stacks import Stacks, stacked
from solver.search.steps import step_finder
from solver.watch import Stopped, Watch
from solver.work import GOAL, NEED, OWN_PAIR, PAIR, SPLIT

MAX_TABLE = 1_000_000  # values that one pile may make
_MAX_OPTIONAL_TABLE = 300_000
_FEW = 8  # values, which are quicker to try than to look up
_BATCH = 2048  # results between two looks at the watch
_ABSORBED_GOALS = {(0, 1), (1, 1), (-1, 1)}  # undoing can miss these, as 0 × anything is 0
_ALWAYS_TABLED = 3  # cards
_LOOKED_UP = _ALWAYS_TABLED + 1  # cards; both sides of any split of so many have their tables
_TABLED_TO_STREAM = 4  # cards; a larger pile may be streamed without a table
_TABLED_AS_A_SIDE = 5  # cards; a larger side of a split is streamed
_NEEDS_REMEMBERED = 2  # cards
_GOALS_PER_STREAM = 20  # what streaming a pile once counts for, towards its table
_GOALS_PER_FRACTION = 3  # likewise a fraction, whose needs are not remembered
# By a larger pile's size: after this many goals, a table costs less than searching for each goal.
_TABLE_PAYS_AFTER = {4: 25, 5: 100, 6: 500}


class Search:
    """A search with fixed operators and bounds, on one thread. It remembers what its hands have in common."""

    keeps_order = False

    def __init__(self, operators: Sequence[Operator], bounds: Bounds, watch: Watch) -> None:
        self.piles = Piles()
        self.stacks = Stacks(operators, bounds)
        self.watch = watch
        self._bounds = bounds
        self._only_basic = all(operator in BASIC for operator in operators)
        self._has_just_the_four = tuple(operators) == BASIC
        self.binary = [operator for operator in operators if not operator.is_unary]
        self._work_of_a_pair = sum(map(_work_of_a_pair, self.binary))
        self._undos = [operator.shortcuts.undo for operator in self.binary if operator.shortcuts]
        self._steps_to = step_finder(self.binary)

    def makes(self, pile: Pile, goal: Ratio, report: bool = False) -> bool:
        """Tell whether the pile, using every card, can make the goal."""
        if self._only_basic and abs(goal[0]) + goal[1] > pile.reach:
            return False
        made = pile.settled.get(goal)
        if made is None:
            if (table := self._table_if_it_pays(pile, goals=1 if goal[1] == 1 else _GOALS_PER_FRACTION)) is not None:
                return goal in table
            made = False
            for inner, _ in self.stacks.under(goal):
                self.watch.work_done += GOAL
                if pile.cards == (inner,) or self._has_join(pile, inner, report):
                    made = True
                    break
            self.piles.remember(pile, 1)
            pile.settled[goal] = made
        return made

    def build(self, pile: Pile, goal: Ratio) -> Expression:
        """Build an expression for a goal that the pile is known to make."""
        if pile.cards == (goal,):
            return _card_expression(goal)
        for inner, stack in self.stacks.under(goal):
            if pile.cards == (inner,):
                return stacked(_card_expression(inner), stack)
            is_small = len(pile.cards) <= _ALWAYS_TABLED
            joins = self.joins(pile, inner) if is_small else self._find_joins(pile, inner, False)
            for operator, left, right in joins:
                operands = self.build(*left), self.build(*right)
                return stacked(Expression(fraction_of(inner), operator, operands), stack)
        raise LookupError(f"{pile.cards} does not make {goal}")

    def joins(self, pile: Pile, goal: Ratio, report: bool = False, remember: bool = True) -> Iterable[Join]:
        """Give every last step by which the pile makes the goal, promising ones first. A large pile may repeat one."""
        joins = pile.joins.get(goal)
        if joins is None:
            if len(pile.cards) > (_LOOKED_UP if self._only_basic else _ALWAYS_TABLED):
                return self._find_joins(pile, goal, report)
            joins = self._look_up_joins(pile, goal)
            if remember:
                self.piles.remember(pile, 1 + 2 * len(joins))
                pile.joins[goal] = joins
        return joins

    def _look_up_joins(self, pile: Pile, goal: Ratio) -> list[Join]:
        """List a small pile's last steps to the goal, from the tables of its splits."""
        joins: list[Join] = []
        if not self._bounds.allow(goal):
            return joins
        self.watch.work_done += GOAL
        may_repeat = self._needs_trying_forwards(goal)
        for small, large in self.piles.splits(pile):
            if made := self._needs(small, goal) & (large.table or self.values(large)):
                may_repeat = may_repeat or small.cards == large.cards
                for need in sorted(made, key=_plainness) if len(made) > 1 else made:
                    joins += self._pair_up(small, large, need, goal)
        return list(different_joins([*joins, *self._forward_joins(pile, goal)])) if may_repeat else joins

    def _find_joins(self, pile: Pile, goal: Ratio, report: bool) -> Iterator[Join]:
        """Yield a pile's last steps to the goal one by one, searching only as far as is asked."""
        if self._bounds.allow(goal):
            for small, large in self._splits_to_undo(pile, report):
                for need in self._needs_met(small, large, goal):
                    yield from self._pair_up(small, large, need, goal)
            yield from self._forward_joins(pile, goal)

    def values(self, pile: Pile) -> set[Ratio]:
        """Return every value that the pile can make. Raise Stopped if there are too many to hold."""
        table = pile.table if pile.table is not None else self._tabulate(pile, MAX_TABLE)
        if table is None:
            raise Stopped("memory")
        return table

    def stream(self, pile: Pile) -> Iterable[Ratios]:
        """Give every value that the pile can make in batches, with repeats but in little memory."""
        if len(pile.cards) <= _TABLED_TO_STREAM:
            return _batches(self.values(pile), _BATCH)
        table = self._table_if_it_pays(pile, goals=_GOALS_PER_STREAM)
        return self._compute_values(pile) if table is None else _batches(table, _BATCH)

    def _has_join(self, pile: Pile, goal: Ratio, report: bool) -> bool:
        """Tell whether some last step of two values makes the goal from the pile."""
        if not self._bounds.allow(goal):
            return False
        if len(pile.cards) <= _LOOKED_UP and goal[1] == 1:
            for small, large in self.piles.splits(pile):
                if not self._needs(small, goal).isdisjoint(large.table or self.values(large)):
                    return True
        else:
            for small, large in self._splits_to_undo(pile, report):
                if any(self._needs_met(small, large, goal)):
                    return True
        return self._needs_trying_forwards(goal) and any(self._forward_joins(pile, goal))

    def _splits_to_undo(self, pile: Pile, report: bool) -> Iterable[Split]:
        """Give the pile's splits, reporting progress if so asked, or none if no operator can be undone."""
        if not self._undos:
            return ()
        self.watch.check()
        splits = self.piles.splits(pile)
        return self._with_progress(splits, len(pile.cards)) if report else splits

    def _needs_trying_forwards(self, goal: Ratio) -> bool:
        """Tell whether undoing operators could miss a last step to this goal."""
        return goal in _ABSORBED_GOALS or len(self._undos) < len(self.binary)

    def _forward_joins(self, pile: Pile, goal: Ratio) -> Iterator[Join]:
        """Yield the last steps that undoing cannot find, by the slow way of trying every pair of values."""
        if self._needs_trying_forwards(goal):
            for small, large in self.piles.splits(pile):
                yield from self._try_forwards(small, large, goal)

    def _needs_met(self, small: Pile, large: Pile, goal: Ratio) -> Iterable[Ratio]:
        """Give the values of the large side that some value of the small side turns into the goal."""
        self.watch.work_done += SPLIT
        if len(small.cards) > _NEEDS_REMEMBERED or goal[1] > 1:
            return self._needs_met_afresh(small, large, goal)
        if large.table is None and len(large.cards) > _ALWAYS_TABLED:
            return filter(partial(self.makes, large), self._sorted_needs(small, goal))
        made = self._needs(small, goal) & (large.table or self.values(large))
        return sorted(made, key=_plainness) if len(made) > 1 else made

    def _needs_met_afresh(self, small: Pile, large: Pile, goal: Ratio) -> Iterator[Ratio]:
        """Yield what `_needs_met` gives, where the needs are too many or too rare to be worth remembering."""
        for knowns in _batches(self.values(small), _BATCH):
            self.watch.check()
            needs = self._undo(knowns, goal)
            if large.table is not None or len(large.cards) <= _ALWAYS_TABLED:
                if made := self.values(large).intersection(needs):
                    yield from sorted(made, key=_plainness)
                continue
            if self._only_basic:
                needs = [need for need in needs if abs(need[0]) + need[1] <= large.reach]
            yield from (need for need in self._allowed_plainest_first(needs) if self.makes(large, need))

    def _needs(self, small: Pile, goal: Ratio) -> set[Ratio]:
        """Return what the other cards would have to make, for a last step with this pile to reach the goal."""
        needs = small.needs.get(goal)
        if needs is None:
            needs = set(self._undo(small.table or self.values(small), goal))
            self.piles.remember(small, len(needs))
            small.needs[goal] = needs
        return needs

    def _sorted_needs(self, small: Pile, goal: Ratio) -> list[Ratio]:
        needs = small.sorted_needs.get(goal)
        if needs is None:
            needs = self._allowed_plainest_first(self._undo(self.values(small), goal))
            self.piles.remember(small, len(needs))
            small.sorted_needs[goal] = needs
        return needs

    def _allowed_plainest_first(self, needs: list[Ratio]) -> list[Ratio]:
        return sorted(set(self._bounds.admit(needs)), key=_plainness)

    def _undo(self, knowns: Ratios, goal: Ratio) -> list[Ratio]:
        """List the values that make the goal with one of the known values, under any operator that can be undone."""
        if self._has_just_the_four and goal != ZERO and ZERO not in knowns:
            needs = all_four(goal, knowns)  # the four undo one another
        else:
            needs = [need for undo in self._undos for need in undo(knowns, goal)]
        self.watch.work_done += NEED * len(needs)
        return needs

    def _pair_up(self, small: Pile, large: Pile, need: Ratio, goal: Ratio) -> list[Join]:
        """List the last steps that make the goal from this value of the large side and any of the small side."""
        partners = small.table or self.values(small)
        if len(partners) > _FEW and goal not in _ABSORBED_GOALS:
            partners = partners.intersection(self._undo((need,), goal))
        joins: list[Join] = []
        of_large = large, need
        for partner in partners:
            for operator, small_goes_first in self._steps_to(need, partner, goal):
                of_small = small, partner
                joins.append((operator, of_small, of_large) if small_goes_first else (operator, of_large, of_small))
        return joins

    def _try_forwards(self, small: Pile, large: Pile, goal: Ratio) -> Iterator[Join]:
        """Yield one split's last steps to the goal, by applying operators to the values that cannot be undone."""
        for operator in self.binary:
            knowns = _not_undoable(operator, self.values(small), goal)
            if not knowns:
                continue
            for batch in self.stream(large):
                for known in knowns:
                    self.watch.check(SPLIT + _work_of_a_pair(operator) * len(batch))
                    if goal in operator.combine_both_ways((known,), batch):
                        for value in batch:
                            yield from _joins_in_either_order(operator, (small, known), (large, value), goal)

    def _table_if_it_pays(self, pile: Pile, goals: int) -> set[Ratio] | None:
        """Count more goals asked of the pile, and return its table of values once that is worth making."""
        pays_after = _TABLE_PAYS_AFTER.get(len(pile.cards))
        if pile.table is not None or pays_after is None or pile.asked > pays_after:
            return pile.table
        pile.asked += goals
        return self._tabulate(pile, _MAX_OPTIONAL_TABLE) if pile.asked > pays_after else None

    def _tabulate(self, pile: Pile, limit: int) -> set[Ratio] | None:
        """Make and remember the table of all the pile's values. Return None if there are more than the limit."""
        table: set[Ratio] = set()
        for batch in self._compute_values(pile):
            table.update(batch)
            if len(table) > limit:
                return None
        self.piles.remember(pile, len(table))
        pile.table = table
        return table

    def _compute_values(self, pile: Pile) -> Iterator[Ratios]:
        """Work out every value of the pile from its splits, in batches and with repeats."""
        if len(pile.cards) == 1:
            yield self.stacks.on(list(pile.cards))
        for small, large in self.piles.splits(pile):
            knowns = self.values(small)
            for others in self._value_batches(large):
                # Few enough that their pairs with the others make about one batch.
                at_once = max(1, _BATCH // max(1, len(others)))
                for some in _batches(knowns, at_once):
                    self.watch.check(SPLIT + self._work_of_a_pair * len(some) * len(others))
                    yield self.stacks.on(self._bounds.admit(self._results(pile, (small, large), some, others)))

    def _results(self, pile: Pile, split: Split, of_small: Ratios, of_large: Ratios) -> list[Ratio]:
        """List what each operator makes of these values of a split's two sides."""
        if self._has_just_the_four and len(of_small) == 1 and ZERO not in of_small and ZERO not in of_large:
            [value] = of_small
            return all_four(value, of_large)
        results: list[Ratio] = []
        for operator in self.binary:
            results += operator.combine_both_ways(of_small, of_large)
        return results

    def _value_batches(self, side: Pile) -> Iterable[Ratios]:
        if len(side.cards) > _TABLED_AS_A_SIDE:
            return self.stream(side)
        return _batches(self.values(side), _BATCH)

    def _with_progress(self, splits: Iterable[Split], size: int) -> Iterator[Split]:
        """Yield the splits, reporting an estimate of progress. The lopsided ones come first and take longest."""
        share = 0.0
        for small, large in splits:
            yield small, large
            share_of_size = 2 / 3 ** len(small.cards)
            splits_of_size = comb(size, len(small.cards))
            share += share_of_size / splits_of_size
            self.watch.report(share)


@lru_cache(maxsize=1024)
def _card_expression(value: Ratio) -> Expression:
    return Expression(fraction_of(value))


def _work_of_a_pair(operator: Operator) -> int:
    return PAIR if operator.shortcuts else OWN_PAIR


def _not_undoable(operator: Operator, knowns: Ratios, goal: Ratio) -> Ratios:
    """Return the known values whose partners cannot be found by undoing the operator."""
    shortcuts = operator.shortcuts
    if shortcuts is None:
        return knowns
    return shortcuts.absorbs(knowns, goal) if shortcuts.absorbs else ()


def _joins_in_either_order(operator: Operator, small: Part, large: Part, goal: Ratio) -> Iterator[Join]:
    (_, small_value), (_, large_value) = small, large
    if goal in operator.combine((large_value,), (small_value,)):
        yield operator, large, small
    if not operator.commutative and goal in operator.combine((small_value,), (large_value,)):
        yield operator, small, large


def _plainness(value: Ratio) -> tuple[int, bool, int]:
    """Return a sort key that puts small whole numbers first: they are the likeliest made, and the nicest to read."""
    top, bottom = value
    return bottom, top <= 0, abs(top)


def _batches(values: Ratios, size: int) -> Iterable[Ratios]:
    if len(values) <= size:
        return (values,)
    remaining = iter(values)
    return iter(lambda: list(islice(remaining, size)), [])
