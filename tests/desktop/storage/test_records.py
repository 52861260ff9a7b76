from dataclasses import replace
from datetime import timedelta

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, MARKED, MARKED_WRONG, SKIPPED, Attempt, now
from desktop.storage.classes import ListedPupil
from desktop.storage.puzzles import rules_key
from desktop.storage.records import UNMARKED, SheetSet
from desktop.storage.store import Store
from solver import Rules
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC, PRESETS
from tests.stores import attempts

SET = SheetSet("ABCDEF", 0)
PUZZLES = [Puzzle(hand_of(cards), CLASSIC, Level.EASY) for cards in ("1234", "3388", "1555")]


def mark(store, *rights, player=None, time=None):
    verdicts = [CORRECT if right else MARKED_WRONG for right in rights]
    marked = [Attempt(*pair, mode=MARKED, time=time or now()) for pair in zip(PUZZLES, verdicts, strict=True)]
    store.records.mark(player or store.player, SET.code, {SET.number: marked})


def book(store):
    return [entry.puzzle for entry in store.books.entries(store.player)]


@pytest.mark.parametrize("did_the_sums", [True, False, None])
def test_an_attempt_is_saved_with_who_did_the_sums(store, did_the_sums):
    store.record(Attempt(PUZZLES[0], CORRECT, did_the_sums=did_the_sums))
    assert store.database.read("SELECT did_the_sums FROM attempts") == [(did_the_sums,)]


def test_on_paper_the_player_did_the_sums(store):
    mark(store, True, False, True)
    assert store.database.read("SELECT DISTINCT did_the_sums FROM attempts") == [(1,)]


def test_marking_again_replaces_the_marks(store):
    other = store.players.add("Ben")
    mark(store, True, True, True, player=other)
    mark(store, False, True, False)
    mark(store, True, False, False)
    assert [each.right for _, each in sorted(store.records.marks(store.player, SET).items())] == [True, False, False]
    assert attempts(store) == 6
    assert set(book(store)) == set(PUZZLES[1:])


def test_a_mark_that_stays_the_same_is_not_a_second_miss_or_a_second_win(store):
    mark(store, False, True, True, time=now() - timedelta(days=2))
    store.record(Attempt(PUZZLES[1], SKIPPED))
    before = store.books.entries(store.player)
    mark(store, False, True, True)
    assert store.books.entries(store.player) == before


def test_a_right_mark_taken_back_returns_the_hand_to_the_book(store):
    store.record(Attempt(PUZZLES[0], SKIPPED, time=(now() - timedelta(days=2)).replace(microsecond=0)))
    before = store.books.entries(store.player)
    mark(store, True, False, True)
    assert book(store) == [PUZZLES[1]]
    store.records.mark(store.player, SET.code, {SET.number: [Attempt(puzzle, UNMARKED) for puzzle in PUZZLES]})
    assert store.books.entries(store.player) == before


def test_the_book_is_keyed_by_what_decides_a_verdict(store):
    store.record(Attempt(PUZZLES[0], SKIPPED), Attempt(replace(PUZZLES[1], rules=Rules(whole=True)), SKIPPED))
    tomorrow = now() + timedelta(days=1)
    store.record(*(Attempt(replace(puzzle, rules=PRESETS["full-deck"]), CORRECT, time=tomorrow) for puzzle in PUZZLES))
    assert [puzzle.rules for puzzle in book(store)] == [Rules(whole=True)]


def test_keys_hold_no_defaults_and_nothing_that_only_deals():
    assert rules_key(Rules(cards=5, highest=13)) == "{}"
    assert rules_key(Rules(36, whole=True, cards=3)) == '{"target": "36", "whole": true}'


def test_impossible_and_not_graded_are_told_apart(store):
    puzzles = [Puzzle(hand_of("1111"), CLASSIC, impossible=True), Puzzle(hand_of("3388"), CLASSIC)]
    store.record(*(Attempt(puzzle, SKIPPED) for puzzle in puzzles))
    assert book(store) == puzzles


def test_named_rules_are_kept_until_they_are_deleted(store, home):
    store.named_rules.save("Tens", Rules(10))
    store.named_rules.save("Gone", Rules(6))
    store.named_rules.delete("Gone")
    assert Store(home).named_rules.all() == {"Tens": Rules(10)}


@pytest.mark.parametrize("days_ahead", [2, 365])
def test_a_hand_missed_while_the_clock_was_ahead_is_due_now(store, days_ahead):
    store.record(Attempt(PUZZLES[0], SKIPPED, time=now() + timedelta(days=days_ahead)))
    assert store.books.due(store.player) == [PUZZLES[0]]
    assert store.books.size(store.player).for_today == 1
    assert store.books.entries(store.player)[0].due <= now()


def test_such_a_hand_leaves_the_book_when_solved_and_waits_as_usual_when_missed(store):
    store.record(*(Attempt(puzzle, SKIPPED, time=now() + timedelta(days=365)) for puzzle in PUZZLES[:2]))
    store.record(Attempt(PUZZLES[0], CORRECT), Attempt(PUZZLES[1], SKIPPED))
    (entry,) = store.books.entries(store.player)
    assert entry.puzzle == PUZZLES[1]
    assert now() < entry.due <= now() + timedelta(days=1)


def test_with_the_clock_set_back_newcomers_are_still_listed_last(store, monkeypatch):
    first = store.classes.new("3A")
    store.classes.enrol(first, [ListedPupil("Ann"), ListedPupil("Ben")])
    store.players.add("Mum")
    monkeypatch.setattr("desktop.storage.ids.time.time_ns", lambda: 10**18)
    store.classes.enrol(first, [ListedPupil("Cy")])
    store.classes.enrol(store.classes.new("3B"), [ListedPupil("Di")])
    store.players.add("Dad")
    assert [pupil.label for pupil in store.classes.pupils(first.id)] == ["Ann", "Ben", "Cy"]
    assert [each.name for each in store.classes.all()] == ["3A", "3B"]
    assert [each.name for each in store.players.all()] == ["", "Mum", "Dad"]


def test_preferences_belong_to_the_player(store, home):
    def choices(chosen):
        return chosen.rules, chosen.level, chosen.answering, chosen.mix_in_impossible

    elder, chosen = store.player, store.preferences
    chosen.rules, chosen.level, chosen.answering, chosen.mix_in_impossible = Rules(36), "hard", "combine", True
    store.switch_to(store.players.add("Ben"))
    assert choices(chosen) == (CLASSIC, "automatic", "write", False)
    store.switch_to(elder)
    assert choices(chosen) == choices(Store(home).preferences) == (Rules(36), "hard", "combine", True)
