import csv
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.progress.findings import Slip, examine
from desktop.storage.attempt import CORRECT, SKIPPED, Attempt, now
from desktop.storage.history import PastRound
from solver.cards import hand_of
from solver.hints import Idea
from solver.levels import Level
from solver.rules import CLASSIC
from solver.watch import Watch


def puzzle(cards, level=Level.EASY):
    return Puzzle(hand_of(cards.split()), CLASSIC, level)


def day_after_day(store, hand, verdict, answer="", days=10):
    store.record(*(Attempt(hand, verdict, answer, 20, time=now() - timedelta(days=back)) for back in range(days)[::-1]))


@pytest.mark.parametrize(
    ("answer", "slip"),
    [
        ("1+2+3×4", Slip.BRACKETS),
        ("3×4=14", Slip.TIMES_TABLES),
        ("1+2=4, 4+4=8, 8×3=24", Slip.ADDING),
        ("2×3×4", Slip.CARDS_LEFT_OUT),
        ("4×4+8", Slip.WRONG_CARDS),
        ("1+2=3+3=6×4=24", Slip.EQUALS_SIGN),
        ("1+2+3+4", Slip.OTHER_NUMBER),
    ],
)
def test_a_wrong_answer_has_a_kind(answer, slip):
    past = PastRound(puzzle("1 2 3 4"), Outcome.NOT_SOLVED, "", (answer, answer))
    assert [(kind, len(answers)) for kind, answers in examine([past], Watch()).slips.items()] == [(slip, 1)]


def test_a_handful_of_hands_leads_to_no_conclusion(start, store):
    day_after_day(store, puzzle("5 5 9 8"), "value", "5×5−9−8", days=3)
    app = start()
    page = app.go("progress")
    assert page.headline.text() == "17 more “Classic” hands on Play will show which level suits Player 1."
    assert page.advice.text() == "Next: a few more hands on Play."
    assert page.overview.strengths[Idea.NEAR][0].text() == "too few yet"
    app.click("Practise this")
    assert app.play.isVisible()


def test_a_weak_idea_is_practised_and_printed_in_one_click(start, store):
    day_after_day(store, puzzle("3 6 8 10"), CORRECT, "3×(10+6−8)")
    day_after_day(store, puzzle("5 5 9 8", Level.HARD), SKIPPED)
    app = start()
    page = app.go("progress")
    assert (
        page.advice.text() == "Next: the idea “Get close, then adjust”. Only 0 of 10 such hands were right first time."
    )
    assert page.overview.strengths[Idea.FACTORS][0].text() == "10 of 10"
    app.click("Practise this")
    assert app.play.isVisible()
    assert app.game.mode.stage.focus.idea == Idea.NEAR
    app.go("progress")
    app.click("Print this")
    assert {question.idea for question in app.window.pages["worksheets"].output_pane.sheet.sets[0]} == {Idea.NEAR}


def test_a_habit_is_shown_in_the_childs_own_words_and_leads_to_its_stage(start, store):
    day_after_day(store, puzzle("1 2 3 4"), "value", "1+2+3×4", days=5)
    app = start()
    page = app.go("progress")
    app.click("Mistakes")
    shown = [each.text() for each in page.slips.findChildren(QLabel) if each.isVisible()]
    assert shown[1:4] == ["Missing brackets", "in 5 hands", "1  2  3  4: “1+2+3×4”"]
    app.click("Practise this")
    assert app.play.felt.title.text() == "Where brackets go"


def test_the_book_shows_what_was_answered_and_a_solution_which_is_then_known(start, store):
    store.record(Attempt(puzzle("3 3 8 8"), "value", "3+3+8+8"))
    app = start()
    book = app.go("progress").book
    app.click("Mistakes")
    entry = book.rows.topLevelItem(0)
    book.rows.setFocus()
    book.rows.setCurrentItem(entry)
    assert not app.store.seen.holds(app.store.player, book.puzzles[0])
    app.press(Qt.Key.Key_Return)
    assert entry.text(2).strip() == "3+3+8+8"
    assert entry.text(4) == "8÷(3−8÷3)"
    assert app.store.seen.holds(app.store.player, book.puzzles[0])


def test_export_gives_this_players_attempts_alone(start, store, tmp_path):
    store.record(Attempt(puzzle("1 2 3 4"), SKIPPED))
    store.switch_to(store.players.add("Ben"))
    store.record(Attempt(puzzle("3 3 8 8"), SKIPPED))
    app = start()
    app.go("progress")
    app.click("Export as CSV…")
    app.choose_file(tmp_path / "out.csv")
    assert [row["player"] for row in csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())] == [
        "Ben"
    ]
