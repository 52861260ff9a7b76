"""The teacher's own hands: paste or open a list, and see how each line was read."""

from html import escape
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QTreeWidgetItem, QWidget

from desktop.lists.files import load_text
from desktop.lists.hands.model import HandList, ListedHand
from desktop.lists.hands.reading import HANDS_FOR_A_SHEET, read_hands
from desktop.lists.limits import FOR_A_SHEET
from desktop.lists.list_box import ListBox
from desktop.lists.rows import lines_of
from desktop.text.language import tr
from desktop.text.lists import numbering_guess, short_hands_warning
from desktop.text.remark import Tone
from desktop.text.verdicts import explain
from desktop.ui.dialogs import Dialog, ask_for_file
from desktop.ui.parts import ProgressBar, button, column, row, table
from desktop.ui.remark_box import RemarkBox
from desktop.ui.theme import colours
from desktop.work.jobs import Failure, Lane
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.composing.own_hands import Vetted
from desktop.worksheets.model import OwnList
from desktop.worksheets.request import check_hand_count
from solver.notation import write_number
from solver.rules import Rules

_MOST_ROWS = 2500


def _read_and_vet(own: OwnList, composer: Composer) -> tuple[HandList, Vetted]:
    listed = read_hands(*own, FOR_A_SHEET)
    return listed, composer.vet(listed)


def _listed_hand_text(listed: ListedHand) -> str:
    cards = "  ".join(listed.cards)
    return cards if listed.target is None else f"{cards} → {write_number(listed.target)}"


class OwnHandsDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Rules, own: OwnList) -> None:
        super().__init__(parent, tr("My own hands"), tr("Use these hands"))
        self.lane = Lane(self)
        self.vetted: Vetted | None = None
        self._composer = Composer(rules, self.lane.watch)
        self._numbered = own.numbered
        self.text = ListBox(tr("List of hands"), tr("Paste or type one hand to a line, such as 3 3 8 8"), FOR_A_SHEET)
        self.text.setPlainText(own.text)
        self.text.refused.connect(self._show_failure)
        self.report = table(tr("What was read"), tr("Line"), "", tr("What was read"))
        self.numbered = QCheckBox(tr("The first column is numbering, not a card"))
        self.remark, progress = RemarkBox(), ProgressBar()
        self.remark.setMinimumHeight(52)
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._read)
        self.text.textChanged.connect(self._on_edit)
        self.numbered.clicked.connect(self._set_numbered)
        self.lane.progressed.connect(progress.show_share)
        self.lane.busy_changed.connect(progress.setVisible)
        self.finished.connect(self._stop_work)
        self.resize(820, 500)
        body = column((row((self.text, 2), (self.report, 3)), 1), self.numbered, self.remark, progress)
        kinds = tr("Lists of hands") + " (*.txt *.csv *.tsv *.xlsx);;" + tr("All files") + " (*)"
        self.present(body, button(tr("Open a file…"), lambda: ask_for_file(self, kinds, self.open_file)))
        self.text.setFocus()
        self._read()

    @property
    def own(self) -> OwnList:
        """The list as it is now typed."""
        return OwnList(self.text.toPlainText(), self._numbered)

    def open_file(self, path: Path) -> None:
        """Load a list of hands from a file into the text box, in the worker."""
        self._numbered = None

        def load() -> str:
            text = "\n".join(lines_of(load_text(path, HANDS_FOR_A_SHEET), FOR_A_SHEET))
            check_hand_count(len(read_hands(text).hands) or 1)  # before the editor has to hold it all
            return text

        self.lane.start(load, self.text.setPlainText, self._show_failure)

    def _stop_work(self) -> None:
        self._pause.stop()
        self.lane.close()

    def _on_edit(self) -> None:
        self.confirm.setEnabled(False)
        self._pause.start()

    def _set_numbered(self, numbered: bool) -> None:
        """Read the list again with the teacher's choice of whether its first column is numbering."""
        self._numbered = numbered
        self._read()

    def _read(self) -> None:
        """Start reading and checking the typed list in the worker."""
        own = self.own
        self.confirm.setEnabled(False)
        self.lane.start(lambda: _read_and_vet(own, self._composer), self._show, self._show_failure)

    def _show_failure(self, failure: Failure) -> None:
        self.remark.say(explain(failure), Tone.BAD)

    def _show(self, reviewed: tuple[HandList, Vetted]) -> None:
        """Show how each line was read, and allow confirming if any hand can be used."""
        listed, self.vetted = reviewed
        left_out = {**self.vetted.faults, **self.vetted.repeats}
        rows = {each.line: ("✓", _listed_hand_text(each), colours().ink) for each in listed.hands}
        for skipped in listed.skipped:
            rows[skipped.line] = "–", tr("Skipped: {text}").format(text=skipped.text[:80]), colours().muted
        rows.update({line: ("✗", explain(fault), colours().bad) for line, fault in left_out.items()})
        self.report.clear()
        for line in sorted(rows)[:_MOST_ROWS]:
            sign, text, colour = rows[line]
            item = QTreeWidgetItem(self.report, [str(line), sign, text])
            item.setToolTip(2, f"<p>{escape(text)}</p>")  # a long sentence is cut short in its row
            for at in (1, 2):
                item.setForeground(at, QColor(colour))
        self.numbered.setChecked(listed.numbered)
        self.confirm.setEnabled(bool(self.vetted.hands))
        self.confirm.setText(tr("Leave those out and use the rest") if left_out else tr("Use these hands"))
        self._show_summary(listed, len(self.vetted.hands), sorted(left_out))

    def _show_summary(self, listed: HandList, usable: int, left_out: list[int]) -> None:
        guesses = [numbering_guess(listed.numbered)] if listed.numbering_is_guess else []
        if warning := short_hands_warning(listed.hands):
            guesses.append(warning)
        if left_out:
            summary = tr("Hands that can be used: {good}. Lines that cannot: {bad}, starting at line {first}.")
            summary, tone = summary.format(good=usable, bad=len(left_out), first=left_out[0]), Tone.BAD
        elif usable:
            summary, tone = tr("Hands that can be used: {good}.").format(good=usable), Tone.GOOD
        else:
            summary, tone = tr("There is no hand in this list."), Tone.PLAIN
        self.remark.say("\n".join([summary, *guesses]), tone)
