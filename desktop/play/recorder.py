"""Writing down what happens in a round: its attempts, its place in the album, and that it was left unsolved."""

from dataclasses import replace

from desktop.play.album import add_to_album
from desktop.play.answering import Answering
from desktop.play.modes.mode import Mode
from desktop.play.round import Round
from desktop.storage.attempt import CORRECT, SKIPPED, is_slip
from solver.expression import Expression

_SECONDS_TO_BE_BEGUN = 10


def record(mode: Mode, played: Round, verdict: str, answer: str = "") -> Round:
    """Save an attempt, and give the round after it. Looking for further solutions is play, so it is not saved."""
    if played.solved:
        return played
    slips, is_guided = played.slips + is_slip(verdict), played.demands.is_guided
    if mode.player and (slips or not is_guided):  # a guided round is practice, but its mistakes are worth knowing
        attempt = (played.helped() if is_guided else played).attempt(mode.name, verdict, answer)
        attempt = replace(attempt, chosen=not mode.uses_the_deck)
        mode.store.records.record(mode.player, attempt)
    return replace(played, attempts=played.attempts + 1, slips=slips, last_answer=answer or played.last_answer)


def record_win(mode: Mode, played: Round, typed: str, answer: Expression | None) -> Round:
    """Save a right answer, and give the solved round. It was helped if its player has seen a solution today."""
    store, player = mode.store, mode.player
    if player and not (played.hints or played.demands.is_guided):
        if store.seen.holds(player, played.puzzle):
            played = played.helped()
        elif answer:
            add_to_album(store.albums, player, played.puzzle, answer)
    for onlooker in mode.viewers:
        if onlooker != player:
            store.seen.add(onlooker, [played.puzzle])
    return replace(record(mode, played, CORRECT, typed), solved=True)


def record_leaving(mode: Mode, played: Round, answering: Answering) -> None:
    """Save an unsolved round as a miss, and close it. One that was only looked at, or barely touched, is dropped."""
    has_worked = answering.has_begun(played) and played.seconds >= _SECONDS_TO_BE_BEGUN
    if played.attempts or played.hints or has_worked or played.demands.counts_if_untouched:
        mode.close(record(mode, played, SKIPPED))
