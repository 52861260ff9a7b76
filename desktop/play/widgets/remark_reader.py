"""The loudspeaker of the table's remark box."""

from desktop.hands.questions import NumberQuestion
from desktop.play.game import Game
from desktop.speech.loudspeaker import Loudspeaker
from desktop.speech.voice import Voice
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.remark import Remark


class RemarkReader(Loudspeaker):
    """Reads the remark on show, and then the equation that a hint asks the player to fill in."""

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(voice)
        self._game = game
        self._followed: tuple[str, Remark | None] = "", None
        self._instruction = ""  # the one that stands when nothing else is said
        self._instruction_read = ""

    def follow(self, remark: str, instruction: str) -> None:
        """Offer the remark on show, if it has changed or the coach has said it again.

        The instruction comes back after every move and with every hand, so it is news only until it has been read.
        """
        coach, text = self._game.coach, sentences(remark, self._equation())
        followed_text, followed_remark = self._followed
        self._instruction = instruction
        if text != followed_text or (coach.remark and coach.remark is not followed_remark):
            self._followed = text, coach.remark
            is_dealing = self._game.round is None and coach.remark is None
            self.offer(text, is_news=text != self._instruction_read and not is_dealing)

    def _equation(self) -> str:
        """Give a hint's equation as a question. The sum of a step is left out, since the remark asks it."""
        coach = self._game.coach
        if isinstance(coach.question, NumberQuestion) and not (coach.step_question or self._game.is_face_down):
            return tr("{equation}?").format(equation=coach.question.with_box)
        return ""

    def _start_afresh(self) -> None:
        self._instruction_read = ""
        super()._start_afresh()

    def _read(self) -> None:
        if self._text == self._instruction:
            self._instruction_read = self._instruction
        super()._read()
