"""The button that shows the rules in a short line."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from desktop.storage.named_rules import NamedRules
from desktop.text.language import tr
from desktop.text.names import rules_line, rules_name
from desktop.ui.parts import literally, styled
from solver.rules import Rules

_PADDING = 34
_WIDEST = 21  # in heights of its type


class RulesButton(QPushButton):
    """A button that shows the rules in force. A click opens the dialog to change them."""

    chosen = Signal(Rules)
    is_brief = False  # a preset is shown by its name alone

    def __init__(self, named: NamedRules, rules: Rules, dealt: bool = True, role: str = "") -> None:
        super().__init__(autoDefault=False)
        styled(self, role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("Change the rules"))
        self._named = named
        self._dealt = dealt
        self.show_rules(rules)
        self.clicked.connect(self._open_dialog)

    def show_rules(self, rules: Rules, dealt: bool | None = None) -> None:
        self.rules = rules
        dealt = self._dealt if dealt is None else dealt
        self._line = rules_line(rules, dealt)
        self._phrases = (rules_name(rules) if self.is_brief and dealt else self._line).split(" · ")
        self.setAccessibleName(tr("Rules: {rules}").format(rules=self._line))
        self.updateGeometry()
        self._fit_text()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self._shortened(_WIDEST * self.fontMetrics().height()))
        return QSize(width + _PADDING, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        self.setText(literally(self._shortened(self.width() - _PADDING)))

    def _shortened(self, room: int) -> str:
        """Give the button's text with as many of the rules' phrases as fit in `room` pixels."""
        phrases = self._phrases
        for count in range(len(phrases), 0, -1):
            text = " · ".join(phrases[:count]) + ("  ✎" if count == len(phrases) else " …  ✎")
            if self.fontMetrics().horizontalAdvance(text) <= room:
                break
        return text

    def _open_dialog(self) -> None:
        from desktop.rules_choice.dialog import RulesDialog  # here, so that the first hand need not wait for it

        dialog = RulesDialog(self.window(), self._named, self.rules, self._dealt)
        dialog.accepted.connect(lambda: self._choose(dialog.rules))

    def _choose(self, rules: Rules) -> None:
        """Show these rules, and signal that they were chosen."""
        self.show_rules(rules)
        self.chosen.emit(rules)
