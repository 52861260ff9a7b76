"""Which card or sign to click next, for a player who follows a hint by combining."""

from desktop.hands.guidance import Guidance
from desktop.play.round import Round
from solver.operators import Operator

Click = int | Operator  # a place on the table, or a sign's key


def next_click(guidance: Guidance, played: Round) -> Click | None:
    """Find the click that leads towards the step that is lit. There is none if no step is lit."""
    merge = guidance.attempt.next_merge
    if not (merge and merge.step.operator and guidance.shows_step and played.tiles == guidance.attempt.tiles):
        return None
    operator = merge.step.operator
    places = [guidance.standing[at].places[-1] for at in merge.places]
    if operator.commutative and played.picked == places[-1]:
        places.reverse()
    if played.picked != places[0]:
        must_put_down = played.operator is not None
        return played.picked if must_put_down else places[0]
    return places[-1] if played.operator is operator else operator
