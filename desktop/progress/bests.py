"""Personal bests, by rules and level."""

from PySide6.QtWidgets import QFrame, QTreeWidgetItem

from desktop.progress.summary import Summary
from desktop.storage.history import History, Setup
from desktop.text.language import tr
from desktop.text.names import clock, duration, level_name, rules_line, target_phrase
from desktop.ui.parts import STRETCH, column, label, row, styled, table
from solver.levels import LEVELS


class Bests(QFrame):
    """A panel of a player's fastest hands and best contests, with a row for each setup."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.most_in_a_day, self.longest_run = label(role="subheading"), label(role="subheading")
        self.rows = table(tr("Personal bests"), tr("Level"), tr("Fastest hand"), tr("Best timed round"), tr("Rules"))
        note = tr("A fastest hand is one that was dealt by chance, new that day, and right first time.")
        top = row(self.most_in_a_day, self.longest_run, STRETCH, spacing=30)
        self.setLayout(column(top, (self.rows, 1), label(note, "muted", wrap=True), margin=12))

    def show_history(self, history: History, summary: Summary) -> None:
        self.most_in_a_day.setText(tr("Most in a day: {count}").format(count=summary.most_in_a_day))
        self.longest_run.setText(tr("Most days in a row: {count}").format(count=summary.longest_run))
        self.rows.clear()
        for setup in sorted({*history.fastest, *history.best_contests}, key=_sort_key):
            level = level_name(setup.level) if setup.level else tr("Any level")
            score = history.best_contests.get(setup)
            contest = f"{score.solved}/{score.hands} · {clock(score.seconds)}" if score else "–"
            cells = level, duration(history.fastest.get(setup)), contest, _rules_text(setup)
            QTreeWidgetItem(self.rows, [f"{cell}    " for cell in cells])


def _rules_text(setup: Setup) -> str:
    line = rules_line(setup.rules)
    return line if setup.rules.targets else f"{target_phrase(setup.rules)} · {line}"


def _sort_key(setup: Setup) -> tuple[str, int]:
    return _rules_text(setup), (*LEVELS, None).index(setup.level)
