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
from desktop.progress.book import MistakeBook
from desktop.progress.decks import deck_name, distinct_deck_names
from desktop.progress.findings import Findings, examine
from desktop.progress.growth import Growth, smoothed
from desktop.progress.overview import Overview
from desktop.progress.print_button import print_button
from desktop.progress.slips import Slips
from desktop.progress.summary import summarise
from desktop.progress.wording import headline
from desktop.storage.export import ONE_PLAYERS_QUERY, attempts_csv
from desktop.storage.history import History, history_of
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
from solver.levels import LEVELS
from solver.rules import CLASSIC, Rules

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
        self._history = History([], [], [], {}, {})
        self._decks: list[Rules] = []  # as in the overview's list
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
        self.practise = button(tr("Practise this"), self._follow_advice, "primary")
        self.print = print_button(
            tr("Print this"), self._store.named_rules, lambda: self._advice.practice, self.print_requested.emit
        )
        texts = column(self.headline, self.advice, spacing=2)
        top = framed(row((texts, 1), self.practise, self.print, margin=12), "panel")
        self.views = Choices(tr("Progress"), [tr("Overview"), tr("Mistakes")])
        ask_where_to_export = partial(ask_for_file, self, "CSV (*.csv)", self.export_to, "make24.csv")
        self.export = button(tr("Export as CSV…"), ask_where_to_export)
        self.overview, self.slips, self.book = Overview(), Slips(), MistakeBook(self._store)
        self.overview.decks.activated.connect(lambda at: self._show_deck(self._growth_in(self._decks[at])))
        self.book.practice_requested.connect(self.play_requested)
        self.book.print_requested.connect(self.print_requested)
        views = QStackedWidget()
        for view in (self.overview, framed(row((self.slips, 3), (self.book, 7)))):
            views.addWidget(view)
        self.views.chosen.connect(views.setCurrentIndex)
        return framed(column(top, row(self.views, STRETCH, self.export), (views, 1)))

    def refresh(self) -> None:
        """Reload the player's history and show it, if the page is visible. Findings and advice follow from a worker."""
        store = self._store
        if not self.isVisible():
            return
        history = self._history = history_of(store.database, store.player)
        self.stack.setCurrentIndex(_REPORT if history.day_counts else _WELCOME)
        self.greeting.setText(tr("Ready when you are, {name}!").format(name=player_name(store.player.name)))
        self.overview.show_summary(summarise(history, date.today()))
        self.book.show_entries(store.books.entries(store.player))
        growth = self._growth_in(store.preferences.rules)
        self._list_decks()
        self._show_deck(growth)
        fixed_level = next((level for level in LEVELS if level == store.preferences.level), None)
        stars = store.stars.of(store.player)

        def conclude(findings: Findings) -> None:
            self._show_findings(findings)
            evidence = Evidence(growth, fixed_level, findings, stars, self.book.due_today, self._store.preferences.age)
            self._show_advice(advise(evidence))

        self._show_findings(Findings())
        self._show_advice(None)
        self._lane.start(lambda: examine(history.recent, self._lane.watch), conclude, lambda _: conclude(Findings()))

    def _growth_in(self, deck: Rules) -> Growth:
        return Growth(deck, smoothed(self._store.ratings.history(self._store.player, deck)))

    def _list_decks(self) -> None:
        """Offer the deck that Play deals from, and then each other in which the player has a personal best."""
        with_bests = (setup.rules for setup in (*self._history.fastest, *self._history.best_contests))
        self._decks = list(dict.fromkeys([self._store.preferences.rules, *with_bests]))
        self.overview.decks.clear()
        self.overview.decks.addItems(distinct_deck_names(self._decks, self._store.named_rules.all()))

    def _show_deck(self, growth: Growth) -> None:
        store = self._store
        name, deck = player_name(store.player.name), deck_name(growth.rules, store.named_rules.all())
        self.headline.setText(headline(growth, name, deck, store.stars.of(store.player), date.today()))
        self.overview.show_deck(growth, self._history)

    def _show_findings(self, findings: Findings) -> None:
        self.overview.show_findings(findings)
        self.slips.show_findings(findings)

    def _show_advice(self, advice: Advice | None) -> None:
        """Show this advice or, if it is None, that some is on its way."""
        self._advice = advice or Advice(lambda: "…", [])
        self.advice.setText(self._advice.words())
        self.practise.setText(self._advice.switch.button() if self._advice.switch else tr("Practise this"))
        self.practise.setEnabled(advice is not None)
        self.print.setEnabled(bool(self._advice.practice))

    def _follow_advice(self) -> None:
        self.play_requested.emit(self._advice.switch.rules if self._advice.switch else self._advice.practice)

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
