"""Choosing the rules: it opens on the presets, with the details folded away."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.rules_choice.details import Details
from desktop.rules_choice.presets import PresetGrid, from_age
from desktop.storage.named_rules import NamedRules
from desktop.text.language import tr
from desktop.text.names import deck_phrases, instruction, preset_names
from desktop.text.remark import Tone
from desktop.text.verdicts import explain
from desktop.ui.dialogs import Dialog, ask_for_name
from desktop.ui.parts import button, choose, column, combo, offer, row
from desktop.ui.remark_box import RemarkBox
from solver.refusal import Refusal
from solver.rules import Rules, deck_rules, preset_key


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, named: NamedRules, rules: Rules, dealt: bool) -> None:
        """Open the dialog on the presets or, if no hands are `dealt`, on the details: presets are mostly decks."""
        super().__init__(parent, tr("Rules"), tr("Use these rules"))
        self.rules = rules  # the last that made sense
        self._named = named
        self._saved = named.all()
        self._deals_hands = dealt
        self.presets = PresetGrid()
        self.details = Details(dealt)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.presets)
        self._stack.addWidget(self.details)
        self.remark = RemarkBox()
        self.remark.setMinimumHeight(80)
        self.fold = button("", self._switch_view)
        self.own = combo(tr("My rules"), {})
        self.own.setMaximumWidth(150)
        self._save = button(tr("Save as…"), self._ask_to_save)
        self._delete = button(tr("Delete"), self._delete_saved)
        self.presets.chosen.connect(self.details.show_rules)
        self.presets.confirmed.connect(self.confirm.click)
        self.details.edited.connect(self._review)
        self.own.activated.connect(self._load_saved)
        below = row((self.remark, 1), self.details.large_choice)
        self.present(column(self._stack, below, spacing=4), self.fold, self.own, self._save, self._delete)
        self.details.show_rules(deck_rules(rules) if dealt else rules)
        self._show_view(self.presets if dealt else self.details)

    @property
    def _shows_details(self) -> bool:
        return self._stack.currentWidget() is self.details

    def _switch_view(self) -> None:
        """Go from the presets to the details, or back."""
        self._show_view(self.presets if self._shows_details else self.details)

    def _show_view(self, view: QWidget) -> None:
        self._stack.setCurrentWidget(view)
        self._review()
        if self._shows_details:
            self.fold.setText("‹ " + tr("Decks"))
            self.details.focusNextChild()
        else:
            self.fold.setText(tr("Details") + " ›")
            self.presets.take_focus()

    def _review(self) -> None:
        """Read the rules from the form, describe them or say what is wrong, and update the buttons."""
        rules = None
        try:
            rules = self.rules = self.details.rules()
            self.remark.say(self._description(rules))
        except Refusal as refusal:
            lacks_target = refusal.cause == "not-a-number" and not self.details.target.text().strip()
            self.remark.say(tr("Type a target.") if lacks_target else explain(refusal), Tone.BAD)
        self.presets.show_rules(rules)
        self._show_saved(rules)
        self.confirm.setEnabled(rules is not None)
        self._save.setEnabled(rules is not None)
        self._save.setVisible(self._shows_details)
        self._delete.setVisible(self._shows_details and bool(self.own.currentData()))

    def _description(self, rules: Rules) -> str:
        """Give the instruction for these rules, under a line about the deck if hands are dealt by them."""
        if not self._deals_hands:
            return instruction(rules)
        age = [from_age(key)] if (key := preset_key(rules)) else []
        deck = " · ".join([*age, *deck_phrases(rules)])
        return deck + "\n" + instruction(rules, own_targets=rules.targets is not None)

    def _show_saved(self, rules: Rules | None) -> None:
        """List the saved rules by name, and select the ones that equal these, if any."""
        offer(self.own, {"": tr("My rules"), **{name: name for name in self._saved}})
        self.own.setVisible(bool(self._saved))
        if self._saved.get(self.own.currentData()) != rules:
            choose(self.own, next((name for name, saved in self._saved.items() if saved == rules), ""))

    def _load_saved(self) -> None:
        if name := self.own.currentData():
            self.details.show_rules(self._saved[name])
        self._review()

    def _ask_to_save(self) -> None:
        taken = {*self._named.all(), *preset_names().values()}
        ask_for_name(self, tr("Name these rules"), "", lambda name: name not in taken, self._save_as)

    def _save_as(self, name: str) -> None:
        self._named.save(name, self.rules)
        self._saved = self._named.all()
        self._review()
        choose(self.own, name)

    def _delete_saved(self) -> None:
        self._named.delete(self.own.currentData())
        self._saved = self._named.all()
        self._review()
