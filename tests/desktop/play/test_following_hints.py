"""Every classic hand is won by doing only what the table offers. With no window, all of them take seconds."""

import random

from desktop.hands.questions import DONE
from desktop.play import moves
from desktop.play.answering import ANSWERINGS
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.next_click import UNDO_KEY, next_click
from desktop.play.round import Round
from solver.notation import write_symbol
from solver.operators import BASIC
from tests.child import classic_puzzles, number_for_the_box
from tests.loops import at_most

SIGNS = {write_symbol(sign): sign for sign in BASIC}


def click(game, target):
    if game.coach.question:
        moves.answer_question(
            game, lambda asked: asked.pick(target) if isinstance(target, int) else asked.press(target)
        )
    elif isinstance(target, int):
        moves.make(game, lambda played: played.pick(target))
    else:
        moves.make(game, Round.undo if target == UNDO_KEY else lambda played: played.choose(SIGNS[target]))


def fill_the_box(game):
    """Give the number that is asked for, and say whether one was."""
    question = game.coach.question
    if question is None or "0" not in question.keys():  # noqa: SIM118
        return False
    for key in str(number_for_the_box(question.line())).replace("-", "−") + DONE:
        assert key in question.keys()  # noqa: SIM118
        click(game, key)
    return True


def choose_blindly(game, chance):
    """Keep any card with any sign and, half of the time, then merge any two cards."""
    moves.hint(game)
    click(game, chance.randrange(4))
    click(game, chance.choice(list(SIGNS)))
    fill_the_box(game)
    if not game.coach.question and chance.random() < 0.5:
        first, second = chance.sample(range(4), 2)
        for target in (first, chance.choice("+×"), second):
            click(game, target)


def follow(bench):
    game = bench.game
    for _ in at_most(80):
        bench.settle()
        if game.round.solved:
            return
        if not fill_the_box(game):
            pointed_at = next_click(game)
            moves.hint(game) if pointed_at is None else click(game, pointed_at)


def test_following_the_hints_wins_every_classic_hand_whatever_was_chosen_first(bench):
    chance, puzzles = random.Random(24), classic_puzzles()
    bench.game.answer_by(ANSWERINGS["combine"])
    for puzzle in puzzles:
        bench.start(ChosenHands(bench.store, [puzzle]))
        choose_blindly(bench.game, chance)
        follow(bench)
    assert bench.recorded("verdict, slips") == [("correct", 0)] * 566
