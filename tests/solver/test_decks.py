import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules
from solver.cards import RED_SUITS, hand_of
from solver.decks import Deck, draw_key
from solver.rules import CLASSIC, PRESETS, aimed_at


@pytest.mark.parametrize(
    ("cards", "rules", "dealt"),
    [
        ("1 2 3 10", CLASSIC, True),
        ("A 2 3 4", CLASSIC, True),
        ("8 8 8 8", CLASSIC, True),
        ("1 2 3", CLASSIC, False),
        ("1 2 3 J", CLASSIC, False),
        ("0 1 2 3", CLASSIC, False),
        ("1/2 1 2 3", CLASSIC, False),
        ("1 2 3 13", Rules(highest=13), True),
        ("1 2 3 13", Rules(highest=13, faces="10"), False),
        ("8 8 8 8 8", Rules(cards=5), False),
        ("10 10 10 10 10", Rules(cards=5, highest=13, faces="10"), True),
    ],
)
def test_which_hands_could_be_dealt(cards, rules, dealt):
    assert Deck(rules).could_deal(hand_of(cards.split()), rules) == dealt


@pytest.mark.parametrize(("target", "dealt"), [(5, True), (15, True), (16, False), (24, False)])
def test_only_targets_of_the_range_could_be_dealt(target, dealt):
    adding = PRESETS["adding"]
    assert Deck(adding).could_deal(hand_of("123"), aimed_at(adding, target)) == dealt
    assert not Deck(adding).could_deal(hand_of("123"), Rules(target))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_shuffle_has_only_hands_that_could_be_dealt_and_none_twice(rules):
    deck = Deck(rules)
    draws = list(islice(deck.shuffled(random.Random(1)), 300))
    assert all(deck.could_deal(draw.hand, aimed_at(rules, draw.target)) for draw in draws)
    assert len({draw_key(draw, rules) for draw in draws}) == len(draws) >= 100


def test_countdown_has_two_of_each_small_number_and_one_of_each_large():
    draws = list(islice(Deck(PRESETS["countdown"]).shuffled(random.Random(1)), 2000))
    most = Counter()
    for draw in draws:
        most |= Counter(int(card.name) for card in draw.hand)
    assert most == {**dict.fromkeys(range(1, 11), 2), 25: 1, 50: 1, 75: 1, 100: 1}
    assert all(100 <= draw.target <= 999 for draw in draws)
    assert not any(str(draw.target) == card.name for draw in draws for card in draw.hand)


def test_a_deck_too_large_to_list_still_comes_to_an_end():
    deck = Deck(Rules(cards=6, highest=1, targets=(-9999, 9999), red_negative=True))
    assert deck.is_listed is False
    assert list(deck.shuffled(random.Random(1))) == []


@given(st.lists(st.sampled_from([*range(-13, 14), "-1/2", "-0.5", "K"]), min_size=1, max_size=20))
def test_where_there_are_negative_cards_they_are_the_red_ones(numbers):
    hand = hand_of(numbers)
    negatives = [tile.value < 0 for tile in CLASSIC.tiles(hand)]
    assert not any(negatives) or [card.suit in RED_SUITS for card in hand] == negatives
