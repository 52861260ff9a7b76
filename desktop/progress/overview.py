"""The figures, how the hands went over time, and strength by idea."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from desktop.hands.outcome import Outcome, outcome_name
from desktop.progress.findings import Findings, Strength
from desktop.progress.summary import Figures, Summary
from desktop.progress.wording import percent
from desktop.text.ideas import idea_name
from desktop.text.language import tr
from desktop.text.names import duration, level_name
from desktop.ui.chart import Bar, BarChart, BarSegment, Swatch
from desktop.ui.parts import STRETCH, Choices, column, framed, label, row
from solver.hints import Idea

_COLOURS = dict(zip(Outcome, ("accent", "number", "gold", "faded"), strict=True))
_HEIGHT_FOR_TIMES = 400  # of the overview; in less, the chart of times is left out


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._summary: Summary | None = None
        left = column(self._build_figures(), (self._build_charts(), 1))
        self.setLayout(row((left, 1), self._build_strengths()))

    def _build_figures(self) -> QBoxLayout:
        names = tr("Hands solved"), tr("Right first time"), tr("Typical time"), tr("Days in a row")
        self.figures = [label(role="figure", centred=True) for _ in names]
        panels = (
            framed(column(figure, label(name, "muted", centred=True), spacing=0, margin=6), "panel")
            for figure, name in zip(self.figures, names, strict=True)
        )
        return row(*((panel, 1) for panel in panels))

    def _build_charts(self) -> QFrame:
        self.grouping = Choices(tr("Chart"), [tr("By day"), tr("By week"), tr("By level")])
        self.grouping.chosen.connect(self._show_charts)
        self.outcomes, self.times = BarChart(tr("Hands played")), BarChart(tr("Typical time"))
        keys = (
            row(Swatch(colour), label(outcome_name(outcome), "muted"), spacing=4)
            for outcome, colour in _COLOURS.items()
        )
        top = row(label(tr("Hands played"), "heading"), STRETCH, self.grouping)
        self._times = framed(column(label(tr("Typical time"), "heading"), (self.times, 1), spacing=0))
        legend = row(STRETCH, *keys, STRETCH, spacing=14)
        return framed(column(top, (self.outcomes, 3), legend, (self._times, 2), spacing=4, margin=10), "panel")

    def _build_strengths(self) -> QFrame:
        self.strengths = {idea: (label(role="muted"), Swatch("accent", 0)) for idea in Idea}
        bars = (
            column(STRETCH, row(label(idea_name(idea)), STRETCH, count), bar, STRETCH, spacing=2)
            for idea, (count, bar) in self.strengths.items()
        )
        heading = label(tr("Strength by idea"), "heading"), label(tr("Right first time, in the latest hands"), "muted")
        heading[-1].setContentsMargins(0, 0, 0, 6)
        panel = framed(column(*heading, *((each, 1) for each in bars), spacing=0, margin=12), "panel")
        panel.setFixedWidth(310)
        return panel

    def show_summary(self, summary: Summary) -> None:
        self._summary = summary
        overall = summary.overall
        texts = f"{overall.solved:,}", percent(overall.first_time_share), duration(overall.typical_seconds)
        for figure, text in zip(self.figures, (*texts, str(summary.days_in_a_row)), strict=True):
            figure.setText(text)
        self._show_charts()

    def show_findings(self, findings: Findings) -> None:
        """Show the player's strength in each idea as a count and a bar."""
        for idea, (count, bar) in self.strengths.items():
            strength = findings.strengths.get(idea, Strength())
            words = tr("{right} of {hands}") if strength.share is not None else tr("too few yet")
            count.setText(words.format(right=strength.first_time, hands=strength.hands) if strength.hands else "–")
            bar.show_share(strength.share or 0)

    def _show_charts(self) -> None:
        if self._summary is None:
            return
        groups = (
            {f"{day:%m-%d}": figures for day, figures in self._summary.by_day.items()},
            {f"{monday:%m-%d}": figures for monday, figures in self._summary.by_week.items()},
            {level_name(level): figures for level, figures in self._summary.by_level.items()},
        )[self.grouping.current]
        self.outcomes.show_bars([_outcomes_bar(*each) for each in groups.items()])
        self.times.show_bars([_time_bar(*each) for each in groups.items()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._times.setVisible(self.height() >= _HEIGHT_FOR_TIMES)


def _outcomes_bar(name: str, figures: Figures) -> Bar:
    parts = [BarSegment(figures.outcomes[outcome], colour) for outcome, colour in _COLOURS.items()]
    return Bar(name, parts, str(figures.played) if figures.played else "")


def _time_bar(name: str, figures: Figures) -> Bar:
    seconds = figures.typical_seconds
    return Bar(name, [BarSegment(seconds or 0, "faded")], "" if seconds is None else duration(seconds))
