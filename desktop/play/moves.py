"""What the player does on the way to an answer: writing, merging, giving results, and asking for hints.

Each function changes the game's round. Once an answer is complete, the game takes over and checks it.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from desktop.hands.questions import CardQuestion
from desktop.play.game import Game
from desktop.play.modes.mode import Offer
from desktop.play.own_sums import StepQuestion
from desktop.play.recorder import record
from desktop.play.round import IllegalMove, Move, Round
from desktop.sounds.tunes import Sound
from desktop.text.coaching import start_again
from desktop.text.remark import NO_WORDS, Tone
from desktop.text.verdicts import move_sentence
from solver.checking import Reason


def shows_running_value(game: Game) -> bool:
    return game.offers(Offer.RUNNING_VALUE) and game.store.preferences.show_value


def asks_for_results(game: Game) -> bool:
    """Whether a player who combines gives each step's result herself."""
    # Where answers are handed in, correcting a result would give a verdict early.
    if game.round is None or game.round.demands.is_handed_in or not game.offers(Offer.OWN_SUMS):
        return False
    choice = game.store.preferences.own_sums
    return choice == "always" or (choice == "in-course" and game.round.demands.is_in_the_course)


def write(game: Game, text: str) -> None:
    if (played := game.round_to_answer) and text != played.text:
        is_told = played.computer_did_sums or shows_running_value(game)
        guidance = game.coach.guidance
        clicked = played.clicked or (guidance.not_kept if guidance else ())  # a typed 7 is not the 7 that is kept
        _go_to(game, played, replace(played, text=text, clicked=clicked, computer_did_sums=is_told))


def make(game: Game, move: Callable[[Round], Round]) -> None:
    """Make a move on the table. A merge may first ask for its result."""
    if (before := game.round_to_answer) is None or game.coach.question:
        return
    try:
        after = move(before)
    except IllegalMove as illegal:
        game.sound(Sound.WRONG)
        if illegal.objection in ("negative-step", "out-of-order", "not-digits"):  # she must begin with another tile
            game.round = before.put_down()
        game.coach.say(partial(move_sentence, illegal.objection, illegal.step, before.puzzle.rules), Tone.BAD)
        return
    if len(after.moves) <= len(before.moves):
        _finish_move(game, before, after)
    elif asks_for_results(game) and StepQuestion.suits(after.moves[-1]):
        _ask_for_the_result(game, after.moves[-1])
    else:
        _finish_move(game, before, replace(after, computer_did_sums=True))


def answer_question(game: Game, act: Callable[[CardQuestion], None]) -> None:
    """Pass a click or a key to the question that is being asked."""
    if game.round_to_answer and (question := game.coach.question):
        game.sound(Sound.CARD)
        act(question)
        game.changed.emit()


def press_key(game: Game, key: str) -> None:
    answer_question(game, lambda question: question.press(key))


def put_question_away(game: Game) -> None:
    """Leave the open question unanswered. If it asks for a step's result, that step is taken back."""
    if game.round and game.coach.step_question:
        game.round = game.round.undo()
    game.coach.put_question_away()
    game.changed.emit()


def hint(game: Game) -> None:
    """Give the result that is being asked for, or else the next hint."""
    if (played := game.round_to_answer) is None:
        return
    coach = game.coach
    if question := coach.step_question:
        _take_step(game, replace(played, computer_did_sums=True), question.move)
        if coach.remark is None:
            coach.say(question.result_in_words, Tone.HINT)
        return
    is_told_already = game.answering.standing(played) == coach.dead_end  # so she needs more than that again
    game.round = played = played.wiped() if is_told_already or game.just_won else played.put_down()
    game.just_won = False
    coach.hint(played, game.answering.standing(played), start_again if is_told_already else NO_WORDS)
    game.changed.emit()


def _ask_for_the_result(game: Game, move: Move) -> None:
    """Hold a merge back until its result is given. The first wrong one is a slip."""

    def take(given: Fraction) -> None:
        assert game.round, "a question goes with its round"
        if given == question.answer:
            _take_step(game, game.round, move)
            return
        if not question.was_missed:
            game.round = record(game.mode, game.timed(game.round), Reason.VALUE, question.as_written(game.round, given))
        question.was_missed = True
        game.coach.ask_for_a_result(question)

    question = StepQuestion(move, take)
    game.sound(Sound.CARD)
    game.coach.ask_for_a_result(question)


def _take_step(game: Game, played: Round, move: Move) -> None:
    game.coach.put_question_away()
    _finish_move(game, played, played.after(move))


def _finish_move(game: Game, before: Round, after: Round) -> None:
    """Show a move. One that completes the answer is checked at once, unless answers are handed in."""
    _go_to(game, before, after)
    has_merged = len(after.moves) > len(before.moves)
    game.sound(Sound.MERGE if has_merged else Sound.CARD)
    if has_merged and after.is_combined_in_full and not after.demands.is_handed_in:
        game.check()
    elif has_merged:
        game.merged.emit(after.moves[-1].places[-1])
        if after.points > before.points and not after.demands.is_handed_in:
            game.check()  # which says how near it is, and what it scores
    if after.moves != before.moves and after.demands.shows_pointer and not game.just_won:
        game.hint_unasked(after)


def _go_to(game: Game, before: Round, after: Round) -> None:
    game.coach.follow_move(before, after)
    game.round, game.just_won = after, False
    game.changed.emit()
