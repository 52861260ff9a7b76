"""The button that offers a player one next thing."""

from PySide6.QtCore import Qt, Signal

from desktop.course.stage import Stage
from desktop.play.game import Game
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.today import Today
from desktop.play.next_thing import ChooseAge, LearnStage, NextThing, PlayToday, RetryMistakes, next_thing
from desktop.speech.voice import Voice
from desktop.storage.attempt import now
from desktop.text.language import tr
from desktop.ui.parts import Button, literally, styled


class NextButton(Button):
    stage_chosen = Signal(Stage)

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(autoDefault=False)
        styled(self, "primary")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._game, self._voice = game, voice
        self.thing: NextThing | None = None
        self.clicked.connect(self._go)

    def choose_again(self) -> None:
        """Work out what to offer now."""
        self.thing = next_thing(self._game.store)
        self.setText(literally(_words(self.thing)))

    def _go(self) -> None:
        game = self._game
        match self.thing:
            case ChooseAge():
                from desktop.rules_choice.age_dialog import AgeDialog

                AgeDialog(self.window(), game.store, self._voice)
            case LearnStage(stage):
                self.stage_chosen.emit(stage)
            case PlayToday():
                game.start(Today(game.store, now().date()))
            case RetryMistakes(puzzles):
                game.start(ChosenHands(game.store, puzzles))


def _words(thing: NextThing | None) -> str:
    match thing:
        case ChooseAge():
            return tr("New here? Start here") + " ▶"
        case LearnStage(stage):
            return tr("Learn: {stage}").format(stage=stage.title()) + " ▶"
        case PlayToday():
            return "★ " + tr("Today's hands") + " ▶"
        case RetryMistakes(puzzles):
            return tr("Try {count} missed hands again", len(puzzles)).format(count=len(puzzles)) + " ▶"
    return ""
