"""Which card or key the pointing hand shows to a player who combines."""

from desktop.hands.guidance import Guidance
from desktop.play.game import Game
from desktop.play.round import Round
from solver.notation import write_symbol

Click = int | str  # a place on the table, or a key of the keypad

UNDO_KEY = "↶"


def next_click(game: Game) -> Click | None:
    """Find what to click next: a digit of a result that was missed, Undo at a dead end, or a part of the lit step."""
    played, coach = game.round, game.coach
    if played is None or coach.replay or game.answering.is_written:
        return None
    if asked := coach.step_question:
        return asked.right_key() if asked.was_missed or played.demands.shows_pointer else None
    if coach.question:
        return None
    has_missed = played.is_combined_in_full and not played.solved and game.store.preferences.has_simple_table
    if has_missed or coach.dead_end == played.standing:
        return UNDO_KEY
    return _towards_the_lit_step(coach.guidance, played) if coach.guidance else None


def _towards_the_lit_step(guidance: Guidance, played: Round) -> Click | None:
    merge = guidance.try_.next_merge
    if not (merge and merge.step.operator and guidance.shows_step and played.tiles == guidance.try_.tiles):
        return None
    operator = merge.step.operator
    places = [guidance.standing[at].places[-1] for at in merge.places]
    if operator.commutative and played.picked == places[-1]:
        places.reverse()
    if played.picked != places[0]:
        must_put_down = played.operator is not None
        return played.picked if must_put_down else places[0]
    return places[-1] if played.operator is operator else write_symbol(operator)
