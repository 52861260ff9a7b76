"""Building hands from expressions, for rules under which searching dealt hands is too slow."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from solver.decks import Deck
from solver.expression import Expression, step
from solver.operators.ratios import Ratio
from solver.rules import Rules
from solver.search.plainest import tidy

_LEAST_BOUND = 100
_UNARY_SHARE = 0.25  # of the steps that get a root or a factorial


class Builder:
    """Finds solutions by joining expressions at random. It keeps one for each number of cards and whole value."""

    def __init__(self, rules: Rules, deck: Deck, chance: random.Random) -> None:
        self._rules, self._chance = rules, chance
        self._deck_values = deck.values
        self._targets = {rules.target if target is None else target for target in deck.targets}
        self._bound = max(_LEAST_BOUND, *(2 * abs(each.numerator) * each.denominator for each in self._targets))
        self._binary = [operator for operator in rules.operators if not operator.is_unary]
        self._unary = [operator for operator in rules.operators if operator.is_unary]
        self._made: list[dict[Ratio, Expression]] = [{} for _ in range(rules.cards)]  # by the number of cards
        self._values: list[list[Ratio]] = [[] for _ in range(rules.cards)]
        cards = list(map(Expression, self._deck_values))
        for each in (*(step(operator, card) for operator in self._unary for card in cards), *cards):
            self._keep(each, 1)

    def try_once(self) -> Iterator[Expression]:
        """Take one random step, and yield any solutions that it leads to. Most tries yield none."""
        chance, cards = self._chance, self._rules.cards
        size = chance.randint(2, cards)
        left_size = chance.randrange(1, size)
        if not (self._binary and self._values[left_size] and self._values[size - left_size]):
            return
        made = step(chance.choice(self._binary), self._pick(left_size), self._pick(size - left_size))
        if made and self._unary and chance.random() < _UNARY_SHARE:
            made = step(chance.choice(self._unary), made)
        if made is None:
            return
        complete: Iterable[Expression] = ()
        if size == cards:
            complete = [made]
        elif self._keep(made, size):
            complete = self._with_last_step(made, cards - size)
        for each in complete:
            if each.value in self._targets and self._is_allowed(each):
                yield tidy(each, self._rules)

    def _pick(self, size: int) -> Expression:
        """Pick a kept expression of this many cards: a small value, which leads on to more, or a large one."""
        by_size = sorted(self._chance.choices(self._values[size], k=4), key=lambda value: abs(value[0]))
        return self._made[size][self._chance.choice((by_size[0], by_size[-1]))]

    def _keep(self, made: Expression | None, size: int) -> bool:
        """Keep an expression for later steps if it is whole, not too large and allowed. Tell whether it was kept."""
        if made is None or made.value.denominator > 1 or abs(made.value) > self._bound or not self._is_allowed(made):
            return False
        value = made.value.as_integer_ratio()
        if value not in self._made[size]:
            self._values[size].append(value)
        self._made[size][value] = made
        return True

    def _with_last_step(self, made: Expression, size: int) -> Iterator[Expression]:
        """Yield the expression joined to each kept one of this many cards with which it may make the target."""
        known, goal = made.value.as_integer_ratio(), self._rules.target.as_integer_ratio()
        for operator in self._binary:
            needs = operator.shortcuts.undo((known,), goal) if operator.shortcuts else ()
            for need in needs:
                if partner := self._made[size].get(need):
                    yield from filter(None, (step(operator, made, partner), step(operator, partner, made)))

    def _is_allowed(self, made: Expression) -> bool:
        """Tell whether the deck has the expression's cards, and the rules allow its steps."""
        return Counter(card.value for card in made.cards()) <= self._deck_values and self._rules.allows(made)
