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
        self.rules.activated.connect(self._list)
        self.rows = table(tr("Mistake book"), tr("Hand"), tr("Answered"), tr("Comes back"), tr("A solution"))
        self.rows.itemActivated.connect(self._show_solution)
        self.rows.itemClicked.connect(self._follow_click)
        self.note = label(
            tr("A hand whose solution is shown counts as helped for the rest of the day."), "muted", wrap=True
        )
        self.empty = label(role="muted", wrap=True, centred=True)
        self.empty.setText(tr("Nothing here. Hands that you miss, skip or need hints for wait here for another go."))
        self.practise = button(tr("Practise these"), lambda: self.practice_requested.emit(self.puzzles), "primary")
        self.print = button(tr("Print these"), lambda: self.print_requested.emit(self.puzzles))
        buttons = row(self.practise, self.print, spacing=6)
        self.setLayout(column(self.heading, self.rules, (self.rows, 1), (self.empty, 1), self.note, buttons, margin=12))

    @property
    def puzzles(self) -> list[Puzzle]:
        return [entry.puzzle for entry in self._entries()]

    @property
    def due_today(self) -> list[Puzzle]:
        """Of the set on show."""
        return [entry.puzzle for entry in self._entries() if entry.due.date() <= now().date()]

    def show_entries(self, entries: list[BookEntry]) -> None:
        """A sheet is judged by one set of rules, targets apart, so the book is shown one set at a time."""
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
        self._list()

    def _entries(self) -> list[BookEntry]:
        return list(self._by_rules.values())[self.rules.currentIndex()] if self._by_rules else []

    def _list(self) -> None:
        self._finder.lane.abandon()
        self.rows.clear()
        shows_targets = have_own_targets(self.puzzles)
        for entry in self._entries()[:_MOST_SHOWN]:
            hand, rules = entry.puzzle.hand, entry.puzzle.rules
            text = draw_text(Draw(hand, rules.target if shows_targets else None), rules)
            answer = " ".join(self._store.records.last_wrong_answer(self._store.player, entry.puzzle).split())
            brief = self.fontMetrics().elidedText(answer or "–", Qt.TextElideMode.ElideRight, _ANSWER_WIDTH)
            item = QTreeWidgetItem(self.rows, [f"{text}  ", f"{brief}  ", f"{_when(entry.due)}  ", "▸ " + tr("Show")])
            item.setToolTip(1, f"<qt>{html.escape(answer)}</qt>" if answer else "")

    def _follow_click(self, item: QTreeWidgetItem, column: int) -> None:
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
    rules = entries[0].puzzle.rules
    aim = target_phrase(rules, have_own_targets([entry.puzzle for entry in entries]))
    return f"{aim} · {rules_line(rules, dealt=False)}"


def _when(due: datetime) -> str:
    days = (due.date() - now().date()).days
    if days > 1:
        return tr("In {days} days", days).format(days=days)
    return tr("Tomorrow") if days == 1 else tr("Today")
