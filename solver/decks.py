"""A deck: its cards, and the hands and targets that it deals."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import NamedTuple

from solver.cards import BLACK_SUITS, RANK_LETTERS, SUITS, Card, Hand, suits_for
from solver.expression import Expression
from solver.presets import PACKS, Pack
from solver.rules import RANKS, Rules, aimed_at, verdict_rules

HandKey = tuple[Fraction, ...]

_MOST_LISTED = 20_000  # different draws; six cards of 1 to 13 come just under it
_REPEATS_WHEN_USED_UP = 5000  # in a row


class Draw(NamedTuple):
    """A hand, with its target if it has one of its own."""

    hand: Hand
    target: Fraction | None = None


def hand_key(hand: Hand, rules: Rules) -> HandKey:
    """Return the hand's values sorted, unless they may not move. Hands that are the same puzzle get equal keys."""
    values = [rules.value_of(card.name) for card in hand]
    return tuple(values if rules.in_order else sorted(values))


def draw_key(draw: Draw, rules: Rules) -> tuple[HandKey, Fraction]:
    """Return the draw's values and target, which are equal for two draws that are the same puzzle."""
    return hand_key(draw.hand, rules), rules.target if draw.target is None else draw.target


def has_number_cards(rules: Rules) -> bool:
    """Tell whether the deck is of plain numbers, in which a 12 is no queen."""
    return rules.deck is not None or rules.highest > RANKS[-1]


