"""The button that offers a player one next thing."""

from PySide6.QtCore import Qt, Signal

from desktop.course.stage import Stage
from desktop.play.album import go_to_opening_place
from desktop.play.game import Game
from desktop.play.modes.chosen_hands import from_the_mistake_book
from desktop.play.modes.mode import Collection
from desktop.play.modes.today import Today
from desktop.play.next_thing import ChooseAge, LearnStage, NextThing, PlayToday, RetryMistakes, SeeAlbum, next_things
from desktop.speech.voice import Voice
from desktop.storage.attempt import now
from desktop.text.language import tr
from desktop.ui.parts import Button, literally, styled

_HANDS_FOR_AN_OFFER = 4  # after so many, one that was not taken makes way for the next


class NextButton(Button):
    stage_chosen = Signal(Stage)

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(autoDefault=False)
        styled(self, "primary")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._game, self._voice = game, voice
        self.thing: NextThing | None = None
        self._rounds_since_taken: set[int] = set()
        self.clicked.connect(self._go)

    def choose_again(self) -> None:
        """Work out what to offer now."""
        if played := self._game.round:
            self._rounds_since_taken.add(played.id)
        things = next_things(self._game.store)
        passed_over = max(0, len(self._rounds_since_taken) - 1) // _HANDS_FOR_AN_OFFER
        self.thing = things[passed_over % len(things)] if things else None
        self.setText(literally(_words(self.thing)))

    def _go(self) -> None:
        game = self._game
        self._rounds_since_taken.clear()
        match self.thing:
            case ChooseAge():
                from desktop.rules_choice.age_dialog import AgeDialog

                AgeDialog(self.window(), game.store, self._voice)
            case LearnStage(stage):
                self.stage_chosen.emit(stage)
            case PlayToday():
                game.start(Today(game.store, now().date()))
            case RetryMistakes(puzzles):
                game.start(from_the_mistake_book(game.store, puzzles))
            case SeeAlbum():
                go_to_opening_place(game.store)
                game.show(Collection.ALBUM)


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
        case SeeAlbum():
            return tr("New pictures in your album") + " ▶"
    return ""
