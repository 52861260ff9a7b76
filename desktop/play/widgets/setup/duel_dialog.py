"""Setting up a duel."""

from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QGridLayout, QWidget

from desktop.play.game import Game
from desktop.play.modes.duel import Duel, Duellist, points_for
from desktop.play.opponents import OPPONENTS, Opponent
from desktop.play.widgets.setup.rival_button import RivalButton
from desktop.storage.settings import DuelSetup
from desktop.text.language import tr
from desktop.text.names import level_name, sentences
from desktop.ui.dialogs import Dialog
from desktop.ui.keys import BUZZERS
from desktop.ui.parts import choose, column, combo, label, row, spin
from solver.levels import Level, levels_offered

_HANDICAPS = (5, 10, 20, 30)
_HIGHEST_GOAL = 50
FRIEND = "friend"


class DuelDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent, tr("Duel"), tr("Start"))
        self._game = game
        store = game.store
        last = store.preferences.duel
        self._sides = {str(player.id): Duellist(player) for player in (*store.players.all(), store.player)}
        self._sides["guest"] = Duellist()
        people = {key: side.name() for key, side in self._sides.items()}
        own = str(store.player.id)
        others = [key for key in people if key != own]
        has_another_player = len(others) > 1  # besides the guest
        friend = last.opponent if last.opponent in others else others[0]
        rival = FRIEND if last.opponent in people or has_another_player else next(iter(OPPONENTS))
        self.rivals = {key: RivalButton(OPPONENTS.get(key)) for key in (*OPPONENTS, FRIEND)}
        group = QButtonGroup(self)  # so that Tab stops once, and the arrows choose
        for each in self.rivals.values():
            group.addButton(each)
        self.rivals[last.opponent if last.opponent in OPPONENTS else rival].setChecked(True)
        self.who = combo(tr("On the left"), people, own), combo(tr("On the right"), people, friend)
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
        self._advice = label(_advice(None), wrap=True, centred=True)
        self._two_sides = self._lay_out_two_sides()
        for box in self.who:
            box.currentIndexChanged.connect(self._follow_choice_of_players)
        group.buttonToggled.connect(self._follow_choice_of_players)
        self.setMinimumWidth(700)
        self.accepted.connect(self._start)
        rivals = row(*self.rivals.values(), spacing=4)
        self.present(column(rivals, (self._advice, 1), self._two_sides, self._form(), spacing=6), self._problem)
        self._follow_choice_of_players()
        self.rivals[self._rival].setFocus()

    @property
    def _rival(self) -> str:
        return next(key for key, each in self.rivals.items() if each.isChecked())

    def _lay_out_two_sides(self) -> QWidget:
        """Build the choice of two people, each with a handicap. An opponent's speed is its handicap."""
        made = QWidget()
        grid = QGridLayout(made)
        grid.setContentsMargins(0, 0, 0, 6)
        grid.setHorizontalSpacing(24)
        for side, (who, handicap) in enumerate(zip(self.who, self.handicaps, strict=True)):
            heading = tr("{side}: key {key}").format(side=who.accessibleName(), key=BUZZERS[side])
            grid.addLayout(column(label(heading, "heading"), row((who, 1), (handicap, 1)), spacing=4), 0, side)
            grid.setColumnStretch(side, 1)
        return made

    def _form(self) -> QBoxLayout:
        goal, hardest = (label(field.accessibleName()) for field in (self.goal, self.hardest))
        goal.setBuddy(self.goal)
        hardest.setBuddy(self.hardest)
        return row(row(goal, (self.goal, 1)), row(hardest, (self.hardest, 1)), spacing=24)

    def _chosen(self) -> list[Duellist]:
        if opponent := OPPONENTS.get(self._rival):
            return [Duellist(self._game.store.player), Duellist(opponent=opponent)]
        sides = (self._sides[who.currentData()] for who in self.who)
        return [side._replace(handicap=wait) for side, wait in zip(sides, self._waits(), strict=True)]

    def _waits(self) -> tuple[int, ...]:
        return tuple(int(box.currentData()) for box in self.handicaps)

    def _follow_choice_of_players(self) -> None:
        opponent = OPPONENTS.get(self._rival)
        are_one = opponent is None and self.who[0].currentData() == self.who[1].currentData()
        self._problem.setText(tr("Choose two different players.") if are_one else "")
        self.confirm.setEnabled(not are_one)
        self._two_sides.setVisible(opponent is None)
        self._advice.setText(_advice(opponent))

    def _start(self) -> None:
        store, sides = self._game.store, self._chosen()
        goal, hardest = self.goal.value(), Level(self.hardest.currentData())
        rival = self.who[1].currentData() if self._rival == FRIEND else self._rival
        store.preferences.duel = DuelSetup(rival, self._waits(), goal, hardest)
        self._game.start(Duel(store, sides, goal, hardest))


def _advice(opponent: Opponent | None) -> str:
    if opponent is None:
        return tr("Buzz when you see a way, and then answer. A miss passes the hand to the other.")
    how = tr("Press {key} or your button when you see a way. Then you have {seconds} seconds to answer.")
    miss = tr("{name} lets you have a second go.") if opponent.is_patient else tr("A miss passes the hand to {name}.")
    return sentences(how, miss).format(key=BUZZERS[0], seconds=opponent.seconds_to_answer, name=opponent.lines().name)
