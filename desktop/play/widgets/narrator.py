"""Telling a screen reader what happens on the table, where the focus does not go."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop.cards.table import CardTable
from desktop.hands.puzzle import Puzzle
from desktop.play.game import Game
from desktop.play.notes import Notes
from desktop.play.widgets.answer.answer_bar import AnswerField
from desktop.text.language import tr
from desktop.text.names import target_phrase
from desktop.text.remark import Remark, Tone
from desktop.ui.parts import announce

_NOTES_READ_OUT = 3


class Narrator(QObject):
    """Announces each hand, each move, and what is left after it. The remark box announces its own news."""

    def __init__(self, page: QWidget, game: Game, table: CardTable, field: AnswerField) -> None:
        super().__init__(page)
        self._page, self._game, self._table, self._field = page, game, table, field
        self._tiles = self._move = self._remark = self._instruction = ""
        self._said: Remark | None = None
        self._notes: Notes | None = None
        self._puzzle: Puzzle | None = None  # the one that is face up
        self._arriving = QTimer(self, singleShot=True, interval=0)  # a change of focus would cut the words short
        self._arriving.timeout.connect(self._tell_everything)

    def start_afresh(self) -> None:
        """Tell the whole hand in a moment: it is new, or the player has come back to it."""
        self._arriving.start()

    def follow(self, remark: str, tone: Tone) -> None:
        """Announce what has changed since the last call. `remark` is the one on show."""
        tiles, move, said = self._tiles_on_show(), self._field.pane.spoken, self._game.coach.remark
        puzzle = self._game.round.puzzle if self._game.round and tiles else None
        if puzzle is not self._puzzle:
            self._puzzle = puzzle
            self.start_afresh()
        news = [move if move != self._move else ""]
        if tiles != self._tiles and not (self._game.round and self._game.round.solved):
            news.append(tiles)
        if said and said is not self._said and (tone is Tone.PLAIN or remark == self._remark):
            news.append(remark)  # the remark box is silent if it is plain, or the same words again
        news.append(self._new_notes())
        self._tiles, self._move, self._remark, self._said = tiles, move, remark, said
        if not self._arriving.isActive():
            self._say(*news)

    def _new_notes(self) -> str:
        """Give the title and first lines of notes that have just been shown. A replay tells its own steps."""
        before, notes = self._notes, self._game.coach.notes
        self._notes = notes
        if notes is None or notes is before or self._game.coach.replay:
            return ""
        return "\n".join([notes.title(), *(line.text for line in notes.lines[:_NOTES_READ_OUT])])

    def _tell_everything(self) -> None:
        """Announce the hand, and the remark unless it is the one that came with the hand before."""
        if self._tiles and self._page.isVisible() and self._page.isActiveWindow():
            hand = tr("{target}. {cards}").format(target=target_phrase(self._game.rules), cards=self._tiles)
            self._say(hand, self._remark if self._remark != self._instruction else "")
            self._instruction = self._remark

    def _tiles_on_show(self) -> str:
        if self._game.round is None or self._game.is_face_down or self._game.screen:
            return ""
        names = tr("; ").join(card.piece.name for card in self._table.buttons if not card.isHidden())
        return tr("On the table: {cards}.").format(cards=names)

    def _say(self, *texts: str) -> None:
        if any(texts) and self._page.isVisible():
            announce(self._page, "\n".join(filter(None, texts)))
