"""Setting up a timed round, or opening a past one."""

from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from desktop.play.game import Game
from desktop.play.modes.contest import Contest, Terms, review, terms_line
from desktop.storage.settings import MAX_CONTEST_HANDS, MAX_CONTEST_MINUTES, ContestSize
from desktop.text.language import tr
from desktop.text.names import clock, level_name
from desktop.ui.dialogs import Dialog
from desktop.ui.parts import STRETCH, check_box, column, combo, label, row, spin, table


class ContestDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent, tr("Timed round"), tr("Start"))
        self._game = game
        settings = game.store.settings
        self._own_level = game.store.order.level
        own = {"own": level_name(self._own_level)} if self._own_level else {}
        self.hands = spin(tr("Hands"), 1, MAX_CONTEST_HANDS, settings.timed_round.hands)
        self.minutes = spin(tr("Minutes"), 1, MAX_CONTEST_MINUTES, settings.timed_round.minutes)
        self.level = combo(
            tr("Level"), {**own, "mix": tr("A mix of levels")}, "mix" if settings.timed_round_mixes_levels else ""
        )
        self.marks_at_the_end = check_box(tr("Mark only at the end"), settings.timed_round_marks_at_the_end)
        fields = (
            column(label(field.accessibleName(), "heading"), field, STRETCH, spacing=4)
            for field in (self.hands, self.minutes, self.level)
        )
        form = row(*((each, 1) for each in fields), spacing=16)
        advice = label(
            tr("Solve as many as you can before time is up. A hand that you skip comes back later."), wrap=True
        )
        self.setMinimumWidth(560)
        self.accepted.connect(self._start)
        self.present(column(advice, form, self.marks_at_the_end, *self._past_rounds(), spacing=12))
        self.hands.setFocus()
        self.hands.selectAll()

    def _past_rounds(self) -> list[QWidget]:
        self._past = self._game.store.contests.latest(self._game.store.player)
        if not self._past:
            return []
        self.past = table(tr("Past rounds"), tr("Past rounds"), tr("Right first time"), tr("Rules"))
        self.past.setFixedHeight(124)
        for each in self._past:
            score = f"{each.score.solved}/{each.score.hands} · {clock(each.score.seconds)}"
            QTreeWidgetItem(self.past, [f"▸ {each.time:%Y-%m-%d %H:%M}  ", score, terms_line(each)])
        self.past.itemClicked.connect(self._open_past)
        self.past.itemActivated.connect(self._open_past)
        return [self.past]

    def _start(self) -> None:
        store = self._game.store
        settings = store.settings
        settings.timed_round = ContestSize(self.hands.value(), self.minutes.value())
        settings.timed_round_mixes_levels = self.level.currentData() == "mix"
        settings.timed_round_marks_at_the_end = self.marks_at_the_end.isChecked()
        level = None if settings.timed_round_mixes_levels else self._own_level
        terms = Terms(store.preferences.rules, level, settings.timed_round, settings.timed_round_marks_at_the_end)
        self._game.start(Contest(store, terms))

    def _open_past(self, item: QTreeWidgetItem) -> None:
        past = self._past[self.past.indexOfTopLevelItem(item)]
        self.confirm.setEnabled(False)  # Enter on the list goes on to the dialog
        self.reject()
        self._game.show(review(self._game.store, past))
