"""The teacher's own hands: paste or open a list, and see how each line was read."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.lists.hands.model import HandList, ListedHand, rules_for
from desktop.lists.hands.reading import HANDS_FOR_A_SHEET, read_hands
from desktop.lists.limits import FOR_A_SHEET
from desktop.lists.list_text import ListText
from desktop.lists.source import ListSource
from desktop.lists.ticked_hands import without_lines
from desktop.lists.widgets.list_form import ListForm
from desktop.lists.widgets.preview import PreviewRow
from desktop.text.language import tr
from desktop.text.lists import kept_in_order, numbering_guess, short_hands_warning, unused_numbers_warning
from desktop.text.remark import Tone
from desktop.text.verdicts import explain
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import ProgressBar, column
from desktop.ui.remark_box import RemarkBox
from desktop.work.jobs import Failure, Lane
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.composing.own_hands import Vetted
from desktop.worksheets.model import OwnList
from solver.notation import write_number
from solver.rules import Rules


def _read_and_vet(
    own: OwnList, unticked: set[int], rules: Rules, composer_for: Callable[[Rules], Composer]
) -> tuple[HandList, Vetted]:
    listed = read_hands(*own, FOR_A_SHEET, rules)
    ticked = without_lines(listed, unticked)
    return listed, composer_for(rules_for(ticked, rules)).vet(ticked)


def _listed_hand_text(listed: ListedHand) -> str:
    cards = (" □ " if listed.has_blanks else "  ").join(listed.cards)
    text = cards if listed.target is None else f"{cards} → {write_number(listed.target)}"
    if not listed.unused:
        return text
    return tr("{hand}  (not used: {numbers})").format(hand=text, numbers=" ".join(listed.unused)[:80])


class OwnHandsDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Rules, own: OwnList) -> None:
        super().__init__(parent, tr("My own hands"), tr("Use these hands"))
        self.lane = Lane(self)
        self.vetted: Vetted | None = None
        self._chosen_rules = self.rules = rules  # the list itself may change them
        self._composer_for = cache(lambda rules: Composer(rules, self.lane.watch))
        self._numbered = own.numbered
        placeholder = tr("Paste or type one hand to a line, such as 3 3 8 8")
        self.form = ListForm(HANDS_FOR_A_SHEET, tr("List of hands"), placeholder, can_edit_files=True)
        self.text = self.form.text
        self.numbered = QCheckBox(tr("The first column is numbering, not a card"))
        self.remark, progress = RemarkBox(), ProgressBar()
        self.remark.setMinimumHeight(52)
        self._source = ListSource(ListText(own.text))
        self.form.changing.connect(lambda: self.confirm.setEnabled(False))
        self.form.changed.connect(self._on_change)
        self.form.ticked.connect(self._read)
        self.form.failed.connect(self._show_failure)
        self.numbered.clicked.connect(self._set_numbered)
        self.lane.progressed.connect(progress.show_share)
        self.lane.busy_changed.connect(progress.setVisible)
        self.finished.connect(self._stop_work)
        self.resize(820, 520)
        self.present(column((self.form, 1), self.remark, progress), self.numbered)
        self.form.show_source(self._source)
        self.form.focus()

    @property
    def own(self) -> OwnList:
        """The list as it is now typed, without its unticked lines."""
        text, unticked = self._source.read.text, self._unticked()
        if not unticked:
            return OwnList(text, self._numbered)
        kept = [line for number, line in enumerate(text.splitlines(), 1) if number not in unticked]
        return OwnList("\n".join(kept), self.numbered.isChecked())  # what is left may no longer count up

    def _unticked(self) -> set[int]:
        source = self._source
        keys = source.line_keys().items()
        return {line for line, key in keys if not source.ticks.get(key, line not in source.read.hidden)}

    def _stop_work(self) -> None:
        self.form.close_lane()
        self.lane.close()

    def _on_change(self) -> None:
        if self.form.source is not self._source:
            self._source, self._numbered = self.form.source, None
        self._read()

    def _set_numbered(self, numbered: bool) -> None:
        """Read the list again with the teacher's choice of whether its first column is numbering."""
        self._numbered = numbered
        self._read()

    def _read(self) -> None:
        """Start reading and checking the typed list in the worker."""
        own, unticked = OwnList(self._source.read.text, self._numbered), self._unticked()
        self.confirm.setEnabled(False)
        if own.text:
            work = partial(_read_and_vet, own, unticked, self._chosen_rules, self._composer_for)
            self.lane.start(work, self._show, self._refuse)
        else:  # at once, so that the reason why a file gave no text is the last thing said
            self.lane.abandon()
            self._show((read_hands(""), Vetted([], {}, {})))

    def _refuse(self, failure: Failure) -> None:
        self.form.preview.show_rows([tr("Line"), tr("What was read")], [])
        self._show_failure(failure)

    def _show_failure(self, failure: Failure) -> None:
        self.remark.say(explain(failure), Tone.BAD)

    def _show(self, reviewed: tuple[HandList, Vetted]) -> None:
        """Show how each line was read, and allow confirming if any hand can be used."""
        if self.form.is_changing:  # these are the lines of an earlier text
            return
        listed, self.vetted = reviewed
        left_out = {**self.vetted.faults, **self.vetted.repeats}
        keys, unticked = self._source.line_keys(), self._unticked()
        rows = {}

        def put(line: int, text: str, is_ticked: bool | None, colour: str) -> None:
            rows[line] = PreviewRow(keys[line], [str(line), text], is_ticked, colour)

        for hand in listed.hands:
            is_ticked = hand.line not in unticked
            put(hand.line, _listed_hand_text(hand), is_ticked, "ink" if is_ticked else "muted")
        for line, text in (*listed.skipped, *(each[:2] for each in listed.unreadable)):
            put(line, tr("Skipped: {text}").format(text=text[:80]), None, "muted")
        for line, fault in left_out.items():
            put(line, f"✗ {explain(fault)}", None, "bad")
        self.form.preview.show_rows([tr("Line"), tr("What was read")], [rows[line] for line in sorted(rows)])
        self.numbered.setChecked(listed.numbered)
        self.confirm.setEnabled(bool(self.vetted.hands))
        self.confirm.setText(tr("Leave those out and use the rest") if left_out else tr("Use these hands"))
        ticked = without_lines(listed, unticked)
        self.rules = rules_for(ticked, self._chosen_rules)
        self._show_summary(ticked, len(self.vetted.hands), sorted(left_out))

    def _show_summary(self, listed: HandList, usable: int, left_out: list[int]) -> None:
        guesses = [numbering_guess(listed.numbered)] if listed.numbering_is_guess else []
        if self.rules != self._chosen_rules:
            guesses.append(kept_in_order())
        if warning := short_hands_warning({hand.line: hand.cards for hand in listed.hands}):
            guesses.append(warning)
        if with_unused := [hand.line for hand in listed.hands if hand.unused]:
            guesses.append(unused_numbers_warning(with_unused))
        if left_out:
            summary = tr("Hands that can be used: {good}. Lines that cannot: {bad}, starting at line {first}.")
            summary, tone = summary.format(good=usable, bad=len(left_out), first=left_out[0]), Tone.BAD
        elif usable:
            summary, tone = tr("Hands that can be used: {good}.").format(good=usable), Tone.GOOD
        else:
            summary, tone = tr("There is no hand in this list.") if self._source.read.text else "", Tone.PLAIN
        self.remark.say("\n".join([summary, *guesses]), tone)
