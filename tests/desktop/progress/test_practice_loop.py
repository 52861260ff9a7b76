import csv
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt

from desktop.hands.puzzle import Puzzle
from desktop.progress.summary import summarise
from desktop.storage.attempt import CORRECT, SKIPPED, Attempt, now
from desktop.storage.history import history_of
from solver.cards import hand_of
from solver.levels import Level
from solver.rules import CLASSIC, Rules
from tests.driver import pdf_pages

PUZZLE = Puzzle(hand_of("3388"), CLASSIC, Level.EXPERT)


def figures(page):
    return [figure.text() for figure in page.overview.figures]


@pytest.fixture
def at_noon(monkeypatch):
    """Just before midnight, a hand that is put off until tomorrow comes back before one that waits ten minutes."""
    offset = datetime.now().replace(hour=12) - datetime.now()

    class Clock(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + offset

    monkeypatch.setattr("desktop.storage.attempt.datetime", Clock)


def test_miss_restart_print_mark_and_see_progress(start, tmp_path, at_noon):
    app = start()
    assert app.go("progress").greeting.isVisible()
    app.click("Play a hand")
    missed = app.game.round.puzzle
    app.answer(str(missed.tiles[0]))
    app.click("New hand")
    skipped = app.game.round.puzzle
    app.click("Show solutions")
    app.quit()

    app = start()
    progress = app.go("progress")
    assert progress.book.puzzles == [missed, skipped]
    assert figures(progress)[:2] == ["0", "0%"]
    app.click("Mistakes", "Print these", "Save PDF")
    app.choose_file(tmp_path / "book.pdf")
    worksheets = app.window.pages["worksheets"]
    code = worksheets.output_pane.sheet.code
    app.click("Deal hands instead", "Save PDF")
    app.choose_file(tmp_path / "other.pdf")
    app.quit()

    app = start()
    worksheets = app.go("worksheets")
    app.click("Printed sheets")
    worksheets.kept.code.setText(code.lower())
    app.click("Save PDF")
    app.choose_file(tmp_path / "again.pdf")
    assert pdf_pages(tmp_path / "again.pdf") == pdf_pages(tmp_path / "book.pdf")
    app.click("Mark it")
    app.type("2")
    app.dialog.answer.setFocus()
    app.type(worksheets.kept.sheet.sets[0][0].solutions[0].plain)
    app.press(Qt.Key.Key_Return)
    assert app.dialog.marking.score(0) == 1
    assert app.dialog.remark.text == "(1)  That is right!"
    app.click("Close")

    progress = app.go("progress")
    assert progress.book.puzzles == [skipped, missed]
    assert figures(progress) == ["1", "33%", "–", "1"]
    app.click("Mistakes", "Practise these")
    app.solve_hand()
    assert app.remark.endswith("Get it right on another day too, and it leaves your book. The book is done for today.")
    app.go("progress")
    app.click("Export as CSV…")
    app.choose_file(tmp_path / "out.csv")
    exported = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["verdict"] for row in exported] == ["cards", "skipped", "shown", "correct", "marked-wrong", "correct"]


def test_printing_the_book_leaves_out_impossible_hands_and_keeps_the_teachers_rules(start, store):
    store.record(*(Attempt(Puzzle(hand_of(cards), Rules(11)), SKIPPED) for cards in ("1111", "1235")))
    app = start()
    app.go("progress")
    app.click("Mistakes", "Print these")
    output_pane = app.window.pages["worksheets"].output_pane
    assert len(output_pane.sheet.sets[0]) == 1
    assert "left out" in output_pane.remark.text
    app.click("Deal hands instead")
    assert output_pane.sheet.rules == CLASSIC


def test_a_due_hand_comes_back_in_play(start, store):
    store.preferences.level = "expert"
    store.record(Attempt(PUZZLE, SKIPPED, time=now() - timedelta(days=1)))
    app = start()
    app.click("New hand", "New hand")
    assert app.game.round.puzzle == PUZZLE


def test_a_hand_returns_after_growing_intervals_until_solved_unaided(store, monkeypatch):
    time, gaps = now(), []
    monkeypatch.setattr("desktop.storage.book.now", lambda: time)
    for verdict, hints in ((SKIPPED, 0), ("value", 0), (CORRECT, 1), (SKIPPED, 0)):
        store.record(*[Attempt(PUZZLE, verdict, hints=hints, time=time)] * 2)
        (entry,) = store.books.entries(store.player)
        gaps.append(entry.due - time)
        time = entry.due + timedelta(seconds=1)
    assert [gap.days for gap in gaps] == [0, 1, 3, 7]
    store.record(Attempt(Puzzle(hand_of("8383"), CLASSIC), CORRECT, time=time))
    assert store.books.entries(store.player) == []


def test_the_summary_adds_up(store):
    for back, seconds, hints in ((1, 10, 0), (2, 20, 1), (2, 90, 0), (30, 5, 1), (31, 40, 0), (32, 50, 0)):
        puzzle = replace(PUZZLE, hand=hand_of([seconds, 24, 1, 1]))
        store.record(Attempt(puzzle, CORRECT, "", seconds, hints, time=now() - timedelta(days=back)))
    history = history_of(store.database, store.player)
    summary = summarise(history, date.today())
    assert summary.overall.solved == 6
    assert summary.typical_seconds == 45
    assert summary.overall.first_time_share == 4 / 6
    assert summary.days_in_a_row == 2
    assert summary.longest_run == 3
    assert summary.most_in_a_day == 2
    assert history.fastest == {(CLASSIC, Level.EXPERT): 10}
    assert [day.played for day in summary.by_day.values()][-2:] == [2, 1]
    assert sum(week.solved for week in summary.by_week.values()) == 6


def test_players_are_added_renamed_remembered_and_deleted(start):
    def menu(text):
        app.window.bar.players.fill()
        next(action for action in app.window.bar.players.actions() if action.text() == text).trigger()

    app = start()
    app.click("New hand")
    menu("Add a player…")
    app.type("Player 1")
    assert not app.dialog.confirm.isEnabled()
    app.type("0")
    app.click("Save")
    assert app.go("progress").greeting.isVisible()
    menu("Rename…")
    app.type("<b>A&B'")
    app.click("Save")
    app.quit()
    app = start()
    assert app.store.player.name == "<b>A&B'"
    app.click("New hand")
    menu("Delete…")
    app.click("Delete")
    assert [player.name for player in app.store.players.all()] == [""]
    assert app.store.database.read("SELECT count(*) FROM attempts") == [(1,)]
