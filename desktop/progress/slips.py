"""The commonest kinds of mistake, each with the player's own answers."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea

from desktop.progress.findings import Findings, Slip, WrongAnswer
from desktop.progress.wording import slip_name
from desktop.text.language import tr
from desktop.text.names import draw_text
from desktop.text.verdicts import explain
from desktop.ui.parts import STRETCH, column, framed, label, row, styled
from solver.decks import Draw

_ANSWERS_SHOWN = 2
_LONGEST_ANSWER = 80


class Slips(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self._scroll = styled(QScrollArea(widgetResizable=True), "", tr("Commonest mistakes"))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(label(tr("Commonest mistakes"), "heading"), (self._scroll, 1), margin=12))

    def show_findings(self, findings: Findings) -> None:
        kinds = [_slip_section(slip, answers) for slip, answers in findings.slips.items()]
        nothing = label(tr("No wrong answers lately."), "muted", centred=True)
        self._scroll.setWidget(framed(column(*kinds, STRETCH, spacing=14) if kinds else column(nothing), "sheet"))


def _slip_section(slip: Slip, answers: list[WrongAnswer]) -> QBoxLayout:
    """Lay out one kind of slip: its name, how often it came, and a few of the answers."""
    count = tr("in {count} hands", len(answers)).format(count=len(answers))
    heading = row((label(slip_name(slip), "subheading", wrap=True), 1), label(count, "muted"))
    return column(heading, *map(_quoted_answer, answers[:_ANSWERS_SHOWN]), spacing=4)


def _quoted_answer(answer: WrongAnswer) -> QBoxLayout:
    """Lay out a wrong answer with its hand, and what was wrong with it."""
    puzzle, text, verdict = answer
    if verdict.cause == "needs-brackets":  # where they go would give the hand away
        verdict = replace(verdict, cause="wrong-value")
    hand = draw_text(Draw(puzzle.hand, puzzle.dealt_target), puzzle.rules, " ")
    quoted = tr("{hand}: “{answer}”").format(hand=hand, answer=" ".join(text.split())[:_LONGEST_ANSWER])
    return column(label(quoted, wrap=True), label(explain(verdict), "muted", wrap=True), spacing=0)
