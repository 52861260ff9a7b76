import pytest

from desktop.hands.puzzle import Puzzle
from desktop.play.album import DECKS, add_to_album, album_of, deck_at, go_to_opening_place, opening_place
from desktop.storage.album import AlbumLayout, ChosenSpot
from desktop.storage.puzzles import numbers_of
from desktop.storage.settings import AlbumPlace
from solver import Rules, solve
from solver.cards import hand_of
from solver.decks import Deck
from solver.rules import PRESETS, aimed_at
from solver.watch import Watch

ANSWERS = {"3 3 8 8 = 24": ["8/(3-8/3)"], "1 2 3 4 = 24": ["1*2*3*4"], "6 6 6 6 = 24": ["6+6+6+6"]}


def album(deck="classic", answers=ANSWERS, **layout):
    return album_of(deck, answers, AlbumLayout(**layout), Watch())


def hands(slots):
    return [numbers_of(slot.puzzle) for slot in slots]


def test_every_deck_with_an_album_can_be_listed():
    assert all(Deck(PRESETS[name]).is_listed for name in DECKS)


@pytest.mark.parametrize(
    ("deck", "size"), [("classic", 566), ("full-deck", 1362), ("first-steps", 47), ("adding", 155)]
)
def test_an_album_has_each_solvable_hand_once(deck, size):
    laid_out = album(deck)
    spots = [spot for page in range(laid_out.pages) for spot in laid_out.spots_on(page)]
    assert spots == list(range(size))
    assert len(set(hands(laid_out.slots))) == size


def test_collected_hands_come_first_in_the_order_of_solving_and_then_the_easiest_gaps():
    slots = album().slots
    assert hands(slots[:3]) == list(ANSWERS)
    gaps = [slot.place for slot in slots[3:]]
    assert gaps == sorted(gaps)


def test_a_chosen_hand_keeps_its_spot_and_later_hands_pass_over_it():
    assert album(chosen=(ChosenSpot("3 3 8 8 = 24", 1),)).collected == [1, 0, 2]


def test_chosen_spots_that_make_no_sense_lose_no_hand():
    chosen = ("3 3 8 8 = 24", 9999), ("1 2 3 4 = 24", 7), ("6 6 6 6 = 24", 7), ("1 1 1 8 = 24", 0), ("?", -1)
    laid_out = album(chosen=chosen)
    assert laid_out.collected == [0, 1, 7]
    assert len(set(hands(laid_out.slots))) == 566


def test_an_answer_counts_only_in_the_albums_whose_rules_allow_it():
    beginner = album(
        "beginner", {"1 5 5 5 = 24": ["5*(5-1/5)"], "1 2 3 4 = 24": ["2*3/(1/4)"], "6 6 6 6 = 24": ["6+6+6+6"]}
    )
    assert hands(slot for slot in beginner.slots if slot.found) == ["6 6 6 6 = 24"]


def test_it_opens_beside_what_is_new_and_otherwise_at_the_remembered_hand():
    remembered = AlbumPlace(0, 2, 5)
    assert album(seen=2).opening_spot(remembered) == 3
    seen = album(seen=3)
    assert seen.slots[seen.opening_spot(remembered)].place == remembered
    assert seen.opening_spot(AlbumPlace(0, 9, 9999)) == 0


@pytest.mark.parametrize(
    ("cards", "rules", "is_kept"),
    [
        ("2 3 4", aimed_at(PRESETS["adding"], 9), True),
        ("2 3 4", PRESETS["first-steps"], True),
        ("1 2 3 4", Rules(whole=True), True),
        ("2 3 4", Rules(target=20), False),
        ("2 3 4 5", Rules(target=14), False),
        ("20 2 1 1", Rules(), False),
    ],
)
def test_an_answer_is_kept_if_some_album_has_its_hand(bench, cards, rules, is_kept):
    store = bench.store
    add_to_album(store.albums, store.player, Puzzle(hand_of(cards.split()), rules), solve(cards.split(), rules))
    assert bool(store.albums.answers(store.player)) == is_kept


@pytest.mark.parametrize(
    ("own", "looked_at", "opens"),
    [
        ("classic", "full-deck", "full-deck"),
        ("first-steps", "classic", "first-steps"),
        ("adding", "first-steps", "adding"),
        ("krypto", "beginner", "beginner"),
    ],
)
def test_another_decks_album_is_remembered_unless_her_hands_cannot_fill_it(bench, own, looked_at, opens):
    preferences = bench.store.preferences
    preferences.rules = PRESETS[own]
    go_to_opening_place(bench.store)
    preferences.album_place = AlbumPlace(DECKS.index(looked_at))
    assert deck_at(opening_place(preferences)) == opens


def test_a_change_of_deck_opens_its_album(bench):
    preferences = bench.store.preferences
    go_to_opening_place(bench.store)
    preferences.rules = PRESETS["beginner"]
    assert deck_at(opening_place(preferences)) == "beginner"
