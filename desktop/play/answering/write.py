"""Answering in writing: typed, or clicked together from the cards and keys."""

import re
from collections.abc import Sequence
from dataclasses import replace

from desktop.hands.guidance import Guidance
from desktop.hands.no_solution import may_come_to_say_no_solution
from desktop.hands.standing import Standing
from desktop.play.answering.protocol import TileState
from desktop.play.notes import Notes
from desktop.play.round import Round
from desktop.text.language import tr
from desktop.text.names import instruction
from desktop.text.remark import Note, Remark, Tone
from desktop.text.verdicts import explain
from solver.characters import plain_character
from solver.checking import Verdict, check
from solver.expression import Expression, take_first
from solver.notation import write_steps
from solver.operators import JOIN
from solver.ordering import places_in_order
from solver.rules import Rules

_AFTER_A_STEP = " \n,，;；"
_LAST_RESULT = re.compile(r"=\s*(-?[\d/.]+)$")


class Write:
    name = "write"
    is_written = True

    def instruction(self, rules: Rules) -> str:
        return instruction(rules)

    def title(self) -> str:
        return tr("Write")

    def take_over(self, played: Round) -> Round:
        if not played.moves:
            return played
        steps = [write_steps(move.step)[-1].replace(" ", "") for move in played.moves if move.step.operator is not JOIN]
        return replace(played.start_again(), text=", ".join(steps), clicked=())

    def answer(self, played: Round) -> str:
        return played.text.rstrip()

    def has_begun(self, played: Round) -> bool:
        return bool(played.text)

    def standing(self, played: Round) -> Sequence[Standing]:
        """Return the tiles left by the steps so far, or the cards if those are muddled or a whole answer has missed."""
        cards, tiles = played.standing, played.draft.tiles
        if not tiles or not any(tile.operator for tile in tiles):
            return cards
        if len(tiles) == 1 and not check(played.text, played.puzzle.tiles, played.puzzle.rules).correct:
            return cards
        if played.puzzle.rules.in_order and not played.puzzle.rules.any_cards:
            places, waiting = places_in_order(tiles, played.puzzle.tiles), list(cards)
            return [_with_places(tiles[at], waiting) for at in places] if places else cards
        # Of two equal cards, the one that is dimmed is the one in a step.
        waiting = sorted(cards, key=lambda card: card.places[0] not in played.draft.used)
        results_first = sorted(tiles, key=lambda tile: tile.operator is None)
        return [_with_places(tile, waiting) for tile in results_first]

    def keeps_to(self, played: Round, guidance: Guidance) -> bool:
        """Always say yes, since half an expression says little: 3×(10 may become 3×(10−2)."""
        return True

    def going_on(self, played: Round, verdict: Verdict) -> Round | None:
        """Add a comma for the next step, if the steps so far are true but have not yet reached the target."""
        if verdict.cause not in ("cards-left-out", "result-unused") or "false_sum" in verdict.details:
            return None
        steps = played.text.rstrip(_AFTER_A_STEP)
        draft = replace(played, text=steps).draft
        is_on_the_way = draft.has_equals and draft.value not in (None, played.puzzle.rules.target)
        return replace(played, text=f"{steps}, ") if is_on_the_way else None

    def going_on_unjudged(self, played: Round) -> Round | None:
        steps = played.text.rstrip(_AFTER_A_STEP)
        said = _LAST_RESULT.search("".join(map(plain_character, steps)))
        is_on_the_way = said is not None and said[1] != str(played.puzzle.rules.target)
        return replace(played, text=f"{steps}, ") if is_on_the_way else None

    def refuse(self, verdict: Verdict) -> Remark:
        tone = Tone.PLAIN if verdict.cause == "empty" else Tone.BAD
        return Remark(lambda: explain(verdict), tone, verdict.span)

    def warning(self, played: Round) -> Remark | None:
        mistake = played.draft.mistake
        if mistake is None or played.demands.is_handed_in or may_come_to_say_no_solution(played.text):
            return None
        return Remark(lambda: explain(mistake), Tone.BAD, mistake.span)

    def places(self, played: Round, just_won: bool) -> list[TileState | None]:
        is_in_words = may_come_to_say_no_solution(played.text)  # whose letter a is no ace
        used = frozenset() if just_won or is_in_words or played.demands.given_line else played.draft.used
        return [TileState(card, dimmed=place in used) for place, card in enumerate(played.puzzle.tiles)]

    def notes(self, played: Round | None, coached: Notes | None) -> Notes | None:
        if coached or played is None:
            return coached
        steps, line = played.demands.given_steps, played.demands.given_line
        if line:
            return Notes(lambda: tr("Without its brackets"), [Note(line)])
        return Notes(lambda: tr("The steps"), [Note(step) for step in steps]) if steps else None


def _with_places(tile: Expression, waiting: list[Standing]) -> Standing:
    """Stand a tile on the first of the waiting cards that have its cards' values, and use those up."""
    return Standing(tile, tuple(_take_place(card, waiting) for card in tile.cards()))


def _take_place(card: Expression, waiting: list[Standing]) -> int:
    taken = take_first(card.value, waiting)
    assert taken, "a sound draft is made of the cards"
    return taken.places[0]
