"""The mistake book (错题本)."""

import html
from datetime import datetime
from functools import cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTreeWidgetItem

from desktop.hands.puzzle import Puzzle
from desktop.hands.solutions import SolutionFinder
from desktop.progress.decks import deck_name, rules_in_full
from desktop.progress.print_button import print_button
from desktop.progress.wording import puzzle_text
from desktop.storage.attempt import now
from desktop.storage.book import BookEntry
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.verdicts import explain
from desktop.ui.maths import MathsDelegate
from desktop.ui.parts import button, column, label, row, styled, table
from solver.hints import Plan
from solver.search.plainest import tidy

_HAND, _DECK, _ANSWER, _SOLUTION = 0, 1, 2, 4  # their columns
_WIDEST_TEXT = 130  # of a deck's name or an answer, in pixels


class MistakeBook(QFrame):
    """A panel that lists the hands to be tried again, of every deck."""

    practice_requested = Signal(object)  # of puzzles
    print_requested = Signal(object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._finder = SolutionFinder(self, store.note_seen, lambda failure: self._show_in_row(explain(failure)))
        self._asked_row = 0  # whose solution is being found
        styled(self, "panel")
        self._entries: list[BookEntry] = []
        self.heading = label(role="heading")
        headings = tr("Hand"), tr("From the deck"), tr("Answered"), tr("Returns"), tr("A solution")
        self.rows = styled(table(tr("Mistake book"), *headings), "book")
        self.rows.header().setStretchLastSection(False)  # which would keep a width that a small window lacks
        self.rows.setUniformRowHeights(False)  # a row with a fraction is taller
        for arithmetic in (_HAND, _SOLUTION):
            self.rows.setItemDelegateForColumn(arithmetic, MathsDelegate(self.rows))
        self.rows.itemActivated.connect(self._show_solution)
        self.rows.itemClicked.connect(self._show_solution_if_clicked)
        self.note = label(role="muted", wrap=True)
        self.note.setText(tr("A hand whose solution is shown counts as helped for the rest of the day."))
        self.empty = label(role="muted", wrap=True, centred=True)
        self.empty.setText(tr("Nothing here. Hands that you miss, skip or need hints for wait here for another go."))
        self.practise = button(tr("Practise these"), lambda: self.practice_requested.emit(self.puzzles), "primary")
        self.print = print_button(tr("Print these"), store.named_rules, lambda: self.puzzles, self.print_requested.emit)
        top = row((self.heading, 1), self.practise, self.print, spacing=6)
        self.setLayout(column(top, (self.rows, 1), (self.empty, 1), self.note, margin=12))

    @property
    def puzzles(self) -> list[Puzzle]:
        return [entry.puzzle for entry in self._entries]

    @property
    def due_today(self) -> list[Puzzle]:
        """The puzzles that are due today or overdue."""
        today = now().date()
        return [entry.puzzle for entry in self._entries if entry.due.date() <= today]

    def show_entries(self, entries: list[BookEntry]) -> None:
        self._entries = entries
        self.heading.setText(tr("Mistake book") + (f" · {len(entries)}" if entries else ""))
        self.rows.setVisible(bool(entries))
        self.note.setVisible(bool(entries))
        self.empty.setVisible(not entries)
        for each in (self.practise, self.print):
            each.setEnabled(bool(entries))
        self._finder.lane.abandon()
        self.rows.clear()
        if self.isVisible():
            self._fill_rows()

    def showEvent(self, event: QShowEvent) -> None:
        """Fill the list only now. Each row costs a query, which the overview should not wait for."""
        if not self.rows.topLevelItemCount():
            self._fill_rows()

    def _fill_rows(self) -> None:
        store = self._store
        name_of = cache(partial(deck_name, saved=store.named_rules.all()))
        rules_of = cache(rules_in_full)
        items = []
        for entry in self._entries:
            puzzle = entry.puzzle
            answer = " ".join(store.records.last_wrong_answer(store.player, puzzle).split())
            deck, answered = self._shortened(name_of(puzzle.rules)), self._shortened(answer or "–")
            item = QTreeWidgetItem([puzzle_text(puzzle), deck, answered, _due_text(entry.due), "▸ " + tr("Show")])
            item.setToolTip(_DECK, _tooltip(rules_of(puzzle.rules)))
            item.setToolTip(_ANSWER, _tooltip(answer))
            items.append(item)
        self.rows.addTopLevelItems(items)

    def _shortened(self, text: str) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TEXT)

    def _show_solution_if_clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if column == _SOLUTION:
            self._show_solution(item)

    def _show_solution(self, item: QTreeWidgetItem) -> None:
        self._asked_row = self.rows.indexOfTopLevelItem(item)
        puzzle = self.puzzles[self._asked_row]

        def show(plan: Plan | None) -> None:
            self._show_in_row(str(tidy(plan.solution, puzzle.rules)) if plan else tr("No solution"))

        self._finder.reveal_plan(puzzle, show)

    def _show_in_row(self, text: str) -> None:
        if item := self.rows.topLevelItem(self._asked_row):
            item.setText(_SOLUTION, text)
            self.rows.scrollTo(self.rows.indexFromItem(item, _SOLUTION))


def _tooltip(text: str) -> str:
    """Escape a text for a tooltip, which would otherwise read it as markup."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def _due_text(due: datetime) -> str:
    """Say when a hand comes back: today, tomorrow, or in so many days."""
    days = (due.date() - now().date()).days
    if days > 1:
        return tr("In {days} days", days).format(days=days)
    return tr("Tomorrow") if days == 1 else tr("Today")
