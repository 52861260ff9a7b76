"""The mistake book (错题本)."""

import html
from datetime import datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QTreeWidgetItem

from desktop.hands.puzzle import Puzzle, have_own_targets
from desktop.hands.solutions import SolutionFinder
from desktop.storage.attempt import now
from desktop.storage.book import BookEntry
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import draw_text, rules_line, target_phrase
from desktop.text.verdicts import explain
from desktop.ui.parts import button, column, combo, label, row, styled, table
from solver.decks import Draw
from solver.rules import CLASSIC, Rules, aimed_at, verdict_rules

_MOST_SHOWN = 200
_SOLUTION = 3  # its column
_ANSWER_WIDTH = 150


class MistakeBook(QFrame):
    """A panel that lists the hands to be tried again, one set of rules at a time."""

    practice_requested = Signal(object)  # of puzzles
    print_requested = Signal(object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._finder = SolutionFinder(self, store.note_seen, lambda failure: self._show_in_row(explain(failure)))
        self._asked_row = 0  # whose solution is being found
        styled(self, "panel")
        self._by_rules: dict[Rules, list[BookEntry]] = {}
        self.heading = label(role="heading")
        self.rules = combo(tr("Rules"), {})
        self.rules.setSizeAdjustPolicy(self.rules.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.rules.activated.connect(self._fill_rows)
        self.rows = table(tr("Mistake book"), tr("Hand"), tr("Answered"), tr("Comes back"), tr("A solution"))
        self.rows.itemActivated.connect(self._show_solution)
        self.rows.itemClicked.connect(self._show_solution_if_clicked)
        self.note = label(role="muted", wrap=True)
        self.note.setText(tr("A hand whose solution is shown counts as helped for the rest of the day."))
        self.empty = label(role="muted", wrap=True, centred=True)
        self.empty.setText(tr("Nothing here. Hands that you miss, skip or need hints for wait here for another go."))
        self.practise = button(tr("Practise these"), lambda: self.practice_requested.emit(self.puzzles), "primary")
        self.print = button(tr("Print these"), lambda: self.print_requested.emit(self.puzzles))
        buttons = row(self.practise, self.print, spacing=6)
        self.setLayout(column(self.heading, self.rules, (self.rows, 1), (self.empty, 1), self.note, buttons, margin=12))

    @property
    def puzzles(self) -> list[Puzzle]:
        """The book's puzzles under the rules on show."""
        return [entry.puzzle for entry in self._shown_entries()]

    @property
    def due_today(self) -> list[Puzzle]:
        """The puzzles under the rules on show that are due today or overdue."""
        return [entry.puzzle for entry in self._shown_entries() if entry.due.date() <= now().date()]

    def show_entries(self, entries: list[BookEntry]) -> None:
        """Show these entries, grouped by their rules apart from the target, because a sheet has one set of rules."""
        self._by_rules = {}
        for entry in entries:
            any_target = aimed_at(verdict_rules(entry.puzzle.rules), CLASSIC.target)
            self._by_rules.setdefault(any_target, []).append(entry)
        self.heading.setText(tr("Mistake book") + (f" · {len(entries)}" if entries else ""))
        self.rules.clear()
        self.rules.addItems([_group_name(group) for group in self._by_rules.values()])
        self.rules.setVisible(len(self._by_rules) > 1)
        self.rows.setVisible(bool(entries))
        self.note.setVisible(bool(entries))
        self.empty.setVisible(not entries)
        for each in (self.practise, self.print):
            each.setEnabled(bool(entries))
        self._fill_rows()

    def _shown_entries(self) -> list[BookEntry]:
        return list(self._by_rules.values())[self.rules.currentIndex()] if self._by_rules else []

    def _fill_rows(self) -> None:
        self._finder.lane.abandon()
        self.rows.clear()
        shows_targets = have_own_targets(self.puzzles)
        for entry in self._shown_entries()[:_MOST_SHOWN]:
            hand, rules = entry.puzzle.hand, entry.puzzle.rules
            text = draw_text(Draw(hand, rules.target if shows_targets else None), rules)
            answer = " ".join(self._store.records.last_wrong_answer(self._store.player, entry.puzzle).split())
            brief = self.fontMetrics().elidedText(answer or "–", Qt.TextElideMode.ElideRight, _ANSWER_WIDTH)
            item = QTreeWidgetItem(
                self.rows, [f"{text}  ", f"{brief}  ", f"{_due_text(entry.due)}  ", "▸ " + tr("Show")]
            )
            item.setToolTip(1, f"<qt>{html.escape(answer)}</qt>" if answer else "")

    def _show_solution_if_clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if column == _SOLUTION:
            self._show_solution(item)

    def _show_solution(self, item: QTreeWidgetItem) -> None:
        self._asked_row = self.rows.indexOfTopLevelItem(item)
        puzzle = self.puzzles[self._asked_row]
        self._finder.reveal_plan(
            puzzle, lambda plan: self._show_in_row(str(plan.solution) if plan else tr("No solution"))
        )

    def _show_in_row(self, text: str) -> None:
        if item := self.rows.topLevelItem(self._asked_row):
            item.setText(_SOLUTION, text)


def _group_name(entries: list[BookEntry]) -> str:
    """Name a group of entries by their target and rules."""
    rules = entries[0].puzzle.rules
    aim = target_phrase(rules, have_own_targets([entry.puzzle for entry in entries]))
    return f"{aim} · {rules_line(rules, dealt=False)}"


def _due_text(due: datetime) -> str:
    """Say when a hand comes back: today, tomorrow, or in so many days."""
    days = (due.date() - now().date()).days
    if days > 1:
        return tr("In {days} days", days).format(days=days)
    return tr("Tomorrow") if days == 1 else tr("Today")
