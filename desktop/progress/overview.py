"""The figures and personal bests, the level and the hands played over time, and strength by idea."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QStackedWidget, QWidget

from desktop.hands.outcome import Outcome, outcome_name
from desktop.progress.findings import Findings, Strength
from desktop.progress.growth import Growth
from desktop.progress.level_chart import LevelChart
from desktop.progress.summary import Figures, Summary
from desktop.progress.wording import bests_line, percent
from desktop.storage.history import History, Setup
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import duration
from desktop.ui.chart import Bar, BarChart, BarSegment, Swatch
from desktop.ui.parts import STRETCH, Choices, column, combo, framed, label, row
from solver.hints import Idea
from solver.levels import LEVELS, Level
from solver.rules import Rules

Best = TypeVar("Best")

_COLOURS = dict(zip(Outcome, ("accent", "number", "gold", "faded"), strict=True))
_LEVEL, _BY_DAY = 0, 1  # among the choices of chart
_WIDEST_DECK_NAME = 240
_FIGURE_HEIGHT = 34  # the same for all, though a Chinese unit would make one taller


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._summary: Summary | None = None
        left = column(self._build_figures(), (self._build_charts(), 1))
        self.setLayout(row((left, 1), self._build_strengths()))

    def _build_figures(self) -> QBoxLayout:
        names = tr("Hands solved"), tr("Right first time"), tr("Typical time"), tr("Days in a row")
        self.figures = [label(role="figure", centred=True) for _ in names]
        for figure in self.figures:
            figure.setFixedHeight(_FIGURE_HEIGHT)
        panels = (
            framed(column(figure, label(name, "muted", centred=True), spacing=0, margin=4), "panel")
            for figure, name in zip(self.figures, names, strict=True)
        )
        return row(*((panel, 1) for panel in panels))

    def _build_charts(self) -> QFrame:
        self.chart_choice = Choices(tr("Chart"), [tr("Level"), tr("By day"), tr("By week")])
        self.chart_choice.chosen.connect(self._show_chart)
        self.decks = combo(tr("Deck"), {})
        self.decks.setSizeAdjustPolicy(self.decks.SizeAdjustPolicy.AdjustToContents)
        self.decks.setMaximumWidth(_WIDEST_DECK_NAME)
        self.levels, self.bests = LevelChart(), label(role="muted", wrap=True)
        self.outcomes = BarChart(tr("Hands played"))
        keys = (
            row(Swatch(colour), label(outcome_name(outcome), "muted"), spacing=4)
            for outcome, colour in _COLOURS.items()
        )
        self._charts = QStackedWidget()
        self._charts.addWidget(self.levels)
        self._charts.addWidget(framed(column((self.outcomes, 1), row(STRETCH, *keys, STRETCH, spacing=14), spacing=4)))
        top = row(self.chart_choice, STRETCH, self.decks)
        return framed(column(top, (self._charts, 1), self.bests, spacing=2, margin=8), "panel")

    def _build_strengths(self) -> QFrame:
        self.strengths = {idea: (label(role="muted"), Swatch("accent", 0)) for idea in Idea}
        bars = (
            column(STRETCH, row(label(idea_name(idea)), STRETCH, count), bar, STRETCH, spacing=2)
            for idea, (count, bar) in self.strengths.items()
        )
        heading = label(tr("Strength by idea"), "heading"), label(tr("Right first time, in the latest hands"), "muted")
        heading[-1].setContentsMargins(0, 0, 0, 6)
        panel = framed(column(*heading, *((each, 1) for each in bars), spacing=0, margin=12), "panel")
        panel.setFixedWidth(280)
        return panel

    def show_summary(self, summary: Summary) -> None:
        self._summary = summary
        overall = summary.overall
        texts = f"{overall.solved:,}", percent(overall.first_time_share), duration(summary.typical_seconds)
        for figure, text in zip(self.figures, (*texts, str(summary.days_in_a_row)), strict=True):
            figure.setText(text)
        self._show_chart()

    def show_deck(self, growth: Growth, history: History) -> None:
        """Show the player's level over time in one deck, with their bests in it."""
        fastest = _bests_in(growth.rules, history.fastest)
        self.levels.show_growth(growth, {level: seconds for level, seconds in fastest.items() if level})
        if self._summary:
            self.bests.setText(bests_line(self._summary, _bests_in(growth.rules, history.best_contests)))

    def show_findings(self, findings: Findings) -> None:
        """Show the player's strength in each idea as a count and a bar."""
        for idea, (count, bar) in self.strengths.items():
            strength = findings.strengths.get(idea, Strength())
            words = tr("{right} of {hands}") if strength.share is not None else tr("too few yet")
            count.setText(words.format(right=strength.first_time, hands=strength.hands) if strength.hands else "–")
            bar.show_share(strength.share or 0)

    def _show_chart(self) -> None:
        chosen = self.chart_choice.current
        self._charts.setCurrentIndex(0 if chosen == _LEVEL else 1)
        self.decks.setVisible(chosen == _LEVEL)
        if self._summary and chosen != _LEVEL:
            periods = self._summary.by_day if chosen == _BY_DAY else self._summary.by_week
            self.outcomes.show_bars([_outcomes_bar(f"{start:%m-%d}", each) for start, each in periods.items()])


def _bests_in(deck: Rules, bests: Mapping[Setup, Best]) -> dict[Level | None, Best]:
    """Pick out one deck's bests, the easiest level first."""
    return {level: bests[Setup(deck, level)] for level in (*LEVELS, None) if Setup(deck, level) in bests}


def _outcomes_bar(name: str, figures: Figures) -> Bar:
    parts = [BarSegment(figures.outcomes[outcome], colour) for outcome, colour in _COLOURS.items()]
    return Bar(name, parts, str(figures.played) if figures.played else "")
