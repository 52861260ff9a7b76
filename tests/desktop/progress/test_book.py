from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop.course.contents import stages
from desktop.hands.puzzle import Puzzle
from desktop.progress.decks import deck_name, distinct_deck_names, sheet_names, sheets_of
from desktop.storage.attempt import SKIPPED, Attempt, now
from solver.cards import hand_of
from solver.rules import CLASSIC, PRESETS, Rules, aimed_at

MIXED = [
    Puzzle(hand_of("1234"), CLASSIC),
    Puzzle(hand_of("345"), aimed_at(PRESETS["adding"], 12)),
    Puzzle(hand_of("QQ11"), PRESETS["full-deck"]),
    Puzzle(hand_of("1235"), Rules(11)),
]


def miss(store, puzzles):
    yesterday = now() - timedelta(days=1)
    store.record(*(Attempt(each, SKIPPED, time=yesterday + timedelta(seconds=at)) for at, each in enumerate(puzzles)))


def open_book(start):
    app = start()
    book = app.go("progress").book
    app.click("Mistakes")
    return app, book


def cells(book, column):
    return [book.rows.topLevelItem(at).text(column).strip() for at in range(book.rows.topLevelItemCount())]


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (CLASSIC, "Classic"),
        (aimed_at(PRESETS["krypto"], 7), "Krypto"),
        (Rules(36), "Grandpa's"),
        (stages()["to-twenty"].rules, "The course"),
        (Rules(37), "Your own rules"),
    ],
)
def test_a_deck_has_the_name_that_people_know(rules, name):
    assert deck_name(rules, {"Grandpa's": Rules(36), "Also classic": CLASSIC}) == name


def test_rules_are_spelt_out_only_to_tell_two_decks_apart():
    classic, first, second = distinct_deck_names([CLASSIC, Rules(36), Rules(37)], {})
    assert classic == "Classic"
    assert first.startswith("Your own rules · Make 36")
    assert second.startswith("Your own rules · Make 37")


def test_sheets_of_unnamed_rules_are_told_apart():
    puzzles = [Puzzle(hand_of("1234"), Rules(operators=signs)) for signs in ("+*", "-*")]
    assert len(set(sheet_names(sheets_of(puzzles), {}))) == 2


def test_one_list_holds_the_hands_of_every_deck(start, store):
    store.named_rules.save("<b>A&B", Rules(11))
    miss(store, MIXED)
    _, book = open_book(start)
    assert book.heading.text() == "Mistake book · 4"
    assert cells(book, 0) == ["1  2  3  4", "3  4  5 → 12", "12  12  1  1", "1  2  3  5 → 11"]
    assert cells(book, 1) == ["Classic", "Adding", "Full deck", "<b>A&B"]


def test_a_long_book_lists_as_many_hands_as_its_heading_says(start, store):
    miss(store, [Puzzle(hand_of([number, 1, 2, 3]), PRESETS["big-numbers"]) for number in range(4, 254)])
    _, book = open_book(start)
    assert book.heading.text() == "Mistake book · 250"
    assert book.rows.topLevelItemCount() == 250


def test_the_list_follows_a_change_of_player(start, store):
    miss(store, MIXED)
    first = store.player
    store.switch_to(store.players.add("Ben"))
    miss(store, MIXED[:1])
    app, book = open_book(start)
    assert cells(book, 1) == ["Classic"]
    app.store.switch_to(first)
    assert len(cells(book, 1)) == 4


def test_a_mixed_book_is_played_with_each_hand_under_its_own_rules(start, store):
    miss(store, MIXED)
    app, _ = open_book(start)
    app.click("Practise these")
    played = []
    for _ in MIXED:
        played.append(app.game.round.puzzle)
        app.game.new_hand()
        app.settle()
    assert played == MIXED


@pytest.mark.parametrize("text", ["Print these", "Print this"])
def test_printing_a_mixed_book_offers_a_sheet_for_each_set_of_rules(start, store, text):
    miss(store, MIXED)
    app, _ = open_book(start)
    app.click(text)
    menu = QApplication.activePopupWidget()
    offered = [action.text() for action in menu.actions() if action.isEnabled()]
    assert offered == ["Classic, Full deck and Your own rules: 3 hands", "Adding: 1 hand"]
    app.qtbot.keyClick(menu, Qt.Key.Key_Down)
    app.qtbot.keyClick(menu, Qt.Key.Key_Return)
    app.settle()
    sheet = app.window.pages["worksheets"].output_pane.sheet
    assert sheet.rules == PRESETS["adding"]
    assert len(sheet.sets[0]) == 1


def test_decks_that_judge_alike_are_printed_together_without_a_question(start, store):
    miss(store, [MIXED[0], *MIXED[2:]])
    app, _ = open_book(start)
    app.click("Print these")
    assert len(app.window.pages["worksheets"].output_pane.sheet.sets[0]) == 3


def test_a_solution_in_the_book_has_no_spare_brackets(start, store):
    miss(store, [Puzzle(hand_of("3379"), CLASSIC)])
    app, book = open_book(start)
    book.rows.setFocus()
    app.press(Qt.Key.Key_Return)
    assert cells(book, 4) == ["3+9÷3×7"]


def test_a_fraction_in_the_book_is_stacked_and_is_not_read_as_a_mixed_number(start, store):
    miss(store, [Puzzle(hand_of("1234"), CLASSIC), Puzzle(hand_of(["3", "9", "6", "3/4"]), PRESETS["fractions"])])
    _, book = open_book(start)
    whole, with_a_fraction = (book.rows.visualItemRect(book.rows.topLevelItem(at)) for at in range(2))
    assert with_a_fraction.height() > whole.height()
    assert cells(book, 0)[1] == "3, 9, 6, 3/4"
