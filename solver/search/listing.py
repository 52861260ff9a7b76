"""Listing solutions: every expression, or one for each core."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from solver.expression import Expression
from solver.operators import Operator, Precedence
from solver.operators.ratios import Ratio, fraction_of
from solver.search.engine import Search
from solver.search.piles import Join, Part, Pile, are_alike, different_joins
from solver.search.plainest import bracket_clutters, step_clutter
from solver.search.sameness import CHAINS, Form, Sides, card_form, chain_form, sides_of, step_form, turned
from solver.search.stacks import Stack, stacked
from solver.work import WAY

_LARGEST_REMEMBERED = 5  # the ways of a larger pile are streamed, so that the first comes at once
_MAX_REMEMBERED = 150_000
# A hand has a stream open for each size of pile. The larger piles' streams share little, so each remembers less.
_LARGEST_FULLY_FILTERED = 8  # cards
_MAX_FILTERED_IF_LARGER = 10_000  # forms


class _Spelling(NamedTuple):
    """How the steps of one operator are written."""

    chain: str | None  # "+" or "*", if they are links of a sum or a product
    precedence: Precedence
    may_swap: bool  # its operands
    as_first: dict[Precedence, int]  # the clutter of brackets round the first operand, by its precedence
    as_second: dict[Precedence, int]


class Way:
    """An expression by which some cards make a value, with what is needed to compare it.

    Most ways lose to a plainer one, so the expression itself is made only when it is asked for.
    """

    __slots__ = (
        "_built",
        "_factors",
        "_first",
        "_operator",
        "_second",
        "_terms",
        "clutter",
        "form",
        "precedence",
        "value",
    )

    def __init__(
        self,
        form: Form,
        clutter: int,
        value: Ratio,
        operator: Operator | None = None,
        first: "Way | None" = None,
        second: "Way | None" = None,
    ) -> None:
        self.form, self.clutter, self.value = form, clutter, value
        self.precedence = operator.precedence if operator else Precedence.ATOM
        self._operator, self._first, self._second = operator, first, second
        self._built: Expression | None = None
        self._terms: Sides | None = None
        self._factors: Sides | None = None

    @property
    def expression(self) -> Expression:
        if self._built is None:
            operands: tuple[Expression, ...] = ()
            if self._first:
                operands = (
                    (self._first.expression, self._second.expression) if self._second else (self._first.expression,)
                )
            self._built = Expression(fraction_of(self.value), self._operator, operands)
        return self._built

    def sides(self, chain: str) -> Sides:
        """Return the terms or factors that it brings to a sum ("+") or a product ("*")."""
        if chain == "+":
            self._terms = self._terms or sides_of(chain, self.form)
            return self._terms
        self._factors = self._factors or sides_of(chain, self.form)
        return self._factors


def every_expression(search: Search, pile: Pile, goal: Ratio) -> Iterator[Expression]:
    """Yield every expression by which the pile makes the goal, with a + b and b + a only once."""
    for inner, stack in search.stacks.under(goal):
        value = Fraction(*inner)
        if pile.cards == (inner,):
            yield stacked(Expression(value), stack)
        for operator, left, right in different_joins(search.joins(pile, inner)):
            twins = operator.commutative and are_alike(left, right)
            for count, first in enumerate(every_expression(search, *left)):
                for other_count, second in enumerate(every_expression(search, *right)):
                    if not twins or count <= other_count:
                        yield stacked(Expression(value, operator, (first, second)), stack)


class Lister:
    """Finds the plainest way of each form from the plainest ways of its parts, and so skips most expressions."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._spelling = {operator.symbol: _spelling_of(operator, search.keeps_order) for operator in search.binary}
        self._known: dict[Part, list[Way]] = {}
        self._remembered = 0

    def forget(self) -> None:
        while self._known:
            self._known.popitem()
        self._remembered = 0

    def ways(self, pile: Pile, goal: Ratio, report: bool = False) -> Iterator[Way]:
        """Yield ways for the pile to make the goal: at least one for each form, and among them its plainest."""
        for inner, stack in self._search.stacks.under(goal):
            if pile.cards == (inner,):
                yield _stacked(Way(card_form(inner), 0, inner), stack)
            joins = self._search.joins(pile, inner, report, remember=False)  # their ways are remembered instead
            ways = self._ways_of_joins(joins, inner)
            yield from (_stacked(way, stack) for way in ways) if stack else ways

    def _part_ways(self, part: Part) -> Iterable[Way]:
        """Find the plainest way of each form for an operand, and remember them unless its pile is large."""
        pile, value = part
        if len(pile.cards) > _LARGEST_REMEMBERED:
            return self._ever_plainer(pile, value)
        self._search.watch.check()
        plainest: dict[Form, Way] = {}
        for way in self.ways(pile, value):
            if way.clutter < plainest.setdefault(way.form, way).clutter:
                plainest[way.form] = way
        if self._remembered > _MAX_REMEMBERED:
            self.forget()
        ways = self._known[part] = list(plainest.values())
        self._remembered += len(ways)
        return ways

    def _ever_plainer(self, pile: Pile, value: Ratio) -> Iterator[Way]:
        """Yield a way for each form, and again whenever a plainer one turns up."""
        least_clutter: dict[Form, int] = {}
        most = _MAX_REMEMBERED if len(pile.cards) <= _LARGEST_FULLY_FILTERED else _MAX_FILTERED_IF_LARGER
        for way in self.ways(pile, value):
            self._search.watch.check()
            least = least_clutter.get(way.form)
            if least is None or way.clutter < least:
                if len(least_clutter) > most:
                    least_clutter.clear()
                least_clutter[way.form] = way.clutter
                yield way

    def _ways_of_joins(self, joins: Iterable[Join], goal: Ratio) -> Iterator[Way]:
        """Yield a way for each pair of ways of each last step's two operands."""
        watch, known = self._search.watch, self._known
        for operator, left, right in joins:
            chain, precedence, may_swap, as_first, as_second = self._spelling[operator.symbol]
            (_, left_value), (_, right_value) = left, right
            turns_left, turns_right = turned(operator, goal, left_value, right_value)
            own_clutter = step_clutter(operator, goal)
            for first in known.get(left) or self._part_ways(left):
                for second in known.get(right) or self._part_ways(right):
                    watch.work_done += WAY
                    if chain:
                        form = chain_form(chain, goal, first.sides(chain), turns_left, second.sides(chain), turns_right)
                    else:
                        form = step_form(operator, goal, (first.form, first.value), (second.form, second.value))
                    a, b = first, second
                    if may_swap and b.precedence == precedence and a.precedence != precedence:
                        a, b = b, a  # 2+3+1 needs no bracket, where 1+(2+3) does
                    clutter = own_clutter + a.clutter + b.clutter + as_first[a.precedence] + as_second[b.precedence]
                    yield Way(form, clutter, goal, operator, a, b)


def _spelling_of(operator: Operator, keeps_order: bool) -> _Spelling:
    may_swap = operator.commutative and not keeps_order
    return _Spelling(CHAINS.get(operator.symbol), operator.precedence, may_swap, *bracket_clutters(operator.precedence))


def _stacked(way: Way, stack: Stack) -> Way:
    """Apply a stack of roots and factorials to a way."""
    for operator, result in stack:
        form = step_form(operator, result, (way.form, way.value))
        brackets = bracket_clutters(operator.precedence)[0][way.precedence]
        way = Way(form, way.clutter + step_clutter(operator, result) + brackets, result, operator, way)
    return way
