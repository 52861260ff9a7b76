"""Answering by merging two tiles at a time."""

from collections.abc import Sequence

from desktop.hands.guidance import Guidance
from desktop.hands.standing import Standing
from desktop.play.answering.protocol import TileState
from desktop.play.notes import Notes
from desktop.play.round import Round
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.remark import Note, Remark, Tone
from desktop.text.verdicts import explain
from solver.checking import Verdict
from solver.notation import write_number, write_steps
from solver.rules import Rules


class Combine:
    name = "combine"
    is_written = False

    def instruction(self, rules: Rules) -> str:
        """Say what to make. Most rules go unsaid, since a step that breaks one cannot be taken."""
        words = (
            tr("Make {target}. You need not use every card.")
            if rules.any_cards
            else tr("Use every card to make {target}.")
        )
        order = tr("Keep them in order.") if rules.in_order else ""
        return sentences(words.format(target=write_number(rules.target)), order)

    def title(self) -> str:
        return tr("Combine")

    def take_over(self, played: Round) -> Round:
        return played

    def answer(self, played: Round) -> str:
        if played.puzzle.rules.any_cards and played.moves:  # so that a near miss can be told how near it came
            return str(played.moves[-1].step)
        return str(played.combined or "")

    def has_begun(self, played: Round) -> bool:
        return bool(played.moves) or played.picked is not None

    def standing(self, played: Round) -> Sequence[Standing]:
        return played.standing

    def keeps_to(self, played: Round, guidance: Guidance) -> bool:
        return guidance.carried_to(played.standing) is not None

    def going_on(self, played: Round, verdict: Verdict) -> None:
        return None

    def going_on_unjudged(self, played: Round) -> Round | None:
        return None

    def refuse(self, verdict: Verdict) -> Remark:
        if verdict.cause == "empty":
            return Remark(lambda: tr("Keep combining until one number is left."))
        return Remark(lambda: sentences(explain(verdict), tr("Undo, and try another way.")), Tone.HINT)

    def warning(self, played: Round) -> None:
        return None

    def places(self, played: Round, just_won: bool) -> list[TileState | None]:
        return [
            TileState(tile, picked=at in (played.picked, played.onto)) if tile else None
            for at, tile in enumerate(played.position)
        ]

    def notes(self, played: Round | None, coached: Notes | None) -> Notes | None:
        if played and not played.demands.shows_steps:
            return coached
        steps = [Note(write_steps(move.step)[-1]) for move in played.moves] if played else []
        if coached is None:
            return Notes(lambda: tr("Your steps"), steps)
        if steps:
            return Notes(lambda: tr("Your steps"), [*steps, Note(""), *coached.lines])
        return coached
