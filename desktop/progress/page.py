"""How a player is getting on, for a parent: a headline and advice, with the evidence below."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from desktop.cards.button import card_piece
from desktop.cards.table import CardTable
from desktop.progress.advice import Advice, Evidence, advise
from desktop.progress.bests import Bests
from desktop.progress.book import MistakeBook
from desktop.progress.findings import Findings, examine
from desktop.progress.overview import Overview
from desktop.progress.slips import Slips
from desktop.progress.summary import summarise
from desktop.progress.trend import trend_of
from desktop.progress.wording import headline
from desktop.storage.export import ONE_PLAYERS_QUERY, attempts_csv
from desktop.storage.history import history_of
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import damaged_records_warning, player_name, saved_as, sentences
from desktop.text.remark import NO_WORDS, Remark, Words
from desktop.ui.dialogs import ask_for_file, tell
from desktop.ui.parts import STRETCH, Choices, button, column, framed, label, row
from desktop.work.files import write_whole
from desktop.work.jobs import Lane
from desktop.work.saving import Saver
from solver.cards import hand_of
from solver.rules import CLASSIC

_WELCOME, _REPORT = 0, 1


class ProgressPage(QWidget):
    play_requested = Signal(object)  # a Handover
    print_requested = Signal(object)

    def __init__(self, store: Store, exporter: Saver) -> None:
        super().__init__()
        self._store = store
        self._exporter = exporter
        self._lane = Lane(self)
        self._advice = Advice(NO_WORDS, [])
        self.stack = QStackedWidget()
        self.stack.addWidget(self._build_welcome())
        self.stack.addWidget(self._build_report())
        self.setLayout(column(self.stack, margin=12))
        exporter.ended.connect(self._report_export)
        store.player_switched.connect(self.refresh)
        store.player_renamed.connect(self.refresh)

    def _build_welcome(self) -> QFrame:
        """Build what is shown to a player who has no history yet."""
        table = CardTable(self._store.settings, playable=False)
        table.show_pieces([card_piece(card, CLASSIC) for card in hand_of("A234")])
        table.setFixedHeight(170)
        self.greeting = label(role="target", centred=True, wrap=True)
        promise = tr("Solve a hand, and your times, records and mistake book will grow here.")
        text = label(promise, "on-felt", wrap=True, centred=True)
        play = button(tr("Play a hand"), lambda: self.play_requested.emit([]), "big")
        body = column(STRETCH, table, self.greeting, text, row(STRETCH, play, STRETCH), STRETCH, spacing=16)
        return framed(body, "felt")

    def _build_report(self) -> QFrame:
        self.headline, self.advice = label(role="headline", wrap=True), label(wrap=True)
        self.practise = button(tr("Practise this"), lambda: self.play_requested.emit(self._advice.practice), "primary")
        self.print = button(tr("Print this"), lambda: self.print_requested.emit(self._advice.practice))
        texts = column(self.headline, self.advice, spacing=2)
        top = framed(row((texts, 1), self.practise, self.print, margin=12), "panel")
        self.views = Choices(tr("Progress"), [tr("Overview"), tr("Mistakes"), tr("Personal bests")])
        ask_where_to_export = partial(ask_for_file, self, "CSV (*.csv)", self.export_to, "make24.csv")
        self.export = button(tr("Export as CSV…"), ask_where_to_export)
        self.overview, self.slips, self.book, self.bests = Overview(), Slips(), MistakeBook(self._store), Bests()
        self.book.practice_requested.connect(self.play_requested)
        self.book.print_requested.connect(self.print_requested)
        views = QStackedWidget()
        for view in (self.overview, framed(row((self.slips, 2), (self.book, 3))), self.bests):
            views.addWidget(view)
        self.views.chosen.connect(views.setCurrentIndex)
        return framed(column(top, row(self.views, STRETCH, self.export), (views, 1)))

    def refresh(self) -> None:
        """Reload the player's history and show it, if the page is visible. Findings and advice follow from a worker."""
        store = self._store
        if not self.isVisible():
            return
        name = player_name(store.player.name)
        history = history_of(store.database, store.player)
        summary, trend = summarise(history, date.today()), trend_of(history.recent)
        self.stack.setCurrentIndex(_REPORT if history.day_counts else _WELCOME)
        self.greeting.setText(tr("Ready when you are, {name}!").format(name=name))
        stars, rules = store.stars.of(store.player), store.preferences.rules
        self.headline.setText(headline(trend, name, stars))
        self.overview.show_summary(summary)
        self.bests.show_history(history, summary)
        self.book.show_entries(store.books.entries(store.player))

        def conclude(findings: Findings) -> None:
            self._show_advice_and_findings(
                findings, advise(Evidence(history.recent, trend, findings, stars, self.book.due_today, rules))
            )

        self._show_advice_and_findings(Findings(), Advice(lambda: "…", []))
        self._lane.start(lambda: examine(history.recent, self._lane.watch), conclude, lambda _: conclude(Findings()))

    def _show_advice_and_findings(self, findings: Findings, advice: Advice) -> None:
        self._advice = advice
        self.advice.setText(advice.words())
        for each in (self.practise, self.print):
            each.setEnabled(bool(advice.practice))
        self.overview.show_findings(findings)
        self.slips.show_findings(findings)

    def export_to(self, path: Path) -> None:
        """Save the current player's attempts as CSV, in the background."""
        rows = self._store.database.read(ONE_PLAYERS_QUERY, self._store.player.id)
        self._exporter.save(lambda: _write_csv(rows, path))

    def _report_export(self, remark: Remark) -> None:
        tell(self, tr("Export"), remark.words())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lane.abandon()


def _write_csv(rows: list[Any], path: Path) -> Words:
    """Write attempts to a CSV file, and return the words that report it."""
    data, is_whole = attempts_csv(rows)
    write_whole(path, data)
    return lambda: sentences(saved_as(path), "" if is_whole else damaged_records_warning())
