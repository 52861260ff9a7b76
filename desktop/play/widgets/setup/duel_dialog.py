"""Setting up a duel."""

from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from desktop.play.game import Game
from desktop.play.modes.duel import Duel, Duellist, points_for
from desktop.storage.settings import DuelSetup
from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.ui.dialogs import Dialog
from desktop.ui.keys import BUZZERS
from desktop.ui.parts import choose, column, combo, label, spin
from solver.levels import Level, levels_offered

_HANDICAPS = (5, 10, 20, 30)
_HIGHEST_GOAL = 50


class DuelDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent, tr("Duel"), tr("Start"))
        self._game = game
        store = game.store
        last = store.preferences.duel
        self._sides = {str(player.id): Duellist(player) for player in (*store.players.all(), store.player)}
        self._sides["guest"] = Duellist()
        people = {key: side.name() for key, side in self._sides.items()}
        computers = {"slow": tr("Computer: slow"), "steady": tr("Computer: steady"), "quick": tr("Computer: quick")}
        self._sides |= {pace: Duellist(pace=pace) for pace in computers}
        own = str(store.player.id)
        other = next(key for key in (*people, "slow") if key not in (own, "guest"))
        other = last.opponent if last.opponent in self._sides else other
        self.who = combo(tr("On the left"), people, own), combo(tr("On the right"), people | computers, other)
        waits = {"0": tr("No handicap")} | {
            str(each): tr("Waits {seconds} seconds", each).format(seconds=each) for each in _HANDICAPS
        }
        self.handicaps = combo(tr("Handicap on the left"), waits), combo(tr("Handicap on the right"), waits)
        for box, seconds in zip(self.handicaps, last.handicaps, strict=False):
            choose(box, str(seconds))
        self.goal = spin(tr("Points to win"), 1, _HIGHEST_GOAL, last.goal)
        levels = {
            str(level): f"{level_name(level)}  (+{points_for(level)})"
            for level in levels_offered(store.preferences.rules)
        }
        self.hardest = combo(tr("Hardest hands"), levels, last.hardest)
        self._problem = label(role="muted")
        self._headings = [label(role="heading") for _ in self.who]
        for box in self.who:
            box.currentIndexChanged.connect(self._follow_choice_of_players)
        self._follow_choice_of_players()
        advice = label(tr("Buzz when you see a way, and then answer. A miss passes the hand to the other."), wrap=True)
        self.setMinimumWidth(560)
        self.accepted.connect(self._start)
        self.present(column(advice, self._two_sides(), self._problem, self._form(), spacing=8))
        self.confirm.setFocus()

    def _two_sides(self) -> QGridLayout:
        grid = QGridLayout()
        for side, parts in enumerate(zip(self._headings, self.who, self.handicaps, strict=True)):
            grid.addLayout(column(*parts), 0, side)
            grid.setColumnStretch(side, 1)
        return grid

    def _form(self) -> QFormLayout:
        form = QFormLayout()
        for field in (self.goal, self.hardest):
            form.addRow(field.accessibleName(), field)
        return form

    def _chosen(self) -> list[Duellist]:
        sides = (self._sides[who.currentData()] for who in self.who)
        waits = (int(box.currentData()) if box.isEnabled() else 0 for box in self.handicaps)
        return [side._replace(handicap=wait) for side, wait in zip(sides, waits, strict=True)]

    def _follow_choice_of_players(self) -> None:
        are_one = self.who[0].currentData() == self.who[1].currentData()
        self._problem.setText(tr("Choose two different players.") if are_one else "")
        self.confirm.setEnabled(not are_one)
        is_computer = bool(self._chosen()[1].pace)
        for box in self.handicaps:  # the computer's speed is its handicap
            box.setEnabled(not is_computer)
        for side, heading in enumerate(self._headings):
            name = self.who[side].accessibleName()
            with_key = tr("{side}: key {key}").format(side=name, key=BUZZERS[side])
            heading.setText(name if side and is_computer else with_key)

    def _start(self) -> None:
        store, sides = self._game.store, self._chosen()
        goal, hardest = self.goal.value(), Level(self.hardest.currentData())
        waits = tuple(side.handicap for side in sides)
        store.preferences.duel = DuelSetup(self.who[1].currentData(), waits, goal, hardest)
        self._game.start(Duel(store, sides, goal, hardest))