class Deck:
    """The cards that some rules deal from. Its draws have no suits, and are not shuffled, until they are laid out."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._counts = card_counts(rules)
        self._cards = list(self._counts)
        self._card_values = [_quick_to_compare(rules.value_of(card.name)) for card in self._cards]
        pack = PACKS.get(rules.deck or "", Pack({}))
        self._special = {at for at, card in enumerate(self._cards) if card.name.removeprefix("-") in pack.special}
        self._special_in_a_hand = pack.special_in_a_hand if rules.large is None else range(rules.large, rules.large + 1)
        self.targets: list[Fraction | None] = [None]
        if rules.targets:
            low, high = rules.targets
            self.targets = [Fraction(target) for target in range(low, high + 1)]
        different = len(self._cards)
        hands = different**rules.cards if rules.in_order else comb(different + rules.cards - 1, rules.cards)
        self.is_listed = hands * len(self.targets) <= _MOST_LISTED  # else there are too many draws to look at each

    @cached_property
    def values(self) -> Counter[Fraction]:
        """How many cards the deck has of each value."""
        return Counter(self._rules.value_of(card.name) for card in self._counts.elements())

    def draw_of(self, solution: Expression) -> Draw | None:
        """Return the draw that has this solution's cards, or None if it is not worth dealing."""
        cards = Counter(self._counts)
        places = []
        for tile in solution.cards():
            places.append(
                next(at for at, card in enumerate(self._cards) if self._card_values[at] == tile.value and cards[card])
            )
            cards[self._cards[places[-1]]] -= 1
        return self._draw_if_new(self._arranged(places), solution.value if self._rules.targets else None, set())

    def could_deal(self, hand: Hand, rules: Rules) -> bool:
        """Tell whether the deck can deal a hand of the same values, and would judge it as these rules do."""
        targets = self.targets if self._rules.targets else [self._rules.target]
        if len(hand) != self._rules.cards or rules.target not in targets:
            return False
        values = hand_key(hand, rules)
        special = sum(value in {self._card_values[at] for at in self._special} for value in values)
        judges_alike = verdict_rules(aimed_at(self._rules, rules.target)) == verdict_rules(rules)
        return judges_alike and self._allows_special(special) and Counter(values) <= self.values

    def shuffled(self, chance: random.Random, as_dealt: bool = True) -> Iterable[Draw]:
        """Give each different draw once, in random order. Without `as_dealt`, a listed deck favours none."""
        return self._list_all_draws(chance, as_dealt) if self.is_listed else self._random_draws(chance)

    def lay_out(self, draw: Draw, chance: random.Random) -> Draw:
        """Shuffle the draw's cards if they may move, and give them suits such that no card appears twice."""
        suits_left = {}
        for name in dict.fromkeys(card.name for card in draw.hand):
            suits = suits_for(name, by_sign=self._rules.red_negative)
            suits_left[name] = chance.sample(suits, len(suits))
        shuffled = draw.hand if self._rules.in_order else chance.sample(draw.hand, len(draw.hand))
        return Draw(tuple(Card(card.name, suits_left[card.name].pop()) for card in shuffled), draw.target)

    def _list_all_draws(self, chance: random.Random, as_dealt: bool) -> list[Draw]:
        counts = list(self._counts.values())
        arrivals = []
        every, size = range(len(self._cards)), self._rules.cards
        for places in (
            product(every, repeat=size) if self._rules.in_order else combinations_with_replacement(every, size)
        ):
            suitings = prod(comb(counts[place], count) for place, count in Counter(places).items())
            if suitings > 0:
                for target in self.targets:
                    # The more choices of suits a hand has, the shorter the wait until it is dealt.
                    wait = chance.expovariate(suitings if as_dealt else 1)
                    arrivals.append((wait, places, target))
        seen: set[object] = set()
        return [draw for _, places, target in sorted(arrivals) if (draw := self._draw_if_new(places, target, seen))]

    def _random_draws(self, chance: random.Random) -> Iterator[Draw]:
        """Yield new draws at random, until a long run of repeats suggests that none is left."""
        pack = [place for place, count in enumerate(self._counts.values()) for _ in range(count)]
        seen: set[object] = set()
        repeats = 0
        while repeats < _REPEATS_WHEN_USED_UP and len(pack) >= self._rules.cards:
            places = self._arranged(self._sample(pack, chance))
            repeats += 1
            if draw := self._draw_if_new(places, chance.choice(self.targets), seen):
                repeats = 0
                yield draw

    def _sample(self, pack: list[int], chance: random.Random) -> list[int]:
        """Take a hand's places from the pack at random, with as many special cards as are wanted."""
        if self._special_in_a_hand is None:
            return chance.sample(pack, self._rules.cards)
        special = chance.sample(
            [place for place in pack if place in self._special], chance.choice(self._special_in_a_hand)
        )
        usual = chance.sample([place for place in pack if place not in self._special], self._rules.cards - len(special))
        return chance.sample(special + usual, self._rules.cards)

    def _arranged(self, places: list[int]) -> tuple[int, ...]:
        return tuple(places if self._rules.in_order else sorted(places))

    def _allows_special(self, count: int) -> bool:
        return self._special_in_a_hand is None or count in self._special_in_a_hand

    def _draw_if_new(self, places: tuple[int, ...], target: Fraction | None, seen: set[object]) -> Draw | None:
        """Make the draw of the cards at these places, unless it has been seen or is not worth dealing."""
        if self._special and not self._allows_special(sum(place in self._special for place in places)):
            return None
        as_dealt = [self._card_values[place] for place in places]
        values = tuple(as_dealt if self._rules.in_order else sorted(as_dealt))
        has_no_negative_card = self._rules.red_negative and min(values) > 0
        needs_no_step = self._rules.any_cards and target in values
        if has_no_negative_card or needs_no_step or (values, target) in seen:
            return None
        seen.add((values, target))
        return Draw(tuple([self._cards[place] for place in places]), target)


def _quick_to_compare(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value


def card_counts(rules: Rules) -> Counter[Card]:
    """Count how many there are of each card in the rules' deck, whatever its suit."""
    if rules.deck:
        by_name = PACKS[rules.deck].cards
    else:
        letters = {} if has_number_cards(rules) else RANK_LETTERS
        by_name = {letters.get(number, str(number)): len(SUITS) for number in range(1, rules.highest + 1)}
    counts: Counter[Card] = Counter()
    for name, count in by_name.items():
        if rules.red_negative:
            negative = f"-{rules.value_of(name) if name.isalpha() else name}"
            counts[Card(name)] = counts[Card(negative)] = min(count, len(BLACK_SUITS))
        else:
            counts[Card(name)] = count
    return counts
