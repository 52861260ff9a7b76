"""What a way of answering must say about a round."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from desktop.play.guidance import Guidance
from desktop.play.notes import Notes
from desktop.play.round import Round, Standing
from desktop.text.remark import Remark
from solver.checking import Verdict
from solver.expression import Expression
from solver.rules import Rules


class TileState(NamedTuple):
    """What lies at one place on the table."""

    tile: Expression
    dimmed: bool = False
    picked: bool = False


class Answering(Protocol):
    name: str  # as it is saved
    is_written: bool  # else there are no brackets to speak of

    def title(self) -> str: ...

    def instruction(self, rules: Rules) -> str: ...

    def take_over(self, played: Round) -> Round:
        """The round, with what was done in another way carried over as far as it can be."""

    def answer(self, played: Round) -> str:
        """What to check; empty if there is nothing yet."""

    def has_begun(self, played: Round) -> bool: ...

    def standing(self, played: Round) -> Sequence[Standing]:
        """The tiles that a hint starts from."""

    def backed_out(self, played: Round) -> Round:
        """The round, ready for a hint that starts again from the cards."""

    def keeps_to(self, played: Round, guidance: Guidance) -> bool:
        """Whether the plan's groups can still be drawn apart."""

    def going_on(self, played: Round, verdict: Verdict) -> Round | None:
        """The round ready for its next step, if the answer is only unfinished."""

    def going_on_unjudged(self, played: Round) -> Round | None:
        """The same, by what the player says the steps come to, so that it tells nothing of whether they are true."""

    def refuse(self, verdict: Verdict) -> Remark:
        """What to say of an answer that is not right."""

    def warning(self, played: Round) -> Remark | None:
        """What is already wrong, before any check."""

    def places(self, played: Round, just_won: bool) -> list[TileState | None]: ...

    def notes(self, played: Round | None, coached: Notes | None) -> Notes | None:
        """What stands beside the cards, given what the coach has put there."""
