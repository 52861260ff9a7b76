"""What a way of answering must say about a round."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from desktop.hands.guidance import Guidance
from desktop.hands.standing import Standing
from desktop.play.notes import Notes
from desktop.play.round import Round
from desktop.text.remark import Remark
from solver.checking import Verdict
from solver.expression import Expression
from solver.rules import Rules


class TileState(NamedTuple):
    """A tile on the table, and whether it is dimmed or picked."""

    tile: Expression
    dimmed: bool = False
    picked: bool = False


class Answering(Protocol):
    """A way to give an answer, by writing or by combining. It keeps no state: its methods read a round."""

    name: str  # as it is saved
    is_written: bool  # else there are no brackets to speak of

    def title(self) -> str: ...

    def instruction(self, rules: Rules) -> str: ...

    def take_over(self, played: Round) -> Round:
        """Carry what was done in another way of answering over to this one, as far as it can be."""

    def answer(self, played: Round) -> str:
        """Return the text to check, which is empty if there is nothing yet."""

    def has_begun(self, played: Round) -> bool: ...

    def standing(self, played: Round) -> Sequence[Standing]:
        """Return the tiles that a hint starts from."""

    def keeps_to(self, played: Round, guidance: Guidance) -> bool:
        """Whether the two sides of the try can still be drawn apart."""

    def going_on(self, played: Round, verdict: Verdict) -> Round | None:
        """Return the round ready for its next step if the answer is only unfinished, and otherwise None."""

    def going_on_unjudged(self, played: Round) -> Round | None:
        """Do as `going_on`, but trust the results that the player wrote, so as not to tell whether they are true."""

    def refuse(self, verdict: Verdict) -> Remark:
        """Word the reply to an answer that is not right."""

    def warning(self, played: Round) -> Remark | None:
        """Say what is already wrong with the answer, before it is checked."""

    def places(self, played: Round, just_won: bool) -> list[TileState | None]:
        """Say what lies at each place on the table. None is an empty place."""

    def notes(self, played: Round | None, coached: Notes | None) -> Notes | None:
        """Choose the notes to show beside the cards, given those that the coach has put there."""
