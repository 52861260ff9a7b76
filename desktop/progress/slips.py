"""The facts that a player misses, and the commonest other kinds of mistake, each with the player's own answers."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QScrollArea

from desktop.progress.findings import Findings, Slip, WrongAnswer
from desktop.progress.wording import puzzle_text, slip_name
from desktop.text.language import tr
from desktop.text.verdicts import explain
from desktop.ui.parts import STRETCH, column, framed, label, row, styled
from solver.expression import Expression
from solver.notation import write_steps

_ANSWERS_SHOWN = 2
_LONGEST_ANSWER = 80
_FACTS_SHOWN = 8
_RESULTS_SHOWN = 3  # for one fact
_LONGEST_RESULT = 8
_LONGEST_FACT = 24


class Slips(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self._scroll = styled(QScrollArea(widgetResizable=True), "", tr("Commonest mistakes"))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(label(tr("Commonest mistakes"), "heading"), (self._scroll, 1), margin=12))

    def show_findings(self, findings: Findings) -> None:
        kinds = [_slip_section(slip, answers) for slip, answers in findings.other_slips.items()]
        if findings.facts:
            kinds.insert(0, _facts_section(findings.facts))
        nothing = label(tr("No wrong answers lately."), "muted", centred=True)
        self._scroll.setWidget(framed(column(*kinds, STRETCH, spacing=14) if kinds else column(nothing), "sheet"))


def _facts_section(facts: dict[Expression, list[str]]) -> QBoxLayout:
    """Lay out the facts missed most often, one to a line: the true fact, what was said instead, and how often."""
    lines = QGridLayout()
    lines.setHorizontalSpacing(16)
    lines.setVerticalSpacing(4)
    lines.setColumnStretch(1, 1)
    for line, (fact, said) in enumerate(list(facts.items())[:_FACTS_SHOWN]):
        (equation,) = write_steps(fact)
        commonest = [_shortened(result, _LONGEST_RESULT) for result, _ in Counter(said).most_common(_RESULTS_SHOWN)]
        results = tr("said {results}").format(results=tr(", ").join(commonest))
        count = tr("{count} times", len(said)).format(count=len(said))
        lines.addWidget(label(_shortened(equation, _LONGEST_FACT)), line, 0)
        lines.addWidget(label(results, "muted", wrap=True), line, 1)
        lines.addWidget(label(count, "muted"), line, 2, Qt.AlignmentFlag.AlignRight)
    section = column(label(tr("Sums to practise"), "subheading"), spacing=4)
    section.addLayout(lines)
    return section


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def _slip_section(slip: Slip, answers: list[WrongAnswer]) -> QBoxLayout:
    """Lay out one kind of slip: its name, how often it came, and a few of the answers."""
    count = tr("in {count} hands", len(answers)).format(count=len(answers))
    heading = row((label(slip_name(slip), "subheading", wrap=True), 1), label(count, "muted"))
    return column(heading, *map(_quoted_answer, answers[:_ANSWERS_SHOWN]), spacing=4)


def _quoted_answer(answer: WrongAnswer) -> QBoxLayout:
    """Lay out a wrong answer with its hand, and what was wrong with it."""
    puzzle, text, verdict, _ = answer
    if verdict.cause == "needs-brackets":  # where they go would give the hand away
        verdict = replace(verdict, cause="wrong-value")
    hand = puzzle_text(puzzle)
    quoted = tr("{hand}: “{answer}”").format(hand=hand, answer=" ".join(text.split())[:_LONGEST_ANSWER])
    return column(label(quoted, wrap=True), label(explain(verdict), "muted", wrap=True), spacing=0)
