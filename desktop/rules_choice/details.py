"""The form with a field for each rule."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QPushButton, QWidget

from desktop.text.language import tr
from desktop.text.names import operator_names, preset_names
from desktop.ui.fields import DirectTextBox
from desktop.ui.parts import STRETCH, button, choose, column, combo, direct_edit, framed, label, row, spin, styled
from solver.formulas import define
from solver.notation import write_symbol
from solver.operators import BUILT_IN
from solver.presets import PACKS
from solver.rules import CLASSIC, COUNTDOWN, DEALT_CARDS, FACES, MAX_DEALT_TARGET, MAX_HIGHEST, MOST_LARGE, Rules

_USUAL_TARGETS = (10, 30)
_JACK, _KING = 11, 13


class Details(QWidget):
    edited = Signal()

    def __init__(self, dealt: bool) -> None:
        """Build the form. The rules for dealing are shown only if hands are `dealt`."""
        super().__init__()
        self._dealt = dealt
        self.target = direct_edit(tr("Target"))
        self.target.setMaximumWidth(130)
        self.deals_targets = QCheckBox(tr("Deal one with each hand"))
        self.lowest_target = spin(tr("Lowest target"), -MAX_DEALT_TARGET, MAX_DEALT_TARGET, _USUAL_TARGETS[0])
        self.highest_target = spin(tr("Highest target"), -MAX_DEALT_TARGET, MAX_DEALT_TARGET, _USUAL_TARGETS[1])
        self._target_range = framed(row(self.lowest_target, label("–"), self.highest_target))
        self.operators = {symbol: _operator_key(symbol) for symbol in BUILT_IN}
        self.formulas = styled(DirectTextBox(tabChangesFocus=True), "", tr("Own operators"))
        self.formulas.setPlaceholderText(tr("One to a line, such as a★b = a×b+a"))
        self.formulas.setFixedHeight(56)
        self.whole = QCheckBox(tr("Whole steps only"))
        self.any_cards = QCheckBox(tr("Cards may be left out"))
        self.in_order = QCheckBox(tr("Cards stay in order"))
        self.join_digits = QCheckBox(tr("Digits may be joined"))
        self.max_step = direct_edit(tr("Largest step"), placeholder=tr("No limit"))
        self.max_step.setMaximumWidth(110)
        self.faces = combo(tr("J, Q, K are worth"), dict(zip(FACES, ("11, 12, 13", "10", "1"), strict=True)))
        self.cards = spin(tr("Cards dealt"), DEALT_CARDS[0], DEALT_CARDS[-1])
        packs = {key: tr("as in {preset}").format(preset=preset_names()[key]) for key in PACKS}
        self.deck = combo(tr("Deck"), {"": tr("from 1 up to"), **packs})
        counts = {str(count): str(count) for count in range(MOST_LARGE + 1)}
        self.large = combo(tr("Large numbers"), {"": tr("Any"), **counts})
        # The dialog places this, so that it is in sight beside the presets too.
        self.large_choice = framed(column(label(tr("Large numbers"), "muted"), self.large, spacing=2))
        self.highest = spin(tr("Highest card"), 1, MAX_HIGHEST)
        self.red_negative = QCheckBox(tr("Red cards are negative"))
        self._lay_out()
        switches = self.deals_targets, self.whole, self.any_cards, self.in_order, self.join_digits, self.red_negative
        for changed in (
            *(field.textChanged for field in (self.target, self.max_step, self.formulas)),
            *(box.toggled for box in (*switches, *self.operators.values())),
            *(box.currentIndexChanged for box in (self.faces, self.deck, self.large)),
            *(box.valueChanged for box in (self.cards, self.highest, self.lowest_target, self.highest_target)),
        ):
            changed.connect(self._on_edit)

    def rules(self) -> Rules:
        """Read the rules from the fields. Raise `Refusal` if they make no sense."""
        formulas = [define(line) for line in self.formulas.toPlainText().splitlines() if line.strip()]
        targets = (self.lowest_target.value(), self.highest_target.value()) if self.deals_targets.isChecked() else None
        deck = self.deck.currentData() or None
        large = self.large.currentData() if deck == COUNTDOWN else ""
        return Rules(
            CLASSIC.target if targets and self._dealt else self.target.text(),
            [*(symbol for symbol, key in self.operators.items() if key.isChecked()), *formulas],
            whole=self.whole.isChecked(),
            max_step=self.max_step.text().strip() or None,
            any_cards=self.any_cards.isChecked(),
            faces=self.faces.currentData(),
            cards=self.cards.value(),
            highest=CLASSIC.highest if deck else self.highest.value(),
            deck=deck,
            red_negative=self.red_negative.isChecked(),
            targets=targets,
            in_order=self.in_order.isChecked(),
            join_digits=self.join_digits.isChecked(),
            large=int(large) if large else None,
        )

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            self.target.setText(str(rules.target))
            self.deals_targets.setChecked(rules.targets is not None)
            if rules.targets:
                self.lowest_target.setValue(rules.targets[0])
                self.highest_target.setValue(rules.targets[1])
            for symbol, key in self.operators.items():
                key.setChecked(BUILT_IN[symbol] in rules.operators)
            self.formulas.setPlainText("\n".join(rules.formulas))
            self.whole.setChecked(rules.whole)
            self.any_cards.setChecked(rules.any_cards)
            self.in_order.setChecked(rules.in_order)
            self.join_digits.setChecked(rules.join_digits)
            choose(self.large, "" if rules.large is None else str(rules.large))
            self.max_step.setText("" if rules.max_step is None else str(rules.max_step))
            choose(self.faces, rules.faces)
            self.cards.setValue(rules.cards)
            choose(self.deck, rules.deck or "")
            self.highest.setValue(rules.highest)
            self.red_negative.setChecked(rules.red_negative)
        self._on_edit()

    def _lay_out(self) -> None:
        signs = [button(sign, partial(self._start_formula, sign), "small") for sign in "★△"]
        for sign in signs:
            sign.setFixedWidth(36)
        dealing = row(self.cards, self.deck, self.highest, self.red_negative, STRETCH)
        self._form = form = QFormLayout(self, verticalSpacing=8, horizontalSpacing=14)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Cards dealt"), dealing)
        form.addRow(tr("Target"), row(self.target, self._target_range, self.deals_targets, STRETCH))
        form.addRow(tr("Operators"), row(*self.operators.values(), STRETCH, spacing=6))
        form.addRow(tr("Own operators"), row((self.formulas, 1), *signs))
        form.addRow(tr("Steps"), row(self.whole, STRETCH, label(tr("Largest step")), self.max_step))
        form.addRow(tr("Cards"), row(self.any_cards, self.in_order, self.join_digits, STRETCH, spacing=18))
        self._faces_row = row(self.faces, STRETCH)
        form.addRow(tr("J, Q, K are worth"), self._faces_row)
        form.setRowVisible(dealing, self._dealt)
        self.deals_targets.setVisible(self._dealt)

    def _start_formula(self, sign: str) -> None:
        """Begin a new line that defines an operator with this sign, and put the caret after it."""
        self.formulas.appendPlainText(f"a{sign}b = ")
        self.formulas.moveCursor(self.formulas.textCursor().MoveOperation.End)
        self.formulas.setFocus()

    def _on_edit(self) -> None:
        """Show only the fields that now apply, and signal the edit."""
        shows_range = self._dealt and self.deals_targets.isChecked()
        self.target.setVisible(not shows_range)
        self._target_range.setVisible(shows_range)
        self.highest.setVisible(self._dealt and not self.deck.currentData())
        self.large_choice.setHidden(not self._dealt or self.deck.currentData() != COUNTDOWN)
        deals_faces = not self.deck.currentData() and _JACK <= self.highest.value() <= _KING
        is_unusual = self.faces.currentData() != CLASSIC.faces  # so that it can be put back
        self._form.setRowVisible(self._faces_row, deals_faces or is_unusual or not self._dealt)
        self.edited.emit()


def _operator_key(symbol: str) -> QPushButton:
    """Build the button that switches one operator on and off."""
    key = button(write_symbol(BUILT_IN[symbol]), role="key", name=operator_names()[symbol])
    key.setCheckable(True)
    key.setFixedSize(46, 38)
    return key
